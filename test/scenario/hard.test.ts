import { join } from "node:path";
import { expect, test } from "vitest";
import { FindingKind } from "../../agents/findings.js";
import { evaluate, loadScenarios } from "../../harness/index.js";
import { folder, ROOT } from "../support.js";

// Half of the stories are held out, so these tests compare counts only: a failure must print none of their text.
const loaded = loadScenarios([join(ROOT, "rehearsals/hard")]);
const ledgerRun = (tags?: string[]) => evaluate({ tags, tracks: ["ledger"], out: join(folder(), "run") });

test("every story has 100 messages or more, and no label contradicts its ticket", () => {
  const sizes = loaded.map(({ scenario }) => scenario.steps.filter(({ say }) => say !== undefined).length);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(100);
  expect(loaded.flatMap(({ warnings }) => warnings).length).toBe(0);
});

test.each(["dev", "test"])("the %s half has ten stories, every kind of fault, and about half clean reviews", (half) => {
  const stories = loaded.filter(({ name }) => name.startsWith(`hard/${half}/`)).map(({ scenario }) => scenario);
  const reviews = stories.flatMap(({ steps }) => steps.flatMap(({ review }) => (review ? [review] : [])));
  expect(stories.filter(({ tags }) => tags.includes(half) && tags.includes(`hard-${half}`)).length).toBe(10);
  expect(new Set(reviews.flat().map(({ kind }) => kind)).size).toBe(FindingKind.options.length);
  expect(Math.abs(reviews.filter((labels) => labels.length === 0).length / reviews.length - 0.5)).toBeLessThan(0.1);
});

test.each([
  ["hard", 20],
  ["hard-test", 10],
])("the tag %s needs no path, and its %i stories pass the ledger track", async (tag, total) => {
  const { status, trials } = await ledgerRun([tag]);
  expect([status, trials.total]).toEqual([0, total]);
});

test("a run with no tag of theirs leaves them out", async () => {
  const { byTag } = await ledgerRun();
  expect(["R1" in byTag, "hard" in byTag]).toEqual([true, false]);
});
