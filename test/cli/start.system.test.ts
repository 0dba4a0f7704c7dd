import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, folder } from "../support.js";

test.each([
  [["--help"], []],
  [["rehearse"], []],
  [["rehearse", "--model", "openai:m", "--max-calls", "0"], ["openai"]],
  [["rehearse", "--model", "anthropic:m", "--max-calls", "0"], ["@anthropic-ai/sdk"]],
])("baton %j loads the SDKs %j, and --help loads no command", (args, expected) => {
  const cwd = folder({
    "hooks.mjs":
      'import { appendFileSync } from "node:fs"; export const resolve = (name, context, next) => (appendFileSync("loaded", name + "\\n"), next(name, context));',
    "watch.mjs": 'import { register } from "node:module"; register("./hooks.mjs", import.meta.url);',
  });
  spawnSync(process.execPath, ["--import", "./watch.mjs", CLI, ...args], { cwd });
  const loaded = readFileSync(join(cwd, "loaded"), "utf8").split("\n");
  expect(loaded.includes("./run.js")).toBe(args[0] === "rehearse");
  expect(["openai", "@anthropic-ai/sdk"].filter((name) => loaded.includes(name))).toEqual(expected);
});
