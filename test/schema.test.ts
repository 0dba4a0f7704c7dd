import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scenarioJsonSchema } from "../harness/scenario/load.js";
import { ROOT } from "./support.js";

test("the published JSON Schema is today's (npm run schema)", () => {
  expect(readFileSync(`${ROOT}/docs/scenario.schema.json`, "utf8")).toBe(scenarioJsonSchema());
});
