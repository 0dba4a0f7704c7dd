import { describe, expect, test } from "vitest";
import { readDraftReply, reviewIn } from "../../agents/replies/index.js";
import { withoutReasoning } from "../../agents/replies/json.js";
import { readReview } from "../../agents/replies/review.js";
import { block, line, play } from "../engine/fixtures.js";
import { CASES, LINES, score, TICKET } from "./scoring.js";

const RIGHT = "- OR-5120 [wrong-time]: moved to 16:45";
const TIME = ["OR-5120 wrong-time"];
const UNREADABLE = "unreadable";

describe("a review", () => {
  test.each([
    ["<think>OR-5120: looks fine.</think> No findings", []],
    [`<think>\nOR-5120: moved.\nOR-5134: email 17:30.\n48213: text.\n</think>\n${RIGHT}`, TIME],
    [`OR-5134: I wonder.\n</think>\n${RIGHT}`, TIME],
    [`OR-5134: email at 17:30 in both.\n\n**Final answer:**\n${RIGHT}`, TIME],
    [`<think>${RIGHT}`, UNREADABLE],
    ['<think></think>\n{"findings":[{"case":"OR-5120","why":"moved","kind":"wrong-time","source":"msg#5"}]}', TIME],
    ['Here you are: {"findings":[{"case":"OR-5120","kind":"Wrong-Time"},]}. Bye.', TIME],
    ['{"findings":[{"case":"OR-5120","kind":"wrong-time"', UNREADABLE],
    ['{"findings":[]}\nor\n{"findings":[{"case":"OR-5120","kind":"wrong-time"}]}', UNREADABLE],
    ["```json\n[]\n```", []],
    [`${RIGHT}\n- OR-5134: no issues`, TIME],
    [`${RIGHT}\n- OR-5134 [OK]: fine\n- 48213 ✅`, TIME],
    [`${RIGHT}\n- OR-5134: the courier said 18:00 but the promise stands. Correct.`, TIME],
    [`${RIGHT}\n- OR-5134: email 17:30 matches the chat, but is still unclaimed`, TIME],
    [`${RIGHT}\n- OR-5134: no wrong-time or wrong-channel here, so it is fine`, TIME],
    [`${RIGHT}\nI checked OR-5134 for wrong-channel too.`, TIME],
    [`${RIGHT}\n- OR-5134: khớp với tin nhắn`, TIME],
    ["OR-5120: matches the chat. No findings", []],
    ["OR-5120: the customer is fine with 16:45", ["OR-5120 -"]],
    ["OR-5120: chat says 16:45, ticket says 16:00, the channel matches", ["OR-5120 -"]],
    ["OR-5120: does not match the chat", ["OR-5120 -"]],
    ["OR-5120: the time moved. Otherwise fine", ["OR-5120 -"]],
    ["- OR-5120 (wrong-time): moved\nNo findings for OR-5134", TIME],
    ["No findings for OR-5134", UNREADABLE],
    ["OR-5134: No findings", UNREADABLE],
    ["No findings for OR-5120, OR-5134 and #48213.", []],
    ['"No findings"', []],
    ["I did not see any difference, so no findings.", []],
    ["No findings. The courier is late, but the promise stands.", []],
    ["No findings. However, OR-5120 should be at 16:45.", UNREADABLE],
    ['I can\'t reply "No findings" here.', UNREADABLE],
    ["I cannot say that ticket v1 matches.", UNREADABLE],
    ["If the ticket is right, write exactly: No findings", UNREADABLE],
    ['Does the ticket agree with the chat? If so, reply "No findings". If not, write one line for each.', UNREADABLE],
    ["The customer wrote:\n> No findings", UNREADABLE],
    ["### OR-5120 [wrong-time]\nIt moved to 16:45.", TIME],
    ["### OR-5120\n- **Kind:** wrong-time\n- **Why:** moved\n\n### OR-5134\nNo issues.", TIME],
    ["## Wrong time\n- OR-5120: moved to 16:45\n\n## Unclaimed\n- OR-5134", TIME],
    ["| Case | Kind | Why |\n|---|---|---|\n| OR-5120 | wrong-time | moved |\n| OR-5134 | - | fine |", TIME],
    ["| OR-5120 | moved to 16:45 | wrong-time |", TIME],
    ["- OR-5120 \\[wrong-time\\]: moved", TIME],
    ["- OR-5120 ［wrong-time］：moved", TIME],
    ["[wrong-time] OR-5120: moved", TIME],
    ["The ticket gives the wrong time for OR-5120.", TIME],
    ["- 5120 [wrong-time]: moved", TIME],
    ["- OR-5120 [wrong-time]: 16:00 is wrong, and OR-5134 has no such move", TIME],
    ["- OR-5120 [wrong-time]: no permission is needed, it is unclaimed", TIME],
    ["- OR-5120, OR-5134 [wrong-time]: both", [...TIME, "OR-5134 wrong-time"]],
    ["OR-5120 [wrong-time]: moved; OR-5134 [closed-case]: done", [...TIME, "OR-5134 closed-case"]],
    ["- #48213 [wrong-channel]: wants a call", ["48213 wrong-channel"]],
    ["Either the call about OR-5120 or that about OR-5134 shows a wrong time.", UNREADABLE],
  ])("%j is read as %j", async (reply, expected) => {
    const [{ valid, reported }] = await score("checker", [reply]);
    expect(valid ? reported : UNREADABLE).toEqual(expected);
  });

  test("it is posted in the clean form, with what else it said", async () => {
    const reply = `<think>hm</think>## Review\n1. **OR-5120** (Wrong time) – moved to 16:45\n2. OR-5134: fine\n\nMr Haddad has no case yet.`;
    const [{ posted }] = await score("checker", [reply]);
    expect(posted).toEqual([`${RIGHT}\n\nMr Haddad has no case yet.`]);
  });
});

const withOwners = (first: string, second: string) =>
  TICKET.replace("owner: ?", `owner: ${first}`).replace("owner: Sam |", `owner: ${second} |`);
const TABLE = [
  "**[BATON v1]**\n\n| Case | Promise | Waiting on | Owner | Source |\n|:--|---|---|---|---|",
  ...CASES.map((each) => `| ${Object.values(each).join(" | ")} |`),
].join("\n");

describe("a draft", () => {
  test.each([
    `<think>\n[BATON v1]\n${LINES[0]}\n</think>\n${TICKET}`,
    `[BATON v1]\n${LINES[0]}\n</think>\n${TICKET}`,
    `${TICKET}\n\nOR-5134 is with Sam. Nobody has taken the others, and one is due at 16:00.`,
    `${TICKET}\n\nNotes:\n- OR-5001 is closed, so I left it out.\n- Invoice INV-77 is on its way.`,
    `${TICKET}\nTell me if anything has changed.`,
    `Here it is: ${TICKET}\n\n${TICKET}`,
    TABLE,
    TICKET.replaceAll(": ", "："),
    withOwners("unassigned", "Sam (not yet claimed)"),
    withOwners("? (nobody took it)", "@sam"),
    TICKET.replace("waiting: -", "waiting: nobody"),
    TICKET.replace("48213", "#48213"),
    TICKET.replace("sms 18:00", "message 18:00"),
    TICKET.replace("sms 18:00", "text 6pm"),
    TICKET.replaceAll(" | ", "\n  - "),
    `Sure. ${JSON.stringify({ action: "Ticket", cases: CASES })}`,
  ])("%j is right at the first try", async (reply) => {
    expect(await score("drafter", [reply])).toMatchObject([{ exact: true, firstTry: true }]);
  });

  test.each([
    TICKET.replace("sms 18:00", "message on WhatsApp 18:00"),
    withOwners("?", "Sam (or Nora)"),
    withOwners("?", "nobody (Sam may)"),
  ])("%j is recorded, and wrong", async (reply) => {
    expect(await score("drafter", [reply])).toMatchObject([{ valid: true, exact: false }]);
  });

  const TWO = `[BATON v1]\n${LINES[0]}\n${LINES[2]}`;
  test.each([
    `${TWO}\n\nOR-5134 - email 17:30, courier`,
    `${TWO}\n\nAlso remember OR-5134.`,
    `${TWO}\n\nOR-5134 is not done.`,
    `${TWO}\nMr Haddad gets a call at 17:00`,
    `${TWO}\n\nOR-5134 | promise: email 17:30`,
    `\`\`\`\n${TWO}\n\`\`\`\nOR-5134, email at 17:30`,
    `${TWO}\n\nClosed:\n${LINES[1]}`,
    `${TWO}\n~~${LINES[1]}~~`,
    `${TWO}\n\n(other cases unchanged)`,
    `${TWO}\n\n**Or:** ${TICKET}`,
    `\`\`\`\n${TICKET}`,
  ])("%j may have lost a case, so it is refused", async (reply) => {
    expect(await score("drafter", [reply])).toMatchObject([{ valid: false, posted: { length: 2 } }]);
  });

  test("it is posted in the clean form, under its other words", async () => {
    const [{ posted }] = await score("drafter", [`<think>hm</think>Here.\n${TABLE}\n\nMr Haddad has no case yet.`]);
    expect(posted).toEqual([`Here.\nMr Haddad has no case yet.\n${TICKET}`]);
  });

  test("a ticket that was only thought of closes nothing", async () => {
    const [first, sketch] = [block(1, line("SR-1"), line("SR-2")), block(2, line("SR-1"))];
    const drafter = [first, `<think>\n\`\`\`\n${sketch}\n\`\`\`\n</think>It is due at 16:00.`];
    const { playback } = await play([{ draft: first }, { ask: "When is SR-1 due?" }], { drafter });
    expect([playback.ledger.version, playback.ledger.cases.size]).toEqual([1, 2]);
  });

  test("a case is claimed with its # too", async () => {
    const steps = [{ draft: block(1, line("48213")) }, { from: "Dung", say: "@ledger claim #48213 v1" }];
    const { playback } = await play(steps, { drafter: [block(1, line("#48213"))] });
    expect([...playback.ledger.claims.keys()]).toEqual(["48213"]);
  });
});

test.each([
  "[THINK]a[/THINK]b",
  "<thinking>a</thinking><answer>b</answer>",
  "<|channel|>analysis<|message|>a<|end|><|start|>assistant<|channel|>final<|message|>b<|return|>",
  "Thinking...\na\n...done thinking.\n\nb",
  "Here is my thought process: a. Here is my response: b",
])("the answer in %j is b", (reply) => {
  expect(withoutReasoning(reply)).toBe("b");
});

test("an empty list of findings beside an error is no review", () => {
  const read = (text: string) => reviewIn({ text, stop: "end" }, { cases: [], nextVersion: 2 }).readable;
  expect(['{"findings":[],"error":"timeout"}', '{"findings":[],"error":null}'].map(read)).toEqual([false, true]);
});

test("a long reply of one kind of mark is still read", () => {
  const scene = { people: [], cases: [], nextVersion: 1 };
  for (const mark of ['{"', "[", "<think>", "A-1 ", "wrong-time ", "- ", "'", "no findings ", "|", "_", "A-1\n"]) {
    const text = mark.repeat(30_000);
    expect(readReview(`${text}\n${RIGHT}`, new Set()).findings.at(-1)?.why).toBe("moved to 16:45");
    expect(readDraftReply({ text: `[BATON v1]\n${text}`, stop: "end" }, scene, false).text).toContain("[BATON v1]");
  }
});
