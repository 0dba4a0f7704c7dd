import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadScenarios } from "../../harness/index.js";
import { baton, folder, ROOT } from "../support.js";
import { exportOf, importOf, shiftsOf, slackPost, tsOf } from "./fixtures.js";

const typed = (lines: string[], options?: object) =>
  shiftsOf(
    exportOf({ "chat.txt": lines.map((line) => `[2026-${line.replace(/:\d\d/, "$&] Ha:")}`).join("\n") }),
    options,
  );

test("a shift has its first minute, runs over midnight, and is named by its handover", async () => {
  const { said } = await typed(["11-05 13:59 a", "11-05 14:00 b", "11-05 22:00 c", "11-06 01:00 d", "11-09 15:00 e"]);
  expect(said).toEqual({
    "2026-11-05-1400.yaml": ["a"],
    "2026-11-05-2200.yaml": ["b"],
    "2026-11-06-1400.yaml": ["c", "d"],
    "2026-11-09-2200.yaml": ["e"],
  });
});

describe("the next shift", () => {
  const OPENED = ["OR-5120 waits on L2, call at 12:00", "OR-5134 waits on billing, email at 19:00"];
  const after = async (...said: string[]) => {
    const earlier = [...OPENED, ...said].map((text, index) => `11-05 ${String(8 + index).padStart(2, "0")}:00 ${text}`);
    return (await typed([...earlier, "11-05 15:00 hello"])).shifts[1];
  };

  test.each([
    ["OR-5120 is closed.", ["OR-5134"]],
    ["Rang her at 09:30. Closing 5120.", ["OR-5134"]],
    ["OR-5120 is closed and OR-5134 is still waiting", ["OR-5134"]],
    ["Is OR-5120 closed?", ["OR-5120", "OR-5134"]],
    ["OR-5120 is not resolved", ["OR-5120", "OR-5134"]],
    ["If she agrees, OR-5120 is closed", ["OR-5120", "OR-5134"]],
    ["OR-5120 is resolved. I will email her the receipt at 17:00.", ["OR-5120", "OR-5134"]],
    ["OR-5120 is resolved. I will send the refund by Friday.", ["OR-5120", "OR-5134"]],
    ["closing it", ["OR-5120", "OR-5134"]],
  ])("after %j has %j open", async (text, open) => {
    expect((await after(text))?.open).toEqual(open);
  });

  test("has the messages of open cases at their own times, and no others", async () => {
    const shift = await after("OR-5120 is closed.", "anyone for coffee?");
    expect(shift?.scenario.steps).toEqual([
      { at: "09:00", from: "Ha", say: OPENED[1] },
      { at: "15:00", from: "Ha", say: "hello" },
    ]);
  });

  test("has a reopened case", async () => {
    expect((await after("OR-5120 is closed.", "5120 rang again, call at 20:00"))?.open).toContain("OR-5120");
  });

  test("sees that a case is closed, when a carried message speaks of it too", async () => {
    const said = (await after("OR-5120 and OR-5134 are both slow", "OR-5120 is closed."))?.scenario.steps;
    expect(said?.map(({ say }) => say)).toContain("OR-5120 is closed.");
  });

  test("has what followed with no id, and a promise that never had one", async () => {
    const earlier = [
      `11-05 09:00 ${OPENED[0]}`,
      "11-05 09:02 she wants a text instead",
      "11-05 12:00 I owe Mrs Doyle a call at 16:00",
    ];
    const { said } = await typed([...earlier, "11-05 15:00 hello"]);
    expect(said["2026-11-05-2200.yaml"]).toEqual([...earlier.map((line) => line.slice(12)), "hello"]);
  });

  test.each([
    "told Mrs Kelly we'd ring her tomorrow at 11",
    "promised Mrs Kelly a call at 4",
    "promised Mrs Kelly a refund by Friday",
    "promised Mrs Kelly a call tomorrow morning",
    "told Mrs Kelly we'd send a new one",
    "hẹn chị Hoa sáng mai gọi lại",
  ])("has %j, and no small talk", async (promise) => {
    const { said } = await typed([`11-05 10:00 ${promise}`, "11-05 11:00 pub on Friday?", "11-05 15:00 hello"]);
    expect(said["2026-11-05-2200.yaml"]).toEqual([promise, "hello"]);
  });

  test.each([
    ["10:00 OR-4008 waits on L2", "13:14 OR-4008 done", "13:15 oops wrong one, that's still open"],
    ["10:00 OR-4007 refund tomorrow 12:00", "13:13 OR-4007 is resolved on the courier's side"],
  ])("has a case whose closing may not hold: %s", async (...earlier) => {
    const { said } = await typed([...earlier, "15:00 hello"].map((line) => `11-05 ${line}`));
    expect(said["2026-11-05-2200.yaml"]).toEqual([...earlier.map((line) => line.slice(6)), "hello"]);
  });

  test("has the history of a closed case that comes up again", async () => {
    const { said } = await typed([
      `11-05 09:00 ${OPENED[0]}`,
      "11-05 10:00 OR-5120 is closed.",
      "11-20 09:00 OR-5120 is back",
    ]);
    expect(said["2026-11-20-1400.yaml"]).toHaveLength(3);
  });

  test("lacks a case that fell quiet, with a warning, unless its date is still to come", async () => {
    const { shifts, warnings } = await typed([
      `11-05 09:00 ${OPENED[0]}`,
      "11-05 12:00 OR-5134: call on 2026-11-25 at 10:00",
      "11-20 09:00 hi",
    ]);
    expect([shifts[1]?.open, warnings]).toEqual([
      ["OR-5134"],
      [expect.stringMatching(/Stopped carrying 1 case.*OR-5120/)],
    ]);
  });

  test("is told of when open cases do not fit", async () => {
    const long = ["OR-5120", "OR-5134"].map((id, hour) => `11-05 1${hour}:00 ${id} ${"words ".repeat(5000)}`);
    const { shifts, warnings } = await typed([...long, "11-05 15:00 hi"]);
    expect([shifts[1]?.open, warnings]).toEqual([
      ["OR-5134"],
      [expect.stringContaining("2026-11-05-2200.yaml lacks OR-5120")],
    ]);
  });

  test("hears of an edit or a deletion when it is made, while the shift before keeps what it saw", async () => {
    const [first, second] = [
      slackPost("05 09:00", "OR-5120 call at 18:00"),
      slackPost("05 10:00", "OR-5134 call at 19:00"),
    ];
    const edit = slackPost("05 15:00", "", {
      subtype: "message_changed",
      message: { ...first, text: "OR-5120 call at 16:00" },
    });
    const deletion = { type: "message", subtype: "message_deleted", ts: tsOf("05 15:10"), deleted_ts: second.ts };
    const { said } = await shiftsOf(exportOf({ "support/2026-11-05.json": [first, second, edit, deletion] }));
    expect(Object.values(said)).toEqual([
      [first.text, second.text],
      [
        first.text,
        second.text,
        `> Ha: ${first.text}\n[edited] OR-5120 call at 16:00`,
        `> Ha: ${second.text}\n[deleted this message]`,
      ],
    ]);
  });
});

describe("daylight saving", () => {
  const table = (...times: string[]) =>
    `time,sender,text\n${times.map((time, index) => `${time},Ha,m${index}`).join("\n")}`;
  const DUBLIN = { zone: "Europe/Dublin", date: undefined };

  test("shifts change by the wall clock on both sides of it", async () => {
    const { said } = await shiftsOf(exportOf({ "a.csv": table("2026-10-24T13:30Z", "2026-10-25T13:30Z") }), DUBLIN);
    expect(Object.keys(said)).toEqual(["2026-10-24-2200.yaml", "2026-10-25-1400.yaml"]);
  });

  test("a time in the repeated hour is exact where a scenario can say so, and told of where not", async () => {
    expect((await importOf(table("2026-10-25T00:50Z", "2026-10-25T01:10Z"), DUBLIN)).warnings).toEqual([]);
    expect((await importOf(table("2026-10-25T00:05Z", "2026-10-25T01:10Z"), DUBLIN)).warnings).toEqual([
      expect.stringContaining("2026-10-25 01:10: Sent after the clocks went back"),
    ]);
    expect((await importOf(table("2026-10-25 01:10"), DUBLIN)).warnings).toEqual([
      expect.stringContaining("this time twice"),
    ]);
  });
});

test("the sample export becomes ten shifts with one desk, and a second import overwrites nothing", async () => {
  const cwd = folder();
  const args = ["import", join(ROOT, "docs/examples/slack-export"), "--channel", "support", "--shifts", "22:00,14:00"];
  const { status, stderr } = await baton([...args, "--out", "s", "--drafter", "rules", "--checker", "rules"], { cwd });
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/Read 70 messages in 5 files: kept 69, left out 1.*Proposed 10 tickets.*baton label s/s),
  ]);
  expect(readdirSync(join(cwd, "transcripts"))).toHaveLength(1);
  const loaded = loadScenarios([join(cwd, "s")]);
  expect(loaded.map(({ scenario }) => scenario.steps.filter((step) => step.unconfirmed).length)).toEqual(
    Array(10).fill(2),
  );
  expect(loaded[0]?.scenario.desk).toMatchObject({ zone: "Europe/Dublin", safeguards: true });
  const text = readFileSync(join(cwd, "s/2027-01-12-1400.yaml"), "utf8");
  expect(text).toMatch(/desk: team.desk.yaml.*left open: OR-5131, OR-5138, OR-5142\./s);
  expect(text).not.toContain("OR-5120");
  expect(await baton([...args, "--out", "s"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("nothing was written"),
  });
});
