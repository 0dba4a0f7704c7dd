import { Command, CommanderError } from "commander";
import { InputError } from "../../agents/errors.js";
import { version } from "../files.js";
import { warnOfRepeatedFlags } from "./flags.js";
import { endWith, type Io, runCommand, tell } from "./terminal.js";

/** Each file declares the flags of its commands, and does them. Only the one that is needed is loaded. */
const FILES = {
  run: () => import("./commands/run.js"),
  rank: () => import("./commands/rank.js"),
  improve: () => import("./commands/improve.js"),
  scenarios: () => import("./commands/scenarios.js"),
  import: () => import("./commands/import.js"),
  mistake: () => import("./commands/mistake.js"),
  label: () => import("./commands/label.js"),
  serve: () => import("./commands/serve.js"),
  room: () => import("./commands/room.js"),
  ledger: () => import("./commands/ledger.js"),
  routines: () => import("./commands/routines.js"),
  lesson: () => import("./commands/lesson.js"),
};

/** What `--help` lists, under its headings. */
const COMMANDS: Record<string, [usage: string, summary: string, file: keyof typeof FILES][]> = {
  "The three main jobs:": [
    ["rehearse [paths...]", "Play a scripted handover end to end, and judge its checkpoints", "run"],
    ["eval [paths...]", "Measure the drafter and the checker; with --baseline, gate a change", "run"],
    ["room <desk>", "Host a live handover, with a chat page and the three agents", "room"],
  ],
  "Bring your own chat:": [
    ["init [dir]", "Write a small project to try things on", "scenarios"],
    ["import <sources...>", "Turn a chat into scenarios", "import"],
    ["label <dir>", "Correct and confirm their tickets in a browser", "label"],
    ["draft <sources...>", "Give a chat's ticket, its review and what needs claiming", "import"],
    ["mistake <runs...>", "Turn a live room's mistake into a test", "mistake"],
    ["shifts <desk>", "Generate labelled shifts of real size", "scenarios"],
    ["validate <paths...>", "Check scenario files", "scenarios"],
  ],
  "Work with runs:": [
    ["serve [dir]", "Show runs in a browser, and fire routines on schedule", "serve"],
    ["compare <base> <candidate>", "Say whether a run got worse than another", "run"],
    ["rank [paths...]", "Find the drafter and checker that drop the fewest promises", "rank"],
    ["improve [paths...]", "Turn an agent's misses into a better prompt", "improve"],
    ["resume <dir>", "Go on with a run that stopped or has errored trials", "run"],
    ["replay <dir>", "Score a recorded run again, with no model", "run"],
  ],
  "Operate:": [
    ["join", "Put the agents in a Switch room", "room"],
    ["ledger", "Ask a live room's store who accepted what", "ledger"],
    ["run <routine>", "Run a routine of baton.yaml now", "routines"],
    ["routines", "Show the routines, their last runs and the leases", "routines"],
    ["advisory", "Tell subscribed agents of a passing fact", "routines"],
    ["lesson", "Add to a prompt, but only on evidence", "lesson"],
    ["worker", "Make model calls for runs that use --queue", "serve"],
  ],
};

async function programFor([name]: readonly string[], { stdout, stderr }: Io): Promise<Command> {
  const program = new Command("baton")
    .description("Rehearse, measure and gate the agents that hand over customer promises at a shift change.")
    .version(version())
    .showHelpAfterError("Add --help to see the usage.")
    .helpCommand(false)
    .exitOverride()
    .configureOutput({ writeOut: (text) => stdout.write(text), writeErr: (text) => stderr.write(text) })
    .addHelpText(
      "after",
      "\nExample:\n  baton rehearse\n\nExit status: 0 done, 1 failed or regressed, 2 bad usage or input, 3 no verdict.",
    );
  for (const [heading, commands] of Object.entries(COMMANDS)) {
    for (const [usage, summary] of commands) program.commandsGroup(heading).command(usage).description(summary);
  }
  const listed = Object.values(COMMANDS).flat();
  const [, , file] = listed.find(([usage]) => usage.split(" ")[0] === name) ?? [];
  if (file) (await FILES[file]()).declare(program);
  warnOfRepeatedFlags(program);
  return program;
}

/** Runs a command line, without the program's own name, and gives its exit status. */
export function main(argv: readonly string[], io: Io): Promise<number> {
  return runCommand(async () => {
    try {
      await (await programFor(argv, io)).parseAsync(argv, { from: "user" });
    } catch (error) {
      if (error instanceof CommanderError) return endWith(error.exitCode === 0 ? 0 : 2);
      endWith(error instanceof InputError ? error.exitStatus : 2);
      // Node's errors from the system name the call and the path. Anything else is a bug, and its trace helps.
      const known = error instanceof Error && (error.name === "InputError" || "syscall" in error);
      tell(known ? error.message : String((error as Error).stack ?? error));
    }
  }, io);
}
