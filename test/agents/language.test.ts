import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, ROOT } from "../support.js";

// Zo is made up. Its table takes from English what this scenario does not need.
const TABLE = `import { en } from "./en.js";
export const zo = {
  ...en,
  name: "Zo",
  commands: { ...en.commands, claim: ["grabu"] },
  ledger: { ...en.ledger, claimed: "{holder} grabis {case}, {due}." },
  time: { numbers: {}, halves: {}, units: {}, weekdays: [], months: [], dates: [], days: { morgo: 1 },
    clocks: ["klok (?<hour>\\\\d\\\\d)"], words: { day: "morgo" } },
};`;
const LEXICON = "channels: { call: [vok] }\nwords: { promise: jurbis, closed: finito, waits_on: atendu }\n";
const SCENARIO = `format: 1
date: 2027-01-15
desk: { zone: UTC, language: zo, people: { Ana: outgoing, Bo: incoming } }
steps:
  - { at: "09:00", from: Ana, say: "ZO-101 jurbis vok morgo klok 16. Atendu depot." }
  - { from: Ana, say: "ZO-102 jurbis vok klok 17." }
  - { from: Ana, say: "ZO-102 finito." }
  - from: Ana
    draft: "[BATON v1]\\nZO-101 | promise: vok 2027-01-16 16:00 | waiting: depot | owner: ? | source: Ana"
    expect: { cases: [ZO-101], due: { ZO-101: "2027-01-16 16:00" }, says: ["vok", "depot"] }
  - { from: Bo, say: "@ledger grabu ZO-101 v1", expect: { result: claimed, says: ["Bo grabis"] } }
`;

test("a third language needs its tables and one line", () => {
  const cwd = folder({ "dist/ledger/languages/zo.js": TABLE, "agents/lexicon/zo.yaml": LEXICON, "zo.yaml": SCENARIO });
  const parts = ["package.json", "dist/ledger", "dist/agents", "dist/harness", "agents/lexicon", "agents/prompts"];
  for (const part of parts) cpSync(join(ROOT, part), join(cwd, part), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"));
  appendFileSync(join(cwd, "dist/ledger/languages/all.js"), 'export { zo } from "./zo.js";\n');
  const script = 'console.log((await (await import("baton-handover")).rehearse({ paths: ["zo.yaml"] })).checkpoints)';
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd,
    encoding: "utf8",
  });
  expect(stdout.trim() || stderr).toBe("{ passed: 2, total: 2 }");
});
