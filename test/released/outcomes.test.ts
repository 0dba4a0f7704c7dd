import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RunList } from "../../harness/serve/server/run-list.js";
import { folder, ROOT } from "../support.js";

/** A folder with copies of runs that the first release recorded. */
function shelf() {
  const root = folder();
  for (const name of ["gate-shipped", "gate-weakened"])
    cpSync(join(ROOT, "transcripts/reference", name), join(root, name), { recursive: true });
  cpSync(join(import.meta.dirname, "unfinished-1"), join(root, "unfinished"), { recursive: true });
  const edit = (file: string, change: (text: string) => string) =>
    writeFileSync(join(root, file), change(readFileSync(join(root, file), "utf8")));
  const outcomeOf = async (id: string) => (await new RunList(root).list()).find((each) => each.id === id)?.outcome;
  return { edit, outcomeOf };
}

test("released runs show how they ended, and one whose record was cut is damaged", async () => {
  const { edit, outcomeOf } = shelf();
  expect(await outcomeOf("gate-shipped")).toEqual({ state: "done", cause: "Done: 9 trials scored" });
  expect(await outcomeOf("unfinished")).toMatchObject({ state: "stopped", cause: expect.stringContaining("budget") });
  edit("gate-shipped/record.jsonl", (text) => `${text.split("\n").slice(0, 9).join("\n")}\n`);
  expect((await outcomeOf("gate-shipped"))?.state).toBe("damaged");
});

test("a released run with a baseline is compared now, unless the baseline has been recorded again", async () => {
  const { edit, outcomeOf } = shelf();
  const pin = (run: string, change: object) =>
    edit(`${run}/run.json`, (text) => JSON.stringify({ ...JSON.parse(text), ...change }));
  pin("gate-weakened", { gate: { baseline: "../gate-shipped" } });
  pin("gate-shipped", { started: "2020-01-01T00:00:00.000Z" });
  expect((await outcomeOf("gate-weakened"))?.cause).toMatch(/^Failed: .*regressed against run/);
  pin("gate-shipped", { started: "2040-01-01T00:00:00.000Z" });
  expect(await outcomeOf("gate-weakened")).toEqual({
    state: "undetermined",
    cause: expect.stringContaining("kept no verdict against its baseline"),
  });
});
