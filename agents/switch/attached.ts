import {
  type Case,
  type CaseLine,
  type Clock,
  LANGUAGE_CODES,
  LANGUAGES,
  linesOf,
  type Phrase,
  phrase,
  readBlock,
  readCase,
  readCaseLine,
  withPromises,
} from "../../ledger/index.js";
import { FAILED, type Review, versionReadIn } from "../findings.js";
import type { Receipt } from "../receipt.js";
import { readReview, reviewOf } from "../replies/review.js";
import type { AgentName, Attached, Message } from "../room.js";
import type { Roster } from "./protocol.js";

// Switch carries only text, so what other rooms attach to a message is worked out here from its wording.

/** The ticket of a version, where this store's own ledger recorded it. */
export type StoredTicket = (version: number) => Receipt["ticket"];

const PHRASES = [
  "edited",
  "recorded",
  "kept",
  "add",
  "move",
  "keep",
  "closed",
  "claimed",
  "released",
  "holder_left",
  "started",
  "not_newer",
  "renamed",
] as const;

/** Each of those lines of the ledger's as a pattern, so that its wording has one source. */
const PATTERNS = LANGUAGE_CODES.flatMap((language) =>
  PHRASES.map((name: Phrase) => {
    const line = phrase(language, name, new Proxy({}, { get: (_, key) => `<${String(key)}>` }));
    const escaped = line.replace(/[.()]/g, "\\$&").replace(/<(version|current|count)>/g, "(?$&\\d+)");
    return {
      name,
      pattern: new RegExp(`${name === "not_newer" ? "" : "^"}${escaped.replace(/(?<!\?)<\w+>/g, "(?$&.+?)")}$`),
    };
  }),
);

const linesIn = (reply: string): (Record<string, string | undefined> & { name: Phrase })[] =>
  linesOf(reply).flatMap((text) => {
    const found = PATTERNS.find(({ pattern }) => pattern.test(text));
    return found ? [{ ...found.pattern.exec(text)?.groups, name: found.name }] : [];
  });

/** What a reply of the ledger says. The words give a ticket's version, but not its cases. */
export function receiptIn(reply: string, stored: StoredTicket = () => undefined): Receipt | undefined {
  const receipt: Receipt = LANGUAGE_CODES.some((language) => reply.startsWith(phrase(language, "refused")))
    ? { draft: "refused" }
    : {};
  for (const { name, version, current, line, cases, case: id = "", holder, from } of linesIn(reply)) {
    if (name === "not_newer") receipt.current = Number(current);
    if (from) receipt.renamed = { ...receipt.renamed, [from]: id };
    if (name === "started") Object.assign(receipt, { started: true, holders: undefined });
    if (holder) receipt.holders = { ...receipt.holders, [id]: name === "claimed" ? holder : null };
    if (name === "recorded") receipt.draft = "recorded";
    if (name === "recorded" || name === "edited" || name === "kept")
      receipt.ticket = stored(Number(version)) ?? { version: Number(version) };
    const edited = receipt.draft ? undefined : (cases ?? readCaseLine(line ?? "")?.id);
    if (edited) receipt.edited = [...(receipt.edited ?? []), edited];
  }
  return Object.keys(receipt).length > 0 ? receipt : undefined;
}

/** The review in a message of the checker's. In the form that Baton posts, each line is exactly one finding. */
export function reviewIn(message: string): Review {
  const says = (notice: "unread" | "no_answer"): boolean =>
    Object.values(LANGUAGES).some(({ notices }) => message.startsWith(notices[notice]));
  if (says("no_answer")) return FAILED;
  const [said = "", ...remarks] = message.split("\n\n");
  const findings = linesOf(said).flatMap((line) => {
    const [, id, kind, why = ""] = /^- ([A-Z\d-]+)(?: \[([^\]]+)\])?(?:: (.*))?$/.exec(line) ?? [];
    return id ? [{ case: id, kind, why }] : [];
  });
  const words = said.replace(/^[\s\S]*?^Review of v\d+:$/m, "");
  const review =
    findings.length > 0 ? reviewOf(findings, remarks.flatMap(linesOf), new Set()) : readReview(words, new Set());
  return { ...review, version: versionReadIn(said), gap: says("unread") ? "cut" : undefined };
}

/** An agent's first post in a room, from which it learns its own sender id. */
export const greetingOf = (name: AgentName): string => `Baton's ${name === "baton" ? "drafter" : name} is here.`;

/** What a message means, if it is the ledger's or the checker's. */
export function attachedTo({ from, text }: Message, agents: Roster["agents"], stored: StoredTicket): Attached {
  if (from.id === agents.ledger) return { receipt: receiptIn(text, stored) };
  return from.id === agents.checker && text !== greetingOf("checker") ? { review: reviewIn(text) } : {};
}

export const lacksTicket = ({ receipt }: Message): boolean => receipt?.ticket !== undefined && !receipt.ticket.cases;

/** The ticket in a block, as the ledger read it at that time. `last` is the ticket before it. */
export function ticketIn(text: string, last: readonly Case[] | undefined, clock: Clock): Receipt["ticket"] {
  const block = readBlock(text);
  return block && "version" in block
    ? { version: block.version, cases: block.cases.map(({ fields }) => caseOf(fields, last, clock)) }
    : undefined;
}

function caseOf(line: CaseLine, last: readonly Case[] | undefined, clock: Clock): Case {
  const before = last?.find(({ id }) => id === line.id);
  const open = readCase(line, before, clock);
  return "cause" in open ? withPromises(line, []) : open;
}

/** The last ticket, with the people's edits that a reply of the ledger confirms. */
function edited(reply: string, last: readonly Case[], clock: Clock): Case[] {
  const cases = new Map(last.map((each) => [each.id, each]));
  for (const { line = "", cases: closed = "" } of linesIn(reply)) {
    const fields = readCaseLine(line);
    if (fields) cases.set(fields.id, caseOf(fields, last, clock));
    else cases.delete(closed);
  }
  return [...cases.values()];
}

/** For a ledger that runs elsewhere, each recorded ticket is worked out from the messages before its receipt. */
export function withTickets(messages: readonly Message[], { agents }: Roster, zone: string): Message[] {
  const drafts = new Map<number | undefined, Case[] | undefined>();
  let last: Case[] | undefined;
  return messages.map((message) => {
    const { from, text, at, receipt } = message;
    const drafted = from.id === agents.baton ? ticketIn(text, last, { now: at, zone }) : undefined;
    drafts.set(drafted?.version, drafted?.cases);
    if (!receipt?.ticket) return message;
    const { version, cases } = receipt.ticket;
    last = cases ?? (receipt.draft ? drafts.get(version) : last && edited(text, last, { now: at, zone }));
    return { ...message, receipt: { ...receipt, ticket: { version, cases: last } } };
  });
}
