import { readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  type AgentProgram,
  type EvalOptions,
  evaluate,
  type ModelRequest,
  replay,
  resume,
} from "../../harness/index.js";
import { storeRequest } from "../../harness/measure/record/store-request.js";
import { storedIn, textOf, turnsOf } from "../../harness/measure/record/texts.js";
import { createApp } from "../../harness/serve/server/app.js";
import { runOf, written } from "../engine/fixtures.js";
import { eventsOf, recordOf, STEPS } from "./fixtures.js";

/** A chat of this many messages, with a review after every tenth. */
const long = (messages: number, padding = "") =>
  written([
    ...STEPS,
    ...Array.from({ length: messages }, (_, n) => [
      { say: `Parcel ${n * 7919} left the depot on van ${n % 13}, and nobody has asked about it so far.${padding}` },
      ...(n % 10 === 9 ? [{ review: [] }] : []),
    ]).flat(),
  ]);

async function reviewed(scenario: object, more: EvalOptions = {}) {
  const requests: ModelRequest[] = [];
  const checker = (request: ModelRequest) => {
    requests.push(request);
    return "No findings";
  };
  const options = { ...runOf(scenario), tracks: ["detection" as const], concurrency: 1, checker, ...more };
  return { ...(await evaluate(options)), requests, checker };
}

function reportIn(dir: string) {
  const [, json] = /id="data">(.*)<\/script>/.exec(readFileSync(join(dir, "report.html"), "utf8")) ?? [];
  return { size: json.length, details: JSON.parse(json).run.details };
}

test("any request is put together again exactly", () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("\n", "\r\n", "\n".repeat(900), "x".repeat(4001)),
  );
  const content = fc.array(piece, { maxLength: 60, size: "max" }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(fc.array(content, { maxLength: 6 }), (contents) => {
      const texts = new Map();
      const turns = contents.map((content) => ({ role: "user" as const, content }));
      const request = storeRequest({ system: "Be brief.", turns }, (event) => texts.set(event.hash, storedIn(event)));
      const lookUp = (hash: string) => texts.get(hash);
      expect(turnsOf(request, lookUp)?.map((hash) => textOf(hash, lookUp))).toEqual(contents);
    }),
    { numRuns: 40 },
  );
});

test("ten times the steps make the record and the report about ten times the size", async () => {
  const [small, large] = [await reviewed(long(70)), await reviewed(long(700))];
  expect(statSync(recordOf(large.dir)).size / statSync(recordOf(small.dir)).size).toBeLessThan(11);
  expect(reportIn(large.dir).size / reportIn(small.dir).size).toBeLessThan(11);
});

test("the report and the server hold a long request whole", async () => {
  const { dir, requests } = await reviewed(long(200));
  const sent = requests.at(-1)?.turns[0]?.content;
  const { trials, texts } = reportIn(dir).details;
  const { trial, calls } = trials.at(-1);
  const [hash] = calls[0].request.turns;
  expect(texts[hash]).toBeInstanceOf(Array);
  expect(textOf(hash, (part) => texts[part])).toBe(sent);

  const app = createApp({ root: dirname(dir) });
  const response = await app.request(`http://127.0.0.1/api/v1/runs/run/trials/${encodeURIComponent(trial)}`);
  expect((await response.json()).texts[hash]).toBe(sent);
});

test("questions that open with the same examples share them, and a replay notices one changed letter", async () => {
  let last = "A";
  const checkerStrategy: AgentProgram = ({ question }, ask) => {
    const examples = ["Q1", "A1", "Q2", "A2"].map((content, at) => ({ role: at % 2 ? "assistant" : "user", content }));
    const content = question.turns[0].content.replace("Parcel 7919 ", `Parcel 7919${last} `);
    return ask("review", { system: "Review.", turns: [...examples, { role: "user", content }] });
  };
  const { dir } = await reviewed(long(100), { checkerStrategy });
  expect(new Set(eventsOf(dir, "reply").map(({ request }) => `${request.opening} ${request.turns.length}`)).size).toBe(
    1,
  );
  expect((await replay(dir, { checkerStrategy })).replay.differingRequests).toBe(0);
  last = "B";
  const { differences } = (await replay(dir, { checkerStrategy })).replay;
  expect(differences.map(({ why }) => why)).toEqual(Array(10).fill(expect.stringMatching(/turn 5 was.*7919A.*7919B/)));
});

test("a resume stores nothing twice", async () => {
  const { dir, checker } = await reviewed(long(200), { maxCalls: 12 });
  expect(await resume(dir, { checker, maxCalls: 20 })).toMatchObject({ status: 0 });
  const hashes = [...eventsOf(dir, "text"), ...eventsOf(dir, "parts")].map(({ hash }) => hash);
  expect(new Set(hashes).size).toBe(hashes.length);
  expect((await replay(dir)).replay.differingRequests).toBe(0);
});

test.each([
  ['"parts":["', '"parts":["0', "missing, repeated or changed"],
  ['"layout":2', '"layout":3', "needs a newer Baton"],
])("a record whose %s became %s is refused", async (was, now, message) => {
  const { dir } = await reviewed(long(60));
  writeFileSync(recordOf(dir), readFileSync(recordOf(dir), "utf8").replace(was, now));
  await expect(replay(dir)).rejects.toThrow(message);
});

test("a run counts what did not fit, by cause and by scenario", async () => {
  const { unfit, warnings, misses, metrics } = await reviewed(long(40, " and so on".repeat(300)), {
    checker: ({ scene }) => {
      const last = scene.messages.findLast(({ number }) => number)?.number;
      return last === 31
        ? { text: "", stop: "too_long" }
        : { text: "No findings", stop: "end", promptCut: last === 21 };
    },
  });
  const once = { [Object.keys(unfit?.too_long ?? {})[0]]: 1 };
  expect(unfit).toEqual({ too_long: once, prompt_cut: once, unread: once });
  expect(misses).toEqual({ too_long: 1 });
  expect(metrics["detection.exact"]).toMatchObject({ hits: 3, of: 4 });
  expect(warnings).toContainEqual(expect.stringMatching(/^1 trial did not fit the model's context .*s0.json \(1\)\.$/));
  expect(warnings).toContainEqual(
    expect.stringMatching(/^1 trial had more chat than an agent reads .*s0.json \(1\)\.$/),
  );
});
