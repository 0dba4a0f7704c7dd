import { HttpResponse, http } from "msw";
import { setupServer } from "msw/node";
import { afterAll, afterEach, beforeAll, vi } from "vitest";
import type { ModelRequest, ModelSettings } from "../../agents/model.js";
import type { Env } from "../../agents/providers/endpoint.js";
import { openModel } from "../../agents/providers/index.js";
import { APIS, never, request } from "./fixtures.js";
import { eventsFor } from "./streams.js";

interface Seen {
  path: string;
  headers: Record<string, unknown>;
  body: Record<string, unknown>;
}
/** `edit` changes the events of a streamed answer. */
type Answer = { body: unknown; status?: number; headers?: Record<string, string>; edit?(events: string[]): string[] };

export const origin = "http://127.0.0.1:4010";
let answer: (seen: Seen) => Answer;
const server = setupServer(
  http.post(`${origin}/*`, async ({ request: asked }) => {
    const path = asked.url.slice(origin.length);
    const seen = { path, headers: Object.fromEntries(asked.headers), body: (await asked.json()) as Seen["body"] };
    const { body, status = 200, headers, edit = (events) => events } = answer(seen);
    const events = seen.body.stream && status === 200 && eventsFor(path, body);
    if (events)
      return new HttpResponse(edit(events).join(""), { headers: { "content-type": "text/event-stream", ...headers } });
    return new HttpResponse(typeof body === "string" ? body : JSON.stringify(body), { status, headers });
  }),
);
beforeAll(() => server.listen({ onUnhandledRequest: "error" }));
afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});
afterAll(() => server.close());

/** msw sees only the global fetch. A vendor's host is swapped for the mock's, and a mocked body cannot be cancelled. */
export const mocked: typeof fetch = async (url, init) => {
  const reply = await fetch(String(url).replace(/^https:\/\/api\.\w+\.com/, origin), init);
  return new Response(await reply.arrayBuffer(), reply);
};

export const KEYS = { ANTHROPIC_API_KEY: "vendor-key", OPENAI_API_KEY: "vendor-key" };
export const VENDORS = { ...KEYS, ANTHROPIC_BASE_URL: origin, OPENAI_BASE_URL: `${origin}/v1` };
/** With no base URL, calls are for the vendor's own host, and so are streamed. */
export const AT_VENDOR = { ANTHROPIC_BASE_URL: "", OPENAI_BASE_URL: "" };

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

type Given = { settings?: ModelSettings; env?: Env; asked?: ModelRequest; model?: string };
export const open = (provider: string, { settings = {}, env, asked = request, model = "m" }: Given = {}) =>
  openModel(`${provider}:${model}`, asked.role, settings, { ...VENDORS, ...env }, mocked);
export const ask = async (provider: string, given: Given = {}) =>
  (await open(provider, given))(given.asked ?? request, never());

/** Each API, plain and streamed. */
export const WAYS = APIS.flatMap((api) =>
  [{}, AT_VENDOR].map((where) => ({
    ...api,
    way: where === AT_VENDOR ? "streamed" : "plain",
    open: (given: Given = {}) => open(api.provider, { ...given, env: { ...where, ...given.env } }),
    ask: (given: Given = {}) => ask(api.provider, { ...given, env: { ...where, ...given.env } }),
  })),
);

export const settings = { maxTokens: 50_000, temperature: 0, effort: "low" };
export const schema = { type: "object", properties: {}, required: [], additionalProperties: false };
export const turns: ModelRequest["turns"] = [
  ...request.turns,
  { role: "assistant", content: "A faulty block" },
  { role: "user", content: "Mend it." },
];
export const everything = { settings, asked: { ...request, turns, schema } };
