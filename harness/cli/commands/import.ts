import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import type { Command } from "commander";
import { z } from "zod";
import { InputError } from "../../../agents/errors.js";
import { shellWord } from "../../../agents/shell.js";
import { type ChatDraft, draftAll, draftFrom, withDraft } from "../../author/draft/draft.js";
import { draftJson, draftPieces } from "../../author/draft/output.js";
import { importShifts, type Shift } from "../../author/import/by-shift.js";
import { someOf } from "../../author/import/chat.js";
import { type ImportOptions, importChat, type Overall } from "../../author/import/import.js";
import { writeDesk, writeScenario } from "../../author/import/write.js";
import { jsonText, MAX_FILE_BYTES, TOO_LARGE, writeWhole } from "../../files.js";
import { grouped, modelLabel, plural } from "../../format.js";
import { toTerminal } from "../../measure/report/text/pieces.js";
import { SCENARIO_FILE } from "../../scenario/load.js";
import { Desk, Scenario } from "../../scenario/schema.js";
import { named, withHelpAll, withLimits, withModels } from "../flags.js";
import { endWith, io, tell, warn } from "../terminal.js";
import { optionsOf, untilStopped } from "../watch.js";
import type { RunFlags } from "./run.js";

const LINE_EVERY_MS = 2000;

const moment = z
  .string()
  .regex(
    /^(?:\d{4}-\d\d-\d\d|(?:\d{4}-\d\d-\d\d[ T])?(?:[01]?\d|2[0-4]):[0-5]\d)$/,
    'Write it like 14:00, 2026-11-06 or "2026-11-06 14:00".',
  )
  .transform((text) => text.replace("T", " ").replace(/\b(?=\d:)/, "0"));

const SHIFTS_FORM = "Write the times at which shifts change, like 06:00,14:00,22:00.";
const shifts = z
  .string()
  .transform((text) =>
    text
      .trim()
      .split(/\s*[,; ]\s*/)
      .filter(Boolean),
  )
  .pipe(z.array(z.string().regex(/^(?:(?:[01]?\d|2[0-3]):[0-5]\d|24:00)$/, SHIFTS_FORM)).min(1, SHIFTS_FORM))
  .transform((times) => [...new Set(times.map((time) => time.padStart(5, "0").replace("24:", "00:")))].sort());

const ChatFlags = z
  .object({
    zone: Desk.shape.zone,
    date: Scenario.shape.date,
    desk: z.string(),
    channel: z.string().trim().min(1, "Name a channel."),
    shifts,
    since: moment,
    until: moment,
    mask: z.boolean(),
  })
  .partial();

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

const DESK = "team.desk.yaml";

export const deskPath = (from: string, desk: string): string => relative(from, desk).replaceAll(sep, "/");

export const closingCount = ({ count, masked }: Overall): string[] => [
  ...count.lines(),
  ...(masked > 0 ? [`Masked ${plural(masked, "contact detail")}.`] : []),
];

function textOf({ name, scenario, carried, open }: Shift, deskFile: string): string {
  const from = `From earlier shifts${open.length > 0 ? `, where these were left open: ${someOf(open, 12)}` : ""}.`;
  const comments = new Map(carried > 0 ? [[0, from] as const, [carried, "This shift."] as const] : []);
  const text = writeScenario(scenario, [], deskFile, comments);
  if (Buffer.byteLength(text) <= MAX_FILE_BYTES) return text;
  throw new InputError(`${name} would be ${TOO_LARGE}, so nothing was written. Give --shifts more times.`);
}

/** The shifts with the agents' proposals as labels, and what to tell of the run. */
async function proposed(shifts: Shift[], { onProgress }: ImportOptions, flags: RunFlags): Promise<[Shift[], string[]]> {
  let done = 0;
  const drafts = await untilStopped((signal) =>
    draftAll(shifts, Boolean(flags.checker), {
      ...optionsOf([], flags),
      signal,
      onEvent: ({ type }) => void (type === "result" && onProgress?.("Proposing labels", ++done, shifts.length)),
    }),
  );
  const lacking = drafts.flatMap(({ problems }, index) => problems.map((why) => `${shifts[index]?.name}: ${why}`));
  endWith(lacking.length > 0 ? 3 : 0);
  const run = drafts[0]?.run;
  const tickets = plural(drafts.filter(({ ticket }) => ticket).length, "ticket");
  const notes = [
    `Proposed ${tickets} with ${modelLabel(String(run?.roles.drafter?.model))}. None is scored until you confirm it.`,
    ...lacking.slice(0, 5),
    ...(lacking.length > 5 ? [`… and ${lacking.length - 5} more.`] : []),
    `Run folder: ${run?.dir}`,
  ];
  const labelled = shifts.map((shift, index) => {
    const draft = drafts[index];
    return draft ? { ...shift, scenario: withDraft(shift.scenario, draft, shift.asker) } : shift;
  });
  return [labelled, notes];
}

export async function importShiftsCommand(
  paths: string[],
  options: ImportOptions & { shifts: string[] },
  out: string | undefined,
  flags: RunFlags,
): Promise<void> {
  if (out === undefined || SCENARIO_FILE.test(out) || statSync(out, { throwIfNoEntry: false })?.isFile())
    throw new InputError("--shifts writes a file for each shift. Name their folder, like --out scenarios.");
  const imported = await importShifts(paths, options, warn);
  const deskFile = options.desk && imported.deskFits ? deskPath(out, options.desk) : undefined;
  const names = [...(deskFile ? [] : [DESK]), ...imported.shifts.map(({ name }) => name)];
  const refuseExisting = (): void => {
    const there = names.filter((name) => existsSync(join(out, name)));
    if (there.length === 0) return;
    throw new InputError(
      `${out} already has ${someOf(there, 3)}, which may hold your edits, so nothing was written. Name a new folder. To add later shifts, use --since, and --desk with a desk file that has all their people.`,
    );
  };
  refuseExisting();
  const asked = flags.drafter || flags.checker;
  const [shifts, notes] = asked ? await proposed(imported.shifts, options, flags) : [imported.shifts, []];
  const texts = shifts.map((shift, index) => {
    options.onProgress?.("Writing shifts", index, shifts.length);
    return textOf(shift, deskFile ?? DESK);
  });
  // The models may have taken a long time.
  refuseExisting();
  mkdirSync(out, { recursive: true });
  if (!deskFile) writeWhole(join(out, DESK), writeDesk(imported.desk, imported.guessed));
  for (const [index, { name }] of shifts.entries())
    writeFileSync(join(out, name), String(texts[index]), { flag: "wx" });

  const carried = shifts.reduce((sum, shift) => sum + shift.carried, 0);
  tell(
    ...closingCount(imported),
    ...(carried > 0
      ? [`Repeated earlier messages ${plural(carried, "time")}, so that each shift has its open cases.`]
      : []),
    ...notes,
    `Wrote ${plural(shifts.length, "shift")} to ${out}${deskFile ? "" : `, with their desk in ${DESK}. Check its people and parties`}.`,
    `Next: baton label ${shellWord(out)}`,
  );
}

export function refuseExisting(out: string): void {
  if (existsSync(out))
    throw new InputError(`${out} exists, and may hold labels, so nothing was written. Give --out a new file's name.`);
}

export function writeNew(out: string, text: string): void {
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, text, { flag: "wx" });
  if (!SCENARIO_FILE.test(out)) warn(`End the name of ${out} in .yaml, or it is passed over when you name its folder.`);
}

async function ask(chat: Scenario, review: boolean, flags: RunFlags): Promise<ChatDraft> {
  const proposal = await untilStopped((signal) => draftFrom(chat, review, { ...optionsOf([], flags), signal }));
  if (proposal.ticket?.cases.length === 0)
    warn("The ticket is empty. Read the chat for promises that it missed, above all those with no case id.");
  endWith(proposal.problems.length > 0 ? 3 : 0);
  return proposal;
}

export async function importCommand(paths: string[], { out, ...flags }: RunFlags & { out?: string }): Promise<void> {
  const options = chatOptions(flags);
  if (options.shifts) return importShiftsCommand(paths, { ...options, shifts: options.shifts }, out, flags);
  if (out !== undefined && (/[\\/]$/.test(out) || statSync(out, { throwIfNoEntry: false })?.isDirectory())) {
    throw new InputError(
      `${out} is a folder. For a scenario for each shift, add their times, like --shifts 14:00,22:00. For one scenario, name a new .yaml file.`,
    );
  }
  if (out !== undefined) refuseExisting(out);
  const imported = await importChat(paths, options, warn);
  const { guessed, deskFits, scenario: chat } = imported;
  const deskFile = out && options.desk && deskFits ? deskPath(dirname(out), options.desk) : undefined;
  const written = (scenario: Scenario): string => {
    const text = writeScenario(scenario, guessed, deskFile);
    if (Buffer.byteLength(text) <= MAX_FILE_BYTES) return text;
    throw new InputError(`${paths[0]}: Its scenario would be ${TOO_LARGE}. Choose a part with --since and --until.`);
  };
  let text = written(chat);
  const notes = closingCount(imported);
  if (flags.drafter || flags.checker) {
    const proposal = await ask(chat, Boolean(flags.checker), flags);
    const { run, ticket, problems } = proposal;
    text = written(withDraft(chat, proposal));
    if (ticket)
      notes.push(
        `The ticket is a proposal by ${modelLabel(String(run.roles.drafter?.model))}, and is not scored until you confirm it.`,
      );
    notes.push(...problems, `Run folder: ${run.dir}`);
  }
  if (out === undefined) io().stdout.write(text);
  else {
    writeNew(out, text);
    notes.push(`Wrote ${out}. Check its people.`, `Next: baton label ${shellWord(out)}`);
  }
  tell(...notes);
}

export async function draftCommand(paths: string[], flags: RunFlags): Promise<void> {
  const imported = await importChat(paths, { ...chatOptions(flags), now: Date.now() }, warn);
  const { scenario } = imported;
  tell(...closingCount(imported));
  const proposal = await ask(scenario, true, flags);
  io().stdout.write(flags.json ? jsonText(draftJson(proposal)) : toTerminal(draftPieces(proposal)).trimStart());
}

const SOURCES = `
A source is a file, a folder or a zip: an export of Slack, Teams (Graph's JSON),
DiscordChatExporter or WhatsApp, a CSV with time, sender and text, a pasted chat,
a live room's run, or - for stdin.`;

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
