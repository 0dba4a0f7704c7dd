import { join } from "node:path";
import { expect, test } from "vitest";
import { type EvalOptions, evaluate, loadScenarios, type ModelRequest } from "../../harness/index.js";
import { scriptedAgent } from "../../harness/scenario/steps.js";
import { folder, ROOT } from "../support.js";

const DEV = join(ROOT, "rehearsals/corpus/dev");

async function metricsOf(options: EvalOptions) {
  const tracks = [options.drafter ? ("extraction" as const) : ("detection" as const)];
  return (await evaluate({ paths: [DEV], out: join(folder(), "run"), tracks, ...options })).metrics;
}

test("a checker that flags every case shows 100% false alarms", async () => {
  const checker = ({ scene }: ModelRequest) => scene.ticket?.replace(/ \|.*/g, " [wrong-time]: surely") ?? "";
  const metrics = await metricsOf({ checker });
  expect(metrics["detection.false_alarm"]?.rate).toBe(1);
  expect(metrics["detection.flagged.wrong-channel"]?.rate).toBe(1);
  expect(metrics["detection.diagnosed.wrong-channel"]?.rate).toBe(0);
  expect(metrics["detection.flagged.missing-case"]?.rate).toBe(0);
});

test("a silent checker shows 0% detection and 0% valid", async () => {
  const metrics = await metricsOf({ checker: () => "" });
  for (const name of ["valid", "flagged", "diagnosed", "exact"]) expect(metrics[`detection.${name}`]?.rate).toBe(0);
  expect(metrics["detection.precision"]).toBeUndefined();
});

test('a checker that always says "No findings" scores just what is shown beside detection.exact', async () => {
  const metrics = await metricsOf({ checker: () => "No findings" });
  expect(metrics["detection.exact"]?.hits).toBeGreaterThan(0);
  expect(metrics["detection.exact"]).toEqual(metrics["detection.always_clean"]);
  expect(metrics["detection.flagged"]?.rate).toBe(0);
});

test("a drafter that copies the last ticket shows 0% on extraction.changed", async () => {
  const drafter = ({ scene }: ModelRequest) =>
    (scene.ticket ?? "[BATON v0]\nnone").replace(/v\d+/, `v${scene.nextVersion}`);
  // Where a script posts a faulty ticket, the last ticket is not the last known-correct one.
  const paths = loadScenarios([DEV])
    .filter(({ scenario }) => !scenario.steps.some((step) => scriptedAgent(step) === "baton"))
    .map(({ name }) => join(ROOT, "rehearsals", name));
  const metrics = await metricsOf({ drafter, paths });
  expect(metrics["extraction.valid"]?.rate).toBe(1);
  expect(metrics["extraction.recall"]?.hits).toBeGreaterThan(0);
  expect(metrics["extraction.changed"]?.rate).toBe(0);
});
