import { emptyLedger, type Ledger, respond, type Sender } from "../../ledger/index.js";

const setting = { now: Date.UTC(2026, 10, 6, 7), zone: "Asia/Ho_Chi_Minh", drafter: "baton", language: "en" } as const;
const hear = (ledger: Ledger, text: string, from: Sender): Ledger =>
  respond(ledger, { text, from, addressed: true }, setting).ledger;
const claim = (ledger: Ledger): Ledger =>
  hear(ledger, "@ledger claim SR-0 v1", { id: "ha", name: "Ha", kind: "human" });

function ticket(cases: number): () => Ledger {
  const line = (_: unknown, id: number): string =>
    `SR-${id} | promise: call 16:${10 + (id % 50)} | waiting: L2 | owner: ? | source: Ha`;
  const text = ["[BATON v1]", ...Array.from({ length: cases }, line)].join("\n");
  return () => hear(emptyLedger, text, { id: "baton", name: "baton", kind: "agent" });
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
  const fresh = ticket(3)();
  let aged = fresh;
  for (let done = 0; done < 100_000; done++) aged = claim(aged);
  const [young, old] = [timed(() => claim(fresh), 5000), timed(() => claim(aged), 5000)];
  const [small, large] = [timed(ticket(100), 50), timed(ticket(1000), 5)];
  return [
    [
      "A claim after 100,000 events, against after 1",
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
