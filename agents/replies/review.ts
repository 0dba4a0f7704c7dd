import { findTimes, linesOf } from "../../ledger/index.js";
import { has, pattern, words } from "../chat/lexicon.js";
import { type Finding, REMINDER, type Review, UNREADABLE } from "../findings.js";
import { type Line, readLines } from "./markdown.js";
import { type Group, groupsIn, LEAD_IN } from "./mentions.js";

/** "Looks fine" speaks of the whole case, and "the channel is fine" may speak of a part. */
const WHOLLY_FINE = pattern("^(?:{filler}(?:'s)? )*(?:{fine}(?: {after_fine})?|{no_fault}|none|n/a)$");
const PARTLY_FINE = pattern("(?:^| )(?:{fine}(?: {after_fine})?|{no_fault})$");
const FAULT = words("{fault}");
const TAKEN_BACK = pattern(String.raw`(?:^|[,;.] (?:so |but )?(?:(?:this|that|it) is )?)(?:{no_fault}|none)\.?$`);

/** Whether what a checker wrote of a case says only that it is fine. */
function saysFine(said: string): boolean {
  const text = said.replace(/[✓✔✅👍]\ufe0f?/gu, ". ok.").replace(/\(?source: [^)]*\)?/gi, "");
  const clauses = text.split(/[.;,!—–()[\]|→]|: | - /).flatMap((clause) => clause.trim() || []);
  const rest = clauses.filter((clause) => !WHOLLY_FINE.test(clause)).join(". ");
  if (FAULT.test(rest) || text.includes("?")) return false;
  // A last word of "fine" settles whatever was weighed before it.
  if (WHOLLY_FINE.test(clauses.at(-1) ?? "")) return true;
  const times = new Set(findTimes(rest).map(({ time }) => time));
  const approves = clauses.some((clause) => PARTLY_FINE.test(clause) || WHOLLY_FINE.test(clause));
  return approves && !has(rest, "{contrast}") && times.size <= 1;
}

const QUOTATION = /"[^"]*"|“[^”]*”|«[^»]*»|(?<!\p{L})['‘][^'’]*['’](?!\p{L})/gu;

/** A line's sentences, without what they quote. */
const ownSentences = (line: string): string[] => line.replace(QUOTATION, '"').split(/(?<=[.!?]) /);

/**
 * Where a line gives the verdict "No findings" as its own, the words that follow that in the sentence.
 * A quotation, a negation, a condition or an echo of the prompt is no verdict.
 */
function afterCleanVerdict(line: string): string | undefined {
  for (const sentence of ownSentences(line)) {
    const found = words("{clean}").exec(sentence);
    if (!found) continue;
    const clauses = sentence.slice(0, found.index).split(/, so |; /);
    const after = sentence.slice(found.index + found[0].length);
    if (!has(clauses.at(-1) ?? "", "{not_asserted}") && !has(after, "{qualified}") && !after.includes("?"))
      return after;
  }
  return undefined;
}

type OnTicket = ReadonlySet<string>;

/** Whether a line undoes a clean verdict: it objects, like "However, SR-1 should be at 16:45", or the chat went unread. */
function objects(line: string, afterVerdict: boolean, onTicket: OnTicket): boolean {
  const sentences = ownSentences(line);
  const verdict = afterVerdict ? -1 : sentences.findIndex((sentence) => has(sentence, "{clean}"));
  return sentences.some((sentence, at) => {
    if (has(sentence, "{not_reviewed}")) return true;
    // What is weighed before the verdict may have been settled by it.
    const follows = afterVerdict || (verdict >= 0 && at > verdict);
    if (has(sentence, "^{however}") && has(sentence, "{fault}|{lacks}")) return true;
    const signs = has(sentence, "^(?:{however}|{note})") ? "{fault}|{lacks}|{changed}" : "{fault}|{lacks}";
    return follows && has(sentence, signs) && !has(sentence, "{approving}") && groupsIn(sentence, onTicket).length > 0;
  });
}

/** Stands for the case of a missing promise that has no id, until it gets a provisional one. */
export const NO_ID = "NEW";

/** What a line says of cases. A line with no findings says that a case is fine, and a doubtful one has two readings. */
type LineFindings = Finding[] | "doubtful" | undefined;

/** After an id: a kind of the checker's own in brackets, or a colon or a dash, and then the reason. */
const AFTER_ID = /^(?: \([^()]{0,60}\))? ?(?::? ?\[ ?(\p{L}[\p{L} _,/|+&-]{0,120})\] ?:?|:|[–—]|- )(.*)$/iu;
const HEDGE = /\b(?:if|whether|would|checked|checking|check|considered|ruled out)\b/i;
const STILL_UNCLAIMED = pattern(
  String.raw`[,;]? ?(?:{around_no_claim} )*(?<!\p{L}){no_claim}(?: {around_no_claim})*(?!\p{L})`,
);

const whyIn = (text: string): string =>
  text
    .replace(/^(?:[\s\])|:,.–—]|- |(?:why|reason|details?):)*/i, "")
    .replace(/\s\|\s(?=msg#\d+$)(.*)/, " (source: $1)")
    .trim();

const findingsOf = (ids: readonly string[], kinds: readonly (string | undefined)[], why: string): Finding[] =>
  [...new Set(ids)].flatMap((id) => [...new Set(kinds)].map((kind) => ({ case: id, kind, why })));

const opens = (text: string, group: Group | undefined): group is Group =>
  group !== undefined && LEAD_IN.test(text.slice(0, group.start));

/** `ID: text` and `ID [a kind of its own]: text`. */
function readUnknownKind(ids: readonly string[], rest: string): LineFindings {
  const [, bracket, why] = AFTER_ID.exec(rest) ?? [];
  if (why === undefined) return /^\W*[✓✔✅]/u.test(rest) ? [] : undefined;
  if (bracket !== undefined) {
    const kinds = bracket.toLowerCase().split(/[,/|+&]| and /);
    const named = kinds.flatMap((kind) => kind.trim().replace(/[ _]/g, "-") || []);
    return saysFine(bracket.replace(/[-_]/g, " ")) ? [] : findingsOf(ids, named, why.trim());
  }
  const besides = why.replace(STILL_UNCLAIMED, "").replace(/\(R\d\)/, "");
  if ((besides === why || /[\p{L}\d]/u.test(besides)) && !saysFine(besides))
    return findingsOf(ids, [undefined], why.trim());
  return STILL_UNCLAIMED.test(why) ? findingsOf(ids, [REMINDER], "") : [];
}

function readLine(text: string, onTicket: OnTicket): LineFindings {
  const groups = groupsIn(text, onTicket);
  const [first] = groups;
  const leading = opens(text, first) && first.ids.length > 0 ? first : undefined;
  // Within a reason, only a kind that is written as one starts another finding.
  const marked = ({ start, end }: Group): boolean => /[[(]|[a-z]-[a-z]+\b(?!-?\d)/.test(text.slice(start, end));
  const whole = groups.filter(
    (group) => group.ids.length > 0 && group.kinds.length > 0 && (group === leading || !leading || marked(group)),
  );
  // "SR-1 is a closed case, and was rightly left out" names a kind only by chance.
  if (!whole.some(marked) && whole.length > 0 && has(text, "{rightly}")) return undefined;
  if (whole.length > 0 && (leading || !HEDGE.test(text.slice(0, whole[0]?.start)))) {
    const found = whole.flatMap(({ ids, kinds, end }, at) => {
      const next = whole[at + 1];
      const why = whyIn(text.slice(end, next?.start));
      return findingsOf(ids, kinds, next ? why.replace(/[;,]$/, "") : why);
    });
    const before = leading && leading !== whole[0] ? readLine(text.slice(0, whole[0]?.start), onTicket) : [];
    return Array.isArray(before) ? [...before, ...found] : found;
  }

  const kinds = groups.flatMap((group) => group.kinds).filter((kind) => kind !== REMINDER);
  const rest = text.slice(leading?.end);
  const unstated = HEDGE.test(text.split(/[.;:]\s/, 1)[0] ?? "") || saysFine(rest.replace(/wrong[-_ ]/gi, ""));
  if (kinds.length === 0 || unstated) return leading && readUnknownKind(leading.ids, rest);
  if (leading) return findingsOf(leading.ids, kinds, whyIn(rest));
  const named = groups.filter(({ ids }) => ids.length > 0);
  const known = named.filter(({ ids }) => ids.some((id) => onTicket.has(id)));
  const subjects = new Set((known.length > 0 ? known : named).map(({ ids }) => ids.join()));
  if (subjects.size > 1) return "doubtful";
  if (subjects.size === 1) return findingsOf([...subjects].join().split(","), kinds, text);
  const marks = groups.find((group) => group.kinds.includes("missing-case"));
  return marks && marked(marks) ? findingsOf([NO_ID], ["missing-case"], whyIn(text.slice(marks.end))) : undefined;
}

/** A heading that holds only cases or only a kind is joined to the lines below it. */
function withHeadingsJoined(lines: readonly Line[], onTicket: OnTicket): Line[] {
  const joined: Line[] = [];
  let heading: { group: Group; used: boolean } | undefined;
  for (const line of lines) {
    const { text } = line;
    const [group, second] = groupsIn(text, onTicket);
    const named = opens(text, group) && group.ids.length > 0;
    const bare = opens(text, group) && !second && /^(?:\W|cases?\b)*$/i.test(text.slice(group.end));
    const last = joined.at(-1);
    if (!text) heading = heading?.used ? undefined : heading;
    else if (heading?.group.ids.length === 0 && named && group.kinds.length === 0) {
      joined.push({ ...line, text: `${text.slice(0, group.end)} [${heading.group.kinds}]${text.slice(group.end)}` });
      heading.used = true;
    } else if (heading?.group.ids.length && last && !named && !(bare && heading.used && !text.includes(":"))) {
      last.text = `${last.text.replace(/[:.]$/, "")}${heading.used ? "." : ":"} ${text}`;
      heading.used = true;
    } else {
      heading = bare ? { group, used: false } : undefined;
      if (!bare || named) joined.push({ ...line });
    }
  }
  return joined;
}

/** People cite a case by its last digits, and so may a checker. */
function withFullId(finding: Finding, onTicket: OnTicket): Finding {
  if (onTicket.has(finding.case) || finding.kind === "missing-case") return finding;
  const [id, other] = [...onTicket].filter((each) => each.endsWith(`-${finding.case}`));
  return id && !other ? { ...finding, case: id } : finding;
}

/** Reads a checker's message as a person would. `onTicket` settles ids that look like words. */
export function readReview(message: string, onTicket: OnTicket): Review {
  const found: Finding[] = [];
  const remarks: string[] = [];
  const cleared = new Set<string>();
  let [clean, objection] = [false, false];
  const { lines } = readLines(message.trim().replace(/^["“']([^"“”\n]{0,40})["”']\.?$/, "$1"));
  for (const { raw, text } of withHeadingsJoined(lines, onTicket)) {
    const reading = readLine(text, onTicket);
    if (reading === "doubtful") return UNREADABLE;
    found.push(...(reading ?? []));
    // A verdict that follows a case's colon is about that case, unless it is a sentence of its own.
    const own = reading ? text.slice(text.search(/[.!] |$/)) : text;
    const after = reading?.length || (raw.startsWith(">") && lines.length > 1) ? undefined : afterCleanVerdict(own);
    const about = /^ (?:for|on|in|about|regarding|with)\b/i.test(after ?? "") ? groupsIn(String(after), onTicket) : [];
    const ids = about.flatMap((group) => group.ids);
    for (const id of ids) cleared.add(id);
    objection ||= !reading?.length && objects(text, clean, onTicket);
    clean ||= after !== undefined && (ids.length === 0 || [...onTicket].every((id) => cleared.has(id)));
    const isLabel = /^[\p{L} |]{0,60}:?$/u.test(text) && /[:|#*]/.test(raw);
    const isVerdict = after !== undefined && !/[.!] /.test(text);
    if (!reading && ((!isLabel && !isVerdict) || raw.includes("@"))) remarks.push(raw);
  }
  // A last word of "No findings" ends what only went through a case, or was taken back.
  const settled = clean && has(String(lines.at(-1)?.text), String.raw`^{clean}(?=\W*$)`);
  const holds = ({ kind, why }: Finding): boolean => (kind ? !TAKEN_BACK.test(why) : has(why, "{fault}|{lacks}"));
  const standing = settled ? found.filter(holds) : found;
  return standing.length > 0 || (clean && !objection)
    ? reviewOf(standing, remarks, onTicket)
    : { ...UNREADABLE, remarks };
}

export function reviewOf(said: readonly Finding[], remarks: string[], onTicket: OnTicket): Review {
  const found = said.map((finding) => {
    const cites = [...finding.why.matchAll(/msg#(\d{1,9})/g)].at(-1)?.[1];
    return withFullId(cites ? { ...finding, cites: Number(cites) } : finding, onTicket);
  });
  const reminders = new Set(found.flatMap(({ kind, case: id }) => (kind === REMINDER ? [id] : [])));
  const findings = found.filter(({ kind }) => kind !== REMINDER);
  return { readable: true, findings, reminders: [...reminders], remarks };
}

/** A review that came as JSON. A reason is only a reason, whatever cases and kinds it speaks of. */
export function readFindings(
  given: readonly Record<"case" | "kind" | "why" | "source", string>[],
  onTicket: OnTicket,
): Review {
  const oneLine = (text: string): string => linesOf(text).join(" ").trim();
  const found: Finding[] = [];
  for (const { case: written, kind, why, source } of given) {
    const head = readLine(`${oneLine(written)} [${kind || "?"}]`.replace(" [?]", ":"), onTicket);
    const read = head ?? (kind && kind !== REMINDER ? findingsOf([NO_ID], [kind], "") : undefined);
    if (!Array.isArray(read)) return UNREADABLE;
    // Words in place of an id say whose promise is meant, so the reason keeps them.
    const whose = !head && /\p{L}{4}/u.test(written) ? `${written}: ` : "";
    const reason = oneLine(whose + why + (source && ` (source: ${source})`));
    found.push(...read.map((finding) => ({ ...finding, why: reason })));
  }
  return reviewOf(found, [], onTicket);
}
