import { readFileSync } from "node:fs";
import type OpenAI from "openai";
import PQueue from "p-queue";

// The least that any harness must do: send the same requests, and store nothing.
const [, , bodiesFile = "", calls, concurrency, client] = process.argv;
const bodies: OpenAI.ChatCompletionCreateParamsNonStreaming[] = JSON.parse(readFileSync(bodiesFile, "utf8"));
type Send = (body: (typeof bodies)[number]) => Promise<unknown>;

async function withSdk(): Promise<Send> {
  const sdk = new (await import("openai")).OpenAI({ maxRetries: 0 });
  return (body) => sdk.chat.completions.create(body);
}

async function withBatonsClient(): Promise<Send> {
  const { endpointOf } = await import("../../agents/providers/endpoint.js");
  const { postJson } = await import("../../agents/providers/http.js");
  const endpoint = endpointOf("OPENAI", "drafter", process.env);
  const url = new URL(`${endpoint.baseURL}/chat/completions`);
  return async (body) => JSON.parse((await postJson(url, body, endpoint, new AbortController().signal)).text);
}

const send = await (client === "baton" ? withBatonsClient() : withSdk());
const queue = new PQueue({ concurrency: Number(concurrency) });
for (let call = 0; call < Number(calls); call++) {
  await queue.onSizeLessThan(Number(concurrency));
  void queue.add(() => send(bodies[call % bodies.length] as (typeof bodies)[number]));
}
await queue.onIdle();
