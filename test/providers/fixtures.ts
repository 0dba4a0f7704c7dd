import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { ModelRequest } from "../../agents/model.js";
import { CallQueue, type CallQueueOptions } from "../../agents/providers/call-queue.js";

export const request: ModelRequest = {
  role: "drafter",
  system: "Write the ticket.",
  turns: [{ role: "user", content: "Bàn giao ca sáng" }],
  scene: {
    instructions: "Only rules and functions read the scene.",
    documents: [],
    people: [],
    agents: [],
    language: "en",
    messages: [],
    cases: [],
    carried: [],
    nextVersion: 1,
    clock: { date: "2026-11-06", time: "14:00", zone: "UTC" },
    request: { time: "14:00", from: "Mai", agent: false, text: "@baton" },
  },
};

export const never = (): AbortSignal => new AbortController().signal;

export function queueOf(options: Partial<CallQueueOptions> = {}): CallQueue {
  return new CallQueue({
    concurrency: 4,
    deadlineMs: 600_000,
    abort: never(),
    halt: never(),
    ...options,
  });
}

export async function listen(listener?: RequestListener): Promise<{ server: Server; origin: string }> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

export async function close(server: Server): Promise<void> {
  server.closeAllConnections();
  await new Promise((resolve) => server.close(resolve));
}

export const message = (rest: object = {}) => ({
  content: [{ type: "text", text: "Hello" }],
  stop_reason: "end_turn",
  ...rest,
});

export const completion = (choice: object = {}, rest: object = {}) => ({
  choices: [{ message: { content: "Hello" }, finish_reason: "stop", ...choice }],
  ...rest,
});

export const response = (rest: object = {}) => ({
  object: "response",
  status: "completed",
  output: [{ type: "message", content: [{ type: "output_text", text: "Hello" }] }],
  ...rest,
});

export const APIS = [
  { provider: "anthropic", vendor: "ANTHROPIC", base: "", path: "/v1/messages", hello: message() },
  { provider: "openai", vendor: "OPENAI", base: "/v1", path: "/v1/chat/completions", hello: completion() },
  { provider: "openai-responses", vendor: "OPENAI", base: "/v1", path: "/v1/responses", hello: response() },
];
