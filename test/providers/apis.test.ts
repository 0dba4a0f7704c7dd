import { HttpResponse, http } from "msw";
import { setupServer } from "msw/node";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { InputError, type ModelRequest, type ModelSettings, Outage } from "../../agents/model.js";
import type { Env } from "../../agents/providers/endpoint.js";
import { openModel } from "../../agents/providers/index.js";
import { APIS, close, completion, laneOf, listen, message, never, request, response } from "./fixtures.js";

// The port is held, so a request that escaped the mock could reach nothing else.
const { server, origin } = await listen((_, reply) => reply.destroy());
const mock = setupServer();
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

const VENDORS = {
  ANTHROPIC_API_KEY: "vendor-key",
  ANTHROPIC_BASE_URL: origin,
  OPENAI_API_KEY: "vendor-key",
  OPENAI_BASE_URL: `${origin}/v1`,
};

function serve(body: object, init?: ResponseInit) {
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

async function ask(provider: string, given: { settings?: ModelSettings; env?: Env; asked?: ModelRequest } = {}) {
  const { settings = {}, env, asked = request } = given;
  return (await openModel(`${provider}:m`, asked.role, settings, { ...VENDORS, ...env }))(asked, never());
}

const settings = { maxTokens: 50_000, temperature: 0, effort: "low" };
const schema = { type: "object", properties: {}, required: [], additionalProperties: false };
const turns: ModelRequest["turns"] = [
  ...request.turns,
  { role: "assistant", content: "A faulty block" },
  { role: "user", content: "Mend it." },
];
const everything = { settings, asked: { ...request, turns, schema } };

describe("Anthropic Messages", () => {
  const system = [{ type: "text", text: request.system, cache_control: { type: "ephemeral" } }];

  test("sends the prompt, a cache mark and the cap that the API needs, and nothing else", async () => {
    const seen = serve(message());
    await ask("anthropic");
    expect(seen[0]?.body).toEqual({ model: "m", max_tokens: 8192, system, messages: request.turns });
  });

  test("sends settings, schema and turns, even with a cap that the SDK would want streamed", async () => {
    const seen = serve(message());
    await ask("anthropic", everything);
    expect(seen[0]?.body).toEqual({
      model: "m",
      max_tokens: 50_000,
      temperature: 0,
      output_config: { effort: "low", format: { type: "json_schema", schema } },
      system,
      messages: turns,
    });
  });

  test("joins the text and leaves out the thinking", async () => {
    const text = (text: string) => ({ type: "text", text });
    serve(message({ content: [{ type: "thinking", thinking: "Hm" }, text("A"), text("B")] }));
    expect((await ask("anthropic")).text).toBe("AB");
  });

  test.each([
    [200, 30, { input: 240, output: 5, cached: 200, cacheWrite: 30 }],
    [null, null, { input: 10, output: 5, cached: 0, cacheWrite: 0 }],
  ])("adds cache reads (%s) and writes (%s) to the input", async (cache_read_input_tokens, written, usage) => {
    const counts = { input_tokens: 10, output_tokens: 5, cache_read_input_tokens };
    serve(message({ usage: { ...counts, cache_creation_input_tokens: written } }));
    expect((await ask("anthropic")).usage).toEqual(usage);
  });

  test.each([
    ["end_turn", "end"],
    ["stop_sequence", "end"],
    ["tool_use", "end"],
    ["pause_turn", "cut_off"],
    ["max_tokens", "cut_off"],
    ["model_context_window_exceeded", "cut_off"],
    ["refusal", "refused"],
    ["schema_enforcement_failed", "unreadable"],
    ["a_future_reason", "end"],
  ])("reads %s as %s and keeps the usage, with a schema too", async (stopReason, stop) => {
    serve(message({ stop_reason: stopReason, usage: { input_tokens: 10, output_tokens: 5 } }));
    expect(await ask("anthropic", everything)).toMatchObject({ stop, stopReason, usage: { input: 10, output: 5 } });
  });

  test("takes an auth token in place of a key", async () => {
    const seen = serve(message());
    await ask("anthropic", { env: { ANTHROPIC_API_KEY: "", ANTHROPIC_AUTH_TOKEN: "a-token" } });
    expect(seen[0]?.headers.authorization).toBe("Bearer a-token");
  });
});

describe("Chat Completions", () => {
  const system = { role: "system", content: request.system };

  test("sends the prompt and nothing else", async () => {
    const seen = serve(completion());
    await ask("openai");
    expect(seen[0]?.body).toEqual({ model: "m", messages: [system, ...request.turns] });
  });

  test("sends settings, schema and turns", async () => {
    const seen = serve(completion());
    await ask("openai", everything);
    expect(seen[0]?.body).toEqual({
      model: "m",
      messages: [system, ...turns],
      max_completion_tokens: 50_000,
      temperature: 0,
      reasoning_effort: "low",
      response_format: { type: "json_schema", json_schema: { name: "drafter", strict: true, schema } },
    });
  });

  test("does not count cached tokens twice", async () => {
    const prompt_tokens_details = { cached_tokens: 200, cache_write_tokens: 30 };
    serve(completion({}, { usage: { prompt_tokens: 240, completion_tokens: 5, prompt_tokens_details } }));
    expect((await ask("openai")).usage).toEqual({ input: 240, output: 5, cached: 200, cacheWrite: 30 });
  });

  test.each([
    ["stop", "end"],
    ["tool_calls", "end"],
    ["function_call", "end"],
    ["length", "cut_off"],
    ["content_filter", "refused"],
    ["a_future_reason", "end"],
  ])("reads %s as %s and keeps the usage, with a schema too", async (stopReason, stop) => {
    const usage = { prompt_tokens: 10, completion_tokens: 5 };
    serve(completion({ message: { content: null }, finish_reason: stopReason }, { usage }));
    expect(await ask("openai", everything)).toEqual({ text: "", stop, stopReason, usage: { input: 10, output: 5 } });
  });

  test("sees a refusal that the finish reason hides", async () => {
    serve(completion({ message: { content: null, refusal: "No." } }));
    expect(await ask("openai")).toEqual({ text: "No.", stop: "refused", stopReason: "stop" });
  });

  test.each(["error", "abort"])("a completion that ends as %s is an outage, not a reply", async (finish_reason) => {
    serve(completion({ finish_reason }));
    await expect(ask("openai")).rejects.toEqual(new Outage(`The completion ended as "${finish_reason}".`));
  });
});

describe("Responses", () => {
  const plain = { model: "m", instructions: request.system, input: request.turns, store: false };

  test("sends the prompt, forbids storing it, and sends nothing else", async () => {
    const seen = serve(response());
    await ask("openai-responses");
    expect(seen[0]?.body).toEqual(plain);
  });

  test("sends settings, schema and turns", async () => {
    const seen = serve(response());
    await ask("openai-responses", everything);
    expect(seen[0]?.body).toEqual({
      ...plain,
      input: turns,
      max_output_tokens: 50_000,
      temperature: 0,
      reasoning: { effort: "low" },
      text: { format: { type: "json_schema", name: "drafter", strict: true, schema } },
    });
  });

  test("leaves out the reasoning, and does not count cached tokens twice", async () => {
    const output = [{ type: "reasoning", content: [{ type: "reasoning_text", text: "Hm" }] }, ...response().output];
    const input_tokens_details = { cached_tokens: 200, cache_write_tokens: 30 };
    serve(response({ output, usage: { input_tokens: 240, output_tokens: 5, input_tokens_details } }));
    expect(await ask("openai-responses")).toEqual({
      text: "Hello",
      stop: "end",
      stopReason: "completed",
      usage: { input: 240, output: 5, cached: 200, cacheWrite: 30 },
    });
  });

  test.each([
    ["max_output_tokens", "cut_off"],
    ["content_filter", "refused"],
    ["a_future_reason", "cut_off"],
  ])("reads incomplete for %s as %s and keeps the usage", async (reason, stop) => {
    const usage = { input_tokens: 10, output_tokens: 5 };
    serve(response({ status: "incomplete", incomplete_details: { reason }, output: [], usage }));
    expect(await ask("openai-responses")).toEqual({
      text: "",
      stop,
      stopReason: reason,
      usage: { input: 10, output: 5 },
    });
  });

  test("sees a refusal in a completed response", async () => {
    serve(response({ output: [{ type: "message", content: [{ type: "refusal", refusal: "No." }] }] }));
    expect(await ask("openai-responses")).toMatchObject({ text: "No.", stop: "refused" });
  });

  test.each(["failed", "cancelled", "queued", "in_progress"])("status %s is an outage", async (status) => {
    serve(response({ status, error: null }));
    await expect(ask("openai-responses")).rejects.toEqual(new Outage(`The response ended as "${status}".`));
  });

  test("a failed response is sorted by its error", async () => {
    serve(response({ status: "failed", error: { code: "invalid_prompt", message: "Flagged." } }));
    expect((await ask("openai-responses")).stop).toBe("refused");
  });
});

describe.each(APIS)("$provider", ({ provider, vendor, base, path, hello }) => {
  const fail = (status: number, error: object, headers?: Record<string, string>) =>
    serve({ error: { message: "Sorry.", ...error } }, { status, headers });

  test.each([[undefined], [null], [{}]])("a reply whose usage is %j counts, with no usage made up", async (usage) => {
    serve({ ...hello, usage });
    expect(await ask(provider)).toMatchObject({ text: "Hello", stop: "end", usage: undefined });
  });

  test.each([
    [400, { code: "context_length_exceeded" }, "too_long"],
    [400, { message: "prompt is too long: 300000 tokens > 200000 maximum" }, "too_long"],
    [400, { message: "input length and `max_tokens` exceed context limit" }, "too_long"],
    [400, { message: "The prompt is longer than the maximum model length of 4096." }, "too_long"],
    [400, { type: "exceed_context_size_error" }, "too_long"],
    [413, {}, "too_long"],
    [200, { code: "context_length_exceeded" }, "too_long"],
    [400, { code: "content_filter" }, "refused"],
  ])("%i %j is the model's miss", async (status, error, stop) => {
    fail(status, error);
    expect(await ask(provider)).toMatchObject({ text: "", stop });
  });

  test("an error with no wrapper is read too", async () => {
    serve({ object: "error", message: "This model's maximum context length is 4096." }, { status: 400 });
    expect((await ask(provider)).stop).toBe("too_long");
  });

  const quota = `The quota behind ${vendor}_API_KEY is used up`;
  test.each([
    [401, {}, `Set ${vendor}_API_KEY to a valid key`],
    [403, {}, `Set ${vendor}_API_KEY to a valid key`],
    [404, {}, 'The model "m" was not found'],
    [400, { message: "temperature is not supported" }, "temperature is not supported"],
    [402, {}, quota],
    [429, { type: "insufficient_quota" }, quota],
    [429, { code: "credit_balance_exhausted" }, quota],
    [429, { code: "organization_spend_limit_exceeded" }, quota],
    [429, { code: "project_spend_limit_exceeded" }, quota],
    [429, { code: "organization_usage_limit_exceeded" }, quota],
    [429, { details: { error_code: "enforced_spend_limit_reached" } }, quota],
    [400, { message: "You have reached your specified API usage limits." }, quota],
    [400, { message: "Your credit balance is too low." }, quota],
    [200, { code: "insufficient_quota" }, quota],
    [200, { code: 401 }, `Set ${vendor}_API_KEY to a valid key`],
  ])("%i %j stops at the first request, with the fix", async (status, error, fix) => {
    const seen = fail(status, error);
    const model = await openModel(`${provider}:m`, "drafter", {}, VENDORS);
    const call = laneOf().call(model, request, () => {});
    await expect(call).rejects.toThrow(InputError);
    await expect(call).rejects.toThrow(fix);
    expect(seen).toHaveLength(1);
  });

  test.each([
    [408, {}, false],
    [409, {}, false],
    [429, { code: "rate_limit_exceeded" }, true],
    [429, { code: "slow_down", message: "Too many tokens a minute. See your usage limits." }, true],
    [500, {}, false],
    [503, { code: "server_is_overloaded" }, false],
    [529, { type: "overloaded_error" }, false],
    [200, { code: "server_error" }, false],
    [200, { code: "rate_limit_exceeded" }, true],
  ])("%i %j is an outage, which the SDK does not retry", async (status, error, rateLimited) => {
    const seen = fail(status, error, { "x-should-retry": "true" });
    await expect(ask(provider)).rejects.toMatchObject({ name: "Outage", detail: { rateLimited } });
    expect(seen).toHaveLength(1);
  });

  test.each<[Record<string, string>, number | undefined]>([
    [{ "retry-after-ms": "250", "retry-after": "9" }, 250],
    [{ "retry-after": "9" }, 9000],
    [{ "retry-after": "Fri, 06 Nov 2026 07:00:30 GMT" }, 30_000],
    [{ "retry-after": "Fri, 06 Nov 2026 06:00:00 GMT" }, undefined],
    [{ "retry-after": "soon" }, undefined],
  ])("reads %j as a wait of %s ms", async (headers, retryAfterMs) => {
    vi.useFakeTimers({ toFake: ["Date"], now: Date.parse("2026-11-06T07:00:00Z") });
    fail(429, {}, headers);
    await expect(ask(provider)).rejects.toMatchObject({ detail: { retryAfterMs } });
  });

  test("a role's own key goes with that role's calls only", async () => {
    const seen = serve(hello);
    const env = { BATON_CHECKER_API_KEY: " checker-key\n", BATON_DRAFTER_API_KEY: " ", BATON_DRAFTER_BASE_URL: " " };
    await ask(provider, { env });
    await ask(provider, { env, asked: { ...request, role: "checker" } });
    expect(seen.map((each) => [each.path, each.headers.authorization])).toEqual([
      [path, "Bearer vendor-key"],
      [path, "Bearer checker-key"],
    ]);
  });

  test.each([
    ["own-key", "Bearer own-key"],
    [undefined, "Bearer none"],
  ])("a role's own URL with key %s gets nothing that was set for the vendor", async (key, authorization) => {
    vi.stubEnv(`${vendor}_CUSTOM_HEADERS`, "X-Gateway: vendor-gateway\nAuthorization: Bearer vendor-header");
    for (const name of ["API_KEY", "AUTH_TOKEN", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"]) {
      vi.stubEnv(`${vendor}_${name}`, "vendor-value");
    }
    const seen = serve(hello);
    const env = { BATON_DRAFTER_BASE_URL: `${origin}/own${base}`, BATON_DRAFTER_API_KEY: key };
    await ask(provider, { env: { ...env, ANTHROPIC_AUTH_TOKEN: "vendor-token" } });
    expect(seen).toMatchObject([{ path: `/own${path}`, headers: { authorization } }]);
    expect(JSON.stringify(seen)).not.toContain("vendor");

    await ask(provider);
    expect(seen[1]).toMatchObject({ path, headers: { "x-gateway": "vendor-gateway" } });
  });

  test("a refused key names the role's variable when that is the one in use", async () => {
    fail(401, {});
    await expect(ask(provider, { env: { BATON_DRAFTER_API_KEY: "own" } })).rejects.toThrow("Set BATON_DRAFTER_API_KEY");
  });
});
