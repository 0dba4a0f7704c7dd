import { matchesIn } from "../../ledger/index.js";
import { pattern } from "../chat/lexicon.js";
import { FindingKind, REMINDER } from "../findings.js";

/** A word that could be a case id. A leading # is no part of one, and `msg#5`, `14:40` and `$460` are none. */
export const ID_WORD = /(?<![\p{L}\d#$£€-]|\d[:.,])#?([a-z\d]+(?:-[a-z\d]+)*)(?![\p{L}\d]|[:.,]\d\d(?!\d*:))/giu;

/** A version, a date, a time or an ordinal. */
const NO_ID = /^(?:V\d+|\d{4}-\d\d-\d\d|\d{1,2}(?:[AP]M|H\d{0,2}|ST|ND|RD|TH))$/;

/** Whether a word in upper case may be a case id that is not on the ticket. "L2" is too short for one. */
export const looksLikeId = (word: string): boolean => word.length > 2 && /\d/.test(word) && !NO_ID.test(word);

/** A case id or a kind of finding, at its place in a line. */
interface Mention {
  type: "id" | "kind";
  value: string;
  start: number;
  end: number;
}

/** Ids and kinds that stand side by side, like `SR-1, SR-2 [wrong-time]`. Either list may be empty. */
export interface Group {
  ids: string[];
  kinds: string[];
  start: number;
  end: number;
}

const KINDS = [...FindingKind.options, REMINDER].map((kind) => kind.replace("-", "[-_ –]")).join("|");
const KIND = new RegExp(String.raw`(?<![\p{L}\d-])(?:${KINDS})(?![\p{L}\d-]| (?:issue|problem|concern))`, "giu");
const DENIED_BEFORE = pattern("{denies_kind}(?: (?:an?|the|have|any))* [[(]?$");
const DENIED_AFTER = /^[\])]?(?:\?|:? (?:no|none|n\/a|false)(?:[.;,|]| \||$))/i;

/** What may stand between the ids and kinds of one group. */
const BETWEEN = pattern(
  String.raw`^(?:[^\p{L}\d.;!?]|(?<!\p{L})(?:{and}|is|are|has|have|still|both|remains?|an?|the|on|for|in|cases?|id|kind|type|fault|finding)(?!\p{L}))*$`,
);
/** What may stand before a group that opens its line. */
export const LEAD_IN = /^(?:[^\p{L}\d]|(?:case|id|finding|fault|issue|reminder|kind|type)s?\b|\d{1,2}\b)*$/iu;

function kindsIn(text: string): Mention[] {
  let deniedUpTo = -1;
  return matchesIn(text, KIND).flatMap(({ 0: written, index: start }): Mention[] => {
    const end = start + written.length;
    const listedWithDenied = deniedUpTo >= 0 && /^,? (?:or )?$/.test(text.slice(deniedUpTo, start));
    const before = text.slice(Math.max(0, start - 30), start);
    if (listedWithDenied || DENIED_BEFORE.test(before) || DENIED_AFTER.test(text.slice(end, end + 12))) {
      deniedUpTo = end;
      return [];
    }
    return [{ type: "kind", value: written.toLowerCase().replace(/[_ –]/, "-"), start, end }];
  });
}

function idsIn(text: string, kinds: readonly Mention[], onTicket: ReadonlySet<string>): Mention[] {
  const words = matchesIn(text, ID_WORD).map(({ 0: written, 1: word = "", index: start }) => {
    const mention: Mention = { type: "id", value: word.toUpperCase(), start, end: start + written.length };
    // An id of letters alone must stand out from the words around it.
    const known = onTicket.has(mention.value) && (start === 0 || word === mention.value);
    return { mention, isId: known || looksLikeId(mention.value) };
  });
  const ids = words.flatMap(({ mention, isId }) => (isId ? [mention] : []));
  // Any first word is an id before a kind in brackets, unless it only introduces one, as "Finding" does.
  const [first] = words;
  const tagged = first?.mention.start === 0 && !first.isId && text.slice(first.mention.end, kinds[0]?.start) === " [";
  return tagged && !(ids.length > 0 && LEAD_IN.test(first.mention.value)) ? [first.mention, ...ids] : ids;
}

/** The groups in a line, in order. `onTicket` settles ids that look like words. */
export function groupsIn(text: string, onTicket: ReadonlySet<string>): Group[] {
  const kinds = kindsIn(text);
  const groups: (Group & { opener: Mention["type"] })[] = [];
  const mentions = [...kinds, ...idsIn(text, kinds, onTicket)].sort((a, b) => a.start - b.start);
  for (const { type, value, start, end } of mentions) {
    const last = groups.at(-1);
    const gap = text.slice(last?.end, start);
    // "SR-1 [wrong-time]: SR-2 is fine" and "SR-1 [wrong-time] SR-2 [closed-case]" are two groups each.
    const ended = last?.ids.length && last.kinds.length && (type === last.opener || /[:|–—]| - /.test(gap));
    const group = last && !ended && BETWEEN.test(gap) ? last : { ids: [], kinds: [], start, end, opener: type };
    if (group !== last) groups.push(group);
    group[type === "id" ? "ids" : "kinds"].push(value);
    group.end = end;
  }
  return groups;
}
