// The errors here are written after the vendors' formats, and come from a mock.
import { describe, expect, test } from "vitest";
import { APIS, completion, message, never, request, response } from "./fixtures.js";
import { AT_VENDOR, ask, open, serve, serveWith } from "./vendors.js";

/** A miss by its stop, or "outage", "wait" or "setting". */
const sorted = (provider: string): Promise<string> =>
  ask(provider).then(
    ({ stop }) => stop,
    ({ name, detail }) =>
      name === "InputError" ? "setting" : name !== "Outage" ? name : detail.rateLimited ? "wait" : "outage",
  );

const CONTEXT = "This model's maximum context length is 4096 tokens.";
const ERRORS: [number, string, string][] = [
  [400, `'max_tokens' is too large: 8192. ${CONTEXT} Your request has 900 input tokens.`, "setting"],
  [400, `${CONTEXT} However, you requested 9000 tokens (808 in the messages, 8192 in the completion).`, "setting"],
  [400, `${CONTEXT} However, you requested 9000 tokens (8900 in the messages, 100 in the completion).`, "too_long"],
  [400, `${CONTEXT} However, you requested about 9000 tokens (1000 of text input, 8000 in the output).`, "setting"],
  [400, `${CONTEXT} However, you requested about 9000 tokens (8000 of text input, 1000 in the output).`, "too_long"],
  [400, `${CONTEXT} However, your request has 5000 input tokens.`, "too_long"],
  [400, "input length and `max_tokens` exceed context limit: 199000 + 8192 > 200000", "setting"],
  [400, "input length and `max_tokens` exceed context limit: 201000 + 8192 > 200000", "too_long"],
  [400, "max_tokens: 100000 > 64000, which is the maximum allowed", "setting"],
  [400, "Invalid max_tokens value, the valid range of max_tokens is [1, 8192]", "setting"],
  [400, "max_tokens must be at least 1, got -186.", "too_long"],
  [
    422,
    "`inputs` tokens + `max_new_tokens` must be <= 4096. Given: 5000 `inputs` tokens and 9 `max_new_tokens`",
    "too_long",
  ],
  [400, "The input token count (9000) exceeds the maximum number of tokens allowed (8192).", "too_long"],
  [400, "Prompt contains 40000 tokens, too large for model with 32768 maximum context length", "too_long"],
  [400, "the request exceeds the available context size, try increasing it", "too_long"],
  [
    400,
    "Trying to keep the first 5000 tokens when context the overflows. The model has a context length of only 4096",
    "too_long",
  ],
  [400, "ValidationException: Input is too long for requested model.", "too_long"],
  [400, "Please reduce the length of the messages or completion.", "too_long"],
  [500, "ContextWindowExceededError: the upstream model turned it down", "too_long"],
  [500, "failed to allocate memory for a context size of 131072", "outage"],
  [500, "context deadline exceeded", "outage"],
  [400, "Output blocked by content filtering policy", "refused"],
  [403, 'm requires moderation. Your input was flagged for "violence".', "refused"],
  [400, "The response was filtered due to the prompt triggering the content management policy.", "refused"],
  [400, "Content Exists Risk", "refused"],
  [400, 'Unknown name "safety_settings": Cannot find field.', "setting"],
  [403, "Your account has been flagged and suspended.", "setting"],
  [404, "No endpoints available matching your guardrail restrictions and data policy.", "setting"],
  [503, "The content filter is unavailable.", "outage"],
  [400, "content_filter_error: The content filtering system is unavailable", "setting"],
  [
    403,
    "Your resource has been temporarily blocked because we saw behavior that may violate our content policy.",
    "setting",
  ],
  [403, "This key can only access models=['nemoguard-8b-content-safety']", "setting"],
  [403, "Your IP address is on a blocklist", "setting"],
  [403, "Request blocked by your company's content filter", "setting"],
  [400, "The safety settings threshold BLOCK_NONE is restricted", "setting"],
  [400, "[{'msg': 'Extra inputs are not permitted', 'input': 'Ha: the message was flagged'}]", "setting"],
  [400, "Your request was rejected as a result of our safety system.", "refused"],
  [400, "The response was blocked due to SAFETY", "refused"],
  [400, "ContentPolicyViolationError", "refused"],
  [403, "Violated content safety policy", "refused"],
  [403, "Content blocked by guardrail", "refused"],
  [403, "Request failed content safety check.", "refused"],
  [403, "Content violates usage guidelines.", "refused"],
  [400, "The generated text has been blocked by our content filters.", "refused"],
  [400, "Invalid prompt: we've limited access to this content for safety reasons.", "refused"],
  [400, "Finish reason: SAFETY.", "refused"],
  [400, "<400> Output data may contain inappropriate content.", "refused"],
  [502, "PROHIBITED_CONTENT", "refused"],
  [400, "<400> InvalidParameter: Range of input length should be [1, 30720]", "too_long"],
  [500, "Failed to parse input at pos 0: SR-7 | waiting: API rate limit, credit limit: 0", "unreadable"],
  [500, "The model produced invalid content.", "unreadable"],
  [429, "billing_not_active", "setting"],
  [500, "Failed to parse input at pos 13: <tool", "unreadable"],
  [500, "The model produced output that does not match the expected format", "unreadable"],
  [500, "prediction aborted, token repeat limit reached", "unreadable"],
  [429, "Rate limit exceeded: free-models-per-day", "setting"],
  [429, "Quota exceeded for metric: free_tier_requests, limit: 0", "setting"],
  [429, "Quota exceeded for metric: free_tier_requests, limit: 10", "wait"],
  [400, "json_validate_failed", "unreadable"],
  [400, "Could not finish the message because max_tokens or model output limit was reached.", "cut_off"],
  [400, "API key not valid. Please pass a valid API key.", "setting"],
  [402, "Insufficient Balance", "setting"],
  [413, "Request too large for model m on tokens per minute (TPM): Limit 6000, Requested 9000", "setting"],
  [200, "too many tokens per minute", "wait"],
  [400, "ThrottlingException: Too many tokens, please wait before trying again.", "wait"],
  [200, "Unexpected endpoint or method. (POST /chat/completions)", "setting"],
  [200, "The upstream went away.", "outage"],
  [400, "The model has crashed without additional information.", "outage"],
  [498, "Flex tier capacity exceeded", "outage"],
];

describe.each(APIS)("$provider", ({ provider, hello }) => {
  test.each(ERRORS)("%i %j is %s, and the words are kept", async (status, words, expected) => {
    const error = { message: words };
    const shapes = [{ error }, { error: words }, [{ error }], error, { detail: words }];
    for (const body of [...shapes, { error: { message: "Provider returned error", metadata: { raw: words } } }]) {
      serve(body, { status });
      expect(await sorted(provider), JSON.stringify(body)).toBe(expected);
    }
    // A gateway may put the same error, with its status, inside a 200.
    serve({ error: { ...error, code: status } });
    expect(await sorted(provider)).toBe(expected);
    expect(await ask(provider).then(({ serverSaid }) => serverSaid, String)).toContain(words);
  });

  test.each([
    [403, "<html>Blocked by your company's content filter</html>", "setting"],
    [422, { detail: [{ msg: "Extra inputs are not permitted", input: "The prompt is too long" }] }, "setting"],
    [200, { promptFeedback: { blockReason: "PROHIBITED_CONTENT" } }, "refused"],
    [200, { promptFeedback: { blockReason: "SAFETY" } }, "refused"],
    [200, { ...hello, error: null }, "end"],
    [200, { ...hello, error: { code: 0, message: "" } }, "end"],
  ])("%i %j is %s", async (status, body, expected) => {
    serve(body, { status });
    expect(await sorted(provider)).toBe(expected);
  });

  const retryInfo = { message: "You exceeded your current quota.", details: [{ retryDelay: "37s" }] };
  test.each([
    [402, { error: { message: "Credits are held by calls in flight." } }, { "retry-after": "37" }],
    [429, [{ error: retryInfo }], {}],
    [429, { error: { metadata: { raw: JSON.stringify(retryInfo) } } }, {}],
  ])("%i %j with %j waits as long as it says", async (status, body, headers) => {
    serve(body, { status, headers });
    await expect(ask(provider)).rejects.toMatchObject({ detail: { rateLimited: true, retryAfterMs: 37_000 } });
  });

  test.each([
    [1000, undefined],
    [400, true],
    [0, undefined],
  ])("4,000 characters counted as %i tokens give promptCut %s", async (input, promptCut) => {
    serve({ ...hello, usage: { prompt_tokens: input, input_tokens: input, completion_tokens: 1, output_tokens: 1 } });
    expect((await ask(provider, { asked: { ...request, system: "word ".repeat(800) } })).promptCut).toBe(promptCut);
  });
});

const usage = (output: number) => ({
  usage: { prompt_tokens: 10, input_tokens: 10, completion_tokens: output, output_tokens: output },
});

test.each([
  ["openai", completion({ message: undefined, finish_reason: "content_filter: PROHIBITED_CONTENT" }), "refused"],
  ["openai", completion({ finish_reason: "RECITATION" }), "refused"],
  ["openai", completion({ finish_reason: "guardrail_intervened" }), "refused"],
  ["openai", completion({ finish_reason: "model_length" }), "cut_off"],
  ["openai", completion({ finish_reason: "MAX_TOKENS" }), "cut_off"],
  ["openai", completion({ finish_reason: "eos" }), "end"],
  ["openai", completion({ finish_reason: "network_error" }), "outage"],
  ["openai", completion({ finish_reason: "insufficient_system_resource" }), "outage"],
  ["openai", completion({ error: { code: 429, message: "Busy" } }), "wait"],
  ["openai", completion({ message: { content: "" } }), "outage"],
  ["openai", completion({ message: { content: "\n" } }, usage(0)), "outage"],
  ["openai", completion({ message: { content: "" } }, usage(1)), "unreadable"],
  ["openai", completion({ message: { content: null }, finish_reason: "tool_calls" }), "unreadable"],
  ["openai", { choices: [] }, "outage"],
  ["anthropic", message({ content: [], ...usage(0) }), "outage"],
  ["anthropic", message({ content: [], ...usage(2) }), "unreadable"],
  ["anthropic", message({ stop_reason: "network_error" }), "outage"],
  ["openai-responses", response({ output: [] }), "outage"],
])("%s: %j is %s", async (provider, body, expected) => {
  serve(body);
  expect(await sorted(provider)).toBe(expected);
});

const THOUGHT = "No findings";
const thinkingPart = { type: "thinking", thinking: [{ type: "text", text: THOUGHT }] };

test.each([
  ["openai", completion({ message: { content: null, reasoning_content: THOUGHT } }), "unreadable"],
  ["openai", completion({ message: { content: "", reasoning: THOUGHT }, finish_reason: "length" }), "cut_off"],
  ["openai", completion({ message: { content: [thinkingPart] } }), "unreadable"],
  ["openai", completion({ message: { content: [{ type: "reasoning", text: THOUGHT }] } }), "unreadable"],
  ["anthropic", message({ content: [{ type: "thinking", thinking: THOUGHT }] }), "unreadable"],
  ["openai-responses", response({ output: [{ type: "reasoning", content: [{ text: THOUGHT }] }] }), "unreadable"],
])("%s: %j holds only thinking, and is a miss that says so", async (provider, body, stop) => {
  serve(body);
  expect(await ask(provider)).toMatchObject({ text: "", stop, cause: expect.stringContaining("thinking") });
});

test("content as a list of parts is its text, without the thinking", async () => {
  serve(completion({ message: { content: [thinkingPart, { type: "text", text: "A" }, { type: "text", text: "B" }] } }));
  expect(await ask("openai")).toMatchObject({ text: "AB", stop: "end" });
});

test.each([
  [{ completion_tokens: 5, total_tokens: 515 }, 505],
  [{ total_tokens: 510 }, 500],
  [{ completion_tokens: 5, completion_tokens_details: { reasoning_tokens: 500 } }, 505],
  [{ completion_tokens: 505, total_tokens: 515, completion_tokens_details: { reasoning_tokens: 500 } }, 505],
])("thinking is counted once in %j", async (counts, output) => {
  serve(completion({}, { usage: { prompt_tokens: 10, ...counts } }));
  expect((await ask("openai")).usage).toEqual({ input: 10, output });
});

test("cached tokens that a gateway left out of the input's count are added to it", async () => {
  const counts = { prompt_tokens: 200, completion_tokens: 5, prompt_tokens_details: { cached_tokens: 1000 } };
  serve(completion({}, { usage: counts }));
  expect((await ask("openai")).usage).toEqual({ input: 1200, output: 5, cached: 1000 });
});

describe("the output cap", () => {
  test("goes as max_tokens, and under its newer name once a server asks for that", async () => {
    const error = { message: "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead." };
    const seen = serveWith(({ body }) => (body.max_tokens ? { status: 400, body: { error } } : { body: completion() }));
    const model = await open("openai", { settings: { maxTokens: 50 } });
    for (const _ of [1, 2]) expect((await model(request, never())).text).toBe("Hello");
    expect(seen.map(({ body }) => [body.max_tokens, body.max_completion_tokens])).toEqual([
      [50, undefined],
      [undefined, 50],
      [undefined, 50],
    ]);
  });

  test("goes to OpenAI itself under its newer name", async () => {
    const seen = serve(completion());
    await ask("openai", { settings: { maxTokens: 50 }, env: AT_VENDOR });
    const stream = { stream: true, stream_options: { include_usage: true } };
    expect(seen[0]?.body).toEqual({ model: "m", messages: expect.any(Array), max_completion_tokens: 50, ...stream });
  });
});
