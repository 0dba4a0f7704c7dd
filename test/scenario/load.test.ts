import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { evaluate, loadScenarios } from "../../harness/index.js";
import { playBack } from "../../harness/measure/engine/playback.js";
import { loadDesk } from "../../harness/scenario/load.js";
import { scenarioOf } from "../engine/fixtures.js";
import { folder } from "../support.js";

const GOOD = `format: 1
date: 2026-11-06
desk:
  zone: Asia/Ho_Chi_Minh
  people: { Ha: outgoing, Dung: incoming }
  documents: { SOP: Be kind., Open cases: 0042 }
steps:
  - { at: "14:40", from: Ha, say: Hello }
  - from: Dung
    draft: |
      [BATON v1]
      0042 | promise: call 16:00 | waiting: L2 | owner: ? | source: Ha
    expect:
      result: recorded
      holders: { 0042: null }
  - at: "14:50"
    from: Ha
    review:
      - { case: 0042, kind: wrong-time }
`;

const load = (text: string) => loadScenarios([join(folder({ "s.yaml": text }), "s.yaml")]);

test.each([
  ["format: 1", "format: 3", 1, "newer Baton"],
  ["date: 2026-11-06", "date: 2026-02-30", 2, "Write the date like"],
  ["date: 2026-11-06", "title: Undated", 1, '"date" is missing'],
  ["Ho_Chi_Minh", "Atlantis", 4, "Unknown time zone"],
  ["Dung: incoming", "Dung: incoming, Ledger: lead", 5, "agent's name"],
  ["Be kind.", "{ file: gone.md }", 6, "There is no file"],
  ["SOP:", "Current handover ticket:", 6, "@baton's own document"],
  ['at: "14:40", ', "", 8, "The first step needs a time"],
  ["say: Hello", "sya: Hello", 8, 'Unknown key "sya". Use: at, from, say'],
  ["say: Hello", "say: Hello, ask: Why", 8, "exactly one of"],
  ["say: Hello", "say: @ledger status", 8, "put quotes"],
  ["from: Dung", "from: Dong", 9, `Unknown person "Dong". Add them to the desk's people, or use: Ha, Dung.`],
  ["from: Dung", "from: baton", 9, "on a say step"],
  ["call 16:00", "call 25:00", 10, "The ledger refuses this known-correct ticket"],
  ["0042: null", "0042: Mia", 13, 'Unknown person "Mia"'],
  ["result: recorded", "reslt: recorded", 14, 'Unknown key "reslt"'],
  ["result: recorded", "result: accepted", 14, 'Unknown result "accepted". Use one of:'],
  ["result: recorded", "says: []", 14, "checks nothing"],
  ['"14:50"', '"14:30"', 16, 'For the next day write "2026-11-07 14:30"'],
  ["wrong-time", "late", 19, 'Unknown kind "late". Use one of: wrong-time'],
])("%j mistyped as %j is an error on line %i", (right, wrong, line, message) => {
  const loading = () => load(GOOD.replace(right, wrong));
  expect(loading).toThrow(`s.yaml:${line}: `);
  expect(loading).toThrow(message);
});

test("a case id keeps its zeros, whatever the line ends", () => {
  const [loaded] = load(`\ufeff${GOOD.replaceAll("\n", "\r\n")}`);
  expect(loaded?.scenario.steps[2]?.review).toEqual([{ case: "0042", kind: "wrong-time" }]);
  expect(loaded?.warnings).toEqual([]);
});

test("a known-correct owner who is not at the desk is a warning", () => {
  expect(JSON.stringify(load(GOOD.replace("owner: ?", "owner: Marke"))[0]?.warnings)).toContain("Marke");
});

test("a label that contradicts the ticket in force is a warning on its line", () => {
  expect(load(GOOD.replace("wrong-time", "missing-case"))[0]?.warnings).toEqual([
    expect.stringContaining("s.yaml:19: 0042 is on the ticket"),
  ]);
});

test("a folder means every scenario below it once, desk files aside, with paths relative to each file", () => {
  const dir = folder({
    "a.yaml": GOOD,
    "deep/b.yml": GOOD.replace(/desk:.*steps:/s, "desk: ../desks/x.desk.yaml\nsteps:"),
    "desks/x.desk.yaml": "zone: UTC\npeople: { Ha: lead, Dung: lead }\ndocuments: { SOP: { file: sop.md } }",
    "desks/sop.md": "From a file.\n",
  });
  const loaded = loadScenarios([dir, join(dir, "a.yaml")]);
  expect(loaded.map(({ name, scenario }) => [basename(name), scenario.desk.documents.SOP])).toEqual([
    ["a.yaml", "Be kind."],
    ["b.yml", "From a file."],
  ]);
});

test("every faulty file is reported before any model is called", async () => {
  const dir = folder({ "a.yaml": GOOD, "b.yaml": "steps: [", "c.yaml": GOOD.replace("from: Dung", "from: X") });
  let calls = 0;
  const run = evaluate({ paths: [dir], out: join(folder(), "run"), drafter: () => String(calls++) });
  await expect(run).rejects.toThrow(/b\.yaml:1: .*\n.*c\.yaml:9: /);
  expect(calls).toBe(0);
});

test("the clock stands without `at`, and steps over midnight with it", async () => {
  const steps = [{ at: "23:50" }, {}, { at: "0:10" }, { at: "2026-11-08 09:00" }].map((step) => ({
    ...step,
    say: "Hi",
  }));
  const { log } = await playBack(scenarioOf(steps));
  expect(log.flatMap((event) => (event.type === "step" ? [event.at] : []))).toEqual(
    ["06T23:50", "06T23:50", "07T00:10", "08T09:00"].map((local) => Date.parse(`2026-11-${local}+07:00`)),
  );
});

test.each([
  ["Open cases: 0042", "Open cases: 0024", [/:10: Nobody has mentioned 0042/]],
  ["{ case: 0042, kind: wrong-time }", "{ case: 0099, kind: missing-case }", [/:19: Nobody has mentioned 0099/]],
  [
    '{ at: "14:40", from: Ha, say: Hello }',
    'at: "14:40"\n    from: Ha\n    say: 0042 and #48213',
    [/:10: "#48213" is read as/],
  ],
])("%j as %j gets the warnings %s", (from, to, expected) => {
  expect(load(GOOD.replace(from, to))[0]?.warnings).toEqual(expected.map((each) => expect.stringMatching(each)));
});

test("a faulty label and a file of another kind are each told what is wrong", () => {
  expect(() => load(GOOD.replace("0042 |", "00_42 |"))).toThrow(/On its line 2: .* and hyphens\.$/);
  expect(() => load(GOOD.replace("draft: |", "draft:"))).toThrow('A ticket goes below "draft: |"');
  expect(() => load("format: 1\nroutines: {}")).toThrow("This holds routines");
  const dir = folder({ "chat.txt": "[14:40] Ha: hi", "s.yaml": GOOD });
  expect(() => loadScenarios([join(dir, "chat.txt")])).toThrow("baton import");
  expect(() => loadDesk(join(dir, "s.yaml"))).toThrow("This is a scenario");
});
