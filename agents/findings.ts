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

// The brackets may hold several kinds, or one in another language. "[msg#5]" and "[14:40]" are sources.
const LINE = /^([a-z0-9][a-z0-9-]*) ?(?::? ?\[ ?(\p{L}[\p{L} _,/|+&-]{0,120})\] ?:?|:)(.*)$/iu;
/** A version, a date or a time, any of which may start a line of prose. */
const NO_ID = /^(?:V\d+|\d{4}-\d\d-\d\d|\d{1,2}(?:[AP]M|H\d{0,2}))$/;
const CLEAN = /\bno findings\b|\bticket v\d+ matches\b/i;

function kindsIn(written: string): string[] {
  const parts = written.toLowerCase().split(/[,/|+&]| and /);
  return parts.map((part) => part.trim().replace(/[ _]/g, "-")).filter(Boolean);
}

/** Reads a checker's message. `onTicket` settles ids that look like words. */
export function readReview(text: string, onTicket: ReadonlySet<string>): Review {
  const findings: Finding[] = [];
  const reminders: string[] = [];
  const lines = linesOf(plain(text)).map((line) => withoutEmphasis(withoutListMarker(line)));
  for (const line of lines) {
    const [, word, written, why = ""] = LINE.exec(withoutListMarker(line)) ?? [];
    if (word === undefined) continue;
    const id = word.toUpperCase();
    // "14:52" is a time, whatever the ticket holds.
    if (/^\d{1,2}:\d\d/.test(line)) continue;
    const kinds = written === undefined ? [undefined] : kindsIn(written);
    // "Note:" and "L2:" start prose.
    const looksLikeId = id.length > 2 && /\d/.test(id) && !NO_ID.test(id);
    if (!looksLikeId && !onTicket.has(id) && !kinds.some((kind) => FindingKind.safeParse(kind).success)) continue;
    for (const kind of kinds) {
      if (kind === REMINDER) reminders.push(id);
      else findings.push({ case: id, kind, why: why.trim() });
    }
  }
  const readable = findings.length > 0 || reminders.length > 0 || lines.some((line) => CLEAN.test(line));
  return { readable, findings, reminders };
}
