import { describe, expect, test } from "vitest";
import { mentionsIn, TICKET_DOCUMENT } from "../../agents/room.js";
import { playBack } from "../../harness/measure/engine/playback.js";
import { saidBy } from "../../harness/measure/record/room-events.js";
import { block, line, play, scenarioOf } from "./fixtures.js";

const V1 = block(1, line("SR-1"));
const V2 = block(2, line("SR-1", "call 15:30"));

describe("documents", () => {
  test("only its creator edits a document, so the checker cannot touch the ticket", async () => {
    const { room } = (await play([{ draft: V1 }, { review: [] }], { drafter: [V1], checker: ["No findings"] }))
      .playback;
    await expect(room.seat("checker").writeDocument(TICKET_DOCUMENT, "forged")).rejects.toThrow("Only its creator");
    await expect(room.seat("baton").writeDocument("SOP", "forged")).rejects.toThrow("Only its creator");
    const contents = async () => (await room.seat("checker").read()).documents.map(({ content }) => content);
    expect(await contents()).toEqual(["Only a lead refunds.", V1]);
    await room.seat("baton").writeDocument(TICKET_DOCUMENT, V2);
    expect(await contents()).toEqual(["Only a lead refunds.", V2]);
  });
});

describe("joining", () => {
  test("a late joiner sees the whole history, the documents and the ticket", async () => {
    const { requests } = await play([{ say: "SR-1 is with L2." }, { draft: V1 }, { review: [] }], { drafter: [V1] });
    const [drafting, reviewing] = requests.map(({ scene }) => scene);
    expect(drafting?.agents).toEqual(["baton", "ledger"]);
    expect(reviewing).toMatchObject({
      agents: ["baton", "ledger", "checker"],
      instructions: "Hand over before three.",
      documents: [{ name: "SOP", content: "Only a lead refunds." }],
      ticket: V1,
    });
    expect(reviewing?.messages.map(({ from }) => from)).toEqual(["Ha", "Ha", "baton", "ledger", "Ha"]);
  });

  test("the checker hears nothing before its invitation, which is no question to it", async () => {
    const steps = [{ say: "@checker early" }, { say: "!invite-agent @checker" }, { say: "@checker now" }];
    const { requests } = await play(steps, { checker: ["No findings"] });
    expect(requests.map(({ scene }) => scene.request.text)).toEqual(["@checker now"]);
  });

  test("a review invites the checker once", async () => {
    const { log, playback } = await play([{ review: [] }, { review: [] }], { checker: ["No findings"] });
    expect(log.filter((event) => event.type === "joined" && event.member.name === "checker")).toHaveLength(1);
    expect(saidBy("checker", playback.log)).toHaveLength(2);
  });

  test("an agent cannot invite another", async () => {
    const { playback } = await play([{ ask: "Hello?" }], { drafter: ["!invite-agent @checker"] });
    expect(playback.room.member("checker")).toBeUndefined();
  });
});

describe("addressing", () => {
  test.each([
    ["@Baton, and @LEDGER.", ["baton", "ledger"]],
    ["ops@ledger.example, @ledger-2, @checkers, baton", []],
  ])("%s mentions %j", (text, agents) => {
    expect(mentionsIn(text)).toEqual(agents);
  });

  test("a policy lets through only those whom it lists", async () => {
    const steps = [{ from: "Dung", ask: "Mine?" }, { ask: "And mine?" }];
    const { speakers, log } = await play(steps, { drafter: ["Yes."], room: { policy: { baton: ["Ha"] } } });
    expect(speakers).toEqual(["Dung", "Ha", "baton"]);
    expect(log.filter(({ type }) => type === "blocked")).toMatchObject([{ from: { name: "Dung" }, cause: "policy" }]);
  });

  test.each([
    ["people", ["checker"]],
    ["anyone", ["checker", "drafter"]],
  ])("under the policy %s, a checker that mentions @baton brings calls to %j", async (baton, roles) => {
    const script = { checker: ["No findings, @baton."], drafter: ["Thanks."], room: { policy: { baton } } };
    expect((await play([{ review: [] }], script)).requests.map(({ role }) => role)).toEqual(roles);
  });

  test.each([
    [undefined, 5],
    [0, 1],
    [2, 3],
  ])("with the hop limit %s, two agents that answer each other make %i calls a question", async (hops, calls) => {
    const script = { checker: ["No findings @baton"], drafter: ["Sure, @checker?"], room: { hops } };
    const { requests, log } = await play([{ review: [] }, { review: [] }], script);
    expect(requests).toHaveLength(2 * calls);
    expect(log.filter(({ type }) => type === "blocked")).toMatchObject([{ cause: "hops" }, { cause: "hops" }]);
  });
});

describe("holding a reply", () => {
  test("it is written at once, and posted after that many further steps", async () => {
    const steps = [
      { review: [], hold: { checker: 2 } },
      ...["Dung", "Lan", "Dung"].map((from) => ({ from, say: "Hi" })),
    ];
    const { speakers, requests } = await play(steps, { checker: ["No findings"] });
    expect(speakers).toEqual(["Ha", "Ha", "Dung", "Lan", "checker", "Dung"]);
    expect(requests[0]?.scene.messages.map(({ from }) => from)).toEqual(["Ha"]);
  });

  test("a hold past the last step ends with the scenario", async () => {
    const { speakers, documents } = await play([{ draft: V1, hold: { baton: 9 } }, { say: "Well?" }], {
      drafter: [V1],
    });
    expect(speakers).toEqual(["Ha", "Ha", "baton", "ledger"]);
    expect(documents).toEqual([V1]);
  });
});

describe("steps", () => {
  test("a draft step judges a ticket recorded since the last one, and asks for no other", async () => {
    const steps = [
      { draft: V1 },
      { say: "@baton it moved to 15:30" },
      { draft: V2, expect: { result: "recorded", ticket: true, due: { "SR-1": "15:30" } } },
      { draft: block(3, "none"), expect: { closed: ["SR-1"] } },
    ];
    const { requests, passed } = await play(steps, { drafter: [V1, V2, block(3, "none")] });
    expect(requests).toHaveLength(3);
    expect(passed).toEqual([true, true]);
  });

  test("v{current} and v{previous} follow a drafter that skips versions", async () => {
    const steps = [{ draft: V1 }, { draft: V2 }, { say: "v{previous} then v{current}, {{ other }}" }];
    const { log } = await play(steps, { drafter: [block(3, line("SR-1")), block(7, line("SR-1"))] });
    expect(log.at(-1)).toMatchObject({ message: { text: "v3 then v7, {{ other }}" } });
  });

  test("an agent does not act on the ledger's answer to words scripted for it", async () => {
    const { requests, passed } = await play([{ from: "baton", say: block(1, "junk"), expect: { result: "invalid" } }]);
    expect(passed).toEqual([true]);
    expect(requests).toEqual([]);
  });

  test("in an evaluation's story only the ledger answers, and a question is skipped", async () => {
    const steps = [{ say: "@baton @checker hello" }, { draft: V1 }, { ask: "When?" }, { review: [] }];
    const { log, branches } = await playBack(scenarioOf(steps));
    expect(saidBy("baton", log)).toEqual([V1]);
    expect(saidBy("checker", log)).toEqual([]);
    expect(JSON.stringify(log)).not.toContain("When?");
    expect([...branches].map(([step, { playback, truth }]) => [step, playback.ledger.version, truth.version])).toEqual([
      [1, 0, 1],
      [3, 1, 1],
    ]);
  });
});
