import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { mocked, serve, VENDORS } from "../providers/vendors.js";
import { folder, mockModel } from "../support.js";
import { access, HA } from "./fixtures.js";
import { openRoom } from "./in-process.js";

const QUESTION = "@baton what is open?";
const SORRY = /^I have no answer/;
const error = (status: number, code: string, message = code) => ({
  status,
  body: { error: { type: code, code, message } },
});
const REFUSALS = [
  error(400, "invalid_request_error"),
  error(401, "authentication_error"),
  error(403, "permission_error"),
  error(404, "not_found_error"),
  error(429, "insufficient_quota", "You exceeded your current quota."),
];
const ANSWERS = {
  anthropic: { type: "message", content: [{ type: "text", text: "Nothing." }], stop_reason: "end_turn" },
  openai: { choices: [{ message: { content: "Nothing." }, finish_reason: "stop" }] },
  "openai-responses": {
    status: "completed",
    output: [{ type: "message", content: [{ type: "output_text", text: "Nothing." }] }],
  },
};

test.each(Object.keys(ANSWERS))("%s: the request after each kind of refusal works", async (provider) => {
  for (const [name, value] of Object.entries(VENDORS)) vi.stubEnv(name, value);
  const { ask, view } = await openRoom({ run: { drafter: `${provider}:m`, fetch: mocked } });
  for (const { status, body } of REFUSALS) {
    serve(body, { status });
    expect(await ask("Ha", QUESTION)).toMatch(SORRY);
    expect((await view()).agents).toMatchObject([{ name: "baton", state: "failed" }]);
    serve(ANSWERS[provider]);
    expect([await ask("Ha", QUESTION), (await view()).agents]).toEqual(["Nothing.", []]);
  }
});

test.each(Object.keys(ANSWERS))(
  "%s: a model's answer that is lost is asked for again, and posted once",
  async (provider) => {
    let calls = 0;
    const fetch = async () => {
      if (calls++ === 0) throw new TypeError("fetch failed");
      return Response.json(ANSWERS[provider]);
    };
    const { ask, texts } = await openRoom({ run: { drafter: `${provider}:m`, fetch } });
    await ask("Ha", QUESTION);
    expect([calls, await texts()]).toEqual([2, [QUESTION, "Nothing."]]);
  },
);

test("command: a program that could not start is run again, and so is one that died before it answered", async () => {
  const script = join(folder(), "model");
  const write = (text: string) => writeFileSync(script, text, { mode: 0o755 });
  write("#!/no/such/shell\n");
  const { ask, texts } = await openRoom({ run: { drafter: `command:${script}` } });
  expect(await ask("Ha", QUESTION)).toMatch(SORRY);
  write(`#!/bin/sh\ncat >/dev/null\n[ -e "$0.ran" ] || { touch "$0.ran"; exit 1; }\necho Nothing.\n`);
  await ask("Ha", QUESTION);
  expect((await texts()).slice(2)).toEqual([QUESTION, "Nothing."]);
});

test("a model that hangs is given up at --timeout, and a bug in one does not close the room", async () => {
  const answers = [() => new Promise(() => {}), () => undefined.text, () => "Nothing."];
  const { ask, warnings } = await openRoom({ run: { drafter: () => answers.shift()(), timeout: 1 } });
  for (const answer of [SORRY, SORRY, /^Nothing/]) expect(await ask("Ha", QUESTION)).toMatch(answer);
  expect(warnings[0]).toContain("No answer within 1 s");
});

test("baton join also asks its model again after each kind of refusal", async () => {
  const model = await mockModel((_, call) => (call % 2 ? REFUSALS[(call - 1) / 2] : "Nothing."));
  const room = await access(["--agent", "baton", "--drafter", "openai:m"], {}, model.env);
  await room.serve(["baton"]);
  for (const _ of REFUSALS) {
    expect(await room.ask(HA, QUESTION, "baton")).toMatch(SORRY);
    expect(await room.ask(HA, QUESTION, "baton")).toBe("Nothing.");
  }
});
