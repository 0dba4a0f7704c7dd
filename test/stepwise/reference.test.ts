import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { interval, percent } from "../../harness/format.js";
import { compare, type Rate, replay } from "../../harness/index.js";
import { ROOT } from "../support.js";

const run = (name: string) => join(ROOT, "transcripts/reference", name);
const page = (name: string) => readFileSync(join(ROOT, "docs", name), "utf8");
const shown = (figure: Rate) => `${percent(figure.rate)} [${interval(figure)}] ${figure.hits}/${figure.of}`;

test("the published run replays to the page's figures", async () => {
  const { metrics, trials } = await replay(run("test-stepwise"));
  expect(trials.errored).toBe(0);
  const [tables] = page("results.md").split("## `single`");
  const rows = [...tables.matchAll(/^\| `(\w+\.\w+)` \| [^|]+ \| ([^|]+) \|$/gm)];
  expect(rows.length).toBeGreaterThan(15);
  for (const [, name, figure] of rows) expect(figure, name).toBe(shown(metrics[name]));
}, 60_000);

test("the model passes the whole rehearsal", async () => {
  expect((await replay(run("rehearsal-stepwise"))).checkpoints).toMatchObject({ passed: 18, total: 18 });
});

test("stepwise is improved over single, as the page says", async () => {
  const { verdict, why } = await compare(run("test-single"), run("test-stepwise"), { shared: true });
  expect(verdict).toBe("improved");
  expect(page("results.md")).toContain(`"${why.split(". ")[0]}"`);
});

test("the gate's walk-through calls the weakened prompt regressed", async () => {
  const [, base, candidate] = /^baton compare (transcripts\/reference\S+) (\S+)$/m.exec(page("gate.md")) ?? [];
  const { verdict, why, delta } = await compare(join(ROOT, base), join(ROOT, candidate));
  expect([verdict, delta]).toEqual(["regressed", expect.closeTo(-0.6)]);
  expect(page("gate.md")).toContain(`Verdict: regressed. ${why.split(". ")[0]}.`);
});
