import type { ModelFunction } from "../../harness/index.js";
import { folder } from "../support.js";

const line = (id: string, promise: string) => `${id} | promise: ${promise} | waiting: L2 | owner: ? | source: Ha 14:40`;

/** A and B are promises, due at 16:00 and 17:00. C is a case with no due time. */
export const ticket = (n: number, { a = "call 16:00", b = "call 17:00", version = 1 } = {}) =>
  [`[BATON v${version}]`, a && line(`A-${n}`, a), line(`B-${n}`, b), line(`C-${n}`, "-")].filter(Boolean).join("\n");

export const handover = (n: number, draft: object = {}) =>
  JSON.stringify({
    format: 1,
    date: "2026-11-06",
    desk: { zone: "UTC", people: { Ha: "outgoing" }, channels: { call: [], email: [] } },
    steps: [
      { at: "14:40", from: "Ha", say: `A-${n}, B-${n} and C-${n} are with L2. Call A-${n} 16:00, B-${n} 17:00.` },
      { from: "Ha", draft: ticket(n), ...draft },
    ],
  });

export const handovers = (size: number) =>
  folder(Object.fromEntries(Array.from({ length: size }, (_, n) => [`s${n}.json`, handover(n)])));

const numberIn = (prompt: string) => Number(/A-(\d+), B-/.exec(prompt)?.[1]);
const isRevision = (prompt: string) => prompt.includes("please write the ticket again");

/** Gets A wrong in every fourth scenario. It then believes each finding: it mends A, and moves a right promise. */
export function trustingDrafter(prompt: string) {
  const n = numberIn(prompt);
  const wrong = n % 4 === 0;
  if (!isRevision(prompt)) return ticket(n, wrong ? { a: "call 18:00" } : {});
  const flagged = (id: string) => prompt.includes(`${id}-${n} [wrong-time]`);
  return ticket(n, {
    version: 2,
    a: wrong === flagged("A") ? "call 16:00" : "call 18:00",
    b: flagged("B") ? "call 19:00" : "call 17:00",
  });
}

export const CHECKERS = {
  silent: () => "No findings",
  perfect: (prompt: string) =>
    prompt.includes("call 18:00") ? `- A-${numberIn(prompt)} [wrong-time]: it is 16:00` : "No findings",
  shotgun: (prompt: string) =>
    ["A", "B", "C"].map((id) => `- ${id}-${numberIn(prompt)} [wrong-time]: wrong`).join("\n"),
  mumbling: () => "Hm, hard to say.",
};

export const asFunction =
  (answer: (prompt: string) => string): ModelFunction =>
  ({ turns }) =>
    answer(turns.map(({ content }) => content).join("\n"));
