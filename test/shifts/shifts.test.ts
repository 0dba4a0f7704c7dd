import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FindingKind } from "../../agents/findings.js";
import { Dice } from "../../harness/author/shifts/calendar.js";
import { timeInWords } from "../../harness/author/shifts/chat.js";
import { clearTailOf, idsLike } from "../../harness/author/shifts/events.js";
import { loadWording, Phrasebook, TEST_ONLY } from "../../harness/author/shifts/wording.js";
import { loadScenarios, shifts } from "../../harness/index.js";
import { LANGUAGE_CODES } from "../../ledger/index.js";
import { DESKS, generate, placeFor } from "./fixtures.js";

const bytesOf = (files: string[]) => files.map((file) => readFileSync(file, "utf8"));
const SMALL = { count: 2, messages: 60 };

test("the same arguments give the same bytes, and another seed gives other shifts", () => {
  const first = bytesOf(generate(DESKS.english, { ...SMALL, seed: 7 }));
  expect(bytesOf(generate(DESKS.english, { ...SMALL, seed: "7" }))).toEqual(first);
  expect(new Set([...first, ...bytesOf(generate(DESKS.english, { ...SMALL, seed: 8 }))]).size).toBe(4);
});

test.each(Object.entries(DESKS))("the files for the desk %s load with no warning", (_, desk) => {
  const loaded = loadScenarios(generate(desk, { count: 4, messages: [40, 120] }));
  expect(loaded.flatMap(({ warnings }) => warnings)).toEqual([]);
  expect(loaded.map(({ scenario }) => scenario.tags.slice(1).join(" "))).toEqual([
    "dev size-40",
    "dev size-120",
    "test size-40",
    "test size-120",
  ]);
  for (const { scenario } of loaded) expect(scenario.desk.people).toEqual(desk.people);
});

test("about half of the reviews are clean, most come after more talk, and every kind of fault occurs", () => {
  const loaded = loadScenarios(generate(DESKS.english, { count: 40, messages: 120 }));
  const reviews = loaded.flatMap(({ scenario: { steps } }) =>
    steps.flatMap(({ review }, at) => (review ? [{ review, before: steps[at - 1] }] : [])),
  );
  const shareOf = (fits) => reviews.filter(fits).length / reviews.length;
  expect(shareOf(({ review }) => review.length === 0)).toBeCloseTo(0.5, 0.7);
  expect(shareOf(({ before }) => before.draft || before.from === "baton")).toBeLessThan(0.25);
  expect(new Set(reviews.flatMap(({ review }) => review.map(({ kind }) => kind)))).toEqual(
    new Set(FindingKind.options),
  );
});

test.each(LANGUAGE_CODES)("in %s, only test shifts draw the wordings that are kept for them", (language) => {
  const wording = loadWording(language);
  for (const [list, texts] of Object.entries(wording.say)) {
    const drawn = (heldOut: boolean) => {
      const book = new Phrasebook(wording, heldOut, new Dice("1"));
      return new Set(texts.map(() => book.draw(list)));
    };
    expect(drawn(false)).toEqual(new Set(texts.filter((text) => !text.startsWith(TEST_ONLY))));
    expect(drawn(true)).toEqual(new Set(texts.map((text) => text.replace(TEST_ONLY, ""))));
  }
});

test.each([
  ["a time today in place of one tomorrow", 11 * 60, { now: 9 * 60, was: 37 * 60 }, /today$/],
  ["the next day, said in the small hours", 57 * 60, { now: 25 * 60 }, /Sunday$/],
  ["the small hours, said before midnight", 25 * 60, { now: 23 * 60 }, /midnight|overnight|Saturday/],
])("%s names its day", (_, time, occasion, day) => {
  const book = new Phrasebook(loadWording("en"), true, new Dice("1"));
  const calendar = { date: "2026-11-06", start: 0, length: 60 };
  for (let tries = 0; tries < 20; tries++) expect(timeInWords(time, occasion, calendar, book)).toMatch(day);
});

test.each([
  ["CS-1106-003", /^CS-1106-\d{3}$/],
  ["INC0012345", /^INC001[1-9]\d{3}$/],
  ["12345-A", /^1\d{4}-A$/],
  ["7F3K9Q", /^(?:\d[A-Z]){3}$/],
  ["T-7", /^T-[1-9]\d\d$/],
])("ids like %s keep its shape", (example, shape) => {
  expect(idsLike([example], 60, new Dice("1"))).toEqual(Array(60).fill(expect.stringMatching(shape)));
});

test("last digits name a case only when no other id holds them", () => {
  const ids = ["SR-1077", "SR-2077", "SR-3451", "SR-9345"];
  expect(ids.map((id) => clearTailOf(id, ids))).toEqual([undefined, undefined, "451", undefined]);
});

test("a folder may be written again with the same shifts, but an edited file is never replaced", () => {
  const options = { ...placeFor(DESKS.english), ...SMALL };
  const files = shifts(options);
  expect(shifts(options)).toEqual(files);
  writeFileSync(files[1], "mine");
  expect(() => shifts(options)).toThrow(`${files[1]} holds something else`);
  expect(bytesOf(files)[1]).toBe("mine");
});

test.each([
  [{}, { messages: 20, cases: 11 }, "at least 22 messages, or at most 10 cases"],
  [{}, { messages: 1e6 }, "from 10 to 10000"],
  [{ people: {} }, {}, "has no people"],
  [{ channels: { "3pm": [] } }, {}, "has no channels"],
  [{ ids: ["SR 1"] }, {}, "letters, digits and hyphens"],
  [{ ids: ["NEW-1"] }, {}, "Give a real one"],
])("a desk with %j and the options %j is refused", (desk, options, message) => {
  expect(() => generate({ ...DESKS.english, ...desk }, options)).toThrow(message);
});
