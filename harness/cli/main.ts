#!/usr/bin/env node
import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import { addAuthoring } from "./commands/authoring.js";
import { addLive } from "./commands/live.js";
import { addMeasuring } from "./commands/measure.js";
import { addImproving, addRoutines } from "./commands/routines.js";
import { addRuns } from "./commands/runs.js";
import { warnOfRepeatedFlags } from "./flags.js";

// On a large machine, V8 would let garbage grow to three times what is alive.
setFlagsFromString("--heap-growing-percent=100");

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

// Each command loads its code when it runs, so that --help and --version start at once.
for (const add of [addMeasuring, addImproving, addAuthoring, addRuns, addLive, addRoutines]) add(program);
warnOfRepeatedFlags(program);

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    const { printable } = await import("../report/text/pieces.js");
    // Node's errors from the system name the call and the path. Anything else is a bug, and its trace helps.
    const known = error instanceof Error && (error.name === "InputError" || "syscall" in error);
    console.error(printable(known ? error.message : String((error as Error).stack ?? error)));
    process.exitCode = 2;
  }
}
