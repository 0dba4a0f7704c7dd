import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { block, line } from "../engine/fixtures.js";
import { until } from "../server/fixtures.js";
import { baton, folder, mockModel, ROOT, startBaton } from "../support.js";
import { test, textOf, visit } from "../viewer/browser.js";
import { keyboardOf } from "./keyboard.js";

// At 14:00 the mock drafter misses that a call has moved to 17:15, and drops OR-5127. At 22:00 it is right.
const CARELESS = block(1, line("OR-5120", "call 16:00", "courier", "Sam"), line("OR-5131", "-", "warehouse"));
const EVENING = block(
  1,
  line("OR-5131", "email 2027-01-12 15:00", "warehouse"),
  line("OR-5138", "text 2027-01-12 10:00", "warehouse"),
  line("OR-5142", "-", "customer"),
);
const FINDINGS = "- OR-5120 [wrong-time]: it moved to 17:15\n- OR-5127 [missing-case]: it is still open";

test("a Slack export is imported, labelled with the keyboard alone, and scored", async () => {
  const { env } = await mockModel((prompt) => {
    if (prompt.includes("You are @checker"))
      return prompt.includes("OR-5120 | promise: call 16:00") ? FINDINGS : "No findings";
    return prompt.includes("OR-5138") ? EVENING : CARELESS;
  });
  const [options, models] = [{ cwd: folder(), env }, ["--drafter", "openai:mock", "--checker", "openai:mock"]];
  const part = ["--channel", "support", "--shifts", "14:00,22:00", "--until", "2027-01-11"];
  const source = join(ROOT, "docs/examples/slack-export");
  expect(await baton(["import", source, ...part, ...models, "--out", "week"], options)).toMatchObject({ status: 0 });

  const { child, output, ended } = startBaton(["label", "week", "--port", "0"], options);
  const page = await visit(await until(() => /http:\S+/.exec(output.stdout)?.[0]));
  const { press, type, shows } = keyboardOf(page);
  await shows(/right ticket\?.* 14:00.*The checker suspects wrong-time.*The ledger accepts/);
  await press("e");
  await type("call 17:15");
  await press("Enter", "j", "j", "a");
  await type("email 15:30");
  await press("Tab");
  await type("billing");
  await press("Enter", "Enter");
  for (const next of [
    /no longer stand.*the ticket is clean/,
    /Keep the wrong ticket.*Faults labelled: 2/,
    /right ticket\?.* 22:00.*The ledger accepts/,
    /What is wrong.* 22:00.*the ticket is clean/,
  ]) {
    await shows(next);
    await press("Enter");
  }
  await textOf(page.getByRole("main")).toMatch(/Every label is confirmed.*baton eval week/);
  expect(readFileSync(join(options.cwd, "week/2027-01-11-2200.yaml"), "utf8")).toContain("# This shift.");
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining("5 of 5 labels confirmed") });

  const { status, stdout, stderr } = await baton(["eval", "week", ...models, "--json"], options);
  expect([status, stderr.includes("Warning")]).toEqual([0, false]);
  expect(JSON.parse(stdout).metrics).toMatchObject({
    "extraction.exact": { hits: 1, of: 2 },
    "extraction.due": { hits: 4, of: 6 },
    "detection.exact": { hits: 3, of: 3 },
    "detection.diagnosed": { hits: 2, of: 2 },
  });
});
