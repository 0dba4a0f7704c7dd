import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { until } from "../server/fixtures.js";
import { folder, mockModel, startBaton } from "../support.js";

test("by default, a room's models and its record get placeholders, and its people see what was typed", async () => {
  const ticket = "[BATON v1]\nSR-1 | promise: call [number A] 2099-01-05 16:00 | waiting: - | owner: ? | source: Ha";
  const { env, prompts } = await mockModel((prompt) => (prompt.includes("You are @checker") ? "No findings" : ticket));
  const cwd = folder({ "a.desk.yaml": "format: 2\nzone: UTC\npeople: { Ha: outgoing }\n" });
  const { child, output, ended } = startBaton(
    ["room", "a.desk.yaml", "--model", "openai:m", "--port", "0", "--out", "run"],
    { cwd, env },
  );
  const [, url, pass] = await until(() => /(http:\S+)\/room#(\S+)/.exec(output.stdout));
  const call = (path: string, text?: string) =>
    fetch(`${url}/api/v1/room${path}`, {
      headers: { authorization: `Bearer ${pass}`, "content-type": "application/json" },
      ...(text && { method: "POST", body: JSON.stringify({ text }) }),
    }).then((response) => response.text());
  await call("/messages", "SR-1: call her on 612 345 678, card 4111 1111 1111 1111");
  await call("/messages", "@baton please write the ticket");
  await until(() => prompts.length === 2);
  expect(await call("")).toMatch(/card 4111 1111 1111 1111.*promise: call 612 345 678/s);
  child.kill("SIGINT");
  expect((await ended).stdout).toContain("Masked 2 (card detail: 1, phone number: 1).");
  const record = readdirSync(join(cwd, "run"))
    .filter((name) => name.includes("."))
    .map((name) => readFileSync(join(cwd, "run", name), "utf8"));
  expect([...prompts, ...record].filter((text) => /612 345|4111/.test(text))).toEqual([]);
  expect(prompts[1]).toContain("call her on [number A], card [card A]");
});
