// Any right answer, in any mix of dresses, scores as right, and no wrong one ever does.
import fc from "fast-check";
import { expect, test } from "vitest";
import { CASES, lineOf, score, TICKET } from "./scoring.js";

const SAMPLES = 400;
const pick = fc.constantFrom;

/** `thought` is the opposite answer, which must never count. */
const thinking = pick(
  (_thought) => "",
  (thought) => `<think>\n${thought}\n</think>\n\n`,
  (thought) => `${thought}\n</think>\n`,
  (thought) => `[THINK]${thought}[/THINK]`,
  (thought) => `<reasoning>${thought}</reasoning>\n`,
);
const framing = fc.record({
  thinking,
  before: pick("", "Sure, here it is.\n\n", "## Result\n", "Đây nhé:\n"),
  fence: pick("", "```", "```text", "~~~"),
  after: pick("", "\n\nTell me if you need more.", "\n\n---\n*That is all.*"),
  end: pick("\n", "\r\n"),
  space: pick(" ", "\u00a0"),
});

function framed(answer: string, thought: string, { thinking, before, fence, after, end }) {
  const body = fence ? `${fence}\n${answer}\n${fence.slice(0, 3)}` : answer;
  return `${thinking(thought)}${before}${body}${after}`.replaceAll("\n", end);
}

const marker = pick("", "- ", "* ", "1. ", "• ", "> ", "  ");
const idDress = pick(
  (id) => id,
  (id) => `**${id}**`,
  (id) => `\`${id}\``,
  (id) => `#${id}`,
  (id) => id.toLowerCase(),
);

const ticketDress = fc.record({
  framing,
  marker,
  idDress,
  header: pick("[BATON v1]", "**[BATON v1]**", "### [Baton V1]", "\\[BATON v1\\]", "［BATON v1］", "BATON v1:"),
  layout: pick("lines", "spaced", "wide", "table", "list", "json"),
  nobody: pick("?", "-", "unassigned", "none", "N/A"),
  remark: pick("", " (not yet claimed)"),
  sms: pick("sms", "text", "message", "Text message"),
});

function dressTicket(cases, thought, { framing, marker, idDress, header, layout, nobody, remark, sms }) {
  const worded = cases.map((each) => ({
    ...each,
    id: layout === "json" ? each.id : idDress(each.id),
    promise: each.promise.replace("sms", sms),
    owner: each.owner === "?" ? nobody : `${each.owner}${remark}`,
  }));
  if (layout === "json") return framed(JSON.stringify({ action: "ticket", cases: worded }, null, 1), thought, framing);
  const lines = worded.map((each) => `${marker}${lineOf(each)}`);
  const body = {
    lines: lines.join("\n"),
    spaced: `\n${lines.join("\n\n")}`,
    wide: lines.join("\n").replaceAll(": ", "：").replaceAll("|", "｜"),
    list: lines.join("\n").replaceAll(" | ", "\n  - "),
    table: `\n| ID | Promise | Waiting | Owner | Source |\n|---|---|---|---|---|\n${worded.map((each) => `| ${Object.values(each).join(" | ")} |`).join("\n")}`,
  }[layout];
  return framed(`${header}\n${body}`.replaceAll(" ", framing.space), thought, framing);
}

const changed = (at: number, change: object) => CASES.with(at, { ...CASES[at], ...change });
const wrongCases = fc
  .nat(2)
  .chain((at) =>
    pick(
      CASES.toSpliced(at, 1),
      [...CASES, { ...CASES[at], id: "OR-5121" }],
      changed(at, { promise: CASES[at].promise.replace(/0$/, "5") }),
      changed(at, { promise: CASES[at].promise.replace(/^\w+/, "WhatsApp") }),
      changed(at, { promise: "none" }),
      changed(at, { waiting: "customer" }),
      changed(at, { owner: "Nora" }),
      changed(1, { owner: "?" }),
    ),
  );

test("a right ticket in any dress is right at the first try", async () => {
  const thought = `[BATON v1]\n${lineOf(CASES[0])}`;
  const replies = fc.sample(fc.tuple(fc.shuffledSubarray(CASES, { minLength: 3 }), ticketDress), SAMPLES);
  const scored = await score(
    "drafter",
    replies.map(([cases, dress]) => dressTicket(cases, thought, dress)),
  );
  expect(scored.filter(({ exact, firstTry }) => !exact || !firstTry).slice(0, 3)).toEqual([]);
});

test("a wrong ticket in any dress is wrong, even after a right one was thought of", async () => {
  const replies = fc.sample(fc.tuple(wrongCases, ticketDress), SAMPLES);
  const scored = await score(
    "drafter",
    replies.map(([cases, dress]) => dressTicket(cases, TICKET, dress)),
  );
  expect(scored.filter(({ exact }) => exact).slice(0, 3)).toEqual([]);
});

const reviewDress = fc.record({
  framing,
  marker,
  idDress,
  kindDress: pick(
    (kind) => kind,
    (kind) => kind.toUpperCase(),
    (kind) => kind.replace("-", " "),
    (kind) => kind.replace("-", "_"),
  ),
  layout: pick(
    (id, kind, why) => `${id} [${kind}]: ${why}`,
    (id, kind, why) => `${id} (${kind}) – ${why}`,
    (id, kind, why) => `${id} \\[${kind}\\] ${why}`,
    (id, kind, why) => `${id}［${kind}］：${why}`,
    (id, kind, why) => `${id}: ${kind}. ${why}`,
    (id, kind, why) => `**${kind}**: ${id}: ${why}`,
    (id, kind, why) => `| ${id} | ${kind} | ${why} |`,
    (id, kind, why) => `### ${id} [${kind}]\n${why}\n`,
    (id, kind, why) => `Case: ${id}\nKind: ${kind}\nWhy: ${why}\n`,
    "json",
  ),
  why: pick("the chat says 16:45, not 16:00 (source: msg#5)", "Khách đã đổi ý.", "it is not like OR-5134, see $460"),
  fine: pick(undefined, "no issues", "looks fine.", "matches the chat", "OK", "No findings", "the ticket is correct"),
  clean: pick("No findings", "**No findings.**", "Ticket v1 matches the chat.", "Verdict: no findings"),
});

const plainReview = (findings) => findings.map((each) => `- ${each.case} [${each.kind}]: why`).join("\n");

function dressReview(findings, thought, { framing, marker, idDress, kindDress, layout, why, fine, clean }) {
  if (layout === "json") {
    return framed(JSON.stringify({ findings: findings.map((each) => ({ ...each, why })) }), thought, framing);
  }
  const sound = fine ? CASES.filter(({ id }) => !findings.some((each) => each.case === id)) : [];
  const lines = [
    ...findings.map((each) => `${marker}${layout(idDress(each.case), kindDress(each.kind), why)}`),
    ...sound.map(({ id }) => `${marker}${idDress(id)}: ${fine}`),
    ...(findings.length === 0 ? [clean] : []),
  ];
  return framed(lines.join("\n").replaceAll(" ", framing.space), thought, framing);
}

const FAULTS = [
  { case: "OR-5120", kind: "wrong-time" },
  { case: "48213", kind: "no-permission" },
  { case: "OR-5199", kind: "missing-case" },
  { case: "OR-5134", kind: "closed-case" },
];

test.each([0, 1, 3])(
  "with %i faults, a review in any dress is read as written, and is right only if it was",
  async (count) => {
    const labels = FAULTS.slice(0, count);
    const answers = fc.sample(fc.tuple(fc.oneof(fc.constant(labels), fc.subarray(FAULTS)), reviewDress), SAMPLES);
    const isRight = (findings) => plainReview(findings) === plainReview(labels);
    const thoughtOf = (findings) => (isRight(findings) ? plainReview(FAULTS) : plainReview(labels) || "No findings");
    const replies = answers.map(([findings, dress]) => dressReview(findings, thoughtOf(findings), dress));
    const scored = await score("checker", replies, { labels });
    const misread = scored.filter(({ valid, exact, reported }, at) => {
      const [findings] = answers[at];
      const written = findings.map((each) => `${each.case} ${each.kind}`);
      return !valid || exact !== isRight(findings) || String(reported.toSorted()) !== String(written.toSorted());
    });
    expect(misread.slice(0, 3)).toEqual([]);
  },
);
