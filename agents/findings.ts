import { z } from "zod";
import { linesOf, plain, withoutEmphasis, withoutListMarker } from "../ledger/index.js";

export const FindingKind = z.enum([
  "wrong-time",
  "wrong-channel",
  "wrong-waiting",
  "closed-case",
  "missing-case",
  "invented-case",
  "no-permission",
]);
export type FindingKind = z.infer<typeof FindingKind>;

/** A reminder to claim a case. It is checked against the ledger, and is no finding. */
export const REMINDER = "unclaimed";

/** `kind` is whatever the checker wrote, if anything. */
export const Finding = z.object({ case: z.string(), kind: z.string().optional(), why: z.string() });
export type Finding = z.infer<typeof Finding>;

export interface Review {
  readable: boolean;
  findings: Finding[];
  reminders: string[];
}

const LINE = /^([a-z0-9][a-z0-9-]*) ?(?::? ?\[([a-z][a-z _-]{0,30})\] ?:?|:(?!\d))(.*)$/i;
const CLEAN = /\bno findings\b|\bticket v\d+ matches\b/i;

/** Reads a checker's message. `onTicket` settles ids that look like words. */
export function readReview(text: string, onTicket: ReadonlySet<string>): Review {
  const findings: Finding[] = [];
  const reminders: string[] = [];
  const lines = linesOf(plain(text)).map((line) => withoutEmphasis(withoutListMarker(line)));
  for (const line of lines) {
    const [, word, written, why = ""] = LINE.exec(withoutListMarker(line)) ?? [];
    if (word === undefined) continue;
    const id = word.toUpperCase();
    const kind = written?.trim().toLowerCase().replace(/[ _]/g, "-");
    // "Note:", "L2:" and "v12:" start prose.
    const looksLikeId = id.length > 2 && /\d/.test(id) && !/^V\d+$/.test(id);
    if (!looksLikeId && !onTicket.has(id) && !FindingKind.safeParse(kind).success) continue;
    if (kind === REMINDER) reminders.push(id);
    else findings.push({ case: id, kind, why: why.trim() });
  }
  const readable = findings.length > 0 || reminders.length > 0 || lines.some((line) => CLEAN.test(line));
  return { readable, findings, reminders };
}
