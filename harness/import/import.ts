import { InputError, type Warn } from "../../agents/errors.js";
import { addDays, type Local, localAt } from "../../ledger/index.js";
import { plural } from "../format.js";
import { loadDesk } from "../scenario/load.js";
import { type Desk, MAX_MESSAGE_LENGTH, type Scenario } from "../scenario/schema.js";
import { type Said, someOf } from "./chat.js";
import { chooseInputs } from "./choose.js";
import type { Count } from "./count.js";
import { deskFor } from "./desk.js";
import { MAX_KEPT, MAX_MESSAGES, MAX_READ, tooMany } from "./limits.js";
import { Masker } from "./mask.js";
import { withChanges, withoutRepeats } from "./merge.js";
import { Namer } from "./namer.js";
import { readAll } from "./read.js";
import { Reading, sameChannel, tooLong } from "./reading.js";
import { scenarioOf } from "./steps.js";
import { Threads } from "./threads.js";
import { type Placed, placeAll, zoneOf } from "./timeline.js";

export interface ImportOptions {
  zone?: string;
  date?: string;
  /** The path of a desk file. */
  desk?: string;
  channel?: string;
  /** The times of day at which shifts change, in order. */
  shifts?: string[];
  /** A local date, a time, or both. Both ends are kept. */
  since?: string;
  until?: string;
  mask?: boolean;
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
  masked: number;
  count: Count;
}

/** The handover that ends a message's shift, like `2026-11-06 14:00`. A shift has its first minute, but not its last. */
export function handoverOf({ date, time }: Local, shifts: readonly string[]): string {
  const next = shifts.find((each) => each > time);
  return next ? `${date} ${next}` : `${addDays(date, 1)} ${shifts[0]}`;
}

const nobody = (name: string, count: Count): InputError =>
  new InputError([`${name}: Nobody says anything here. Name a chat that has messages.`, ...count.lines()].join("\n"));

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

/** Reads a team's chat from all its files: each message once, in order and masked, and a desk for its people. */
export async function readChat(
  paths: readonly string[],
  options: ImportOptions,
  warn: Warn,
): Promise<Overall & { messages: Placed[]; threads: Threads }> {
  const { mask = true, now, shifts, channel } = options;
  const name = someOf(paths, 3);
  const given = options.desk === undefined ? undefined : loadDesk(options.desk);
  const inputs = await chooseInputs(paths, channel, warn);
  const limit = shifts ? MAX_KEPT : MAX_MESSAGES;
  const namer = new Namer(Object.keys(given?.people ?? {}), mask);
  const reading = new Reading(inputs, namer, warn, (options.since ?? options.until) ? MAX_READ : limit, channel);
  await readAll(inputs, reading, (done) => options.onProgress?.("Reading files", done, inputs.length));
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

  const masker = new Masker(mask ? messages.map(({ text }) => text) : []);
  const done = new Set<Said>();
  const masked = (message: Said): string => {
    if (mask && !done.has(message)) message.text = masker.mask(message.text);
    done.add(message);
    return message.text;
  };
  const threads = new Threads([...reading.context, ...all], masked);
  for (const message of messages) {
    masked(message);
    count.keep([...(message.notes ?? []), ...(threads.isOrphan(message) ? (["orphan"] as const) : [])]);
  }
  if (masker.doubtful > 0)
    warn(
      `Left ${plural(masker.doubtful, "long number")} unmasked, as nothing tells them from case ids. Check before you share this.`,
    );
  const { desk, guessed } = deskFor(messages, { zone, known, deskFile: options.desk, inShifts: Boolean(shifts) }, warn);
  const deskFits = given?.zone === zone && guessed.length === 0;
  return { messages, threads, desk, guessed, deskFits, masked: masker.masked, count };
}

export type Imported = Overall & { scenario: Scenario };

/** Turns a team's chat into a scenario with no labels but those that a live room's agents proposed. */
export async function importChat(paths: readonly string[], options: ImportOptions, warn: Warn): Promise<Imported> {
  const { messages, threads, ...overall } = await readChat(paths, options, warn);
  return { ...overall, scenario: scenarioOf(messages, { desk: overall.desk, threads }, warn) };
}
