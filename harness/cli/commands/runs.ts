import type { Command } from "commander";
import { command, count, withAddress, withHelpAll, withLimits, withOutput } from "../flags.js";

const running = () => import("../running.js");

export function addRuns(program: Command): void {
  program.commandsGroup("Runs:");
  withHelpAll(
    withOutput(
      withLimits(
        command(
          program,
          "resume <dir>",
          "Go on with a run that stopped or has errored trials",
          "resume transcripts/nightly --max-calls 2000",
        ),
      ),
    ),
  ).action(async (dir, flags) => (await running()).resumeCommand(dir, flags));
  command(program, "replay <dir>", "Score a recorded run again, with no model", "replay transcripts/nightly")
    .option("--json", "print one JSON object")
    .option("--details", "also print the rates by kind of fault and by tag")
    .action(async (dir, flags) => (await running()).replayCommand(dir, flags));
  withAddress(
    command(program, "serve [dir]", "Show runs in a browser, and fire routines on schedule", "serve transcripts"),
  )
    .option("--config <file>", "the routines to fire (default: baton.yaml, if there is one)")
    .option("--token <token>", "ask every client for this; BATON_TOKEN keeps it out of the process list")
    .action(async (dir, flags) => (await import("../serve.js")).serveCommand(dir, flags));
  command(
    program,
    "worker",
    "Make model calls for runs that use --queue",
    "worker --queue redis://HOST --model openai:my-model",
  )
    .requiredOption("--queue <url>", "the Redis that the runs use")
    .requiredOption("--model <names...>", "the only models to run, named as the runs name them")
    .option("--concurrency <n>", "calls at once, for each model (default: 4)", count)
    .action(async (flags) => (await import("../worker.js")).workerCommand(flags));
}
