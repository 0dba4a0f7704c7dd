import type { Command } from "commander";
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
      "Measure the ledger, extraction and detection",
      "eval --tag test --track detection --checker openai:my-model",
    )
      .addOption(oneOf("--track <track>", "only this track (repeatable)", ["ledger", "extraction", "detection"]))
      .option("--plant", "also plant faults in the tickets of clean reviews")
      .addOption(rare("--seed <n>", "for the plants (default: 1)").argParser(whole)),
  ).action(async (paths, flags) => (await running()).evalCommand(paths, flags));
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
