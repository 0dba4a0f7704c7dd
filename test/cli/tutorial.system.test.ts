import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parseArgsStringToArgv } from "string-argv";
import { expect } from "vitest";
import { baton, folder, mockModel, ROOT, startBaton } from "../support.js";
import { test, visit } from "../viewer/browser.js";

const commands = [...readFileSync(join(ROOT, "docs/tutorial.md"), "utf8").matchAll(/^```sh\n([^`]*)```/gm)]
  .flatMap(([, block]) => block.replaceAll("\\\n", "").split("\n"))
  .filter((line) => line.startsWith("baton "));
const argsOf = (command: string, model = "rules") =>
  parseArgsStringToArgv(command.replaceAll("$MODEL", model)).slice(1);

test("the tutorial's commands lead from the sample export to a gate that fails a useless model", async () => {
  const cwd = folder();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/baton-handover"), "junction");
  const [importing, labelling, ...measuring] = commands;
  expect((await baton(argsOf(importing), { cwd })).status).toBe(0);

  const { output } = startBaton([...argsOf(labelling), "--port", "0"], { cwd });
  const address = () => /http:\S+/.exec(output.stdout + output.stderr)?.[0];
  await expect.poll(address, { timeout: 60_000 }).toBeDefined();
  const page = await visit(address());
  const confirmOne = () => page.keyboard.press("Enter").then(() => page.locator("body").innerText());
  await expect.poll(confirmOne, { timeout: 90_000, interval: 50 }).toContain("Every label is confirmed");

  expect(measuring).toHaveLength(3);
  for (const command of measuring) expect(await baton(argsOf(command), { cwd }), command).toMatchObject({ status: 0 });
  expect(existsSync(join(cwd, "ranking/ranking.html"))).toBe(true);

  const { env } = await mockModel(() => "No findings");
  expect((await baton(argsOf(measuring[2], "openai:useless"), { cwd, env })).status).toBe(1);
  expect(readFileSync(join(cwd, "baton.xml"), "utf8")).toContain("regressed");
});
