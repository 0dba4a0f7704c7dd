import { describe, expect, test, vi } from "vitest";
import { InputError } from "../../agents/errors.js";
import { APIS, completion, message, queueOf, request, response } from "./fixtures.js";
import { named } from "./streams.js";
import { AT_VENDOR, ask, origin, serve, WAYS } from "./vendors.js";

const fail = (status: number, error: object, headers?: Record<string, string>) =>
  serve({ error: { message: "Sorry.", ...error } }, { status, headers });

describe.each(WAYS)("$provider, $way", ({ provider, vendor, path, hello, way, ask, open }) => {
  test.each([[undefined], [null], [{}]])("a reply whose usage is %j counts, with no usage made up", async (usage) => {
    serve({ ...hello, usage });
    expect(await ask()).toMatchObject({ text: "Hello", stop: "end", usage: undefined });
  });

  test.each([
    [0, 50],
    [900, 0],
  ])("an answer that counts %i tokens in and %i out has no counts", async (input, output) => {
    serve({
      ...hello,
      usage: { prompt_tokens: input, input_tokens: input, completion_tokens: output, output_tokens: output },
    });
    expect(await ask()).toMatchObject({ text: "Hello", stop: "end", usage: undefined });
  });

  test.each([
    [400, { code: "context_length_exceeded" }, "too_long"],
    [400, { message: "prompt is too long: 300000 tokens > 200000 maximum" }, "too_long"],
    [400, { message: "The prompt is longer than the maximum model length of 4096." }, "too_long"],
    [400, { type: "exceed_context_size_error" }, "too_long"],
    [413, {}, "too_long"],
    [200, { code: "context_length_exceeded" }, "too_long"],
    [400, { code: "content_filter" }, "refused"],
  ])("%i %j is the model's miss", async (status, error, stop) => {
    fail(status, error);
    expect(await ask()).toMatchObject({ text: "", stop });
  });

  test("an error with no wrapper is read too", async () => {
    serve({ object: "error", message: "This model's maximum context length is 4096." }, { status: 400 });
    expect((await ask()).stop).toBe("too_long");
  });

  const quota = `The quota behind ${vendor}_API_KEY is used up`;
  test.each([
    [401, {}, `Set ${vendor}_API_KEY to a valid key`],
    [403, { message: "Your IP address is not allowed." }, "It may bar this address or region"],
    [401, { code: "ip_not_authorized" }, "It may bar this address or region"],
    [404, {}, `${vendor}_BASE_URL, which ${vendor === "OPENAI" ? "ends in" : "has no"} /v1`],
    [400, { code: "model_not_found", message: "It has no safety card." }, 'The model "m" was not found'],
    [
      400,
      { code: "unsupported_value", message: "safety: the prompt is too long" },
      "Check the model's name and settings",
    ],
    [
      400,
      { message: "Invalid 'max_output_tokens': integer below minimum value. Expected a value >= 16" },
      "Set a higher --drafter-max-tokens",
    ],
    [
      400,
      { message: "`max_tokens` must be greater than `thinking.budget_tokens`" },
      "Set a higher --drafter-max-tokens",
    ],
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
    const model = await open();
    const call = queueOf().call(model, request, () => {});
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
  ])("%i %j is an outage, after one request", async (status, error, rateLimited) => {
    const seen = fail(status, error, { "x-should-retry": "true" });
    await expect(ask()).rejects.toMatchObject({ name: "Outage", detail: { rateLimited } });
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
    await expect(ask()).rejects.toMatchObject({ detail: { retryAfterMs } });
  });

  test("a reply comes with its usage, from one request", async () => {
    const seen = serve({
      ...hello,
      usage: { prompt_tokens: 10, input_tokens: 10, completion_tokens: 5, output_tokens: 5 },
    });
    expect(await ask()).toMatchObject({ text: "Hello", stop: "end", usage: { input: 10, output: 5 } });
    expect(seen.map((each) => [each.path, each.body.stream])).toEqual([[path, way === "streamed" || undefined]]);
    expect(seen[0]?.headers["user-agent"]).toMatch(/^(Anthropic|Client)\/JS/);
  });

  test.each([
    [
      "cut_off",
      message({ stop_reason: "max_tokens" }),
      completion({ finish_reason: "length" }),
      response({ status: "incomplete" }),
    ],
    [
      "refused",
      message({ stop_reason: "refusal" }),
      completion({ message: { refusal: "No." } }),
      response({ output: [{ type: "message", content: [{ type: "refusal" }] }] }),
    ],
  ])("a reply that is %s is the model's miss", async (stop, ...bodies) => {
    serve(bodies[APIS.findIndex((api) => api.provider === provider)]);
    expect((await ask()).stop).toBe(stop);
  });

  test.each([
    ["acme-safety-8b", { code: "model_not_found", message: "No access to acme-safety-8b" }],
    ["acme-safety-8b", { message: "ACME-Safety-8B is not served here" }],
    ["content_filter", { message: "content_filter is not served here" }],
  ])("the name %s is no evidence in %j", async (model, error) => {
    fail(400, error);
    await expect(ask({ model })).rejects.toThrow(InputError);
  });

  test.each(["request-id", "x-request-id"])("an error that stops the run gives the %s", async (header) => {
    fail(403, {}, { [header]: "req_0123" });
    await expect(ask()).rejects.toThrow(/Sorry.*Request id: req_0123/);
  });

  test("a schema whose answers vary is the same in every call, unless the server holds a small model to it", async () => {
    const seen = serve(hello);
    const schemaOf = (times) => ({ type: "object", properties: { time: { type: "string", enum: times } } });
    for (const times of [
      ["15:00", "none"],
      ["16:00", "none"],
    ])
      await ask({ asked: { ...request, schema: schemaOf(times), choicesVary: true } });
    const [first, second] = seen.map(({ body }) =>
      JSON.stringify(body.output_config ?? body.response_format ?? body.text),
    );
    const narrow = provider === "openai" && way === "plain";
    expect(first === second).toBe(!narrow);
    expect(JSON.stringify(seen[1]?.body)).toContain("16:00");
  });
});

describe.each(APIS)("$provider, streamed", ({ provider, hello }) => {
  test.each([0, 1, -1])("a stream that ends after %i events is an outage, never a reply", async (end) => {
    serve(hello, { edit: (events) => events.slice(0, end) });
    await expect(ask(provider, { env: AT_VENDOR })).rejects.toMatchObject({
      name: "Outage",
      message: expect.stringContaining("ended early"),
    });
  });

  test("an error in the middle of a stream is sorted like any other", async () => {
    const error = { type: "error", error: { type: "overloaded_error", message: "Busy" } };
    serve(hello, { edit: (events) => [...events.slice(0, -1), named(error)] });
    await expect(ask(provider, { env: AT_VENDOR })).rejects.toMatchObject({
      name: "Outage",
      message: expect.stringContaining("Busy"),
    });
  });

  test("a plain answer to a request for a stream is read", async () => {
    serve(JSON.stringify(hello));
    expect((await ask(provider, { env: AT_VENDOR })).text).toBe("Hello");
  });
});

test.each([
  ["overloaded_error", "Busy"],
  ["invalid_request_error", "Output blocked by content filtering policy"],
])("the tokens that a stream reported before its %s are counted", async (type, words) => {
  const error = named({ type: "error", error: { type, message: words } });
  serve(message({ usage: { input_tokens: 1000, output_tokens: 5 } }), { edit: ([start]) => [start, error] });
  const { usage } = await ask("anthropic", { env: AT_VENDOR }).catch(({ detail }) => detail);
  expect(usage).toMatchObject({ input: 1000 });
});

describe.each(APIS)("$provider", ({ provider, vendor, base, path, hello }) => {
  test.each([
    ["CUSTOM_HEADERS", '{"api-key": "secret0123"}', `Line 1 of ${vendor}_CUSTOM_HEADERS is no header`],
    ["CUSTOM_HEADERS", "X-Team: a\r\n\napi-key=secret0123:x", `Line 3 of ${vendor}_CUSTOM_HEADERS is no header`],
    ["CUSTOM_HEADERS", "X-Title: Bàn giao ca trực", `Line 1 of ${vendor}_CUSTOM_HEADERS is no header`],
    ["API_KEY", '"secret0123"', `${vendor}_API_KEY holds a space, a quote`],
    ["BASE_URL", "localhost:8080", `Write it like http://127.0.0.1:8080${base},`],
  ])("%s of %j is refused before any call, and not shown", async (name, value, fix) => {
    const seen = serve(hello);
    const error = await ask(provider, { env: { [`${vendor}_${name}`]: value } }).catch((error) => error);
    expect([error.name, seen]).toEqual(["InputError", []]);
    expect(error.message).toContain(fix);
    expect(error.message).not.toContain("secret0123");
  });

  test("custom headers may have any legal name, blank lines and comments", async () => {
    const seen = serve(hello);
    await ask(provider, { env: { [`${vendor}_CUSTOM_HEADERS`]: "# for the gateway\r\n\r\nX-Team+Env: a\r\n" } });
    expect(seen[0]?.headers["x-team+env"]).toBe("a");
  });

  test.each([
    ["BASE_URL", `${origin}${base}?code=secret0123%2Fabc%3D`, "secret0123%2Fabc%3D"],
    ["CUSTOM_HEADERS", "api-key: secret0123abc, X-Team: support", "secret0123abc"],
  ])("a credential in %s of %j is not echoed", async (name, value, echoed) => {
    fail(404, { message: `Not here: ${echoed}` });
    await expect(ask(provider, { env: { [`${vendor}_${name}`]: value } })).rejects.toThrow("Not here: [redacted]");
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
    const forVendor = {
      [`${vendor}_CUSTOM_HEADERS`]: "X-Gateway: vendor-gateway\nAuthorization: Bearer vendor-header",
      ...Object.fromEntries(
        ["AUTH_TOKEN", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"].map((name) => [`${vendor}_${name}`, "vendor-value"]),
      ),
    };
    // The SDKs read the process's own variables.
    for (const [name, value] of Object.entries(forVendor)) vi.stubEnv(name, value);
    const seen = serve(hello);
    const env = { BATON_DRAFTER_BASE_URL: `${origin}/own${base}`, BATON_DRAFTER_API_KEY: key };
    await ask(provider, { env: { ...env, ...forVendor } });
    expect(seen).toMatchObject([{ path: `/own${path}`, headers: { authorization } }]);
    expect(JSON.stringify(seen)).not.toContain("vendor");

    await ask(provider, { env: forVendor });
    const headers = { "x-gateway": "vendor-gateway", authorization: "Bearer vendor-header" };
    expect(seen[1]).toMatchObject({ path, headers });
  });

  test("a base URL keeps its query", async () => {
    const seen = serve(hello);
    await ask(provider, { env: { [`${vendor}_BASE_URL`]: `${origin}/deployments/d${base}/?api-version=2024-10-21` } });
    expect(seen[0]?.path).toBe(`/deployments/d${path}?api-version=2024-10-21`);
  });

  test("a refused key names the role's variable when that is the one in use", async () => {
    fail(401, {});
    await expect(ask(provider, { env: { BATON_DRAFTER_API_KEY: "own" } })).rejects.toThrow("Set BATON_DRAFTER_API_KEY");
  });
});
