import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { evaluate, type ModelRequest } from "../../harness/index.js";
import { baton, folder, mockModel, ROOT } from "../support.js";
import { GOOD, learn, ZOO } from "./zoo.js";

const page = (name: string) => readFileSync(join(ROOT, "docs", name), "utf8");
const wordsOf = (text: string) => text.trim().split(/[\s\\]+/);
const commandsIn = (name: string) =>
  [...page(name).matchAll(/^```sh\nbaton ([^`]*)```/gm)].map(([, it]) => wordsOf(it));
const [record, recipe] = commandsIn("gate.md");

test("the recipe passes good agents, and fails each broken one by its comparison and by a threshold", async () => {
  const cwd = folder();
  await baton(["init"], { cwd });
  const config = join(cwd, "baton.yaml");
  writeFileSync(config, readFileSync(config, "utf8").replaceAll("model: rules", 'model: "openai:zoo"'));
  const paths = learn([join(cwd, "scenarios")]);

  // The zoo's agents read a request's data, which no server gets. So they answer first, and a mock repeats what they said.
  const replies = new Map<string, string>();
  const { env } = await mockModel((prompt) => replies.get(prompt) ?? { status: 401 });
  async function cast(role: keyof typeof GOOD, agent: typeof GOOD.drafter) {
    const noting = async (request: ModelRequest) => {
      const reply = await agent(request);
      replies.set([request.system, ...request.turns.map(({ content }) => content)].join("\n\n"), reply);
      return reply;
    };
    const track = role === "drafter" ? "extraction" : "detection";
    await evaluate({ paths, tracks: [track], plant: role === "checker", [role]: noting, out: folder() });
  }

  await cast("drafter", GOOD.drafter);
  await cast("checker", GOOD.checker);
  const good = new Map(replies);
  expect(await baton(record, { cwd, env })).toMatchObject({ status: 0 });
  expect(await baton(recipe, { cwd, env })).toMatchObject({ status: 0 });

  for (const [name, role, agent] of ZOO) {
    for (const [prompt, reply] of good) replies.set(prompt, reply);
    await cast(role, agent);
    const { status, stdout } = await baton(recipe, { cwd, env });
    expect.soft(status, `${name} ${role}`).toBe(1);
    expect.soft(stdout, `${name} ${role}`).toContain("Verdict: regressed");
    expect.soft(stdout, `${name} ${role}`).toMatch(role === "drafter" ? /FAIL extraction\./ : /FAIL planted\./);
  }
}, 180_000);

test("the workflow and the tutorial give the same recipe", () => {
  const workflow = wordsOf(String(/npx --no -- baton ([^`]*)```/.exec(page("gate.md"))?.[1]));
  expect(workflow.slice(0, recipe.length)).toEqual(recipe);
  expect(commandsIn("tutorial.md").slice(-2)).toEqual([record, recipe]);
});
