// Shows that the ledger suite notices a broken rule. Each break is made in a throwaway copy of dist/, so build first.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

const FOLDERS = ["core", "extra", "people", "promises"];

/** Each edit is a file in dist/ledger/, the text to find there, and what replaces it. */
const BREAKS = [
  { name: "R5: `< 30` becomes `<= 30`", edits: [["state.js", "MINUTE < 30", "MINUTE <= 30"]] },
  { name: "R1 off: complete without claims", edits: [["state.js", "uncovered.length + ", ""]] },
  {
    name: "R2 off: any version will do",
    edits: [
      ["decide.js", "version < ledger.version", "false"],
      ["decide.js", "version > ledger.version", "false"],
    ],
  },
  {
    name: "R3 off: no claim goes stale",
    edits: [
      ["state.js", "claim.dues.join() === duesOf(open).join()", "true"],
      ["ticket.js", "claim.dues.join() !== duesOf(each).join()", "false"],
    ],
  },
  { name: "R4 off: the last claim wins", edits: [["decide.js", "holder.id !== act.by.id", "false"]] },
  { name: "R7 off: an omission closes a promise", edits: [["ticket.js", "(rules.safeguards)", "(false)"]] },
  { name: "R7: an omission holds up nothing", edits: [["state.js", " + ledger.omitted.size", ""]] },
  { name: "R8 off: a finding holds up nothing", edits: [["state.js", "binding ? findings : []", "[]"]] },
  { name: "R9 off: no review is awaited", edits: [["state.js", " && !awaitsReview(review)", ""]] },
];

const importFrom = (folder, file) => import(pathToFileURL(join(folder, "dist", file)).href);

function edit(folder, [file, text, replacement]) {
  const path = join(folder, "dist", "ledger", file);
  const parts = readFileSync(path, "utf8").split(text);
  if (parts.length !== 2) {
    throw new Error(
      `dist/ledger/${file} holds "${text}" ${parts.length - 1} times, not once. Build again, or update BREAKS in this script.`,
    );
  }
  writeFileSync(path, parts.join(replacement));
}

/** Plays every scenario against a copy of the build with these edits. */
async function play(scenarios, edits) {
  const folder = mkdtempSync(join(tmpdir(), "baton-rule-breaks-"));
  try {
    for (const name of ["dist", "agents", "package.json"])
      cpSync(join(ROOT, name), join(folder, name), { recursive: true });
    symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
    for (const change of edits) edit(folder, change);
    const { playBack } = await importFrom(folder, "harness/measure/engine/playback.js");
    const results = [];
    for (const { name, scenario } of scenarios) {
      const { checkpoints } = await playBack(scenario);
      results.push({
        name: basename(name, ".yaml"),
        folder: basename(dirname(name)),
        total: checkpoints.length,
        failed: checkpoints.filter(({ passed }) => !passed).length,
      });
    }
    return results;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const sum = (results, key) => results.reduce((total, result) => total + result[key], 0);
const failing = (results) => results.filter(({ failed }) => failed > 0);
const names = (results) => results.map(({ name }) => name).join(", ") || "none";

async function main() {
  if (!existsSync(join(ROOT, "dist"))) throw new Error("There is no dist/ folder. Build it with `npx tsc`.");
  const { loadScenarios } = await importFrom(ROOT, "harness/scenario/load.js");
  const scenarios = loadScenarios([join(ROOT, "rehearsals", "ledger")]);

  const intact = await play(scenarios, []);
  if (sum(intact, "failed") > 0) throw new Error(`These fail with no rule broken: ${names(failing(intact))}.`);
  console.log(`With no rule broken, all ${sum(intact, "total")} checkpoints of ${intact.length} scenarios pass.\n`);

  console.log(
    `| Break | Failed checkpoints |${FOLDERS.map((name) => ` Failing in \`${name}/\` |`).join("")}\n|---|--:|${"---|".repeat(FOLDERS.length)}`,
  );
  const unnoticed = [];
  for (const { name, edits } of BREAKS) {
    const failed = failing(await play(scenarios, edits));
    const lists = FOLDERS.map((each) => names(failed.filter(({ folder }) => folder === each)));
    console.log(`| ${name} | ${sum(failed, "failed")} | ${lists.join(" | ")} |`);
    if (failed.length === 0) unnoticed.push(name);
  }
  if (unnoticed.length > 0) throw new Error(`No scenario notices: ${unnoticed.join("; ")}. Add one that does.`);
}

try {
  await main();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
