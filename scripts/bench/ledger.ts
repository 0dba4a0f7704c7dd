import { emptyLedger, type Ledger, respond, type Sender } from "../../ledger/index.js";

const setting = { now: Date.UTC(2026, 10, 6, 7), zone: "Asia/Ho_Chi_Minh", drafter: "baton", language: "en" } as const;
const hear = (ledger: Ledger, text: string, from: Sender): Ledger =>
  respond(ledger, { text, from, addressed: true }, setting).ledger;
const HA: Sender = { id: "ha", name: "Ha", kind: "human", role: "lead" };
const BATON: Sender = { id: "baton", name: "baton", kind: "agent" };
const claim = (ledger: Ledger): Ledger => hear(ledger, `@ledger claim SR-0 v${ledger.version}`, HA);
const lineOf = (id: number): string =>
  `SR-${id} | promise: call 16:${10 + (id % 50)} | waiting: L2 | owner: ? | source: Ha`;

/** Each shift lists one standing case and 14 new ones, which are all claimed. */
function afterShifts(count: number): Ledger {
  let ledger = emptyLedger;
  for (let shift = 0; shift < count; shift++) {
    const ids = Array.from({ length: 15 }, (_, at) => at && shift * 15 + at);
    ledger = hear(ledger, "@ledger new handover", HA);
    ledger = hear(ledger, [`[BATON v${ledger.version + 1}]`, ...ids.map(lineOf)].join("\n"), BATON);
    ledger = hear(ledger, `@ledger claim ${ids.map((id) => `SR-${id}`).join(" ")} v${ledger.version}`, HA);
  }
  if (ledger.claims.size !== 15) throw new Error("The shifts were not played as meant.");
  return ledger;
}

function ticket(cases: number): () => Ledger {
  const text = ["[BATON v1]", ...Array.from({ length: cases }, (_, id) => lineOf(id))].join("\n");
  return () => hear(emptyLedger, text, BATON);
}

/** The fastest of five rounds, in milliseconds for one call. */
function timed(work: () => unknown, times: number): number {
  const round = (): number => {
    const start = performance.now();
    for (let done = 0; done < times; done++) work();
    return (performance.now() - start) / times;
  };
  return Math.min(...Array.from({ length: 5 }, round));
}

export function ledgerRows(): string[][] {
  const [fresh, aged] = [afterShifts(1), afterShifts(1000)];
  const [young, old] = [timed(() => claim(fresh), 5000), timed(() => claim(aged), 5000)];
  const [small, large] = [timed(ticket(100), 50), timed(ticket(1000), 5)];
  return [
    [
      "A claim after 1,000 shifts, against after 1",
      `${(old * 1000).toFixed(1)} µs`,
      `${(young * 1000).toFixed(1)} µs`,
      (old / young).toFixed(2),
    ],
    [
      "A ticket of 1,000 cases, against 100",
      `${large.toFixed(1)} ms`,
      `${small.toFixed(2)} ms`,
      (large / small).toFixed(1),
    ],
  ];
}
