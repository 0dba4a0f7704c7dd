import type { Warn } from "../../agents/errors.js";
import { Desk } from "../scenario/schema.js";
import { type Said, someOf } from "./chat.js";

/** So that the channel of a promise is scored from the start. */
const CHANNELS = {
  call: ["phone", "ring", "callback", "gọi"],
  message: ["text", "sms", "chat", "nhắn"],
  email: ["mail"],
};

/** One desk serves every shift, so its roles cannot say who hands over in each. */
const FOR_SHIFTS = {
  safeguards: true,
  instructions: "People work in shifts, so outgoing and incoming change places at each handover.",
};

/** Letters that only Vietnamese has, and its commonest words at a desk when typed with no accents. */
const VIETNAMESE = /[ơưđ\u1ea0-\u1ef9]|\b(?:khach|khong|duoc|goi lai|dang cho|hen (?:goi|luc)|nhan (?:tin|ca))\b/i;

function isVietnamese(messages: readonly Said[]): boolean {
  // A name says nothing of the language around it.
  const sample = messages.slice(0, 2000).map(({ text }) => text.replace(/\p{Lu}\p{L}*/gu, ""));
  const worded = sample.filter((text) => /\p{L} \p{L}/u.test(text));
  return worded.filter((text) => VIETNAMESE.test(text)).length * 2 > worded.length;
}

export interface DeskSetting {
  zone: string;
  /** From `--desk`, or from a live room. */
  known: Desk | undefined;
  deskFile: string | undefined;
  inShifts: boolean;
}

/** The desk for a chat, and the people on it whose roles are a guess. */
export function deskFor(
  messages: readonly Said[],
  { zone, known, deskFile, inShifts }: DeskSetting,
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
  const language = !known && isVietnamese(messages) ? "vi" : undefined;
  if (language)
    warn("The chat seems to be Vietnamese, so the desk has language: vi. For English replies, change it to en.");
  const base = known ?? { language, channels: CHANNELS, ...(inShifts ? FOR_SHIFTS : {}) };
  return { desk: Desk.parse({ ...base, zone, people: { ...known?.people, ...Object.fromEntries(roles) } }), guessed };
}
