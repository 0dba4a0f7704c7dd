import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { compare, evaluate, shifts } from "../../harness/index.js";
import { METRIC_TABLE } from "../../harness/measure/score/metric-table.js";
import { all, checker, corpus, none, numberOf, reviewOf, scenario } from "../gate/runs.js";
import { folder, ROOT } from "../support.js";
import { button, eventually, region, test, textOf, visit } from "./browser.js";

const reportOf = (dir: string, place = "") => `${pathToFileURL(join(dir, "report.html")).href}#${place}`;
const lineOf = (id: string, promise: string, waiting = "L2", owner = "?") =>
  `${id} | promise: ${promise} | waiting: ${waiting} | owner: ${owner} | source: Ha 14:40`;

test("each rate leads, in two clicks, to a trial that shows what counts against it", async () => {
  // Scenario n has fault n, and all else right.
  const FAULTS = [
    "due",
    "channel",
    "waiting",
    "owner",
    "lost",
    "invented",
    "babbles",
    "alarm",
    "silent",
    "misnames",
    "mumbles",
  ];
  const has = (request, fault: string) => FAULTS[numberOf(request)] === fault;
  const drafter = (request) => {
    const [n, is] = [numberOf(request), (fault: string) => has(request, fault)];
    const promise = is("due") ? "call 17:00" : is("channel") ? "email 16:00" : "call 16:00";
    const lines = [
      !is("lost") && lineOf(`SR-${n}`, promise, is("waiting") ? "billing" : "L2", is("owner") ? "Ha" : "?"),
      lineOf(`OK-${n}`, "-"),
      is("invented") && lineOf("ZZ-999", "call 18:00"),
    ];
    return is("babbles") ? "Hello!" : ["[BATON v1]", ...lines.filter(Boolean)].join("\n");
  };
  const reviewer = (request) => {
    const [n, moved] = [numberOf(request), request.turns[0].content.includes("has moved")];
    const found =
      moved &&
      !has(request, "silent") &&
      `- SR-${n} [${has(request, "misnames") ? "closed-case" : "wrong-time"}]: see msg#2`;
    const findings = [found, has(request, "alarm") && `- OK-${n} [wrong-time]: moved`].filter(Boolean);
    return has(request, "mumbles") ? "Hmm." : findings.join("\n") || "No findings";
  };
  const { dir, metrics } = await evaluate({
    paths: [corpus(FAULTS.length)],
    tracks: ["extraction", "detection", "pipeline"],
    drafter,
    checker: reviewer,
    out: join(folder(), "run"),
  });
  const SHOWS = {
    "extraction.valid": /expected a ticket that the ledger records/,
    "extraction.due": /due: expected 16:00, got 17:00|got no line|got none/,
    "extraction.channel": /channel: expected call, got email|got no line|got none/,
    "extraction.waiting": /got billing|got no line|got none/,
    "extraction.owner": /owner: expected|got no line|got none/,
    "extraction.recall": /got no line|got none/,
    "extraction.precision": /ZZ-999: expected no line.*No message names it/,
    "detection.valid": /unreadable/,
    "detection.flagged": /expected wrong-time, got no finding.*msg#2 14:40 Ha: SR-\d+ has moved to 15:00/,
    "detection.diagnosed": /expected wrong-time, got (?:closed-case|no finding)/,
    "detection.false_alarm": /OK-7: expected no finding/,
    "pipeline.dropped": /dropped.*Known-correct SR-\d \| promise: call 16:00.*Written.*We call SR-\d at 16:00/,
    "pipeline.invented": /nobody promised it/,
    "pipeline.false_alarm": /OK-7.*a false alarm/,
    "pipeline.valid": /✕ unreadable/,
    "pipeline.drafted": /the reply was unreadable/,
  };
  const harms = Object.keys(metrics).filter((name) => METRIC_TABLE[name]?.harm && name !== "pipeline.escaped");
  expect(Object.keys(SHOWS)).toEqual(expect.arrayContaining(harms));
  const page = await visit(reportOf(dir));
  for (const [metric, shown] of Object.entries(SHOWS)) {
    await page.getByRole("link", { name: "Overview" }).click();
    await page.locator(`.rate[data-metric="${metric}"] a`).click();
    await textOf(page.locator(".trials").first().locator(".badge").first()).toContain("wrong");
    await page.locator(".trials a").first().click();
    await textOf(page.getByRole("main")).toMatch(shown);
  }
});

test("a comparison has the terminal's counts, and each row opens the two trials that differ", async () => {
  const paths = [
    folder(
      Object.fromEntries(
        [1, 2].map((n) => [
          `s${n}.json`,
          scenario(n, { steps: [...JSON.parse(scenario(n)).steps.slice(0, 2), { from: "Ha", review: [] }] }),
        ]),
      ),
    ),
  ];
  const options = { paths, tracks: ["detection"], plant: true } as const;
  const good = ({ turns }) => reviewOf(turns[0].content);
  const base = await evaluate({ ...options, checker: good, out: join(folder(), "run") });
  const { dir } = await evaluate({
    ...options,
    checker: checker(none),
    baseline: base.dir,
    out: join(folder(), "run"),
  });
  const { named } = await compare(base.dir, dir);
  const page = await visit(reportOf(dir, "view=compare"));
  const broken = region(page, `Broken (${named.length})`);
  for (const [at, { name }] of named.entries()) {
    const row = broken.locator("> details").nth(at);
    if (at > 0) await row.locator("> summary").click();
    await textOf(row).toMatch(new RegExp(`Base . right.*Candidate . wrong.*${name}: expected`));
  }
  expect(named.length).toBeGreaterThan(3);
});

test("of long shifts the worst trial opens, all its chat is in reach, and a citation leads to its message", async () => {
  const paths = shifts({
    desk: join(ROOT, "rehearsals/starter/scenarios/support.desk.yaml"),
    count: 1,
    messages: [700],
    out: join(folder(), "shifts"),
  });
  const { dir } = await evaluate({ paths, tracks: ["extraction"], out: join(folder(), "run") });
  const page = await visit(reportOf(dir, "view=trials&offset=500"));
  await page.locator(".trials li").first().getByRole("link").click();
  await textOf(region(page, "The conversation")).toMatch(/Lines \d+–\d+ of \d+\. Earlier/);
  const citation = page.locator(".evidence a").first();
  const number = (await citation.innerText()).slice(3);
  await citation.click();
  await eventually(() => page.locator(".chat [aria-current] .time small").innerText()).toBe(number);
  await page.keyboard.press("End");
  await button(page, "Earlier").click();
  await textOf(region(page, "The conversation")).toMatch(/Lines \d+–\d+00 of.*Later/);
});

test("a stepwise trial reads as questions and answers, first those about the wrong case", async () => {
  const first = ({ schema }) =>
    JSON.stringify(
      Object.fromEntries(
        Object.entries(schema.properties).map(([field, { enum: choices }]) => [
          field,
          (field === "request" ? "ticket" : choices?.at(-1)) ?? "",
        ]),
      ),
    );
  const paths = [join(ROOT, "rehearsals/starter/scenarios/school-run.yaml")];
  const { dir } = await evaluate({
    paths,
    tracks: ["extraction"],
    drafter: first,
    drafterStrategy: "stepwise",
    checker: checker(all),
    out: join(folder(), "run"),
  });
  const page = await visit(reportOf(dir, "view=trials"));
  await page.locator(".trials a").first().click();
  await textOf(page.locator(".question").first()).toMatch(/OR-530\d.* → \{"/);
});
