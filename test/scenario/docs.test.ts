import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Masker } from "../../agents/chat/mask.js";
import { FindingKind } from "../../agents/findings.js";
import { loadScenarios } from "../../harness/scenario/load.js";
import { Checkpoint, Desk, RoomRules, Scenario, Step } from "../../harness/scenario/schema.js";
import { baton, folder, ROOT } from "../support.js";

const [SCENARIOS, YOUR_CHAT] = ["scenarios.md", "your-chat.md"].map((name) =>
  readFileSync(join(ROOT, "docs", name), "utf8"),
);
const blocksOf = (page: string, language: string) =>
  [...page.matchAll(/^```(\w*)\n(.*?)^```$/gms)].filter(([, each]) => each === language).map(([, , text]) => text);

test("the scenarios' page names every key and kind", () => {
  const keys = [Scenario, Desk, Step, Checkpoint, RoomRules].flatMap(({ shape }) => Object.keys(shape));
  const missing = [...keys, ...FindingKind.options].filter(
    (key) => !["`", ":"].some((end) => SCENARIOS.includes(`\`${key}${end}`)),
  );
  expect(missing).toEqual([]);
});

test("its example validates as shown, and passes its checkpoints with the room's rules", async () => {
  const [scenario, room] = blocksOf(SCENARIOS, "yaml");
  const cwd = folder({ "scenario.yaml": scenario + room });
  const { stdout } = await baton(["validate", "scenario.yaml"], { cwd });
  expect(blocksOf(SCENARIOS, "")).toEqual([`$ baton validate scenario.yaml\n${stdout}`]);
  const rehearsed = await baton(["rehearse", "scenario.yaml", "--json"], { cwd });
  expect(JSON.parse(rehearsed.stdout).checkpoints).toEqual({ passed: 2, total: 2 });
});

test.each(["corpus", "hard", "trades", "starter", "ledger"])("it gives the size of the bundled set %s", (name) => {
  expect(SCENARIOS).toMatch(
    new RegExp(`^\\| \`${name}\` \\| ${loadScenarios([join(ROOT, "rehearsals", name)]).length}\\b`, "m"),
  );
});

test("the draft on the page about one's own chat gives what it shows", async () => {
  const [, chat, command] = /<<'CHAT'\n(.*)CHAT\nbaton (.*)\n/s.exec(blocksOf(YOUR_CHAT, "sh")[1]) ?? [];
  const { status, stdout } = await baton(command.split(" "), { cwd: folder({ "chat.txt": chat }) });
  expect(status).toBe(0);
  expect(stdout).toContain(blocksOf(YOUR_CHAT, "")[0]);
});

test("that page lists each placeholder, and its examples of what masking cannot find do stay", () => {
  const section = YOUR_CHAT.split("\n## Masking\n")[1].split("\n## ")[0];
  const masked = new Masker().mask(
    "087 123 4567, jo@example.com, 4111 1111 1111 1111, GB82 WEST 1234 5698 7654 32, pin 4821, sk-abcdef1234567890abcd",
  );
  expect(masked.match(/\[\w+ A\]/g)).toEqual(section.match(/(?<=^\| `)\[\w+ A\]/gm));
  const unfound = [...section.matchAll(/as in `([^`]+)`/g)].map(([, text]) => text);
  expect(unfound).toHaveLength(2);
  expect(new Masker().mask(unfound)).toEqual(unfound);
});
