import { describe, expect, test } from "vitest";
import { LedgerAgent } from "../../agents/participants/ledger-agent.js";
import { Drafter } from "../../agents/participants/roles.js";
import { attachedTo, withTickets } from "../../agents/switch/attached.js";
import { postsOf } from "../../agents/switch/posting.js";
import { evaluate } from "../../harness/index.js";
import { Playback } from "../../harness/measure/engine/playback.js";
import { LANGUAGE_CODES, LANGUAGES } from "../../ledger/index.js";
import { block, DESK, line, play, runOf, scenarioOf, textOf, written } from "../engine/fixtures.js";

const desk = { ...DESK, safeguards: true };
const ASK = { say: "@baton ticket please" };
const V1 = block(1, line("SR-1"), line("SR-2"));
const MOVED = "SR-1 | promise: call 17:00 | waiting: L2 | owner: ? | source: Ha 14:40";
const FINDING = "- SR-2 [wrong-time]: it moved";
const status = (expect: object) => ({ say: "@ledger status", expect });

describe("the checker", () => {
  test("reviews each of the drafter's versions unasked, and none of a person's", async () => {
    const steps = [
      ASK,
      status({ findings: ["SR-2"] }),
      { say: "@ledger move SR-1 17:00" },
      ASK,
      status({ findings: [] }),
    ];
    const script = { drafter: [V1, block(3, MOVED, line("SR-2"))], checker: [FINDING, "No findings."] };
    const { requests, passed } = await play(steps, { desk, ...script });
    expect(requests.map(({ role }) => role)).toEqual(["drafter", "checker", "drafter", "checker"]);
    expect(requests[1]?.scene).toMatchObject({ ticket: V1, request: { text: LANGUAGES.en.requests.review } });
    expect(passed).toEqual([true, true]);
  });

  test("waits to be asked without safeguards, and its findings still reach the ledger", async () => {
    const steps = [ASK, status({ findings: [] }), { review: [] }, status({ findings: ["SR-2"] })];
    const { requests, passed } = await play(steps, { drafter: [V1], checker: [FINDING] });
    expect([requests.length, passed]).toEqual([2, [true, true]]);
  });

  test("is not called by the extraction track, which scores what the drafter wrote", async () => {
    const scenario = written(
      [{ say: "SR-1 and SR-2" }, { draft: V1 }, { draft: block(2, line("SR-1"), line("SR-2")) }],
      { desk },
    );
    const { metrics, roles } = await evaluate({
      ...runOf(scenario),
      tracks: ["extraction"],
      drafter: ({ scene }) => block(scene.nextVersion, line("SR-1")),
      checker: () => expect.unreachable(),
    });
    expect(metrics["extraction.recall"]).toMatchObject({ hits: 2, of: 4 });
    expect(roles.checker).toBeUndefined();
  });

  test.each(LANGUAGE_CODES)(
    "ends no finding by an apology, and neither does a person's word, in %s",
    async (language) => {
      const { no_answer, unread } = LANGUAGES[language].notices;
      const steps = [
        ASK,
        { from: "checker", say: no_answer },
        { say: "No findings." },
        status({ findings: ["SR-2"] }),
        { from: "checker", say: `${unread}\nNo findings.` },
        status({ findings: [] }),
      ];
      expect((await play(steps, { desk, drafter: [V1], checker: [FINDING] })).passed).toEqual([true, true]);
    },
  );

  test("posts a long review whole on Switch", () => {
    const review = Array.from({ length: 99 }, (_, at) => `- SR-${at} [wrong-time]: it moved`).join("\n");
    expect([postsOf(review, "checker").length, postsOf(review, "ledger").length]).toEqual([1, 2]);
  });
});

describe("the drafter", () => {
  test("keeps its document in step with people's edits, and with a case that they keep", async () => {
    const steps = [ASK, { say: "@ledger move SR-1 17:00" }, ASK, { say: "@ledger keep SR-2" }];
    const { documents, requests } = await play(steps, {
      desk,
      drafter: [V1, block(3, MOVED)],
      checker: ["No findings."],
    });
    expect(documents).toEqual([V1, block(2, MOVED, line("SR-2")), block(3, MOVED), block(3, MOVED, line("SR-2"))]);
    expect(requests[2]?.scene).toMatchObject({ ticket: documents[1], nextVersion: 3 });
  });

  test("starts afresh when an edit reached the ledger before its ticket", async () => {
    const steps = [ASK, { ...ASK, hold: { baton: 1 } }, { say: "@ledger move SR-1 17:00" }];
    const { documents, requests } = await play(steps, { drafter: [V1, block(2, line("SR-1")), block(3, MOVED)] });
    expect(requests[2]).toMatchObject({
      turns: [{}],
      scene: { ticket: block(2, MOVED, line("SR-2")), nextVersion: 3 },
    });
    expect(documents.at(-1)).toBe(block(3, MOVED));
  });

  test("never posts a ticket that it wrote while a person made an edit, whatever its number", async () => {
    const playback = new Playback(scenarioOf([ASK]));
    const prompts: string[] = [];
    playback.room.agents.baton = new Drafter({
      prompt: { output: "text", body: "" },
      run: async ({ role, scene, question }) => {
        const first = prompts.push(textOf({ role, scene, ...question })) === 1;
        if (first) await playback.speak("Lan", "@ledger add SR-9 call 18:00");
        return { text: first ? block(7, line("SR-1")) : block(2, line("SR-1"), line("SR-9")), stop: "end" };
      },
    });
    await playback.speak("Ha", ASK.say);
    expect(prompts[1]).toContain("  [BATON v1]\n  SR-9 | promise: call 18:00");
    expect([playback.ledger.version, ...playback.ledger.cases.keys()]).toEqual([2, "SR-1", "SR-9"]);
  });
});

test.each(LANGUAGE_CODES)(
  "on Switch, the words of a ledger that runs elsewhere give its receipts, in %s",
  async (language) => {
    const edits = [
      "@ledger add SR-3 -\n@ledger close SR-3\n@ledger move SR-1 17:00",
      ASK.say,
      "@ledger keep SR-2",
      "@ledger claim SR-2 v5",
      "@ledger release SR-2\n@ledger claim SR-1 v5",
      "@ledger new handover",
    ];
    const script = { desk: { ...desk, language }, drafter: [V1, block(5, MOVED)], checker: ["No findings."] };
    const { log } = await play([ASK, ...edits.map((say) => ({ say }))], script);
    const messages = log.flatMap((event) => (event.type === "message" ? [event.message] : []));
    const roster = {
      agents: { baton: "agent:baton", ledger: "agent:ledger", checker: "agent:checker" },
      people: new Map(),
      trustChatAccounts: false,
    };
    const asText = messages.map(({ receipt: _, review: __, ...message }) => ({
      ...message,
      ...attachedTo(message, roster.agents, () => undefined),
    }));
    expect(messages.filter(({ receipt }) => receipt)).toHaveLength(7);
    expect(withTickets(asText, roster, desk.zone)).toEqual(messages);
  },
);

test("a holder who is no longer on the desk loses the claim at the next tick", async () => {
  const { playback } = await play([ASK, { from: "Dung", say: "@ledger claim SR-1 v1" }], { drafter: [V1] });
  const restarted = new Playback(scenarioOf([ASK], { desk: { ...DESK, people: { Ha: "outgoing" } } }));
  const agent = new LedgerAgent(playback.ledger);
  await agent.tick(playback.room.seat("ledger"));
  expect(agent.ledger.claims.size).toBe(1);
  await agent.tick(restarted.room.seat("ledger"));
  expect([agent.ledger.claims.size, restarted.log.at(-1)]).toMatchObject([
    0,
    { message: { text: expect.stringMatching(/^Warning: Dung/) } },
  ]);
});
