import { describe, expect, test } from "vitest";
import { InputError, Outage } from "../../agents/errors.js";
import type { ModelReply } from "../../agents/model.js";
import { endpointOf } from "../../agents/providers/endpoint.js";
import { fromFunction, providerOf, readModelName, serverNameOf } from "../../agents/providers/index.js";
import { serverOf } from "../../agents/providers/redis.js";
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
    expect(() => readModelName(name, "drafter", { temperature: 0 }, {})).toThrow("takes no temperature");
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

test("the organisation and project go to OpenAI's own service only", () => {
  const env = { OPENAI_API_KEY: "dummy", OPENAI_ORG_ID: "org", OPENAI_PROJECT_ID: "project" };
  expect(endpointOf("OPENAI", "drafter", env).headers).toMatchObject({
    "openai-organization": "org",
    "openai-project": "project",
  });
  const elsewhere = endpointOf("OPENAI", "drafter", { ...env, OPENAI_BASE_URL: "http://127.0.0.1:8080/v1" });
  expect(elsewhere.headers).toEqual({ authorization: "Bearer dummy" });
});

test.each([
  ["openai:a", "openai-responses:b", {}, true],
  ["openai:a", "anthropic:b", {}, false],
  ["openai:a", "openai:a", { BATON_CHECKER_BASE_URL: "http://127.0.0.1:1/v1" }, false],
  [
    "openai:a",
    "anthropic:b",
    { OPENAI_BASE_URL: "http://127.0.0.1:1/v1", ANTHROPIC_BASE_URL: "http://127.0.0.1:1" },
    true,
  ],
  ["command:a", "command:b", {}, false],
])("%s and %s with %j share a server: %s", (drafter, checker, env, shared) => {
  expect(serverNameOf(drafter, "drafter", env) === serverNameOf(checker, "checker", env)).toBe(shared);
});

test.each([
  ["rediss://localhost:6380", { servername: "localhost" }],
  ["rediss://127.0.0.1", {}],
  ["redis://localhost", undefined],
])("%s has the TLS options %j", (url, tls) => {
  expect(serverOf(url, {}).options.tls).toEqual(tls);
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

  test("has an outage when its fetch fails, though that is a TypeError", async () => {
    const call = fromFunction(() => Promise.reject(new TypeError("fetch failed")))(request, never());
    await expect(call).rejects.toThrow(Outage);
  });

  test.each([new InputError("Bad key"), new TypeError("A bug"), new Outage("Slow down", { rateLimited: true })])(
    "keeps its own %s",
    async (error) => {
      await expect(fromFunction(() => Promise.reject(error))(request, never())).rejects.toBe(error);
    },
  );

  test("is for the user to mend when it returns something else", async () => {
    await expect(fromFunction(() => undefined as never)(request, never())).rejects.toThrow(InputError);
  });
});
