import type { Command } from "commander";
import { collect, command, count, withAddress, withHelpAll, withLimits, withModels } from "../flags.js";

const authoring = () => import("../authoring.js");
const importing = () => import("../importing.js");

const SOURCES = `
A source is a file, a folder or a zip: an export of Slack, Teams (Graph's JSON),
DiscordChatExporter or WhatsApp, a CSV with time, sender and text, a pasted chat,
a live room's run, or - for stdin.`;

const sizes = (text: string, before: number[] = []): number[] => [...before, ...text.split(",").map(count)];

function withChat(added: Command): Command {
  added
    .addHelpText("after", SOURCES)
    .optionsGroup("The chat:")
    .option("--zone <zone>", "the team's time zone, like Europe/Dublin")
    .option("--date <day>", "the day of the first message, like 2026-11-06")
    .option("--desk <file>", "a desk file with the zone, people and documents")
    .option("--channel <name>", "the channel to take from an export that has several")
    .option("--since <when>", 'leave out what is before 14:00, or "2026-11-06 14:00"')
    .option("--until <when>", "leave out what is after it")
    .option("--no-mask", "keep phone numbers and email addresses");
  return withHelpAll(withLimits(withModels(added)));
}

export function addAuthoring(program: Command): void {
  program.commandsGroup("Your own scenarios:");
  command(program, "init [dir]", "Write a desk, a scenario and prompts to edit", "init").action(async (dir) =>
    (await authoring()).initCommand(dir),
  );
  withChat(
    command(
      program,
      "import <sources...>",
      "Turn a chat into scenarios; a named --drafter proposes their tickets",
      "import export.zip --channel support --shifts 14:00,22:00 --out scenarios",
    ),
  )
    .option("--shifts <times>", "write a scenario for each shift; they change at these times, like 14:00,22:00")
    .option("--out <path>", "the scenario's file (default: print it), or with --shifts, their folder")
    .action(async (paths, flags) => (await importing()).importCommand(paths, flags));
  const label = command(
    program,
    "label <dir>",
    "Correct and confirm proposed labels in a browser",
    "label scenarios --drafter openai:one-model --drafter openai:another",
  )
    .option("--drafter <model>", "ask it too, and show disagreements first (repeatable)", collect)
    .option("--drafter-prompt <file>", "a prompt file, or text or json for a shipped one")
    .option("--drafter-strategy <name>", "single (default), or stepwise")
    .option("--token <token>", "ask every client for this; BATON_TOKEN keeps it out of the process list");
  withHelpAll(withLimits(withAddress(label))).action(async (dir, flags) =>
    (await import("../label.js")).labelCommand(dir, flags),
  );
  withChat(
    command(
      program,
      "draft <sources...>",
      "Give a chat's ticket, its review and what needs claiming",
      "draft chat.txt --drafter openai:my-model --checker openai:my-model",
    ),
  )
    .option("--out <dir>", "the run's folder (default: transcripts/<run id>)")
    .option("--json", "print one JSON object")
    .action(async (paths, flags) => (await importing()).draftCommand(paths, flags));
  command(
    program,
    "mistake <runs...>",
    "Make a test that must pass of a live room's wrong ticket or review",
    'mistake transcripts/<run id> --right "SR-1077 | promise: call 15:30" --out scenarios/moved-call.yaml',
  )
    .addHelpText(
      "after",
      "\nWith no --right, --fault or --clean, the right ticket is the one that people corrected in the room.",
    )
    .optionsGroup("What was right:")
    .option("--right <line>", 'a case and its right fields, or "SR-1077 | closed" (repeatable)', collect)
    .option("--fault <case:kind>", "what the checker should have found, like SR-1077:wrong-time (repeatable)", collect)
    .option("--clean", "the checker should have found nothing")
    .optionsGroup("Where:")
    .option("--ticket <version>", "the drafter's version that it is about (default: its last)")
    .option("--at <when>", 'instead, the time when an answer was due, like 14:52 or "2026-11-06 14:52"')
    .optionsGroup("The scenario:")
    .requiredOption("--out <file>", "write it here")
    .option("--desk <file>", "a desk file to use instead of the room's")
    .option("--no-mask", "keep phone numbers and email addresses")
    .action(async (runs, flags) => (await import("../mistake.js")).mistakeCommand(runs, flags));
  command(
    program,
    "shifts <desk>",
    "Generate labelled shifts of real size for a desk, with no model",
    "shifts support.desk.yaml --count 24 --messages 50,150,500 --out shifts",
  )
    .option("--count <n>", "how many shifts in all (default: 24)", count)
    .option("--messages <n>", "messages in each; the shifts take several sizes in turn (default: 50,150,500)", sizes)
    .option("--cases <n>", "cases in each (default: one for every 12 messages)", count)
    .option("--seed <text>", "another seed gives other shifts (default: 1)")
    .option("--out <dir>", "the folder to write to", "shifts")
    .action(async (desk, flags) => (await import("../shifts.js")).shiftsCommand(desk, flags));
  command(program, "validate <paths...>", "Check scenario files, with no model", "validate scenarios").action(
    async (paths) => (await authoring()).validateCommand(paths),
  );
}
