import { TABLES } from "../../agents/chat/lexicon.js";
import type { Warn } from "../../agents/errors.js";
import { LANGUAGE_CODES, LANGUAGES, type Language, lexiconOf } from "../../ledger/index.js";
import { Desk } from "../scenario/schema.js";
import { type Said, someOf } from "./chat.js";

/** One desk serves every shift, so its roles cannot say who hands over in each. */
const FOR_SHIFTS = {
  safeguards: true,
  instructions: "People work in shifts, so outgoing and incoming change places at each handover.",
};

/** The language whose mark most messages show, if any. */
function languageOf(messages: readonly Said[]): Language | undefined {
  // A name says nothing of the language around it.
  const sample = messages.slice(0, 2000).map(({ text }) => text.replace(/\p{Lu}\p{L}*/gu, ""));
  const worded = sample.filter((text) => /\p{L} \p{L}/u.test(text));
  return LANGUAGE_CODES.find((code) => {
    const mark = lexiconOf([TABLES[code].words]).pattern("{language_mark}");
    return worded.filter((text) => mark.test(text)).length * 2 > worded.length;
  });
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
  const language = known ? undefined : languageOf(messages);
  if (language)
    warn(
      `The chat seems to be ${LANGUAGES[language].name}, so the desk has language: ${language}. For English replies, change it to en.`,
    );
  const base = known ?? { language, ...(inShifts ? FOR_SHIFTS : {}) };
  return { desk: Desk.parse({ ...base, zone, people: { ...known?.people, ...Object.fromEntries(roles) } }), guessed };
}
