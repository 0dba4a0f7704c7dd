import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { CLI, folder, ROOT } from "../support.js";

test("--help and --version do not wait for the engine to load", () => {
  const dir = folder();
  cpSync(join(ROOT, "package.json"), join(dir, "package.json"));
  const filter = (file) => basename(file) !== "engine.js";
  cpSync(join(ROOT, "dist/cli"), join(dir, "cli"), { recursive: true, filter });
  const run = (arg) => spawnSync(process.execPath, ["cli/main.js", arg], { cwd: dir, encoding: "utf8" });
  expect(["--help", "--version"].map((flag) => run(flag).status)).toEqual([0, 0]);
  expect(run("rehearse").stderr).toContain("engine.js");
});

test.each([
  [["--help"], []],
  [["rehearse"], []],
  [["rehearse", "--model", "openai:m", "--max-calls", "0"], ["openai"]],
  [["rehearse", "--model", "anthropic:m", "--max-calls", "0"], ["@anthropic-ai/sdk"]],
])("baton %j loads the SDKs %j", (args, expected) => {
  const cwd = folder({
    "hooks.mjs":
      'import { appendFileSync } from "node:fs"; export const resolve = (name, context, next) => (appendFileSync("loaded", name + "\\n"), next(name, context));',
    "watch.mjs": 'import { register } from "node:module"; register("./hooks.mjs", import.meta.url);',
  });
  spawnSync(process.execPath, ["--import", "./watch.mjs", CLI, ...args], { cwd });
  const loaded = readFileSync(join(cwd, "loaded"), "utf8").split("\n");
  expect(["openai", "@anthropic-ai/sdk"].filter((name) => loaded.includes(name))).toEqual(expected);
});
