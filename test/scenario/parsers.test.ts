import fc from "fast-check";
import { expect, test } from "vitest";
import { FindingKind } from "../../agents/findings.js";
import { readReview } from "../../agents/replies/review.js";
import { emptyLedger, MAX_CASES, readBlock, readCommands, respond, writeBlock } from "../../ledger/index.js";

const SETTING = {
  now: Date.parse("2026-11-06T07:40Z"),
  zone: "Asia/Ho_Chi_Minh",
  drafter: "baton",
  language: "en",
} as const;
const BATON = { id: "baton", name: "baton", kind: "agent" } as const;

const WORDS = [
  "a",
  "é",
  "1",
  "-",
  " ",
  ".",
  ",",
  ":",
  "[",
  "]",
  "(",
  "*",
  "_",
  "#",
  "\t",
  "\u0301",
  "\u00a0",
  "\u200b",
  "🙂",
  "\ud83d",
];
const SYNTAX = [
  "|",
  "`",
  "```",
  "\n",
  "[BATON v1]",
  "[baton ",
  "@ledger ",
  "claim ",
  "v1",
  "promise: ",
  "15:30",
  "3pm ",
  "2026-11-06 ",
  "SR-1",
  "[wrong-time]",
];

/** A few pieces, each repeated up to thousands of times: the lines on which a careless pattern stalls. */
const lineOf = (pieces: string[]) =>
  fc
    .array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(1, 1, 2, 3, 5_000)), { maxLength: 6 })
    .map((runs) => runs.map(([piece, times]) => piece.repeat(times)).join(""));
const [noise, odd] = [lineOf(WORDS), lineOf([...WORDS, ...SYNTAX])];

test("any text in a ticket is recorded whole or refused whole, and a refusal is short", () => {
  fc.assert(
    fc.property(odd, odd, (promise, more) => {
      const text = `[BATON v1]\nSR-1 | promise: ${promise} | waiting: - | owner: ? | source: -\n${more}`;
      const { ledger, events, reply } = respond(emptyLedger, { text, from: BATON, addressed: false }, SETTING);
      expect(events).toHaveLength(1);
      if (events[0]?.type === "TicketRecorded") expect([...ledger.cases.keys()]).toEqual(["SR-1"]);
      else expect([ledger, Number(reply?.length) < 1000]).toEqual([emptyLedger, true]);
    }),
  );
});

test("no field, however long or odd, breaks out of a written ticket", () => {
  fc.assert(
    fc.property(odd, odd, (promise, source) => {
      const cases = ["SR-1", "SR-2"].map((id) => ({ id, promise, waiting: "L2", owner: null, source }));
      expect(readBlock(writeBlock(3, cases))).toMatchObject({
        version: 3,
        cases: [{ fields: { id: "SR-1", waiting: "L2" } }, { fields: { id: "SR-2", waiting: "L2" } }],
      });
    }),
  );
});

test("a ticket may hold the most cases, and no more", () => {
  const ticket = (length: number) =>
    writeBlock(
      1,
      Array.from({ length }, (_, at) => ({ id: `SR-${at}`, promise: null, waiting: null, owner: null, source: null })),
    );
  expect(readBlock(ticket(MAX_CASES))).toHaveProperty("cases.length", MAX_CASES);
  expect(readBlock(ticket(MAX_CASES + 1))).toMatchObject({ cause: "too_many_cases" });
});

test("odd lines around a claim neither hide it nor add one", () => {
  fc.assert(
    fc.property(noise, noise, (before, after) => {
      expect(readCommands(`${before}\n@ledger claim SR-1 v2\n@ledger ${after}`)).toEqual([
        { name: "claim", case: "SR-1", version: 2 },
        { name: "help" },
      ]);
    }),
  );
});

test("a finding is read whatever its reason says and whatever stands above it", () => {
  fc.assert(
    fc.property(odd, noise, fc.constantFrom(...FindingKind.options), (before, why, kind) => {
      const { readable, findings } = readReview(`${before}\n- SR-77 [${kind}]: ${why}`, new Set());
      expect([readable, findings.at(-1)]).toMatchObject([true, { case: "SR-77", kind }]);
    }),
  );
});
