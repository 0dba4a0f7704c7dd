import { describe, expect, test } from "vitest";
import { mockModel } from "../support.js";
import { access, HA, ticket, until } from "./fixtures.js";

const TICKET = ticket(1, { "SR-1": "call 2099-01-05 16:00" });
const reply = (text: string, tokens: number, stop = "end_turn") => ({
  status: 200,
  // Each SDK's reader takes its own fields of this body.
  body: {
    type: "message",
    content: [{ type: "text", text }],
    stop_reason: stop,
    choices: [{ message: { content: text }, finish_reason: stop === "end_turn" ? "stop" : "length" }],
    usage: { input_tokens: tokens, output_tokens: 10, prompt_tokens: tokens, completion_tokens: 10 },
  },
});

describe.each(["anthropic", "openai"])("on Switch, with a checker behind the %s SDK", (provider) => {
  test.each<[string, string, () => unknown, string[]]>([
    ["is slow", "Waiting for the checker's review", () => new Promise(() => {}), []],
    ["is down", "review failed", () => ({ status: 503 }), ["--timeout", "2"]],
    ["is over budget", "review failed", () => reply("No findings", 5000), ["--max-calls", "1"]],
    ["is cut off", "review failed", () => reply("No findings", 5000, "max_tokens"), []],
    ["got a cut prompt", "only a part of the chat", () => reply("No findings", 20), []],
  ])("that %s, claims complete nothing until a person waives the review", async (how, why, review, flags) => {
    const model = await mockModel((_, call) => (call === 1 ? reply(TICKET, 5000) : (review() as never)));
    const env = { ...model.env, ANTHROPIC_BASE_URL: model.env.OPENAI_BASE_URL };
    const models = ["--drafter", `${provider}:m`, "--checker", `${provider}:m`];
    const { mock, serve, ask } = await access([...models, ...flags, "--person", HA.sender], {}, env);
    await serve(["ledger", "baton", "checker"]);
    await ask(HA, "@baton please write the ticket.");
    await until(() => (how === "is slow" ? model.prompts.length === 2 : mock.wordsOf("ledger").join().includes(why)));

    expect(await ask(HA, "@ledger claim SR-1 v1")).toMatch(new RegExp(`Handover NOT complete on v1 \\(R9\\).*${why}`));
    expect(await ask(HA, "@ledger waive review")).toMatch(/Handover complete.*not reviewed/s);
  });
});
