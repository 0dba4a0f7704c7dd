import { join } from "node:path";
import { expect, test } from "vitest";
import { draftFrom } from "../../harness/author/draft/draft.js";
import { draftJson, draftPieces } from "../../harness/author/draft/output.js";
import type { EvalOptions } from "../../harness/index.js";
import { toTerminal } from "../../harness/measure/report/text/pieces.js";
import { block, line } from "../engine/fixtures.js";
import { folder } from "../support.js";
import { importOf } from "./fixtures.js";

const OPENING = "[14:40] Ha: SR-2001 is waiting on L2. I promised to call at 16:00.";
const TICKET = block(1, line("SR-2001"));

async function draftOf(chat: string, options: EvalOptions = {}) {
  const warnings: string[] = [];
  const run = { out: join(folder(), "run"), onWarning: (each: string) => void warnings.push(each), ...options };
  const draft = await draftFrom((await importOf(chat)).scenario, true, run);
  return { draft, warnings, shown: toTerminal(draftPieces(draft)) };
}

test("a time with no case beside it is pointed out, and the end of an id names its case", async () => {
  const chat = `${OPENING}\n[14:41] Ha: 2001 stays at 16:00\n[14:42] Ha: I owe Mr Walsh a call at 3pm\n[14:43] Ha: bye`;
  const { warnings } = await draftOf(chat, { drafter: () => TICKET });
  expect(warnings.map((each) => each.split("\n").slice(1))).toEqual([["  14:42 Ha: I owe Mr Walsh a call at 3pm"]]);
  expect((await draftOf(OPENING)).warnings).toEqual([]);
});

test.each(["at 3pm EST", "at 20 minutes to 4pm", "at 1530", "in 2 hours", "by EOD"])(
  "a promise %s is pointed out, whoever drafts",
  async (when) => {
    const said = `SR-2001, I promised to call ${when}`;
    const { warnings } = await draftOf(`[14:40] Ha: ${said}`, { drafter: () => TICKET });
    expect(warnings).toEqual([expect.stringContaining(`had to be worked out:\n  14:40 Ha: ${said}`)]);
  },
);

test("what the agents say beside the ticket and the findings is shown", async () => {
  const [note, loose] = ["Mr Walsh has no id, so he is not listed.", "The chat also speaks of a Mr Walsh."];
  const { draft, shown } = await draftOf(OPENING, {
    drafter: () => `\`\`\`text\n${TICKET}\n\`\`\`\n\n${note}`,
    checker: () => `- SR-2001 [wrong-time]: moved\n${loose}`,
  });
  expect(draftJson(draft)).toMatchObject({
    findings: [{ case: "SR-2001" }],
    remarks: { drafter: [note], checker: [loose] },
  });
  expect(shown).toContain(`The drafter also said\n  ${note}\n\nThe checker also said\n  ${loose}`);
});

test("a review that cannot be read is shown as it came", async () => {
  const { draft } = await draftOf(OPENING, { checker: () => "Looks odd to me" });
  expect(draft).toMatchObject({ findings: undefined, remarks: { drafter: [], checker: ["Looks odd to me"] } });
});

test.each(["This message was edited", "Tin nhắn này đã được chỉnh sửa"])(
  "<%s> is no part of a message",
  async (mark) => {
    expect((await importOf(`06/11/2026, 14:40 - Ha: SR-1 at 16:00 <${mark}>`)).lines).toEqual([
      "14:40 Ha: SR-1 at 16:00",
    ]);
  },
);
