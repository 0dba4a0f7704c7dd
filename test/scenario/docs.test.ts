import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FindingKind } from "../../agents/findings.js";
import { Checkpoint, Desk, RoomRules, Scenario, Step } from "../../harness/scenario/schema.js";
import { baton, folder, ROOT } from "../support.js";

const [SCENARIOS, IMPORT] = ["scenarios.md", "import.md"].map((name) => readFileSync(join(ROOT, "docs", name), "utf8"));
const blocksOf = (page: string, language: string) =>
  [...page.matchAll(/^```(\w*)\n(.*?)^```$/gms)].filter(([, each]) => each === language).map(([, , text]) => text);

test("the scenarios' page names every key and kind", () => {
  const keys = [Scenario, Desk, Step, Checkpoint, RoomRules].flatMap(({ shape }) => Object.keys(shape));
  const missing = [...keys, ...FindingKind.options].filter((key) => !new RegExp(`\`${key}[\`:]`).test(SCENARIOS));
  expect(missing).toEqual(["$schema"]);
});

test("its example validates as shown, and passes its checkpoints with the room's rules", async () => {
  const [scenario, room] = blocksOf(SCENARIOS, "yaml");
  const cwd = folder({ "scenario.yaml": scenario + room });
  const { stdout } = await baton(["validate", "scenario.yaml"], { cwd });
  expect(blocksOf(SCENARIOS, "")).toEqual([`$ baton validate scenario.yaml\n${stdout}`]);
  const rehearsed = await baton(["rehearse", "scenario.yaml", "--json"], { cwd });
  expect(JSON.parse(rehearsed.stdout).checkpoints).toEqual({ passed: 4, total: 4 });
});

test("the import page's commands give what it shows", async () => {
  const [, chat, ...commands] = /<<'CHAT'\n(.*)CHAT\nbaton (.*)\nbaton (.*)\n/s.exec(blocksOf(IMPORT, "sh")[1]) ?? [];
  const cwd = folder({ "chat.txt": chat });
  const [drafted] = await Promise.all(commands.map((command) => baton(command.split(" "), { cwd })));
  expect(drafted.stdout).toContain(blocksOf(IMPORT, "").at(-1));
  expect(readFileSync(join(cwd, "scenarios/friday.yaml"), "utf8")).toContain(blocksOf(IMPORT, "yaml")[0]);
});
