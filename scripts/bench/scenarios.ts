import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const DRAFT = [
  "[BATON v1]",
  "SR-1 | promise: call 16:00 | waiting: vendor | owner: ? | source: Ha 14:30",
  "SR-2 | promise: - | waiting: L2 | owner: ? | source: Ha 14:31",
  "SR-3 | promise: email 17:00 | waiting: billing | owner: ? | source: Ha 14:32",
].join("\n");

/** Writes distinct scenarios, each with one draft and one review. */
export function writeScenarios(dir: string, count: number): void {
  mkdirSync(dir, { recursive: true });
  const desk =
    "zone: Asia/Ho_Chi_Minh\npeople: { Ha: outgoing }\nparties: { vendor: [], L2: [], billing: [] }\nchannels: { call: [ring], email: [] }\n";
  writeFileSync(join(dir, "bench.desk.yaml"), desk);
  for (let number = 0; number < count; number++) {
    const steps = [
      `{ at: "14:30", from: Ha, say: "SR-1 (shop ${number}) is with the vendor. I said we'd ring at 16:00." }`,
      '{ at: "14:31", from: Ha, say: "SR-2 is with L2, nothing promised." }',
      '{ at: "14:32", from: Ha, say: "SR-3 is with billing. We owe them an email at 17:00." }',
      `{ from: Ha, draft: ${JSON.stringify(DRAFT)} }`,
      "{ from: Ha, review: [] }",
    ];
    const head = "format: 1\ndate: 2026-11-06\ndesk: bench.desk.yaml\nsteps:\n";
    writeFileSync(join(dir, `${number}.yaml`), head + steps.map((step) => `  - ${step}\n`).join(""));
  }
}
