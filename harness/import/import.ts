import type { Warn } from "../../agents/errors.js";
import { InputError } from "../../agents/errors.js";
import { isRoomCommand, mentionsIn } from "../../agents/room.js";
import { localAt } from "../../ledger/index.js";
import { grouped, plural } from "../format.js";
import { checkScenario } from "../scenario/check.js";
import { loadDesk } from "../scenario/load.js";
import { MAX_MESSAGE_LENGTH, Scenario, type Step } from "../scenario/schema.js";
import { withVersions } from "../scenario/steps.js";
import { clean } from "./clean.js";
import { Masker } from "./mask.js";
import { Namer } from "./namer.js";
import { readChat } from "./read.js";
import { type Placed, placeAll, zoneOf } from "./timeline.js";

export const MAX_MESSAGES = 10_000;
const QUOTE_LENGTH = 60;

/** So that the channel of a promise is scored from the start. */
const CHANNELS = {
  call: ["phone", "ring", "callback", "gọi"],
  message: ["text", "sms", "chat", "nhắn"],
  email: ["mail"],
};

export interface ImportOptions {
  zone?: string;
  date?: string;
  /** The path of a desk file. */
  desk?: string;
  /** A local date, a time, or both. Both ends are kept. */
  since?: string;
  until?: string;
  mask?: boolean;
  /** With it, a chat that names no day is taken for today's. */
  now?: number;
}

export interface Imported {
  scenario: Scenario;
  /** The people whose roles are a guess. */
  guessed: string[];
  /** Whether the scenario's desk is exactly the one in `desk`. */
  deskFits: boolean;
  masked: number;
}

function select(all: Placed[], file: string, options: ImportOptions): Placed[] {
  const [first, last] = [all[0], all.at(-1)];
  const span = `The chat runs from ${first?.date} ${first?.time} to ${last?.date} ${last?.time}`;
  const dated = (flag: "since" | "until"): string | undefined => {
    const when = options[flag];
    if (when === undefined || when.includes("-")) return when;
    if (first?.date === last?.date) return `${first?.date} ${when}`;
    throw new InputError(`${file}: ${span}, so name the day too, like --${flag} "${last?.date} ${when}".`);
  };
  const [since = "", until = "9"] = [dated("since"), dated("until")];
  const kept = all.filter(
    ({ date, time }) => `${date} ${time}` >= since && `${date} ${time}`.slice(0, until.length) <= until,
  );
  if (kept.length === 0) throw new InputError(`${file}: No message is between --since and --until. ${span}.`);
  if (kept.length > MAX_MESSAGES) {
    throw new InputError(
      `${file}: This is over the limit of ${grouped(MAX_MESSAGES)} messages. ${span}; choose a part with --since and --until.`,
    );
  }
  return kept;
}

/** A room has no threads, so a reply that does not follow its thread starts with the words that it answers. */
function withQuotes(messages: readonly Placed[]): Placed[] {
  const byId = new Map(messages.map((message) => [message.id, message]));
  return messages.map((message, index) => {
    const parent = message.parent === undefined ? undefined : byId.get(message.parent);
    const above = messages[index - 1];
    if (!parent || parent === message || parent === above || above?.parent === message.parent) return message;
    const start = parent.text.slice(0, QUOTE_LENGTH + 1).replaceAll("\n", " ");
    const quote = start.length > QUOTE_LENGTH ? `${clean(start.replace(/ \S*$/, ""))} …` : start;
    return { ...message, text: `> ${parent.from}: ${quote}\n${message.text}` };
  });
}

function stepsOf(messages: readonly Placed[], asker: string): Step[] {
  let from = asker;
  return messages.map(({ date, time, text, act, ...message }, index): Step => {
    const at = date === (messages[index - 1]?.date ?? date) ? time : `${date} ${time}`;
    from = message.from || from;
    if (act === "inherited") return { at, from: "baton", say: text };
    if (act === "ticket") return { at, from, unconfirmed: true, draft: text };
    if (Array.isArray(act)) return { at, from, unconfirmed: true, review: act };
    const fillsIn = withVersions(text, []) === undefined;
    const special = fillsIn || (act !== "command" && (mentionsIn(text).length > 0 || isRoomCommand(text)));
    return special ? { at, from, verbatim: true, say: text } : { at, from, say: text };
  });
}

/** Turns a team's chat into a scenario with no labels but those that a live room's agents proposed. */
export function importChat(file: string, options: ImportOptions, warn: Warn): Imported {
  const { mask = true, now } = options;
  const given = options.desk === undefined ? undefined : loadDesk(options.desk);
  const chat = readChat(file, new Namer(Object.keys(given?.people ?? {}), mask), warn);
  const spoken = chat.messages.map((each) => ({ ...each, text: clean(each.text).trim() })).filter(({ text }) => text);
  if (!spoken.some(({ from }) => from))
    throw new InputError(`${file}: Nobody says anything here. Name a chat that has messages.`);

  const known = given ?? chat.desk;
  const zone = options.zone ?? known?.zone ?? zoneOf(chat, file, warn);
  const today = now === undefined ? undefined : localAt(now, zone).date;
  const kept = select(placeAll(spoken, { zone, date: options.date, today }, warn), file, options);
  const long = kept.find(({ text }) => text.length > MAX_MESSAGE_LENGTH);
  if (long)
    throw new InputError(
      `${long.place}: This message is over the limit of ${grouped(MAX_MESSAGE_LENGTH)} characters. Shorten it.`,
    );

  const masker = new Masker(mask ? kept.map(({ text }) => text) : []);
  const messages = withQuotes(mask ? kept.map((each) => ({ ...each, text: masker.mask(each.text) })) : kept);
  if (masker.doubtful > 0)
    warn(
      `Left ${plural(masker.doubtful, "long number")} unmasked, as nothing tells them from case ids. Check before you share this.`,
    );

  const speakers = [...new Set(messages.map(({ from }) => from).filter(Boolean))];
  const guessed = speakers.filter((name) => !Object.hasOwn(known?.people ?? {}, name));
  if (given && guessed.length > 0)
    warn(
      `Added people who are not in ${options.desk}: ${guessed.slice(0, 10).join(", ")}. If one is there under another name, rename them as in the chat.`,
    );
  // Whoever opens a handover is usually the one who leaves.
  const roles = guessed.map((name) => [name, name === speakers[0] ? "outgoing" : "incoming"]);
  const desk = {
    ...(known ?? { channels: CHANNELS }),
    zone,
    people: { ...known?.people, ...Object.fromEntries(roles) },
  };
  const steps = stepsOf(messages, String(speakers[0]));

  const { data: scenario, error } = Scenario.safeParse({ format: 1, date: messages[0]?.date, desk, steps });
  const [problem] = error?.issues ?? checkScenario(scenario as Scenario).errors;
  if (problem || !scenario)
    throw new InputError(`${messages[Number(problem?.path[1])]?.place ?? file}: ${problem?.message}`);
  return { scenario, guessed, deskFits: given?.zone === zone && guessed.length === 0, masked: masker.masked };
}
