// import-1 is an import of two shifts, with a mock for a model, that its cap stopped after the first.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { evaluate, loadScenarios } from "../../harness/index.js";
import { loadConfig } from "../../harness/serve/routines/config.js";
import { baton, folder, mockModel } from "../support.js";

const stored = (name: string) => join(import.meta.dirname, name);

test("a scenario of format 2 has safeguards, and both of its promises are scored", async () => {
  const paths = [stored("scenario-2.yaml")];
  expect(loadScenarios(paths)).toMatchObject([{ warnings: [], scenario: { desk: { safeguards: true } } }]);
  const { metrics } = await evaluate({ paths, tracks: ["pipeline"], out: join(folder(), "run") });
  expect(metrics["pipeline.dropped"]).toMatchObject({ hits: 0, of: 2 });
});

test("a baton.yaml with defaults opens", () => {
  expect(loadConfig(stored("defaults-1.yaml")).defaults).toMatchObject({ paths: ["scenarios"], plant: true });
});

test("a stopped import of format 1 is finished with the one call that it lacks", async () => {
  const cwd = folder();
  cpSync(stored("import-1"), join(cwd, "run"), { recursive: true });
  const plan = join(cwd, "run/import.json");
  writeFileSync(plan, readFileSync(plan, "utf8").replace('"week"', JSON.stringify(join(cwd, "week"))));
  const { env, prompts } = await mockModel(() => "[BATON v1]\nnone");
  const { status } = await baton(["resume", "run", "--max-calls", "9"], { cwd, env });
  expect([status, prompts.length, readdirSync(join(cwd, "week")).length]).toEqual([0, 1, 3]);
  expect(readFileSync(join(cwd, "week/2026-11-06-1400.yaml"), "utf8")).toContain("SR-1 | promise: call 16:00");
});
