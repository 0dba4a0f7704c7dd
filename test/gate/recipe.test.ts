import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { baton, folder, mockModel, ROOT } from "../support.js";
import { cleanScenario, reviewOf, scenario } from "./runs.js";

const page = readFileSync(join(ROOT, "docs/gate.md"), "utf8");
const recipe = String(/^```sh\nnpx --no baton ([^`]*)```/m.exec(page)?.[1])
  .split(/[\s\\]+/)
  .filter(Boolean);

const CHECKERS: [string, number, (prompt: string) => string][] = [
  ["silent", 1, () => "No findings"],
  [
    "shotgun",
    1,
    (prompt) => [...new Set(prompt.match(/(?:SR|OK)-\d+/g))].map((id) => `- ${id} [wrong-time]: moved`).join("\n"),
  ],
  ["misconfigured", 1, () => "Hello! How can I help you today?"],
  ["good", 0, reviewOf],
];
const SUITES = {
  "all-clean": { "scenarios/a.json": cleanScenario(101), "scenarios/b.json": cleanScenario(102) },
  labelled: { "scenarios/a.json": cleanScenario(101), "scenarios/b.json": scenario(102) },
};

for (const [suite, files] of Object.entries(SUITES)) {
  test.each(CHECKERS)(
    `on ${suite} scenarios, the docs' recipe gives a %s checker status %i`,
    async (_, status, answer) => {
      const { env } = await mockModel(answer);
      const cwd = folder({ ...files, "prompts/checker.md": "Review the ticket." });
      expect(await baton(recipe, { cwd, env })).toMatchObject({
        status,
        stdout: expect.stringContaining("thresholds met"),
      });
    },
  );
}

test("the workflow has the recipe's plants and thresholds", () => {
  const gateOf = (text: string) => text.match(/--plant|--m(?:in|ax) \S+/g);
  expect(gateOf(String(/```yaml\n([^`]*)```/.exec(page)?.[1]))).toEqual(gateOf(recipe.join(" ")));
});
