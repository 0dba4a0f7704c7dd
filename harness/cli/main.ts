#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, CommanderError, Option } from "commander";
import { collect, count, rare, whole, withGate, withLimits, withModels, withOutput, withVerdict } from "./flags.js";

// Each command loads its code when it runs, so that --help and --version start at once.
const running = () => import("./running.js");
const authoring = () => import("./authoring.js");

const program = new Command("baton")
  .description("Rehearse, measure and gate the agents that hand over customer promises at a shift change.")
  .version(createRequire(import.meta.url)("baton-handover/package.json").version)
  .showHelpAfterError("Add --help to see the usage.")
  .helpCommand(false)
  .exitOverride()
  .addHelpText(
    "after",
    "\nExample:\n  baton rehearse\n\nExit status: 0 done, 1 failed or regressed, 2 bad usage or input, 3 no verdict.",
  );

function command(usage: string, description: string, example: string): Command {
  const added = program.command(usage).description(description).addHelpText("after", `\nExample:\n  baton ${example}`);
  return added.on("option:help-all", () => added.help());
}

const withHelpAll = (added: Command): Command =>
  added.optionsGroup("Options:").option("--help-all", "show the rarer flags too");

function runCommand(added: Command): Command {
  added
    .option("--tag <tag>", "only scenarios with this tag (repeatable)", collect)
    .option("--repeat <n>", "fresh calls for each trial (default: 1)", count)
    .option("--dry-run", "count the calls and tokens, and make none");
  withOutput(withGate(withLimits(withModels(added)))).option(
    "--out <dir>",
    "the run's folder (default: transcripts/<run id>)",
  );
  return withHelpAll(added);
}

program.commandsGroup("Measure:");
runCommand(
  command(
    "rehearse [paths...]",
    "Play scenarios end to end and judge their checkpoints",
    "rehearse --drafter openai:my-model --checker openai:my-model",
  ),
).action(async (paths, flags) => (await running()).rehearseCommand(paths, flags));
runCommand(
  command(
    "eval [paths...]",
    "Measure the ledger, extraction and detection",
    "eval --tag test --track detection --checker openai:my-model",
  )
    .addOption(
      new Option("--track <track>", "only this track (repeatable)")
        .choices(["ledger", "extraction", "detection"])
        .argParser(collect),
    )
    .option("--plant", "also plant faults in the tickets of clean reviews")
    .addOption(rare("--seed <n>", "for the plants (default: 1)").argParser(whole)),
).action(async (paths, flags) => (await running()).evalCommand(paths, flags));
withOutput(
  withVerdict(
    command(
      "compare <base> <candidate>",
      "Say whether a run got worse than another",
      "compare transcripts/before transcripts/after",
    ),
  ),
)
  .option("--report <file>", "write the comparison as one HTML page")
  .action(async (base, candidate, flags) => (await running()).compareCommand(base, candidate, flags));

program.commandsGroup("Runs:");
withHelpAll(
  withOutput(
    withLimits(
      command(
        "resume <dir>",
        "Go on with a run that stopped or has errored trials",
        "resume transcripts/nightly --max-calls 2000",
      ),
    ),
  ),
).action(async (dir, flags) => (await running()).resumeCommand(dir, flags));
command("replay <dir>", "Score a recorded run again, with no model", "replay transcripts/nightly")
  .option("--json", "print one JSON object")
  .action(async (dir, flags) => (await running()).replayCommand(dir, flags));
command("serve [dir]", "Show the runs in a folder (default: transcripts) in a browser", "serve transcripts")
  .option("--port <n>", "0 takes any free one (default: 4780)", whole)
  .option("--host <address>", "any but loopback needs a token (default: 127.0.0.1)")
  .option("--token <token>", "ask every client for this; BATON_TOKEN keeps it out of the process list")
  .action(async (dir, flags) => (await import("./serve.js")).serveCommand(dir, flags));
command("worker", "Make model calls for runs that use --queue", "worker --queue redis://HOST --model openai:my-model")
  .requiredOption("--queue <url>", "the Redis that the runs use")
  .requiredOption("--model <names...>", "the only models to run, named as the runs name them")
  .option("--concurrency <n>", "calls at once, for each model (default: 4)", count)
  .action(async (flags) => (await import("./worker.js")).workerCommand(flags));

program.commandsGroup("Your own scenarios:");
command("init [dir]", "Write a desk, a scenario and prompts to edit", "init").action(async (dir) =>
  (await authoring()).initCommand(dir),
);
command("validate <paths...>", "Check scenario files, with no model", "validate scenarios").action(async (paths) =>
  (await authoring()).validateCommand(paths),
);

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    const { printable } = await import("../output/page.js");
    // Node's errors from the system name the call and the path. Anything else is a bug, and its trace helps.
    const known = error instanceof Error && (error.name === "InputError" || "syscall" in error);
    console.error(printable(known ? error.message : String((error as Error).stack ?? error)));
    process.exitCode = 2;
  }
}
