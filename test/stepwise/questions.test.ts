import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { Question } from "../../agents/program.js";
import { seeded } from "../../harness/hash.js";
import { evaluate, rehearse } from "../../harness/index.js";
import { answererOf } from "../../harness/measure/engine/model-calls.js";
import { folder, ROOT } from "../support.js";
import {
  fieldsOf,
  LINE,
  OPENING,
  play,
  promptOf,
  RIGHT,
  type Script,
  sceneOf,
  scripted,
  tailOf,
  V1,
} from "./fixtures.js";

describe.each(["drafter", "checker"] as const)("the %s's replies", (role) => {
  const scene = sceneOf([OPENING, `@baton: ${V1}`, "Nora: Vance is happy."]);
  const right = scripted(RIGHT);

  test.each([
    [{ text: "", stop: "refused" }, "refused"],
    [{ text: '{"news":"chat"}', stop: "cut_off" }, "cut_off"],
    [{ text: "It is closed.", stop: "end" }, "unreadable"],
    [{ text: '{"news":"rescheduled"}', stop: "end" }, "unreadable"],
  ] as const)("%j to one question is the agent's miss", async (bad, stop) => {
    const { reply } = await play(role, scene, (question) =>
      tailOf(question).includes("happy") ? bad : right(question),
    );
    expect(reply).toEqual({ text: bad.text, stop });
  });

  test("may be dressed, and in another letter case", async () => {
    const shouting = (question: Question) => right(question).replace(/:"[^"]*"/g, (value) => value.toUpperCase());
    const { reply } = await play(role, scene, (question) => `Sure:\n\`\`\`json\n${shouting(question)}\n\`\`\``);
    expect(reply).toBe(role === "drafter" ? `[BATON v2]\n${LINE}` : "No findings.");
  });

  test("are to questions that all carry a lesson, and have closed schemas", async () => {
    const longer = sceneOf([OPENING, `@baton: ${V1}`, "Nora: Vance is happy.", "Nora: Vance wants a text."]);
    const { asked } = await play(role, longer, {}, { body: `${promptOf()}\nMind the gap.\n` });
    expect(asked.length).toBeGreaterThan(1);
    for (const question of asked) {
      expect(question.system).toMatch(/Mind the gap\.$/);
      const required = fieldsOf(question).map(([field]) => field);
      expect(question.schema).toMatchObject({ type: "object", additionalProperties: false, required });
    }
  });
});

test("a question with one possible answer is not asked", async () => {
  const { reply, asked } = await play("drafter", sceneOf([OPENING]));
  expect(reply).toBe(`[BATON v1]\n${LINE}`);
  expect(asked.map(tailOf).join()).not.toContain("lost sofa");
});

describe("in a run", () => {
  const HANDOVER: Script = {
    "just rang": { news: "rescheduled", time: "ours", told: "yes" },
    "When do I": { request: "question" },
  };
  const roles = (model: (question: Question) => string) => ({
    drafter: model,
    checker: model,
    drafterStrategy: "stepwise" as const,
    checkerStrategy: "stepwise" as const,
    out: join(folder(), "run"),
  });

  test("right answers pass the rehearsal, and the drafter is asked nothing twice", async () => {
    const asked: string[] = [];
    const right = scripted(HANDOVER);
    const drafter = (question: Question) => {
      asked.push(JSON.stringify([question.turns, question.schema]));
      return right(question);
    };
    const run = await rehearse({ ...roles(right), drafter });
    expect(run.checkpoints).toMatchObject({ passed: 18, total: 18 });
    expect(asked.filter((each) => /out on a delivery.*"properties":\{"news"/.test(each))).toHaveLength(1);
    expect(new Set(asked).size).toBe(asked.length);
  });

  test("random answers collapse the scores", async () => {
    const random = seeded("stepwise");
    const guess = (question: Question) =>
      JSON.stringify(
        Object.fromEntries(
          fieldsOf(question).map(([field, { enum: all = [] }]) => [field, all[Math.floor(random() * all.length)]]),
        ),
      );
    const { metrics } = await evaluate({ ...roles(guess), paths: [join(ROOT, "rehearsals/corpus/dev")] });
    expect(metrics["extraction.exact"]?.rate).toBeLessThan(0.25);
    expect(metrics["detection.exact"]?.low).toBeLessThan(metrics["detection.always_clean"].rate);
  });

  test("a prompt with no section is refused before any call", async () => {
    const dir = folder({ "mine.md": "Check the ticket." });
    const never = () => expect.unreachable();
    await expect(
      evaluate({
        ...roles(never),
        paths: [join(ROOT, "rehearsals/handover.yaml")],
        checkerPrompt: join(dir, "mine.md"),
      }),
    ).rejects.toThrow(/mine\.md: The prompt has no section/);
  });
});

test("both roles share the answers of one local model, and of no other", () => {
  const pin = { model: "local:m.gguf", sha256: "1", settings: {} };
  const shares = (a: object, b = a) =>
    answererOf("drafter", { ...pin, ...a }) === answererOf("checker", { ...pin, ...b });
  expect(shares({})).toBe(true);
  expect([
    shares({}, { sha256: "2" }),
    shares({ settings: { temperature: 1 } }),
    shares({ model: "openai:m" }),
  ]).not.toContain(true);
});
