import { type Command, Option } from "commander";
import { amount, collect, command, count, withHelpAll, withLimits, withModels, withOutput } from "../flags.js";

const routines = () => import("../routines.js");
const lessons = () => import("../lessons.js");

const declaring = (parent: Command, usage: string, description: string, example: string): Command =>
  command(parent, usage, description, example).option("--config <file>", "the routines' file (default: baton.yaml)");
const JSON_FLAG = ["--json", "print one JSON object"] as const;
const DRAFT_FLAG = ["--draft-with <model>", "the model that drafts the lesson (default: the agent's own)"] as const;
const METRIC_FLAG = ["--metric <name>", "what it should better (default: the agent's headline metric)"] as const;
const roleFlag = (): Option =>
  new Option("--role <agent>", "whose prompt").choices(["drafter", "checker"]).makeOptionMandatory();

export function addImproving(program: Command): void {
  const example = "improve scenarios --role drafter --drafter openai:my-model --write prompts/drafter-2.md";
  const improve = command(program, "improve [paths...]", "Turn an agent's misses into a better prompt", example)
    .addOption(roleFlag())
    .option("--write <file>", "the new prompt, if the lesson is promoted (default: ROLE.md in --out)")
    .option("--out <dir>", "the folder of its runs (default: transcripts/improve-<id>)")
    .option(...DRAFT_FLAG)
    .option("--text <text>", "judge this lesson, and draft none")
    .option(...METRIC_FLAG)
    .option("--tag <tag>", "only scenarios with this tag (repeatable)", collect)
    .option("--repeat <n>", "fresh calls for each trial (default: 1)", count)
    .option(...JSON_FLAG);
  withHelpAll(withLimits(withModels(improve))).action(async (paths, flags) =>
    (await import("../improve.js")).improveCommand(paths, flags),
  );
}

function addAdvisories(program: Command): void {
  const example = 'advisory publish vendors "ETAs are unreliable today" --by mai --source "their status page"';
  const advisory = command(program, "advisory", "Tell subscribed agents of a passing fact", example).helpCommand(false);
  const storing = (usage: string, description: string, sample: string): Command =>
    declaring(advisory, usage, description, sample).option("--store <file>", "the SQLite file, if not the routines'");
  storing("publish <topic> <text>", "Publish one", example)
    .requiredOption("--by <name>", "its publisher, who alone may retract it")
    .requiredOption("--source <text>", "where the publisher learned it")
    .addOption(new Option("--severity <level>", "(default: info)").choices(["info", "warning", "critical"]))
    .option("--minutes <n>", "its time to live (default: 480)", amount)
    .action(async (topic, text, flags) => (await routines()).publishCommand(topic, text, flags));
  storing("list", "Show the live ones", "advisory list")
    .option(...JSON_FLAG)
    .action(async (flags) => (await routines()).advisoriesCommand(flags));
  storing("retract", "End one early", "advisory retract 3 --by mai")
    .argument("<id>", "its number", count)
    .requiredOption("--by <name>", "its publisher")
    .action(async (id, flags) => (await routines()).retractCommand(id, flags));
}

function addLessons(program: Command): void {
  const example =
    'lesson propose nightly --role checker --from transcripts/RUN --text "Report only what the chat shows."';
  const lesson = command(program, "lesson", "Add to a prompt, but only on evidence", example).helpCommand(false);
  declaring(lesson, "propose <routine> [paths...]", "Register a lesson's text, metric and scenarios", example)
    .addOption(roleFlag())
    .requiredOption("--from <dir>", "a run that it came from; its scenarios are left out (repeatable)", collect)
    .option("--text <text>", "without it, a model drafts one from those runs' misses")
    .option(...DRAFT_FLAG)
    .option(...METRIC_FLAG)
    .option(...JSON_FLAG)
    .action(async (routine, paths, flags) => (await lessons()).proposeCommand(routine, paths, flags));
  const gate = declaring(lesson, "gate", "Evaluate with and without it, and give its verdict", "lesson gate 1")
    .argument("<id>", "its number", count)
    .option(...JSON_FLAG);
  withHelpAll(withLimits(gate)).action(async (id, flags) => (await lessons()).gateCommand(id, flags));
  declaring(lesson, "list", "Show each lesson and its verdict", "lesson list")
    .option(...JSON_FLAG)
    .action(async (flags) => (await lessons()).listCommand(flags));
  declaring(lesson, "withdraw", "Take one out of the prompts for good", "lesson withdraw 1")
    .argument("<id>", "its number", count)
    .action(async (id, flags) => (await lessons()).withdrawCommand(id, flags));
}

export function addRoutines(program: Command): void {
  program.commandsGroup("Routines:");
  withOutput(declaring(program, "run <routine>", "Run a routine of baton.yaml now", "run nightly")).action(
    async (name, flags) => (await routines()).runCommand(name, flags),
  );
  declaring(program, "routines", "Show the routines, their last runs and the leases", "routines")
    .option(...JSON_FLAG)
    .action(async (flags) => (await routines()).routinesCommand(flags));
  addAdvisories(program);
  addLessons(program);
}
