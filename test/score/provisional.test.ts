import { expect, test } from "vitest";
import { evaluate } from "../../harness/index.js";
import { runOf } from "../engine/fixtures.js";

const ticket = (version: number, promises: Record<string, string>): string =>
  [
    `[BATON v${version}]`,
    ...Object.entries(promises).map(
      ([id, promise]) => `${id} | promise: ${promise} | waiting: - | owner: ? | source: Ha 14:00`,
    ),
  ].join("\n");

const KNOWN = { "SR-1": "call 15:00", "NEW-1": "call 16:00", "NEW-2": "email 17:00" };
const CHAT = {
  at: "14:00",
  from: "Ha",
  say: "SR-1 gets a call at 15:00. Mr Haddad gets one at 16:00, and Ms Rao an email at 17:00.",
};

/** The counts of a track's last trial, when the agents give these replies. */
async function countsOf(
  track: "extraction" | "detection" | "pipeline",
  steps: object[],
  drafted: string,
  review = "No findings.",
) {
  const desk = { zone: "UTC", people: { Ha: "outgoing" }, channels: { call: [], email: [] } };
  let counts: Record<string, string> = {};
  await evaluate({
    ...runOf({ format: 1, date: "2027-01-15", desk, steps: [CHAT, ...steps.map((step) => ({ from: "Ha", ...step }))] }),
    tracks: [track],
    concurrency: 1,
    drafter: () => drafted,
    checker: () => review,
    onEvent: (event) => {
      if (event.type !== "result") return;
      counts = Object.fromEntries(
        Object.entries(event.counts).map(([name, count]) => [name.replace(`${track}.`, ""), count?.join("/")]),
      );
    },
  });
  return counts;
}

test.each([
  ["under other numbers", { "NEW-7": "email 17:00", "NEW-2": "call 16:00" }, { exact: "1/1", recall: "3/3" }],
  ["dropped", {}, { exact: "0/1", recall: "1/3" }],
  ["by another channel", { "NEW-1": "email 16:00", "NEW-2": "email 17:00" }, { recall: "3/3", channel: "2/3" }],
  [
    "of the same name at another time",
    { "NEW-1": "call 16:30", "NEW-2": "email 17:00" },
    { recall: "2/3", precision: "2/3" },
  ],
  ["listed twice", { "NEW-1": "call 16:00", "NEW-2": "call 16:00" }, { recall: "2/3", precision: "2/3" }],
  [
    "under an id that was made up",
    { "HADDAD-1": "call 16:00", "NEW-1": "email 17:00" },
    { recall: "2/3", precision: "2/3" },
  ],
])("a draft with promises %s", async (_, promises, counts) => {
  const drafted = ticket(1, { "SR-1": "call 15:00", ...promises });
  expect(await countsOf("extraction", [{ draft: ticket(1, KNOWN) }], drafted)).toMatchObject(counts);
});

test("a finding that quotes the ticket's wrong time catches the promise", async () => {
  const drafted = ticket(1, { ...KNOWN, "NEW-1": "call 18:00" });
  const review = "- NEW-1 [wrong-time]: The ticket says 18:00, two hours after what Ha promised at 14:00.";
  expect(await countsOf("pipeline", [{ draft: ticket(1, KNOWN) }], drafted, review)).toMatchObject({ caught: "1/1" });
});

test("two promises at one time are told apart by their channels", async () => {
  const steps = [{ draft: ticket(1, { "NEW-1": "call 16:00", "NEW-2": "email 16:00" }) }];
  const drafted = ticket(1, { "NEW-1": "email 16:00", "NEW-2": "call 16:00" });
  expect(await countsOf("extraction", steps, drafted)).toMatchObject({ exact: "1/1" });
});

test.each([
  [{ "NEW-5": "call 16:00", "NEW-6": "email 17:00" }, "0/1"],
  [{ "NEW-1": "email 17:00" }, "1/1"],
])("a closed promise is closed only when no name lists it: %j", async (promises, changed) => {
  const steps = [{ draft: ticket(1, KNOWN) }, { draft: ticket(2, { "SR-1": "call 15:00", "NEW-2": "email 17:00" }) }];
  expect(await countsOf("extraction", steps, ticket(2, { "SR-1": "call 15:00", ...promises }))).toMatchObject({
    changed,
  });
});

test.each([
  ["- NEW-9 [missing-case]: Ms Rao is owed an email at 5pm", "1/1", "1/1"],
  ["- NEW-1 [missing-case]: Ms Rao, promised at 14:00 (source: Ha 14:05)", "1/1", "1/1"],
  ["- NEW-2 [missing-case]: Ha promised a call about a refund", "0/1", "0/1"],
  ["- NEW-2 [missing-case]: a call at 19:00", "0/1", "0/1"],
  ["- NEW-2 [missing-case]: Ms Rao\n- NEW-3 [missing-case]: somebody", "1/1", "1/2"],
  ["- NEW-1 [wrong-time]: it moved", "0/1", "0/1"],
])("a review of a ticket that lacks a promise: %j", async (review, flagged, precision) => {
  const steps = [
    { draft: ticket(1, { "SR-1": "call 15:00", "NEW-1": "call 16:00" }) },
    { review: [{ case: "NEW-2", kind: "missing-case" }] },
    { draft: ticket(2, KNOWN) },
  ];
  expect(await countsOf("detection", steps, "", review)).toMatchObject({ flagged, precision });
});

test.each([
  ["- NEW-2 [missing-case]: the call at 16:00", { caught: "1/1", false_alarm: "0/2" }],
  ["- NEW-1 [wrong-time]: it moved", { caught: "0/1", false_alarm: "1/2" }],
])("the pipeline follows a promise under the drafter's name for it: %j", async (review, counts) => {
  const drafted = ticket(1, { "SR-1": "call 15:00", "NEW-1": "email 17:00" });
  expect(await countsOf("pipeline", [{ draft: ticket(1, KNOWN) }], drafted, review)).toMatchObject({
    wrong: "1/3",
    ...counts,
  });
});
