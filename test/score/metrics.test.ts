import { describe, expect, test } from "vitest";
import { Names } from "../../agents/chat/names.js";
import { percent } from "../../harness/format.js";
import { type EvalOptions, evaluate, type ModelRequest, type RunResult, rehearse } from "../../harness/index.js";
import { toTerminal } from "../../harness/measure/report/text/pieces.js";
import { summaryPieces } from "../../harness/measure/report/text/summary.js";
import { costOf } from "../../harness/measure/score/spend.js";
import { block, DESK, line, runOf, written } from "../engine/fixtures.js";

/** A family's metrics as `hits/of`. */
const countsOf = ({ metrics }: Pick<RunResult, "metrics">, family: string) =>
  Object.fromEntries(
    Object.entries(metrics)
      .filter(([name]) => name.startsWith(`${family}.`))
      .map(([name, { hits, of }]) => [name.slice(family.length + 1), `${hits}/${of}`]),
  );

const inTurn = (...replies: string[]) => {
  let call = 0;
  return () => replies[call++ % replies.length] ?? "";
};

describe("extraction", () => {
  const TRUTH = [line("A-1"), line("A-2", "text 17:00", "vendor", "Dung"), line("A-3", "-", "a photo"), line("A-4")];
  const drafted = async (drafter: EvalOptions["drafter"], steps: object[] = [{ draft: block(1, ...TRUTH) }]) =>
    evaluate({ ...runOf(written(steps)), drafter, concurrency: 1 });

  test("other words for the same facts are exact", async () => {
    const lines = [
      line("a-4", "PHONE at 4pm", "second line, then vendor"),
      line("A-1", "ring 2026-11-06 16:00"),
      line("A-2", "message 17h00", "NovaSoft", "dũng"),
      line("A-3", "none", "A  Photo."),
    ];
    expect(countsOf(await drafted(() => block(5, ...lines)), "extraction")).toMatchObject({
      exact: "1/1",
      changed: "4/4",
    });
  });

  test("each metric counts what its definition says, and a dropped case misses every field", async () => {
    const lines = [
      line("A-1", "call 2026-11-07 16:00"),
      line("A-2", "call 17:00", "L2"),
      line("A-3", "-", "a photo", "Ha"),
    ];
    const run = await drafted(() => block(1, ...lines, line("X-8"), line("X-9")));
    expect(countsOf(run, "extraction")).toEqual({
      valid: "1/1",
      first_try: "1/1",
      exact: "0/1",
      recall: "3/4",
      precision: "3/5",
      due: "2/4",
      channel: "1/3",
      waiting: "2/4",
      owner: "1/4",
      changed: "0/4",
    });
    expect(run.worst[0]?.problems).toContain("A-2 channel: expected message, got call");
    expect(run.status).toBe(0);
  });

  test("one case too many is not exact", async () => {
    const run = await drafted(() => block(1, ...TRUTH, line("X-9")));
    expect(countsOf(run, "extraction")).toMatchObject({ exact: "0/1", recall: "4/4", precision: "4/5" });
  });

  test("a mended ticket is scored, but is no first try", async () => {
    const run = await drafted(inTurn(block(1, "junk"), block(1, ...TRUTH)));
    expect(countsOf(run, "extraction")).toMatchObject({ valid: "1/1", first_try: "0/1", exact: "1/1" });
    expect(run.anomalies).toEqual({ "refused-block": 1 });
  });

  test.each([
    ["prose", "No idea.", { unreadable: 1 }],
    ["a block refused twice", block(1, ...TRUTH, "junk"), {}],
    ["a cut-off reply", { text: block(1, ...TRUTH), stop: "cut_off" as const }, { cut_off: 1 }],
  ])("%s has no cases, so precision is left out", async (_, reply, misses) => {
    const run = await drafted(() => reply);
    expect(countsOf(run, "extraction")).toEqual({
      ...{ valid: "0/1", first_try: "0/1", exact: "0/1", recall: "0/4", changed: "0/4" },
      ...{ due: "0/4", channel: "0/3", waiting: "0/4", owner: "0/4" },
    });
    expect(run.misses).toEqual(misses);
  });

  const NEXT = [line("A-1", "phone 4pm"), line("A-2", "text 17:30", "vendor", "Dung"), TRUTH[2] ?? "", line("A-5")];
  const TWICE = [{ draft: block(1, ...TRUTH) }, { draft: block(2, ...NEXT) }];

  test.each([
    ["the new ticket", block(2, ...NEXT), "7/7"],
    ["a copy of the last", block(2, ...TRUTH), "4/7"],
    ["only the closure", block(2, ...TRUTH.slice(0, 3)), "5/7"],
    ["nothing", "", "4/7"],
  ])("changed counts cases added, changed or closed: %s", async (_, reply, changed) => {
    expect(countsOf(await drafted(inTurn(block(1, ...TRUTH), reply), TWICE), "extraction").changed).toBe(changed);
  });

  test.each([
    ["recall the vendor", "channels", undefined],
    ["TEXT, not a call", "channels", "message"],
    ["second-line and vendor", "parties", "L2"],
    ["véndor", "parties", undefined],
  ] as const)("the earliest whole word decides, accents kept: %s", (text, list, name) => {
    expect(new Names(DESK[list], true).first(text)).toBe(name);
  });
});

describe("detection", () => {
  const TICKET = { draft: block(1, ...["A-1", "A-2", "A-3", "A-4", "A-5"].map((id) => line(id))) };
  const LABELS = [
    { case: "A-1", kind: "wrong-time" },
    { case: "A-2", kind: "wrong-time" },
    { case: "A-2", kind: "wrong-channel" },
    { case: "A-3", kind: "closed-case" },
    { case: "A-9", kind: "missing-case" },
  ];
  const reviewed = (checker: EvalOptions["checker"], review: object[] = LABELS, more = {}) =>
    evaluate({ ...runOf(written([TICKET, { review }], more)), tracks: ["detection"], checker });

  test("each metric counts what its definition says", async () => {
    const findings = [
      "A-1 [wrong-time]",
      "A-2 [wrong-time]",
      "A-9 [missing-case]",
      "A-4 [wrong-time]",
      "A-4 [closed-case]",
    ];
    const run = await reviewed(() => [...findings, "X-7 [missing-case]", "A-5 [unclaimed]"].join("\n"));
    expect(countsOf(run, "detection")).toEqual({
      valid: "1/1",
      exact: "0/1",
      always_clean: "0/1",
      flagged: "4/5",
      diagnosed: "2/5",
      precision: "3/5",
      false_alarm: "1/2",
      "flagged.wrong-time": "2/2",
      "flagged.wrong-channel": "1/1",
      "flagged.closed-case": "0/1",
      "flagged.missing-case": "1/1",
      "diagnosed.wrong-time": "1/2",
      "diagnosed.wrong-channel": "0/1",
      "diagnosed.closed-case": "0/1",
      "diagnosed.missing-case": "1/1",
    });
  });

  test("naming every kind flags a fault but does not diagnose it", async () => {
    const run = await reviewed(() => "A-1 [wrong-time, wrong-channel]: one of these", LABELS.slice(0, 1));
    expect(countsOf(run, "detection")).toMatchObject({ exact: "1/1", flagged: "1/1", diagnosed: "0/1" });
  });

  test("findings with no kind count as flagged, with a warning", async () => {
    const run = await reviewed(() => "A-1: a\nA-2: b\nA-3: c\nA-9: d");
    expect(countsOf(run, "detection")).toMatchObject({ exact: "1/1", flagged: "5/5", diagnosed: "0/5" });
    expect(run.warnings).toEqual([expect.stringContaining("rougher")]);
  });

  test.each([
    ["No findings", { valid: "1/1", exact: "1/1", false_alarm: "0/5" }],
    ["Seems fine", { valid: "0/1", exact: "0/1" }],
    [
      { text: "No findings", stop: "cut_off" as const },
      { valid: "0/1", exact: "0/1" },
    ],
    ["X-7: off the ticket", { valid: "1/1", exact: "0/1", precision: "0/1", false_alarm: "0/5" }],
  ])("on a clean review, %j scores %j, and what has nothing to count is left out", async (reply, counts) => {
    const run = await reviewed(() => reply, []);
    expect(countsOf(run, "detection")).toEqual({ ...counts, always_clean: "1/1" });
  });

  test("a room's policy cannot turn a checker that was never asked into a silent one", async () => {
    const run = await reviewed(() => "No findings", [], { room: { policy: { checker: ["Lan"] } } });
    expect(countsOf(run, "detection").valid).toBe("1/1");
  });
});

describe("a run", () => {
  const clean = (say: string, tags: string[] = []) =>
    written([{ say }, { draft: block(1, line("A-1")) }, { review: [] }], { tags });
  const byChat = (replies: Record<string, () => string>) => (request: ModelRequest) =>
    replies[request.scene.messages[0]?.text ?? ""]?.() ?? "";
  const tracks = ["detection" as const];

  test("every repeat is a fresh call, and pass^k needs them all to pass", async () => {
    const checker = byChat({
      a: inTurn("No findings"),
      b: inTurn("No findings", "A-1: no", "No findings"),
      c: inTurn(""),
    });
    const run = await evaluate({ ...runOf(clean("a"), clean("b"), clean("c")), tracks, checker, repeat: 3 });
    expect(countsOf(run, "detection")).toMatchObject({ exact: "5/9", "exact.pass^3": "1/3" });
    expect(run.roles.checker?.spend.calls).toBe(9);
  });

  test("neither repeats nor copies of a scenario narrow an interval", async () => {
    const lowOf = async (repeat: number, ...says: string[]) => {
      const run = await evaluate({
        ...runOf(...says.map((say) => clean(say))),
        tracks,
        repeat,
        checker: () => "No findings",
      });
      return run.metrics["detection.exact"]?.low;
    };
    expect(await lowOf(5, "a")).toBeCloseTo(0.025);
    expect(await lowOf(1, "a", "a", "a")).toBeCloseTo(0.025);
    expect(await lowOf(1, "a", "b", "c")).toBeCloseTo(0.025 ** (1 / 3));
  });

  test("an errored trial is in no rate, and leaves the run without a verdict", async () => {
    const down = () => {
      throw new Error("down");
    };
    const checker = byChat({ a: inTurn("No findings"), b: down });
    const run = await evaluate({ ...runOf(clean("a"), clean("b")), tracks, checker, timeout: 0.2 });
    expect(run).toMatchObject({ status: 3, trials: { total: 2, errored: 1 }, misses: {} });
    expect(countsOf(run, "detection")).toMatchObject({ valid: "1/1", exact: "1/1" });
  });

  test("held-out scenarios are shown apart, and the ledger suite stays out of the model figures", async () => {
    const checker = byChat({ a: inTurn("No findings"), b: inTurn("A-1: no") });
    const run = await evaluate({
      ...runOf(clean("a", ["test"]), clean("b"), clean("c", ["ledger-suite"])),
      tracks,
      checker,
    });
    expect(countsOf(run, "detection").exact).toBe("1/2");
    const shown = toTerminal(summaryPieces(run));
    expect(shown).toMatch(/test \(held out\) +other scenarios/);
    expect(shown).toMatch(/detection\.exact +100% \[2–100\] +1\/1 +0% \[0–98\] +0\/1\n +always "No findings" scores/);
    expect(shown).toMatch(/false_alarm \(lower is better\) +0% .* 100% /);
  });

  test("a scenario passes only when every checkpoint does", async () => {
    const status = (complete: boolean) => ({ say: "@ledger status", expect: { complete } });
    const scenarios = [written([status(false)]), written([status(false), status(true)])];
    for (const [family, run] of [
      ["ledger", evaluate],
      ["rehearsal", rehearse],
    ] as const) {
      const result = await run(runOf(...scenarios));
      expect(countsOf(result, family)).toEqual({ scenarios: "1/2" });
      expect(result).toMatchObject({ status: 1, checkpoints: { passed: 2, total: 3 } });
    }
  });

  test("tokens and cost add up, and are absent where a reply that was generated has no counts", async () => {
    const spendOf = async (reply: object) => {
      const checker = () => ({ text: "No findings", stop: "end" as const, ...reply });
      const run = await evaluate({
        ...runOf(clean("a")),
        tracks,
        checker,
        repeat: 2,
        checkerPrice: { input: 2, output: 10 },
      });
      return run.roles.checker?.spend;
    };
    expect(await spendOf({ usage: { input: 1000, output: 50 } })).toMatchObject({
      tokens: { input: 2000, output: 100 },
      cost: 0.005,
    });
    expect(await spendOf({ stop: "cut_off" })).toMatchObject({ tokens: undefined, cost: undefined });
    expect(costOf({ input: 1e6, cached: 5e5, output: 0 }, { input: 2, cached: 1, output: 10 })).toBe(1.5);
  });

  test("a rate is never rounded to all or nothing", () => {
    expect([0, 0.004, 0.775, 0.996, 1].map(percent)).toEqual(["0%", "<1%", "78%", ">99%", "100%"]);
  });
});
