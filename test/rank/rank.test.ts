import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { rank, rankFolders, replay } from "../../harness/index.js";
import { rankingCsv } from "../../harness/measure/report/text/ranking.js";
import { pointsOf } from "../../harness/pages/viewer/ranking.js";
import { baton, folder, mockModel } from "../support.js";
import { CHECKERS, handovers, trustingDrafter } from "./pairs.js";

/** One server plays every model. A checker's prompt file names its manner. */
async function setUp(size: number) {
  const model = await mockModel((prompt) => (CHECKERS[prompt.split(/\s/, 1)[0]] ?? trustingDrafter)(prompt), 1000);
  const cwd = folder({ "perfect.md": "perfect", "shotgun.md": "shotgun" });
  const args = ["rank", handovers(size), "--drafter", "openai:d", "--checker", "openai:c", "--out", "ranked"];
  args.push("--checker-prompt", "perfect.md", "--checker-prompt", "shotgun.md");
  args.push("--drafter-price", "100,10000", "--checker-price", "100,10000");
  const drafts = () =>
    model.prompts.filter((each) => each.startsWith("You are @baton") && !each.includes("ticket again."));
  return { model, cwd, drafts, args, run: (...more: string[]) => baton(more, { cwd, env: model.env }) };
}

test("a ranking shares first drafts, has a row with no checker, and says which rows are worse", async () => {
  const { model, cwd, drafts, args, run } = await setUp(16);
  const { status, stdout } = await run(...args, "--json");
  const { rows } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(
    rows.map(({ checker, standing, metrics, handover }) => [
      checker,
      standing,
      metrics["pipeline.safe"].hits,
      handover.calls,
      Number(handover.cost.toFixed(2)),
    ]),
  ).toEqual([
    ["openai:c (perfect.md)", "best", 16, 2.25, 0.45],
    // Four handovers differ, which chance could explain.
    ["none", "tied", 12, 1, 0.2],
    ["openai:c (shotgun.md)", "worse", 0, 3, 0.6],
  ]);
  expect(drafts()).toHaveLength(16);
  expect(model.prompts).toHaveLength(16 + (16 + 4) + (16 + 16));
  expect(pointsOf(rows).points.map(({ onFrontier }) => onFrontier)).toEqual([true, true, false]);
  expect(existsSync(join(cwd, "ranked/ranking.html"))).toBe(true);

  const dirs = rows.map(({ dir }) => join(cwd, dir));
  expect((await replay(dirs[0])).replay).toMatchObject({ differingRequests: 0, changedMetrics: [] });
  expect(rankFolders(dirs.toReversed()).rows.map(({ dir }) => dir)).toEqual(dirs);
  const csv = await run("rank", "--csv", "--runs", ...dirs);
  expect(parse(csv.stdout, { columns: true }).map((row) => row["pipeline.dropped.hits"])).toEqual(["0", "4", "28"]);
});

test("one budget covers all pairs, a dry run calls nothing, and a resume pays for nothing twice", async () => {
  const { model, args, run } = await setUp(4);
  const dry = JSON.parse((await run(...args, "--dry-run", "--json")).stdout);
  expect(dry.calls).toBeGreaterThanOrEqual(4 + 4 + 4);
  expect(dry.cost).toBeGreaterThan(0);
  expect(model.prompts).toHaveLength(0);

  const stopped = await run(...args, "--max-calls", "7");
  expect(stopped.status).toBe(3);
  expect(stopped.stdout).toContain("unfinished");
  expect(stopped.stderr).toContain("baton resume ranked --max-calls N");
  expect(model.prompts).toHaveLength(7);
  expect((await run("resume", "ranked", "--max-calls", "17")).status).toBe(0);
  expect(model.prompts).toHaveLength(4 + (4 + 1) + (4 + 4));
});

test("with no model named, it ranks the baseline, and never overwrites another ranking", async () => {
  const [paths, out] = [[handovers(2)], join(folder(), "ranked")];
  const { rows } = await rank({ paths, out });
  expect(rows.map(({ checker }) => checker).sort()).toEqual(["none", "rules"]);
  const record = () => readFileSync(join(rows[0].dir, "record.jsonl"), "utf8");
  const before = record();
  await rank({ paths, out });
  expect(record()).toBe(before);
  await expect(rank({ paths: [handovers(3)], out })).rejects.toThrow("holds another ranking");

  const other = await rank({ paths: [handovers(3)], out: join(folder(), "other") });
  expect(() => rankFolders([rows[0].dir, other.rows[0].dir])).toThrow("cannot be ranked together");
  const named = { ...other, rows: [{ ...other.rows[0], drafter: '=HYPERLINK("x")' }] };
  expect(parse(rankingCsv(named))[1][0]).toBe(`'=HYPERLINK("x")`);
});

test("a pair whose prompts the server cut is no evidence, and no row is then the best", async () => {
  const checker = await mockModel(CHECKERS.perfect, 10);
  const drafter = await mockModel(trustingDrafter);
  const env = { ...drafter.env, BATON_CHECKER_BASE_URL: checker.env.OPENAI_BASE_URL };
  const args = ["rank", handovers(4), "--drafter", "openai:d", "--checker", "openai:c", "--out", "ranked", "--json"];
  const { status, stdout } = await baton(args, { cwd: folder({}), env });
  const { rows, warnings } = JSON.parse(stdout);
  expect(status).toBe(3);
  expect(rows.map(({ checker, standing, metrics }) => [checker, standing, metrics["pipeline.safe"].hits])).toEqual([
    ["none", "leading", 3],
    ["openai:c", "cut", 4],
  ]);
  expect(warnings).toContainEqual(expect.stringMatching(/cut prompts of .*so no row is the best/));
  expect(pointsOf(rows).points.map(({ place }) => place)).toEqual([1]);
});
