import { readFileSync } from "node:fs";
import OpenAI from "openai";
import PQueue from "p-queue";

// The least that any harness must do: send the same requests, and store nothing.
const [, , bodiesFile = "", calls, concurrency] = process.argv;
const bodies = JSON.parse(readFileSync(bodiesFile, "utf8"));
const sdk = new OpenAI({ maxRetries: 0 });
const queue = new PQueue({ concurrency: Number(concurrency) });
for (let call = 0; call < Number(calls); call++) {
  await queue.onSizeLessThan(Number(concurrency));
  void queue.add(() => sdk.chat.completions.create(bodies[call % bodies.length]));
}
await queue.onIdle();
