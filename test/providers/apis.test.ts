import { describe, expect, test } from "vitest";
import { completion, message, request, response } from "./fixtures.js";
import { AT_VENDOR, ask, everything, schema, serve, turns } from "./vendors.js";

describe("Anthropic Messages", () => {
  const system = [{ type: "text", text: request.system, cache_control: { type: "ephemeral" } }];

  test("sends the prompt, a cache mark and the cap that the API needs, and nothing else", async () => {
    const seen = serve(message());
    await ask("anthropic");
    expect(seen[0]?.body).toEqual({ model: "m", max_tokens: 32_000, system, messages: request.turns });
  });

  test("sends settings, schema and turns", async () => {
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

  test("a temperature is refused before any call to Anthropic itself", async () => {
    const seen = serve(message());
    await expect(ask("anthropic", { settings: { temperature: 0 }, env: AT_VENDOR })).rejects.toThrow(
      "takes no temperature",
    );
    expect(seen).toEqual([]);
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
      max_tokens: 50_000,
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
    serve(completion({ message: { content: "Hi" }, finish_reason: stopReason }, { usage }));
    expect(await ask("openai", everything)).toMatchObject({
      text: "Hi",
      stop,
      stopReason,
      usage: { input: 10, output: 5 },
    });
  });

  test.each(["prompt_cache_hit_tokens", "cached_tokens"])("counts %s as cached", async (field) => {
    serve(completion({}, { usage: { prompt_tokens: 240, completion_tokens: 5, [field]: 200 } }));
    expect((await ask("openai")).usage).toEqual({ input: 240, output: 5, cached: 200 });
  });

  test("sees a refusal that the finish reason hides", async () => {
    serve(completion({ message: { content: null, refusal: "No." } }));
    expect(await ask("openai")).toMatchObject({ text: "No.", stop: "refused", stopReason: "stop" });
  });

  test.each(["error", "abort"])("a completion that ends as %s is an outage, not a reply", async (finish_reason) => {
    serve(completion({ finish_reason }));
    await expect(ask("openai")).rejects.toMatchObject({
      name: "Outage",
      message: expect.stringContaining(finish_reason),
    });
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
      input: [turns[0], { type: "message", role: "assistant", content: "A faulty block" }, turns[2]],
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
    expect(await ask("openai-responses")).toMatchObject({
      text: "",
      stop,
      stopReason: reason,
      usage: { input: 10, output: 5 },
    });
  });

  test("commentary is no part of the answer", async () => {
    const said = (phase, text) => ({ type: "message", phase, content: [{ type: "output_text", text }] });
    serve(response({ output: [said("commentary", "I will check the ticket."), said("final_answer", "No findings")] }));
    expect((await ask("openai-responses")).text).toBe("No findings");
  });

  test("sees a refusal in a completed response", async () => {
    serve(response({ output: [{ type: "message", content: [{ type: "refusal", refusal: "No." }] }] }));
    expect(await ask("openai-responses")).toMatchObject({ text: "No.", stop: "refused" });
  });

  test.each(["failed", "cancelled", "queued", "in_progress"])("status %s is an outage", async (status) => {
    serve(response({ status, error: null }));
    await expect(ask("openai-responses")).rejects.toMatchObject({
      name: "Outage",
      message: expect.stringContaining(status),
    });
  });

  test("a failed response is sorted by its error", async () => {
    serve(response({ status: "failed", error: { code: "invalid_prompt", message: "Flagged." } }));
    expect((await ask("openai-responses")).stop).toBe("refused");
  });
});

test.each([
  [80, "cut_off"],
  [81, "end"],
  [undefined, "end"],
])("a completed response of 80 tokens, under a cap of %s, stops as %s", async (maxTokens, stop) => {
  serve(response({ usage: { input_tokens: 10, output_tokens: 80 } }));
  expect((await ask("openai-responses", { settings: { maxTokens } })).stop).toBe(stop);
});
