import { expect, test } from "vitest";
import { auditOf, type Deed, type EventOf, pastOf, showTime } from "../../ledger/index.js";
import { type Desk, deskWith, dung, lan, minh } from "./desk.js";

const at = (desk: Desk, time: string): Desk => desk.at(`2026-11-06 ${time}`);

/** Each row as one line: case, promise, listing, acceptance, staleness, release and fate. */
function rowsOf(desk: Desk, since?: number): string[] {
  const deed = (done: (Deed & { version?: number }) | null) =>
    done ? [done.by, showTime(done.at, desk), done.version].filter(Boolean).join(" ") : "-";
  return auditOf(pastOf(desk.ledger), since).map((row) =>
    [
      row.case,
      row.promise,
      deed(row.listed),
      deed(row.accepted),
      row.staleAt ? showTime(row.staleAt, desk) : "-",
      deed(row.released),
      row.fate,
      deed(row.left),
    ].join(" | "),
  );
}

test("a promise that moves has a row for each time, and its first claim says when it went stale", () => {
  const desk = deskWith({ "SR-1": "call 16:00" });
  at(desk, "14:01").claim(dung, "SR-1");
  at(desk, "14:02").ticket({ "SR-1": "call 16:00" });
  desk.claim(dung, "SR-1");
  at(desk, "14:03").ticket({ "SR-1": "call 17:00" });
  at(desk, "14:04").say(lan, "@ledger move SR-1 18:00");
  at(desk, "14:05").claim(dung, "SR-1");
  at(desk, "14:06").say(lan, "@ledger close SR-1");
  expect(rowsOf(desk)).toEqual([
    "SR-1 | call 16:00 | baton 14:00 1 | Dung 14:01 1 | 14:03 | - | closed | Lan 14:06 5",
    "SR-1 | call 17:00 | baton 14:03 3 | - | - | - | closed | Lan 14:06 5",
    "SR-1 | call 18:00 | Lan 14:04 4 | Dung 14:05 4 | - | - | closed | Lan 14:06 5",
  ]);
});

test("a claim covers a new wording of its time, and the same words on another day are another promise", () => {
  const desk = deskWith({ "SR-1": "call 16:00" });
  desk.claim(dung, "SR-1");
  at(desk, "14:01").ticket({ "SR-1": "text 16:00" });
  at(desk, "14:02").claim(dung, "SR-1");
  desk.claim(dung, "SR-1");
  expect(rowsOf(desk)).toEqual([
    "SR-1 | call 16:00 | baton 14:00 1 | Dung 14:00 1 | - | - | open | -",
    "SR-1 | text 16:00 | baton 14:01 2 | Dung 14:00 1 | - | - | open | -",
    "SR-1 | text 16:00 | baton 14:01 2 | Dung 14:02 2 | - | - | open | -",
  ]);
  const first = pastOf(desk.ledger)[0] as EventOf<"TicketRecorded">;
  expect(
    auditOf([
      first,
      { ...first, cases: first.cases.map((open) => ({ ...open, promises: [{ ...open.promises[0], due: 1 }] })) },
    ]),
  ).toHaveLength(2);
});

test("each holder in turn has a row, and a released claim never goes stale", () => {
  const desk = deskWith({ "SR-1": "call 16:00" });
  desk.claim(dung, "SR-1");
  at(desk, "14:01").say(lan, "@ledger release SR-1");
  at(desk, "14:02").claim(minh, "SR-1");
  at(desk, "14:03").say(dung, "@ledger new handover");
  desk.ticket({ "SR-1": "call 17:00" });
  expect(rowsOf(desk)).toEqual([
    "SR-1 | call 16:00 | baton 14:00 1 | Dung 14:00 1 | - | Lan 14:01 | open | -",
    "SR-1 | call 16:00 | baton 14:00 1 | Minh 14:02 1 | - | Dung 14:03 | open | -",
    "SR-1 | call 17:00 | baton 14:03 2 | - | - | - | open | -",
  ]);
});

test("a case that the drafter closed comes back unclaimed, and `since` keeps what was open from then on", () => {
  const desk = deskWith({ "SR-1": "call 16:00" });
  desk.claim(dung, "SR-1");
  const closed = at(desk, "14:10").now;
  desk.ticket({});
  desk.say(lan, "@ledger add SR-1 call 16:00");
  const rows = [
    "SR-1 | call 16:00 | baton 14:00 1 | Dung 14:00 1 | - | - | left_out | baton 14:10 2",
    "SR-1 | call 16:00 | Lan 14:10 3 | - | - | - | open | -",
  ];
  expect([rowsOf(desk), rowsOf(desk, closed), rowsOf(desk, closed + 1)]).toEqual([rows, rows, rows.slice(1)]);
});

test("a case is omitted until a person keeps it", () => {
  const desk = deskWith({ "SR-1": "call 16:00", "SR-2": "call 17:00" }, { safeguards: true });
  const fates = () => auditOf(pastOf(desk.ledger)).map(({ fate }) => fate);
  desk.ticket({});
  desk.claim(dung, "SR-1");
  expect(fates()).toEqual(["omitted", "omitted"]);
  desk.ask("keep SR-2");
  expect(fates()).toEqual(["omitted", "open"]);
});

test("history with no id tells of every case, first of those that left last", () => {
  const promises = { "SR-1": "call 16:00", "SR-2": "call 16:00", "SR-3": "call 16:00", "SR-4": "email", "SR-5": "-" };
  const desk = deskWith(promises, { safeguards: true });
  at(desk, "14:01").say(dung, "@ledger claim SR-1 v1\n@ledger claim SR-2 v1\n@ledger claim SR-3 v1");
  at(desk, "14:02").ticket({ "SR-1": "call 17:00", "SR-5": "-" });
  at(desk, "14:03").say(lan, "@ledger release SR-2\n@ledger close SR-5");
  expect(
    desk.ask("history"),
  ).toBe(`Every open case, and the last 30 at most to leave the ticket. For more, write: @ledger history CASE
- SR-5 "-", with no due time: nobody accepted it; closed by Lan at 14:03.
- SR-1 "call 17:00", due 17:00: the claim of Dung went stale at 14:02; open.
- SR-2 "call 16:00", due 16:00: Dung held it until 14:03; left out by the drafter, and still open (R7).
- SR-3 "call 16:00", due 16:00: Dung accepted it at 14:01; left out by the drafter, and still open (R7).
- SR-4 "email", with no due time: nobody accepted it; left out by the drafter, and still open (R7).`);
});

test("history with no id stops at the last 30 cases to leave", () => {
  const desk = deskWith({});
  for (let number = 1; number <= 32; number++) desk.ticket({ [`SR-${number}`]: "-" });
  const ids = desk.ask("history")?.match(/SR-\d+/g);
  expect([ids?.length, ids?.[0], ids?.at(-2), ids?.at(-1)]).toEqual([31, "SR-31", "SR-2", "SR-32"]);
});
