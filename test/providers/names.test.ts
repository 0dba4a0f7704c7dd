import { describe, expect, test } from "vitest";
import { InputError, type ModelReply, Outage } from "../../agents/model.js";
import { endpointOf, redactorOf } from "../../agents/providers/endpoint.js";
import { fromFunction, providerOf, readModelName } from "../../agents/providers/index.js";
import { never, request } from "./fixtures.js";

describe("a model's name", () => {
  test.each([
    ["rules", "rules", ""],
    ["anthropic:m", "anthropic", "m"],
    ["openai:qwen3:1.7b", "openai", "qwen3:1.7b"],
    ["openai-responses:m", "openai-responses", "m"],
    ["command: tool -p", "command", "tool -p"],
  ])("%s is split at its first colon", (name, provider, model) => {
    expect(readModelName(name, "drafter", {}, {})).toEqual([provider, model]);
    expect(providerOf(name)).toBe(provider);
  });

  test.each(["", "m", "openai", "openai: ", "rules:m", "other:m"])("%j is refused with the forms", (name) => {
    expect(() => readModelName(name, "checker", {}, {})).toThrow(/Unknown checker.*anthropic:MODEL/);
  });

  test.each(["rules", "command:tool"])("%s refuses a setting that it would ignore", (name) => {
    expect(() => readModelName(name, "drafter", { temperature: 0 }, {})).toThrow("takes no output cap");
  });

  test.each(["command:tool --api-key=abcd1234", "made-up-0123"])("%s is refused without being repeated", (name) => {
    expect(() => readModelName(name, "drafter", {}, { DESK_TOKEN: "made-up-0123" })).toThrow(
      new InputError("The drafter's name holds a secret, and names are recorded. Pass it in the environment."),
    );
  });
});

test.each([
  [{}, "Set OPENAI_API_KEY, or set OPENAI_BASE_URL"],
  [{ ANTHROPIC_API_KEY: "dummy", BATON_CHECKER_API_KEY: "dummy" }, "The drafter has no key"],
  [{ OPENAI_API_KEY: "two words" }, "OPENAI_API_KEY holds a space"],
  [{ OPENAI_BASE_URL: "127.0.0.1:8080" }, "OPENAI_BASE_URL is not a plain URL"],
  [{ BATON_DRAFTER_BASE_URL: "http://me:word@127.0.0.1" }, "BATON_DRAFTER_BASE_URL is not a plain URL"],
])("the variables %j are refused with the fix", (env, fix) => {
  expect(() => endpointOf("OPENAI", "drafter", env)).toThrow(fix);
});

test.each([
  [{ A_KEY: "abc-12345\n" }, "abc-12345 and abc-12345", "[redacted] and [redacted]"],
  [{ A_KEY: "abc-12345", B_TOKEN: "abc-12345-and-more" }, "abc-12345-and-more", "[redacted]"],
  [
    { A_KEY: "dummy", DB_PASSWORD: "password", HOME: "/home/mai" },
    "dummy password /home/mai",
    "dummy password /home/mai",
  ],
  [
    { OPENAI_CUSTOM_HEADERS: "Authorization: Bearer abc-12345\nX-Team: night-desk\nX-Api-Key:def-67890" },
    "abc-12345 night-desk def-67890",
    "[redacted] night-desk [redacted]",
  ],
])("with %j, %j is shown as %j", (env, text, shown) => {
  expect(redactorOf(env)(text)).toBe(shown);
});

describe("a function as a model", () => {
  test("may return text or a whole reply", async () => {
    const reply: ModelReply = { text: "", stop: "refused", usage: { input: 1, output: 2 } };
    expect(await fromFunction(({ role }) => role)(request, never())).toEqual({ text: "drafter", stop: "end" });
    expect(await fromFunction(async () => reply)(request, never())).toEqual(reply);
  });

  test("has an outage when it throws", async () => {
    const call = fromFunction(() => Promise.reject(new Error("Down")))(request, never());
    await expect(call).rejects.toEqual(new Outage("The drafter function failed: Error: Down"));
  });

  test.each([new InputError("Bad key"), new Outage("Slow down", { rateLimited: true })])(
    "keeps its own %s",
    async (error) => {
      await expect(fromFunction(() => Promise.reject(error))(request, never())).rejects.toBe(error);
    },
  );

  test("is for the user to mend when it returns something else", async () => {
    await expect(fromFunction(() => undefined as never)(request, never())).rejects.toThrow(InputError);
  });
});
