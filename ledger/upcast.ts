import { z } from "zod";
import { LedgerEvent } from "./events.js";

interface OldEvent {
  type?: string;
  version?: number;
  due?: number | null;
  cases?: { promise: string | null; due: number | null; dated?: boolean }[];
  findings?: object[];
}

/** An event as any release stored it. A case once had one promise, and a review had no version, which 0 stands for. */
export const StoredEvent = z.preprocess((stored: unknown) => {
  const event = stored as OldEvent | null;
  const { type, due, cases, findings } = event ?? {};
  const promised = cases?.map(({ dated, ...open }) => ({
    promises: open.promise === null ? [] : [{ text: open.promise, due: open.due, dated }],
    ...open,
  }));
  if (promised) return { ...event, cases: promised };
  if (type === "CaseClaimed") return { dues: due === null ? [] : [due], ...event };
  if (type === "StatusGiven") return { overdue: [], review: "none", ...event };
  const numbered = findings?.map((finding, at) => ({ number: at + 1, version: 0, ...finding }));
  return numbered ? { version: 0, ...event, findings: numbered } : event;
}, LedgerEvent);
