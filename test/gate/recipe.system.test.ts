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

/** A chat through `baton import`, with its right ticket and a clean review added as the file's last lines advise. */
async function imported(n: number): Promise<string> {
  const [{ say }, ...labels] = JSON.parse(cleanScenario(n)).steps;
  const cwd = folder({ "chat.txt": `[2026-11-06 14:40] Ha: ${say}\n[2026-11-06 14:41] Dung: Seen.\n` });
  const { stdout } = await baton(["import", "chat.txt", "--zone", "UTC"], { cwd });
  return stdout + labels.map((step: object) => `  - ${JSON.stringify(step)}\n`).join("");
}

const SUITES = {
  "all-clean imported": async () => ({ "scenarios/a.yaml": await imported(101) }),
  labelled: async () => ({ "scenarios/a.json": cleanScenario(101), "scenarios/b.json": scenario(102) }),
};

for (const [suite, filesOf] of Object.entries(SUITES)) {
  test.each(CHECKERS)(
    `on ${suite} scenarios, the docs' recipe gives a %s checker status %i`,
    async (_, status, answer) => {
      const { env } = await mockModel(answer);
      const cwd = folder({ ...(await filesOf()), "prompts/checker.md": "Review the ticket." });
      expect(await baton(recipe, { cwd, env })).toMatchObject({
        status,
        stdout: expect.stringContaining("thresholds met"),
      });
    },
  );
}

test("the workflow has the recipe's plants and thresholds", () => {
  const gateOf = (text: string) => text.match(/--plant|--m(?:in|ax) \S+/g);
  expect(gateOf(String(/```yaml\n(name: [^`]*)```/.exec(page)?.[1]))).toEqual(gateOf(recipe.join(" ")));
});
