import { shapeOf } from "../../../agents/chat/subjects.js";
import { ID_WORD, looksLikeId } from "../../../agents/replies/mentions.js";
import { isNumbered } from "../../../agents/scene.js";
import { findTimes, localAt } from "../../../ledger/index.js";
import { addTo } from "../../lists.js";
import type { RoomEvent } from "../../measure/record/room-events.js";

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

export function chatOf(log: readonly RoomEvent[], zone: string): ChatLine[] {
  let count = 0;
  return log.flatMap((event): ChatLine[] => {
    if (event.type !== "message") return [];
    const { at, from, text } = event.message;
    const agent = from.kind === "agent";
    const ids = [...text.matchAll(ID_WORD)].map(([, word = ""]) => word.toUpperCase()).filter(looksLikeId);
    const { date, time } = localAt(at, zone);
    const number = isNumbered(event.message) ? ++count : undefined;
    const [, quote, own = text] = /^> ([^\n]*)\n(.+)/s.exec(text) ?? [];
    const givesTime = !agent && findTimes(own).length > 0;
    return [{ date, time, from: from.name, text: own, quote, agent, number, ids, givesTime }];
  });
}

const bare = (id: string): string => id.replaceAll("-", "");

/** People cite a case without its hyphen too, or by the last three or more of its digits. */
const cites = (word: string, id: string): boolean =>
  bare(word) === bare(id) || (/^\d{3,}$/.test(word) && id.endsWith(word));

const wordsIn = (text: string): string[] => text.toUpperCase().match(/[\p{L}\d]+/gu) ?? [];

export function namesCase({ ids, text }: ChatLine, id: string): boolean {
  if (looksLikeId(id)) return ids.some((word) => cites(word, id));
  const words = text.toUpperCase().split(/[^\w-]/);
  return words.includes(id);
}

/** A capital within a sentence, or just before an id. */
const NAME = /(?<=[^\s.!?:>] +\(?)\p{Lu}\p{Ll}{2,}|\p{Lu}\p{Ll}{2,}(?= \(\S*\d)/gu;

const indexes = new WeakMap<object, Map<string, number[]>>();

/** The places of the messages with each word, id, number and time, so that a long chat is read only once. */
function indexOf(chat: readonly ChatLine[]): Map<string, number[]> {
  const index = new Map<string, number[]>();
  for (const [place, { agent, quote = "", text, ids, number, time }] of chat.entries()) {
    const keys = [...(agent ? [] : wordsIn(`${quote} ${text}`)), ...ids.map((id) => `#${bare(id)}`)];
    for (const key of new Set([...keys, `msg ${number}`, `at ${time}`])) addTo(index, key, place);
  }
  indexes.set(chat, index);
  return index;
}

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
  const index = indexes.get(chat) ?? indexOf(chat);
  const placesOf = (key: string): number[] => index.get(key) ?? [];
  const cases = chat.map((): string[] => []);
  const naming = (id: string): number[] => {
    const tails = Array.from({ length: /\d*$/.exec(id)?.[0].length ?? 0 }, (_, at) => id.slice(-at - 1)).slice(2);
    const keys = looksLikeId(id) ? [bare(id), ...tails].map((word) => `#${word}`) : wordsIn(id).slice(0, 1);
    return [...new Set(keys.flatMap(placesOf))].filter((place) => namesCase(chat[place] as ChatLine, id));
  };
  const named = new Map([...sources.keys()].map((id) => [id, naming(id)]));
  for (const [id, places] of named) for (const place of places) cases[place]?.push(id);
  const others = new Set(wordsIn(taken.join(" ")));

  const aboutCase = (id: string, source: string): About => {
    const own = (named.get(id) ?? []).filter((place) => !chat[place]?.agent && cases[place]?.length === 1);
    const capitals = own.flatMap((place) => wordsIn(chat[place]?.text.match(NAME)?.join(" ") ?? ""));
    const isOwn = (word: string): boolean =>
      placesOf(word).every((place) => cases[place]?.length === 0 || cases[place]?.includes(id));
    const names = [...new Set(capitals)].filter((word) => !others.has(word) && isOwn(word));
    const cited = [...source.matchAll(/msg ?#(\d+)/gi)].flatMap(([, number]) => placesOf(`msg ${number}`));
    const timed = findTimes(source)
      .flatMap(({ time }) => placesOf(`at ${time}`))
      .filter((place) => cases[place]?.length === 0 && source.includes(String(chat[place]?.from)));
    const places = new Set([...cited, ...timed, ...(named.get(id) ?? []), ...names.flatMap(placesOf)]);
    return { names, places: [...places].sort((a, b) => a - b) };
  };
  return Object.fromEntries([...sources].map(([id, source]) => [id, aboutCase(id, source)]));
}

/** The ids in the chat that look like cases and are none of `known`: each is closed, or has been missed. */
export function otherIds(chat: readonly ChatLine[], known: readonly string[]): string[] {
  const shapes = new Set(known.map(shapeOf));
  const words = [...new Set(chat.flatMap(({ ids }) => ids))];
  const full = words.filter((word) => shapes.has(shapeOf(word)) || /^[A-Z]{1,6}-\d{2}/.test(word));
  const tailsOf = (id: string): string[] => [...id].map((_, at) => id.slice(at)).filter((tail) => cites(tail, id));
  const cited = new Set([...full.flatMap((id) => tailsOf(id).slice(1)), ...known.flatMap(tailsOf)].map(bare));
  return full.filter((word) => !cited.has(bare(word)));
}
