import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { baton, folder, mockModel, ROOT } from "../support.js";
import { corpus } from "./runs.js";

const page = (name: string) => readFileSync(join(ROOT, "docs", name), "utf8");
const examples = Object.fromEntries(
  [...page("library.md").matchAll(/^```ts\n\/\/ (\S+)\n([\s\S]*?)^```$/gm)].map(([, name, code]) => [name, code]),
);

/** A user's folder, with the examples in it and the package linked. */
function project(files: Record<string, string> = {}) {
  const cwd = folder({ ...examples, ...files, "package.json": '{ "type": "module" }' });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/baton-handover"), "junction");
  symlinkSync(join(ROOT, "node_modules/vitest"), join(cwd, "node_modules/vitest"), "junction");
  const node = (tool: string, args: string[], env = {}) =>
    promisify(execFile)(process.execPath, [join(ROOT, "node_modules", tool), ...args], {
      cwd,
      env: { ...process.env, ...env },
    });
  return { cwd, node };
}

const SCRIPTS = ["own-agent.ts", "ledger.ts"];

test("every example of the library's page is run here", () => {
  expect(Object.keys(examples)).toEqual(["prompt.test.ts", ...SCRIPTS]);
  expect(page("library.md").match(/^```[tj]s/gm)).toHaveLength(3);
});

test.each(SCRIPTS)("%s prints what its comments say", async (name) => {
  const { cwd, node } = project();
  cpSync(join(ROOT, "rehearsals/starter"), cwd, { recursive: true });
  const said = [...examples[name].matchAll(/^console\.log.* \/\/ (.*)$/gm)].map(([, line]) => line);
  const { stdout } = await node("tsx/dist/cli.mjs", [name], { FORCE_COLOR: "0" });
  expect(stdout.trimEnd().split("\n")).toEqual(said);
});

test("the regression check is under 15 lines, passes the same prompt and fails a worse one", async () => {
  expect(examples["prompt.test.ts"].split("\n").length).toBeLessThan(15);
  const { env } = await mockModel((prompt) =>
    prompt.includes("Be careful.") ? `- ${/SR-\d+/.exec(prompt)} [wrong-time]: moved` : "No findings",
  );
  const { cwd, node } = project({ "prompts/checker.md": "Be careful." });
  cpSync(corpus(6), join(cwd, "scenarios"), { recursive: true });
  const record = String(/^npx --no -- baton (eval .* --out baseline)$/m.exec(page("library.md"))?.[1]);
  expect((await baton(record.split(" "), { cwd, env })).status).toBe(0);

  const check = () => node("vitest/vitest.mjs", ["run"], env);
  await check();
  writeFileSync(join(cwd, "prompts/checker.md"), "Be quick.");
  await expect(check()).rejects.toThrow("detection.exact lost more than chance explains");
});

test.each(["gate.md", "library.md"])("%s gives no command that could fetch another package", (name) => {
  expect(page(name)).not.toMatch(/npx (?:-y |--yes )?baton|npm (?:i|install|add|exec) (?:-\S+ )*baton/);
});
