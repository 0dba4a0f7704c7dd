import { expect, test } from "vitest";
import { Outage } from "../../agents/errors.js";
import { credentialsInEnv, redactorOf, withRedaction } from "../../agents/providers/redact.js";
import { completion, never, request } from "./fixtures.js";
import { ask, origin, serve } from "./vendors.js";

const KEY = "made-up-0123456789";

test.each([
  [{ A_API_KEY: "abc-12345\n" }, "abc-12345 and abc-12345", "[redacted] and [redacted]"],
  [{ AWS_BEARER_TOKEN_BEDROCK: "abc-12345" }, "abc-12345", "[redacted]"],
  [{ A_SECRET: "abc-12345", B_TOKEN: "abc-12345-and-more" }, "abc-12345-and-more", "[redacted]"],
  [{ STRIPE_KEY: KEY }, KEY, "[redacted]"],
  [
    { CACHE_KEY: "2026-11-07", SORT_KEY: "OR-512000", PAGE_TOKEN: "2026-11-08" },
    "2026-11-07 OR-512000 2026-11-08",
    undefined,
  ],
  [{ A_API_KEY: "dummy", DB_PASSWORD: "password", HOME: "/home/mai" }, "dummy password /home/mai", undefined],
  [
    { OPENAI_CUSTOM_HEADERS: "Authorization: Bearer abc-12345\nX-Team: night-desk\nX-Api-Key:def-67890" },
    "abc-12345 night-desk def-67890",
    "[redacted] night-desk [redacted]",
  ],
])("for a program that inherits %j, %j is shown as %j", (env, text, shown) => {
  expect(redactorOf(credentialsInEnv(env))(text)).toBe(shown ?? text);
});

test("a key in a server's URL and a proxy's password are credentials", () => {
  const env = {
    OPENAI_BASE_URL: "http://127.0.0.1/v1?api-key=abc-12345",
    https_proxy: "http://ha:def-67890@127.0.0.1",
  };
  expect(redactorOf(credentialsInEnv(env))("abc-12345 def-67890 127.0.0.1")).toBe("[redacted] [redacted] 127.0.0.1");
});

test("an API's reply keeps the values of variables that its calls do not send", async () => {
  const content = `call 2026-11-07 09:00 ${KEY}`;
  serve(completion({ message: { content } }));
  const reply = await ask("openai", { env: { CACHE_KEY: "2026-11-07", ANTHROPIC_API_KEY: KEY } });
  expect(reply).toEqual({ text: content, stop: "end", stopReason: "stop" });
});

test.each([
  { OPENAI_API_KEY: KEY },
  { OPENAI_CUSTOM_HEADERS: `api-key: ${KEY}` },
  { OPENAI_BASE_URL: `${origin}/v1?key=${KEY}` },
])("a credential that is sent as %j is in no field, and the reply is marked", async (env) => {
  serve(completion({ message: { content: `Hi ${KEY}` }, finish_reason: KEY }));
  expect(await ask("openai", { env })).toEqual({
    text: "Hi [redacted]",
    stop: "end",
    stopReason: "[redacted]",
    redacted: true,
  });
  serve({ error: `The prompt is too long for ${KEY}` }, { status: 400 });
  expect((await ask("openai", { env })).serverSaid).toBe("HTTP 400 The prompt is too long for [redacted]");
});

test("an error is one short line, with both its ends, its wait and no part of a secret", async () => {
  const outage = new Outage(`First\n\u001b${`${KEY} `.repeat(200)}\nLast`, { retryAfterMs: 5 });
  const error = await withRedaction(() => Promise.reject(outage), [KEY])(request, never()).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: "Outage", detail: { retryAfterMs: 5 } });
  expect(error.message).toMatch(/^First [[\]redact …]{1,690} Last$/);
});
