import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test, vi } from "vitest";
import { historyCommand, reportCommand, sinceOf } from "../../harness/cli/commands/ledger.js";
import { saveRoom } from "../../harness/serve/live/room-store.js";
import { withStore } from "../../harness/serve/store/store.js";
import { pastOf } from "../../ledger/index.js";
import { Desk, deskWith, dung, lan } from "../ledger/desk.js";
import { folder } from "../support.js";

/** What a command prints for a room in which the drafter closed SR-2, and a person then moved SR-1. */
async function printed(command: (flags: { store: string }) => Promise<void>): Promise<string> {
  const desk = deskWith({ "SR-1": "call 16:00", "SR-2": '=HYPERLINK("x")\u001b[2J' }, { at: "2025-11-06 14:00" });
  desk.at("2025-11-06 14:05").claim({ ...dung, name: "+Dũng" }, "SR-1");
  desk.at("2025-11-06 14:10").ticket({ "SR-1": "call 16:00" });
  desk.at("2025-11-06 14:20").say(lan, "@ledger move SR-1 17:00");
  const store = join(folder(), "baton.db");
  await withStore(store, (opened) => {
    saveRoom(opened, { room: "desk", zone: desk.zone, language: "en" });
    for (const event of pastOf(desk.ledger))
      opened.run("INSERT INTO ledger_events (room, event) VALUES ('desk', ?)", JSON.stringify(event));
  });
  const spies = [vi.spyOn(process.stdout, "write").mockReturnValue(true)];
  await command({ store });
  const text = spies.flatMap(({ mock }) => mock.calls.map(([written]) => written)).join("");
  vi.restoreAllMocks();
  return text;
}

test("the report gives each case with how it left, and each promise with its claim", async () => {
  expect(await printed(reportCommand)).toBe(`Times are in Asia/Ho_Chi_Minh.

SR-1: open
  "call 16:00", due 2025-11-06 16:00; listed by baton in v1 at 2025-11-06 14:00; accepted by +Dũng on v1 at 2025-11-06 14:05; stale from 2025-11-06 14:20
  "call 17:00", due 2025-11-06 17:00; listed by Lan in v3 at 2025-11-06 14:20; never accepted

SR-2: closed when the drafter left it out, in v2 at 2025-11-06 14:10
  "=HYPERLINK("x")\ufffd[2J", no due time; listed by baton in v1 at 2025-11-06 14:00; never accepted
`);
});

test("in its CSV no text is a formula", async () => {
  const csv = await printed((flags) => reportCommand({ ...flags, csv: true }));
  expect(parse(csv, { bom: true, columns: true })).toMatchObject([
    {
      case: "SR-1",
      accepted_by: "'+Dũng",
      accepted_at: "2025-11-06 14:05",
      stale_at: "2025-11-06 14:20",
      fate: "open",
    },
    { promise: "call 17:00", listed_by: "Lan", accepted_by: "" },
    { promise: `'=HYPERLINK("x")\ufffd[2J`, fate: "left_out", left_at: "2025-11-06 14:10" },
  ]);
});

test("--since leaves out the cases that had left by then", async () => {
  const { rows } = JSON.parse(
    await printed((flags) => reportCommand({ ...flags, json: true, since: "2025-11-06 14:11" })),
  );
  expect(rows).toMatchObject([{ case: "SR-1" }, { case: "SR-1" }]);
});

test("history needs no id", async () => {
  expect(await printed((flags) => historyCommand(undefined, flags))).toMatch(/- SR-2 .* when the drafter left it out/);
});

test.each([
  ["9:30", "2026-11-06 09:30"],
  ["22:00", "2026-11-05 22:00"],
  ["2026-11-01", "2026-11-01 00:00"],
  ["2026-11-01T08:00", "2026-11-01 08:00"],
  ["2026-11-01T01:00:00Z", "2026-11-01 08:00"],
])("at 14:00 in Vietnam, --since %s is %s", (when, at) => {
  expect(sinceOf(when, new Desk())).toBe(new Desk({ at }).now);
});

test.each([
  ["yesterday", /not a time/],
  ["2026-02-30", /not a time/],
  ["", /not a time/],
  ["2026-11-07", /in the future/],
])("--since %j is refused", (when, why) => {
  expect(() => sinceOf(when, new Desk())).toThrow(why);
});
