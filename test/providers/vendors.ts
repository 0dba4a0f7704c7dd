import { json } from "node:stream/consumers";
import { afterAll, afterEach, vi } from "vitest";
import type { ModelRequest, ModelSettings } from "../../agents/model.js";
import type { Env } from "../../agents/providers/endpoint.js";
import { openModel } from "../../agents/providers/index.js";
import { close, listen, never, request } from "./fixtures.js";

interface Seen {
  path: string;
  headers: Record<string, unknown>;
  body: Record<string, unknown>;
}
type Answer = { body: unknown; status?: number; headers?: Record<string, string> };

let answer: (seen: Seen) => Answer;
export const { server, origin } = await listen(async (asked, reply) => {
  const seen = { path: String(asked.url), headers: asked.headers, body: (await json(asked)) as Seen["body"] };
  const { body, status = 200, headers } = answer(seen);
  reply.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});
afterAll(() => close(server));

export const VENDORS = {
  ANTHROPIC_API_KEY: "vendor-key",
  ANTHROPIC_BASE_URL: origin,
  OPENAI_API_KEY: "vendor-key",
  OPENAI_BASE_URL: `${origin}/v1`,
};

/** Sets how the mock answers, and gives the list that its requests are added to. */
export function serveWith(answerTo: (seen: Seen) => Answer): Seen[] {
  const all: Seen[] = [];
  answer = (seen) => {
    all.push(seen);
    return answerTo(seen);
  };
  return all;
}

export const serve = (body: unknown, init?: Omit<Answer, "body">): Seen[] => serveWith(() => ({ body, ...init }));

export async function ask(provider: string, given: { settings?: ModelSettings; env?: Env; asked?: ModelRequest } = {}) {
  const { settings = {}, env, asked = request } = given;
  return (await openModel(`${provider}:m`, asked.role, settings, { ...VENDORS, ...env }))(asked, never());
}

export const settings = { maxTokens: 50_000, temperature: 0, effort: "low" };
export const schema = { type: "object", properties: {}, required: [], additionalProperties: false };
export const turns: ModelRequest["turns"] = [
  ...request.turns,
  { role: "assistant", content: "A faulty block" },
  { role: "user", content: "Mend it." },
];
export const everything = { settings, asked: { ...request, turns, schema } };
