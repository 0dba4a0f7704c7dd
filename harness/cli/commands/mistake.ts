import { dirname } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../../agents/errors.js";
import { shellWord } from "../../../agents/shell.js";
import { type Mistake, testOf } from "../../author/draft/mistake.js";
import { filesOf } from "../../author/draft/plan.js";
import { importChat } from "../../author/import/import.js";
import { writeAll } from "../../files.js";
import { readManifest } from "../../measure/record/folder.js";
import { scriptedAgent } from "../../scenario/steps.js";
import { collect, named } from "../flags.js";
import { say, tell, warn } from "../terminal.js";
import { chatOptions, planOfOne } from "./import.js";

interface Flags {
  right?: string[];
  fault?: string[];
  clean?: boolean;
  ticket?: string;
  at?: string;
  out: string;
  desk?: string;
  mask?: boolean;
}

function mistakeOf({ right, fault, clean, ticket, at }: Flags): Mistake {
  if ([right, fault, clean].filter(Boolean).length > 1)
    throw new InputError("A test is of one mistake. Give only one of --right, --fault and --clean.");
  if (at !== undefined && (ticket !== undefined || !(right || fault || clean)))
    throw new InputError("--at goes with --right, --fault or --clean, and not with --ticket.");
  if (ticket !== undefined && !/^v?\d+$/i.test(ticket)) throw new InputError("--ticket: Write a version, like 2.");
  const version = ticket === undefined ? undefined : Number(ticket.replace(/^v/i, ""));
  return { right, faults: clean ? [] : fault, where: at === undefined ? version : "end" };
}

async function mistakeCommand(runs: string[], flags: Flags): Promise<void> {
  const { out, desk, mask, at } = flags;
  const mistake = mistakeOf(flags);
  const { roles } = runs.map(readManifest).at(-1) ?? {};
  const imported = await importChat(runs, chatOptions({ desk, mask, until: at }), warn);
  const { scenario, warnings } = await testOf(imported.scenario, mistake);
  warnings.forEach(warn);
  if (scenario.steps[0] && scriptedAgent(scenario.steps[0]))
    warn(
      "The room had a ticket before this run, so its agents read more chat than is here. Name its earlier runs too.",
    );
  writeAll(dirname(out), filesOf(planOfOne({ ...imported, scenario }, out, desk)));
  for (const line of imported.masked) tell(line);

  const { draft, review = [] } = scenario.steps.at(-1) ?? {};
  const role = draft ? "drafter" : "checker";
  const faults = review.map((label) => `${label.case} ${label.kind}`).join("\n") || "No findings";
  say(
    `Wrote ${out}. The ${role} must now give this, so check that the chat bears all of it out:`,
    (draft ?? faults).trimEnd().replace(/^/gm, "  "),
    `Next: baton eval ${shellWord(out)} --${role} ${shellWord(roles?.[role]?.model ?? "MODEL")}`,
  );
}

export function declare(program: Command): void {
  named(
    program,
    "mistake",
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
    .option("--no-mask", "keep cards, passwords, phone numbers and the like")
    .action(mistakeCommand);
}
