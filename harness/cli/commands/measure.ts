import { type Command, Option } from "commander";
import {
  collect,
  command,
  count,
  oneOf,
  rare,
  whole,
  withGate,
  withHelpAll,
  withLimits,
  withModels,
  withOutput,
  withVerdict,
} from "../flags.js";

const running = () => import("../running.js");

function withTrials(added: Command): Command {
  return added
    .option("--tag <tag>", "only scenarios with this tag (repeatable)", collect)
    .option("--repeat <n>", "fresh calls for each trial (default: 1)", count)
    .option("--dry-run", "count the calls and tokens, and make none");
}

function runCommand(added: Command): Command {
  withOutput(withGate(withLimits(withModels(withTrials(added))))).option(
    "--out <dir>",
    "the run's folder (default: transcripts/<run id>)",
  );
  return withHelpAll(added);
}

export function addMeasuring(program: Command): void {
  program.commandsGroup("Measure:");
  runCommand(
    command(
      program,
      "rehearse [paths...]",
      "Play scenarios end to end and judge their checkpoints",
      "rehearse --drafter openai:my-model --checker openai:my-model",
    ).option("--wire", "play it through the room server and the Switch client, over sockets"),
  ).action(async (paths, flags) => (await running()).rehearseCommand(paths, flags));
  runCommand(
    command(
      program,
      "eval [paths...]",
      "Measure the ledger, the drafter and the checker",
      "eval --tag test --track detection --checker openai:my-model",
    )
      .addOption(
        oneOf("--track <track>", "only this track (repeatable)", ["ledger", "extraction", "detection", "pipeline"]),
      )
      .option("--plant", "also plant faults in the tickets of clean reviews")
      .addOption(rare("--seed <n>", "for the plants, and the order of --stop-early (default: 1)").argParser(whole)),
  ).action(async (paths, flags) => (await running()).evalCommand(paths, flags));
  const rank = command(
    program,
    "rank [paths...]",
    "Find the drafter and checker that drop the fewest promises",
    "rank --tag test --drafter openai:small --drafter openai:large --checker openai:small",
  );
  withHelpAll(
    withLimits(withModels(withTrials(rank).option("--runs <dirs...>", "rank these runs, and play none"), true))
      .optionsGroup("Output:")
      .option("--json", "print one JSON object")
      .addOption(new Option("--csv", "print the table as CSV").conflicts("json"))
      .option("--report <file>", "write the ranking's page here")
      .option("--out <dir>", "the folder for the pairs' runs (default: transcripts/<run id>)"),
  ).action(async (paths, flags) => (await import("../rank.js")).rankCommand(paths, flags));
  withOutput(
    withVerdict(
      command(
        program,
        "compare <base> <candidate>",
        "Say whether a run got worse than another",
        "compare transcripts/before transcripts/after",
      ),
    ),
  )
    .option("--report <file>", "write the comparison as one HTML page")
    .action(async (base, candidate, flags) => (await running()).compareCommand(base, candidate, flags));
}
