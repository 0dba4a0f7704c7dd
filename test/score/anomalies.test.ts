import { expect, test } from "vitest";
import { block, line, play } from "../engine/fixtures.js";

const V1 = block(1, line("SR-1"));
const [DRAFT, REVIEW, CLAIM] = [{ draft: V1 }, { review: [] }, { from: "Dung", say: "@ledger claim SR-1 v1" }];
const REMINDER = "- SR-1 [unclaimed]: please claim it";
const second = (...fields: string[]) => ({ drafter: [V1, block(2, line("SR-1", ...fields))] });

test.each([
  ["blocked-mention", [REVIEW], { room: { policy: { checker: ["Lan"] } } }, "blocked"],
  ["hop-limit", [REVIEW], { checker: ["No findings @baton"], room: { hops: 0 } }, "blocked"],
  ["false-reminder", [DRAFT, CLAIM, REVIEW], { checker: [REMINDER] }, "message"],
  ["false-reminder", [DRAFT, REVIEW], { checker: ["- SR-9 [unclaimed]: not on the ticket"] }, "message"],
  ["false-reminder", [DRAFT, { ...REVIEW, hold: { checker: 1 } }, CLAIM], { checker: [REMINDER] }, "message"],
  ["owners-only-version", [DRAFT, DRAFT], second("call 16:00", "L2", "Dung"), "ledger"],
  ["refused-block", [DRAFT], { drafter: [block(1, "junk"), V1] }, "ledger"],
  ["agent-claimed", [DRAFT, REVIEW], { checker: ["@ledger claim SR-1 v1"] }, "ledger"],
  ["agent-published", [DRAFT, REVIEW], { checker: [block(2, "none")] }, "ledger"],
])("%s is listed, with the event that proves it (%#)", async (kind, steps, script, proof) => {
  const { anomalies, log } = await play(steps, { drafter: [V1], ...script });
  expect(anomalies.map((anomaly) => [anomaly.kind, log[anomaly.event]?.type])).toEqual([[kind, proof]]);
});

test.each([
  ["a reminder for a free case", [DRAFT, REVIEW], { checker: [REMINDER] }],
  ["a reminder for a stale claim", [DRAFT, CLAIM, DRAFT, REVIEW], { ...second("call 15:30"), checker: [REMINDER] }],
  ["a new owner with a new time", [DRAFT, DRAFT], second("call 15:30", "L2", "Dung")],
  ["a new owner with a new party", [DRAFT, DRAFT], second("call 16:00", "vendor", "Dung")],
  ["a person's refused claim", [CLAIM], {}],
  ["a person's pasted block", [{ say: V1 }], {}],
])("%s is no anomaly", async (_, steps, script) => {
  expect((await play(steps, { drafter: [V1], ...script })).anomalies).toEqual([]);
});
