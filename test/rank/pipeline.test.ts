import { join } from "node:path";
import { expect, test } from "vitest";
import { compare, type EvalOptions, evaluate, rank, rankFolders, replay, resume } from "../../harness/index.js";
import { toTerminal } from "../../harness/measure/report/text/pieces.js";
import { summaryPieces } from "../../harness/measure/report/text/summary.js";
import { folder } from "../support.js";
import { asFunction, CHECKERS, handover, handovers, ticket, trustingDrafter } from "./pairs.js";

const drafter = asFunction(trustingDrafter);
const run = (paths: string, options: EvalOptions) =>
  evaluate({ paths: [paths], tracks: ["pipeline"], out: join(folder(), "run"), drafter, ...options });
const countsOf = ({ metrics }) =>
  Object.fromEntries(Object.entries(metrics).map(([name, { hits, of }]) => [name.split(".")[1], `${hits}/${of}`]));

// Eight handovers hold 16 promises, and the drafter gets two of them wrong.
test.each([
  [
    "silent",
    {
      caught: "0/2",
      escaped: "2/16",
      mended: "0/2",
      broken: "0/14",
      dropped: "2/16",
      safe: "6/8",
      false_alarm: "0/22",
      valid: "8/8",
    },
  ],
  [
    "perfect",
    {
      caught: "2/2",
      escaped: "0/16",
      mended: "2/2",
      broken: "0/14",
      dropped: "0/16",
      safe: "8/8",
      false_alarm: "0/22",
      valid: "8/8",
    },
  ],
  [
    "shotgun",
    {
      caught: "2/2",
      escaped: "0/16",
      mended: "2/2",
      broken: "14/14",
      dropped: "14/16",
      safe: "0/8",
      false_alarm: "22/22",
      valid: "8/8",
    },
  ],
  [
    "mumbling",
    { caught: "0/2", escaped: "2/16", mended: "0/2", broken: "0/14", dropped: "2/16", safe: "6/8", valid: "0/8" },
  ],
])("a %s checker gets the figures that its known errors give", async (name, expected) => {
  const result = await run(handovers(8), { checker: asFunction(CHECKERS[name]) });
  expect(countsOf(result)).toEqual({
    drafted: "8/8",
    wrong: "2/16",
    invented: expect.stringMatching(/^0\//),
    ...expected,
  });
  expect(result.roles.drafter?.spend.calls).toBe(8 + ({ perfect: 2, shotgun: 8 }[name] ?? 0));
});

test.each([
  ["another channel", ticket(1, { a: "email 16:00" }), "1/2"],
  ["no due time", ticket(1, { a: "call" }), "1/2"],
  ["no line", ticket(1, { a: "" }), "1/2"],
  ["no ticket", "I would rather not.", "2/2"],
  ["only another party", ticket(1).replace("L2", "customer"), "0/2"],
])("a draft with %s drops what it should", async (_, reply, dropped) => {
  const result = await run(folder({ "s.json": handover(1) }), { drafter: () => reply, checker: "none" });
  expect(countsOf(result).dropped).toBe(dropped);
});

test("a revision that records nothing leaves the first draft in force", async () => {
  const failing = asFunction((prompt) => (prompt.includes("ticket again") ? "Sorry." : trustingDrafter(prompt)));
  const result = await run(handovers(4), { drafter: failing, checker: asFunction(CHECKERS.shotgun) });
  expect(countsOf(result)).toMatchObject({ mended: "0/1", broken: "0/7", dropped: "1/8" });
  expect(result.misses).toEqual({ unreadable: 4 });
  expect(result.worst[0]?.problems).toContain("A-0: dropped (caught, but not mended): due 18:00, not 16:00");
});

test("a checker that mentions the drafter gets it no second revision", async () => {
  const checker = asFunction((prompt) => `@baton look:\n${CHECKERS.shotgun(prompt)}`);
  expect((await run(handovers(2), { checker })).roles.drafter?.spend.calls).toBe(4);
});

test("the track runs only when it is named", async () => {
  expect((await run(handovers(1), { tracks: undefined })).tracks).not.toContain("pipeline");
});

test("a run that stops between draft and revision resumes and replays to the same figures", async () => {
  const [paths, checker] = [handovers(8), asFunction(CHECKERS.perfect)];
  const stopped = await run(paths, { checker, maxCalls: 2, concurrency: 1 });
  expect(stopped.status).toBe(3);
  const resumed = await resume(stopped.dir, { drafter, checker, maxCalls: 18 });
  expect(resumed.metrics).toEqual((await run(paths, { checker })).metrics);
  expect((await replay(stopped.dir)).replay).toMatchObject({ differingRequests: 0, changedMetrics: [] });
  expect(toTerminal(summaryPieces(resumed))).toMatch(/16 +promises\n +2 +drafted wrong.*\n +2 +caught.*\n +2 +mended/);
});

test("the gate credits a checker only for what it has earned", async () => {
  const paths = handovers(32);
  const dirs = {};
  for (const name of ["silent", "perfect", "shotgun"])
    dirs[name] = (await run(paths, { checker: asFunction(CHECKERS[name]) })).dir;
  expect(await compare(dirs.silent, dirs.perfect)).toMatchObject({ verdict: "improved", metric: "pipeline.safe" });
  expect((await compare(dirs.silent, dirs.shotgun)).verdict).toBe("regressed");
  for (const metric of ["pipeline.caught", "pipeline.escaped", "pipeline.mended"]) {
    expect((await compare(dirs.silent, dirs.shotgun, { metric })).verdict, metric).not.toBe("improved");
  }
});

test("a checker that cannot be read fails the gate, and ranked below a silent one", async () => {
  const paths = handovers(8);
  const silent = await run(paths, { checker: asFunction(CHECKERS.silent) });
  const dead = await run(paths, { checker: asFunction(CHECKERS.mumbling), baseline: silent.dir });
  expect(dead.comparison).toMatchObject({ verdict: "regressed", metric: "pipeline.valid" });
  expect(rankFolders([dead.dir, silent.dir])).toMatchObject({
    rows: [{ dir: silent.dir }, { dir: dead.dir }],
    warnings: [expect.stringContaining("could not be read")],
  });
});

test("a ranking needs a promise, and a model for its prompts", async () => {
  const paths = folder({ "s.json": handover(1, { draft: ticket(1, { a: "-", b: "-" }) }) });
  const { dir } = await run(paths, { checker: "none" });
  expect(() => rankFolders([dir])).toThrow("has a promise to rank by");
  await expect(rank({ paths: [paths], drafterPrompts: ["json"] })).rejects.toThrow("Name one with --drafter");
});
