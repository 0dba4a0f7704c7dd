import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../../agents/errors.js";
import { shellWord } from "../../../agents/shell.js";
import { draftFrom, proposalsIn } from "../../author/draft/draft.js";
import { draftJson, draftPieces } from "../../author/draft/output.js";
import { DESK, filesOf, type Plan, propose } from "../../author/draft/plan.js";
import { importShifts, type Shift } from "../../author/import/by-shift.js";
import { someOf } from "../../author/import/chat.js";
import { ChatFlags, type Imported, type ImportOptions, importChat, type Overall } from "../../author/import/import.js";
import { writeDesk } from "../../author/import/write.js";
import { jsonText, writeAll } from "../../files.js";
import { grouped, modelLabel, plural } from "../../format.js";
import { toTerminal } from "../../measure/report/text/pieces.js";
import { type RunResult, whyStopped } from "../../measure/run/options.js";
import { SCENARIO_FILE } from "../../scenario/load.js";
import { named, withHelpAll, withLimits, withModels } from "../flags.js";
import { endWith, io, tell, warn } from "../terminal.js";
import { optionsOf, untilStopped, watching } from "../watch.js";
import type { RunFlags } from "./run.js";

const LINE_EVERY_MS = 2000;

/** Prints a line every few seconds while a step lasts, and none for one that is soon over. */
function importProgress(): NonNullable<ImportOptions["onProgress"]> {
  let shown = performance.now();
  return (doing, done, total) => {
    if (performance.now() - shown < LINE_EVERY_MS) return;
    tell(`${doing}: ${grouped(done)} of ${grouped(total)}`);
    shown = performance.now();
  };
}

export function chatOptions(flags: object): ImportOptions {
  const { data, error } = ChatFlags.safeParse(flags);
  if (error)
    throw new InputError(error.issues.map(({ path, message }) => `--${String(path[0])}: ${message}`).join("\n"));
  return { ...data, onProgress: importProgress() };
}

const deskPath = (from: string, desk: string): string => relative(from, desk).replaceAll(sep, "/");

/** Writes the plan's files, with the labels that the run proposed. A run that is not whole writes nothing. */
export function finishImport(plan: Plan, run?: RunResult): void {
  if (run?.next) {
    tell(`${whyStopped(run)} Nothing was written. Go on with: ${run.next}`);
    endWith(3);
    return;
  }
  const { out, chats, deskText } = plan;
  const drafts = run && proposalsIn(run, chats, plan.review);
  const files = filesOf(plan, drafts);
  if (out === undefined) io().stdout.write([...files.values()].join(""));
  else writeAll(out, files);
  const [only] = chats.length === 1 && !chats[0]?.scenario.title ? chats : [];
  if (run && drafts) {
    const lacking = drafts.flatMap(({ problems }, index) => problems.map((why) => `${chats[index]?.name}: ${why}`));
    endWith(lacking.length > 0 ? 3 : 0);
    if (only) drafts[0]?.doubts.forEach(warn);
    const tickets = plural(drafts.filter(({ ticket }) => ticket).length, "ticket");
    tell(
      `Proposed ${tickets} with ${modelLabel(String(run.roles.drafter?.model))}. None is scored until you confirm it.`,
      ...lacking.slice(0, 5),
      ...(lacking.length > 5 ? [`… and ${lacking.length - 5} more.`] : []),
      `Run folder: ${run.dir}`,
    );
  }
  if (out === undefined) return;
  const path = only ? join(out, only.name) : out;
  if (only && !SCENARIO_FILE.test(path))
    warn(`End the name of ${path} in .yaml, or it is passed over when you name its folder.`);
  const desk = deskText ? `, with their desk in ${DESK}. Check its people and parties` : "";
  tell(
    only ? `Wrote ${path}. Check its people.` : `Wrote ${plural(chats.length, "shift")} to ${out}${desk}.`,
    `Next: baton label ${shellWord(path)}`,
  );
}

const tellCount = ({ count, masked }: Overall): void => tell(...count.lines(), ...masked);

/** The plan for one scenario in the file `out`. */
export function planOfOne({ scenario, guessed, deskFits }: Imported, out?: string, desk?: string): Plan {
  const deskFile = out && desk && deskFits ? deskPath(dirname(out), desk) : undefined;
  const chats = [{ name: basename(out ?? "chat"), scenario, comments: [] }];
  return { format: 1, out: out && dirname(out), chats, review: false, guessed, deskFile };
}

/** A shift as a plan holds it. Comments set off the messages that it repeats from earlier shifts. */
function chatOf({ carried, open, ...chat }: Shift): Plan["chats"][number] {
  if (carried === 0) return { ...chat, comments: [] };
  const from = `From earlier shifts${open.length > 0 ? `, where these were left open: ${someOf(open, 12)}` : ""}.`;
  const comments = new Map([[0, from]]).set(carried, "This shift.");
  return { ...chat, comments: [...comments] };
}

async function planOf(paths: string[], options: ImportOptions, out: string | undefined): Promise<Plan> {
  const isFolder = out !== undefined && (statSync(out, { throwIfNoEntry: false })?.isDirectory() ?? /[\\/]$/.test(out));
  if (!options.shifts) {
    if (isFolder)
      throw new InputError(
        `${out} is a folder. For a scenario for each shift, add their times, like --shifts 14:00,22:00. For one scenario, name a new .yaml file.`,
      );
    const imported = await importChat(paths, options, warn);
    tellCount(imported);
    return planOfOne(imported, out, options.desk);
  }
  if (out === undefined || SCENARIO_FILE.test(out) || (existsSync(out) && !isFolder))
    throw new InputError("--shifts writes a file for each shift. Name their folder, like --out scenarios.");
  const { shifts, ...imported } = await importShifts(paths, { ...options, shifts: options.shifts }, warn);
  tellCount(imported);
  const repeated = shifts.reduce((sum, { carried }) => sum + carried, 0);
  if (repeated > 0)
    tell(`Repeated earlier messages ${plural(repeated, "time")}, so that each shift has its open cases.`);
  const chats = shifts.map(chatOf);
  const desk =
    options.desk && imported.deskFits
      ? { deskFile: deskPath(out, options.desk) }
      : { deskFile: DESK, deskText: writeDesk(imported.desk, imported.guessed) };
  return { format: 1, out, chats, review: false, guessed: [], ...desk };
}

async function importCommand(paths: string[], { out, ...flags }: RunFlags & { out?: string }): Promise<void> {
  const plan = { ...(await planOf(paths, chatOptions(flags), out)), review: Boolean(flags.checker) };
  if (!flags.drafter && !flags.checker) return finishImport(plan);
  // What would keep the files from being written is found before any call.
  filesOf(plan);
  finishImport(plan, await watching(undefined, true, (watch) => propose(plan, { ...optionsOf([], flags), ...watch })));
}

async function draftCommand(paths: string[], flags: RunFlags): Promise<void> {
  const imported = await importChat(paths, { ...chatOptions(flags), now: Date.now() }, warn);
  tellCount(imported);
  const proposal = await untilStopped((signal) =>
    draftFrom(imported.scenario, flags.checker !== "none", { ...optionsOf([], flags), signal }),
  );
  endWith(proposal.problems.length > 0 ? 3 : 0);
  io().stdout.write(flags.json ? jsonText(draftJson(proposal)) : toTerminal(draftPieces(proposal)).trimStart());
}

const SOURCES = `
A source is a file, a folder or a zip: an export of Slack, Teams (Graph's JSON),
DiscordChatExporter, Telegram, Google Chat or WhatsApp, a CSV with time, sender
and text, a pasted chat, a live room's run, or - for stdin.`;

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
    .option("--no-mask", "keep cards, passwords, phone numbers and the like");
  return withHelpAll(withLimits(withModels(added)));
}

export function declare(program: Command): void {
  withChat(named(program, "import", "import export.zip --channel support --shifts 14:00,22:00 --out scenarios"))
    .option("--shifts <times>", "write a scenario for each shift; they change at these times, like 14:00,22:00")
    .option("--out <path>", "the scenario's file (default: print it), or with --shifts, their folder")
    .action(importCommand);
  withChat(named(program, "draft", "draft chat.txt --drafter openai:my-model --checker openai:my-model"))
    .option("--out <dir>", "the run's folder (default: transcripts/<run id>)")
    .option("--json", "print one JSON object")
    .action(draftCommand);
}
