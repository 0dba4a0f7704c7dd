import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Masker } from "../../agents/chat/mask.js";
import { LabelFolder } from "../../harness/author/label/folder.js";
import { LabelSession } from "../../harness/author/label/session.js";

const START = Date.UTC(2026, 10, 6, 6);
const CASES = 15;

/** A third of the messages hold a phone number, an address or a card. */
function textOf(index: number): string {
  const id = `SR-${1000 + (index % CASES)}`;
  const kinds = [
    `${id} is waiting on L2. I promised a call at 18:${10 + (index % 50)}, on 0901 ${100 + (index % 900)} 567.`,
    `${id} wrote again from user${index}@example.com`,
    `${id} paid with 4111 1111 1111 1111`,
  ];
  return kinds[index % 9] ?? `nothing new on ${id}, message ${index}`;
}

/** One shift of eight hours, as a table. */
export function writeChat(file: string, messages: number): string {
  const rowOf = (_: unknown, index: number): string =>
    `${new Date(START + (index * 8 * 3_600_000) / messages).toISOString()},${index % 2 ? "Ha" : "Dung"},"${textOf(index)}"`;
  mkdirSync(join(file, ".."), { recursive: true });
  writeFileSync(file, ["time,sender,text", ...Array.from({ length: messages }, rowOf)].join("\n"));
  return file;
}

/** The fastest of five rounds, in milliseconds. */
async function fastest(work: (round: number) => unknown): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < 5; round++) {
    const start = performance.now();
    await work(round);
    times.push(performance.now() - start);
  }
  return Math.min(...times);
}

export function maskingTime(messages: number): Promise<number> {
  const texts = Array.from({ length: messages }, (_, index) => textOf(index));
  return fastest(() => {
    const masker = new Masker();
    for (const text of texts) masker.mask(text);
  });
}

/** What one keystroke on the labelling page costs its server. */
export async function checkTime(scenarios: string): Promise<number> {
  const session = await LabelSession.open(new LabelFolder(scenarios));
  const id = String(session.queue().labels[0]?.id);
  const { cases } = await session.view(id);
  return fastest((round) => {
    const typed = cases.map((line, at) => (at === 0 ? { ...line, waiting: `L${round}` } : line));
    return session.check(id, { cases: typed, labels: [], must: false });
  });
}
