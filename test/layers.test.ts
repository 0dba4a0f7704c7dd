import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, ROOT } from "./support.js";

const config = readFileSync(join(ROOT, "biome.json"), "utf8");

test("the linter refuses an import from a higher layer, also of a type or a dynamic one", () => {
  const dir = folder({
    "biome.json": JSON.stringify({ ...JSON.parse(config), vcs: undefined }),
    "harness/record/value.ts": 'export { Tally } from "../score/tally.js";\n',
    "harness/engine/type.ts": 'import type { RunResult } from "../run/result.js";\nexport type Result = RunResult;\n',
    "harness/run/dynamic.ts": 'export const later = () => import("../routines/coordinator.js");\n',
    "agents/replies/up.ts": 'export { hashOf } from "../../harness/hash.js";\n',
    "harness/run/down.ts": 'export { Tally } from "../score/tally.js";\n',
  });
  const args = [join(ROOT, "node_modules/@biomejs/biome/bin/biome"), "lint", "--reporter=github", "."];
  const { stdout } = spawnSync(process.execPath, args, { cwd: dir, encoding: "utf8" });
  const refused = [...stdout.matchAll(/noRestrictedImports,file=.*?(\w+)\.ts/g)].map(([, name]) => name);
  expect(refused.sort()).toEqual(["dynamic", "type", "up", "value"]);
});

test("every source folder has its place in that order", () => {
  const folders = ["agents", "harness"].flatMap((top) =>
    readdirSync(join(ROOT, top), { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? [`${top}/${entry.name}`] : [],
    ),
  );
  // The prompts and the wording are data, and nothing is above the benchmarks.
  expect(folders.filter((name) => !config.includes(`"${name}/**"`))).toEqual([
    "agents/prompts",
    "agents/wording",
    "harness/bench",
  ]);
});
