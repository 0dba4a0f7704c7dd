import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { folder, ROOT } from "../support.js";

test("--help and --version do not wait for the engine to load", () => {
  const dir = folder();
  cpSync(join(ROOT, "package.json"), join(dir, "package.json"));
  const filter = (file) => basename(file) !== "engine.js";
  cpSync(join(ROOT, "dist/cli"), join(dir, "cli"), { recursive: true, filter });
  const run = (arg) => spawnSync(process.execPath, ["cli/main.js", arg], { cwd: dir, encoding: "utf8" });
  expect(["--help", "--version"].map((flag) => run(flag).status)).toEqual([0, 0]);
  expect(run("rehearse").stderr).toContain("engine.js");
});
