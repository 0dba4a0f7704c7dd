import { shapeOf } from "../../../agents/chat/subjects.js";
import { ID_WORD, looksLikeId } from "../../../agents/replies/mentions.js";
import { mentionsIn } from "../../../agents/room.js";
import { findTimes, localAt } from "../../../ledger/index.js";
import type { Setting } from "./labels.js";

export interface ChatLine {
  date: string;
  time: string;
  from: string;
  text: string;
  /** What a reply in a thread answers. */
  quote?: string | undefined;
  agent: boolean;
  /** Its N in `msg#N`. */
  number?: number | undefined;
  /** The words in it that could be case ids, in upper case. */
  ids: string[];
  givesTime: boolean;
}

const chats = new WeakMap<Setting["log"], ChatLine[]>();

export function chatOf({ log, clock }: Setting): ChatLine[] {
  let count = 0;
  const chat =
    chats.get(log) ??
    log.flatMap((event): ChatLine[] => {
      if (event.type !== "message") return [];
      const { at, from, text } = event.message;
      const agent = from.kind === "agent";
      const words = [...text.matchAll(ID_WORD)].map(([, word = ""]) => word.toUpperCase());
      const { date, time } = localAt(at, clock.zone);
      const number = agent || mentionsIn(text).length > 0 ? undefined : ++count;
      const [, quote, own = text] = /^> ([^\n]*)\n(.+)/s.exec(text) ?? [];
      const [ids, givesTime] = [words.filter(looksLikeId), !agent && findTimes(own).length > 0];
      return [{ date, time, from: from.name, text: own, quote, agent, number, ids, givesTime }];
    });
  chats.set(log, chat);
  return chat;
}

/** People cite a case without its hyphen too, or by the last three or more of its digits. */
const cites = (word: string, id: string): boolean =>
  word.replaceAll("-", "") === id.replaceAll("-", "") || (/^\d{3,}$/.test(word) && id.endsWith(word));

const wordsIn = (text: string): string[] => text.toUpperCase().match(/[\p{L}\d]+/gu) ?? [];

export const namesCase = ({ ids, text }: ChatLine, id: string): boolean =>
  looksLikeId(id)
    ? ids.some((word) => cites(word, id))
    : text
        .toUpperCase()
        .split(/[^\w-]/)
        .includes(id);

/** A capital within a sentence, or just before an id. */
const NAME = /(?<=[^\s.!?:>] +\(?)\p{Lu}\p{Ll}{2,}|\p{Lu}\p{Ll}{2,}(?= \(\S*\d)/gu;

export interface About {
  /** Other words for the case, such as its customer's name, in upper case. */
  names: string[];
  /** Of its messages in the chat. */
  places: number[];
}

/**
 * Each case's messages: those with its id, with a name that stands beside no other id, or that its `source` points to.
 * `taken` are words that mean something else, like the desk's people.
 */
export function messagesAbout(
  sources: ReadonlyMap<string, string>,
  chat: readonly ChatLine[],
  taken: readonly string[],
): Record<string, About> {
  const lines = chat.map((line) => ({
    ...line,
    words: line.agent ? [] : wordsIn(`${line.quote ?? ""} ${line.text}`),
    cases: [...sources.keys()].filter((id) => namesCase(line, id)),
  }));
  const aboutCase = (id: string, source: string): About => {
    const others = lines.filter(({ cases }) => cases.length > 0 && !cases.includes(id));
    const shared = new Set([...wordsIn(taken.join(" ")), ...others.flatMap(({ words }) => words)]);
    const own = lines.filter(({ agent, cases }) => !agent && cases.length === 1 && cases[0] === id);
    const capitals = own.flatMap(({ text }) => wordsIn(text.match(NAME)?.join(" ") ?? ""));
    const names = [...new Set(capitals)].filter((word) => !shared.has(word));

    const numbers = [...source.matchAll(/msg ?#(\d+)/gi)].map(([, number]) => Number(number));
    const times = findTimes(source).map(({ time }) => time);
    const places = lines.flatMap(({ cases, words, number = 0, time, from }, place) => {
      const sourced = numbers.includes(number) || (cases.length === 0 && times.includes(time) && source.includes(from));
      return sourced || cases.includes(id) || names.some((name) => words.includes(name)) ? [place] : [];
    });
    return { names, places };
  };
  return Object.fromEntries([...sources].map(([id, source]) => [id, aboutCase(id, source)]));
}

/** The ids in the chat that look like cases and are none of `known`: each is closed, or has been missed. */
export function otherIds(chat: readonly ChatLine[], known: readonly string[]): string[] {
  const shapes = new Set(known.map(shapeOf));
  const words = [...new Set(chat.flatMap(({ ids }) => ids))];
  const full = words.filter((word) => shapes.has(shapeOf(word)) || /^[A-Z]{1,6}-\d{2}/.test(word));
  const isShort = (word: string): boolean => full.some((id) => id.length > word.length && cites(word, id));
  return full.filter((word) => !isShort(word) && !known.some((id) => cites(word, id)));
}
