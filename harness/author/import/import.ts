import { z } from "zod";
import { TABLES } from "../../../agents/chat/lexicon.js";
import { Masker } from "../../../agents/chat/mask.js";
import { InputError, type Warn } from "../../../agents/errors.js";
import { addDays, LANGUAGE_CODES, LANGUAGES, type Language, lexiconOf, localAt } from "../../../ledger/index.js";
import { plural } from "../../format.js";
import { loadDesk } from "../../scenario/load.js";
import { Desk, MAX_MESSAGE_LENGTH, Scenario } from "../../scenario/schema.js";
import { type Count, MAX_KEPT, MAX_MESSAGES, MAX_READ, type SourceMessage, someOf, tooMany } from "./chat.js";
import { chooseInputs, readAll, refuseTooMany, withChanges, withoutRepeats } from "./read.js";
import { Namer, Reading, sameChannel, tooLong } from "./reading.js";
import { scenarioOf, Threads } from "./steps.js";
import { type Placed, placeAll, zoneOf } from "./timeline.js";

/** One desk serves every shift, so its roles cannot say who hands over in each. */
const FOR_SHIFTS = {
  safeguards: true,
  instructions: "People work in shifts, so outgoing and incoming change places at each handover.",
};

/** The language whose mark most messages show, if any. */
function languageOf(messages: readonly SourceMessage[]): Language | undefined {
  // A name says nothing of the language around it.
  const sample = messages.slice(0, 2000).map(({ text }) => text.replace(/\p{Lu}\p{L}*/gu, ""));
  const worded = sample.filter((text) => /\p{L} \p{L}/u.test(text));
  return LANGUAGE_CODES.find((code) => {
    const mark = lexiconOf([TABLES[code].words]).pattern("{language_mark}");
    return worded.filter((text) => mark.test(text)).length * 2 > worded.length;
  });
}

/** The desk for a chat, and the people on it whose roles are a guess. `known` is from `--desk` or a live room. */
function deskFor(
  messages: readonly SourceMessage[],
  known: Desk | undefined,
  { zone, desk: deskFile, shifts }: ImportOptions,
  warn: Warn,
): { desk: Desk; guessed: string[] } {
  const speakers = [...new Set(messages.map(({ from }) => from).filter(Boolean))];
  const guessed = speakers.filter((name) => !Object.hasOwn(known?.people ?? {}, name));
  if (deskFile !== undefined && guessed.length > 0)
    warn(
      `Added people who are not in ${deskFile}: ${someOf(guessed, 10)}. If one is there under another name, rename them as in the chat.`,
    );
  // Whoever opens a handover is usually the one who leaves.
  const opener = messages.find(({ from, notes }) => from && !notes?.includes("bot"))?.from ?? speakers[0];
  const roles = guessed.map((name) => [name, name === opener ? "outgoing" : "incoming"]);
  const language = known ? undefined : languageOf(messages);
  if (language)
    warn(
      `The chat seems to be ${LANGUAGES[language].name}, so the desk has language: ${language}. For English replies, change it to en.`,
    );
  const base = known ?? { language, ...(shifts ? FOR_SHIFTS : {}) };
  return { desk: Desk.parse({ ...base, zone, people: { ...known?.people, ...Object.fromEntries(roles) } }), guessed };
}

const moment = z
  .string()
  .regex(
    /^(?:\d{4}-\d\d-\d\d|(?:\d{4}-\d\d-\d\d[ T])?(?:[01]?\d|2[0-4]):[0-5]\d)$/,
    'Write it like 14:00, 2026-11-06 or "2026-11-06 14:00".',
  )
  .transform((text) => text.replace("T", " ").replace(/\b(?=\d:)/, "0"));

const SHIFTS_FORM = "Write the times at which shifts change, like 06:00,14:00,22:00.";
const shiftTimes = z
  .string()
  .transform((text) =>
    text
      .trim()
      .split(/\s*[,; ]\s*/)
      .filter(Boolean),
  )
  .pipe(z.array(z.string().regex(/^(?:(?:[01]?\d|2[0-3]):[0-5]\d|24:00)$/, SHIFTS_FORM)).min(1, SHIFTS_FORM))
  .transform((times) => [...new Set(times.map((time) => time.padStart(5, "0").replace("24:", "00:")))].sort());

export const ChatFlags = z
  .object({
    zone: Desk.shape.zone,
    date: Scenario.shape.date,
    /** The path of a desk file. */
    desk: z.string(),
    channel: z.string().trim().min(1, "Name a channel."),
    /** The times of day at which shifts change, in order. */
    shifts: shiftTimes,
    /** A local date, a time, or both. Both ends are kept. */
    since: moment,
    until: moment,
    mask: z.boolean(),
  })
  .partial();

export interface ImportOptions extends z.output<typeof ChatFlags> {
  /** With it, a chat that names no day is taken for today's. */
  now?: number;
  onProgress?(doing: string, done: number, total: number): void;
}

/** What holds for an import as a whole. */
export interface Overall {
  desk: Desk;
  /** The people whose roles are a guess. */
  guessed: string[];
  /** Whether the desk is exactly the one in `--desk`. */
  deskFits: boolean;
  /** What was masked, as lines for the output. */
  masked: string[];
  count: Count;
}

/** The handover that ends a message's shift, like `2026-11-06 14:00`. A shift has its first minute, but not its last. */
export function handoverOf({ date, time }: Placed, shifts: readonly string[]): string {
  const next = shifts.find((each) => each > time);
  return next ? `${date} ${next}` : `${addDays(date, 1)} ${shifts[0]}`;
}

const nobody = (name: string, count: Count): InputError =>
  new InputError([`${name}: Nobody says anything here. Name a chat that has messages.`, ...count.lines()].join("\n"));

/** The messages between `--since` and `--until`. */
function select(all: Placed[], name: string, options: ImportOptions): Placed[] {
  const [first, last] = [all[0], all.at(-1)];
  const span = `The chat runs from ${first?.date} ${first?.time} to ${last?.date} ${last?.time}`;
  const dated = (flag: "since" | "until"): string | undefined => {
    const when = options[flag];
    if (when === undefined || when.includes("-")) return when;
    if (first?.date === last?.date) return `${first?.date} ${when}`;
    throw new InputError(`${name}: ${span}, so name the day too, like --${flag} "${last?.date} ${when}".`);
  };
  const [since = "", until = "9"] = [dated("since"), dated("until")];
  const kept = all.filter(
    ({ date, time }) => `${date} ${time}` >= since && `${date} ${time}`.slice(0, until.length) <= until,
  );
  if (!kept.some(({ from }) => from))
    throw new InputError(`${name}: No message is between --since and --until. ${span}.`);
  return kept;
}

function checkChannels({ channels, channel, warn }: Reading, name: string): void {
  const choice = someOf([...channels], 30);
  if (channel === undefined) {
    if (channels.size > 1) warn(`Joined the channels ${choice} into one chat. For one of them, add --channel.`);
  } else if (channels.size === 0) warn(`${name}: No channel is named here, so --channel changes nothing.`);
  else if (![...channels].some((each) => sameChannel(each, channel)))
    throw new InputError(`${name}: There is no channel "${channel}". Use one of: ${choice}.`);
}

export interface Chat {
  messages: Placed[];
  /** Those before `--since`, which may have left cases open. */
  earlier: Placed[];
  /** The desk's examples of case ids. */
  ids: string[] | undefined;
  /** Masks the messages, and those of the earlier ones that are used too, and gives a desk for their people. */
  finish(used?: readonly Placed[]): Overall & { threads: Threads };
}

/** Reads a team's chat from all its files: each message once, and in order. */
export async function readChat(paths: readonly string[], options: ImportOptions, warn: Warn): Promise<Chat> {
  const { mask = true, now, shifts, channel } = options;
  const name = someOf(paths, 3);
  const given = options.desk === undefined ? undefined : loadDesk(options.desk);
  const inputs = await chooseInputs(paths, channel, warn);
  const limit = shifts ? MAX_KEPT : MAX_MESSAGES;
  const namer = new Namer(Object.keys(given?.people ?? {}), mask);
  const hasRange = Boolean(options.since ?? options.until);
  const reading = new Reading(inputs, namer, warn, hasRange ? MAX_READ : limit, channel);
  if (hasRange) await refuseTooMany(inputs, name);
  await readAll(reading, (done) => options.onProgress?.("Reading files", done, inputs.length));
  checkChannels(reading, name);
  const { count } = reading;
  if (!reading.files.some(({ messages }) => messages.some(({ from }) => from))) throw nobody(name, count);

  const known = given ?? reading.desk;
  const zone = options.zone ?? known?.zone ?? zoneOf(reading, name);
  const today = now === undefined ? undefined : localAt(now, zone).date;
  const placed = withoutRepeats(placeAll(reading, { zone, date: options.date, today }), count);
  const all = withChanges(placed, (message) => (shifts ? handoverOf(message, shifts) : message.date), count);
  if (all.length === 0) throw nobody(name, count);
  const messages = select(all, name, options);
  count.leaveOut("range", all.length - messages.length);
  if (messages.length > limit) throw tooMany(limit, name);
  const long = messages.find(({ text }) => text.length > MAX_MESSAGE_LENGTH);
  if (long) throw tooLong(long);

  const finish: Chat["finish"] = (used = []) => {
    const masker = new Masker(known?.ids);
    const shown = [...used, ...messages];
    // A later message may show what a number in an earlier one is.
    if (mask) masker.mask(shown.map(({ text }) => text));
    const masked = (message: SourceMessage): string => (mask ? masker.mask(message.text) : message.text);
    const threads = new Threads([...reading.context, ...all], masked);
    for (const message of shown) message.text = masked(message);
    for (const message of messages) count.keep(message.notes, threads.isOrphan(message));
    if (masker.doubtful.size > 0)
      warn(
        `Left long numbers unmasked in ${plural(masker.doubtful.size, "message")}, as nothing tells them from case ids. Check before you share this.`,
      );
    const { desk, guessed } = deskFor(shown, known, { ...options, zone }, warn);
    const deskFits = given?.zone === zone && guessed.length === 0;
    return { threads, desk, guessed, deskFits, count, masked: masker.summary() };
  };
  return { messages, earlier: all.slice(0, all.indexOf(messages[0] as Placed)), ids: known?.ids, finish };
}

export type Imported = Overall & { scenario: Scenario };

/** Turns a team's chat into a scenario with no labels but those that a live room's agents proposed. */
export async function importChat(paths: readonly string[], options: ImportOptions, warn: Warn): Promise<Imported> {
  const { messages, finish } = await readChat(paths, options, warn);
  const { threads, ...overall } = finish();
  return { ...overall, scenario: scenarioOf(messages, { desk: overall.desk, threads }, warn) };
}
