import { HttpResponse, http } from "msw";
import { setupServer } from "msw/node";
import { afterAll, afterEach, beforeAll, vi } from "vitest";
import type { ModelRequest, ModelSettings } from "../../agents/model.js";
import type { Env } from "../../agents/providers/endpoint.js";
import { openModel } from "../../agents/providers/index.js";
import { close, listen, never, request } from "./fixtures.js";

// The port is held, so a request that escaped the mock could reach nothing else.
export const { server, origin } = await listen((_, reply) => reply.destroy());
export const mock = setupServer();
beforeAll(() => mock.listen({ onUnhandledRequest: "error" }));
afterEach(() => {
  mock.resetHandlers();
  vi.unstubAllEnvs();
  vi.useRealTimers();
});
afterAll(async () => {
  mock.close();
  await close(server);
});

export const VENDORS = {
  ANTHROPIC_API_KEY: "vendor-key",
  ANTHROPIC_BASE_URL: origin,
  OPENAI_API_KEY: "vendor-key",
  OPENAI_BASE_URL: `${origin}/v1`,
};

export function serve(body: object, init?: ResponseInit) {
  const seen: { path: string; headers: Record<string, string>; body: unknown }[] = [];
  mock.use(
    http.post(`${origin}/*`, async ({ request }) => {
      const headers = Object.fromEntries(request.headers);
      seen.push({ path: new URL(request.url).pathname, headers, body: await request.json() });
      return HttpResponse.json(body, init);
    }),
  );
  return seen;
}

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
