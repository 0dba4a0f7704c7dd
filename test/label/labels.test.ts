import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { writeScenario } from "../../harness/author/import/write.js";
import { evaluate } from "../../harness/index.js";
import { block, line, scenarioOf, textOf } from "../engine/fixtures.js";
import { folder, mockModel } from "../support.js";
import { CHAT, casesOf, proposed, RIGHT, sitting, WRONG } from "./fixtures.js";

const [DRAFT, REVIEW, FAULT] = ["a.yaml#draft-1", "a.yaml#review-1", "a.yaml#fault-1-1"];
const FAULTS = [
  { case: "SR-1077", kind: "wrong-time" },
  { case: "SR-1078", kind: "missing-case" },
];

test("a corrected draft voids its review, and a perfect checker is right on every label that results", async () => {
  const dir = folder({ "a.yaml": proposed() });
  const { confirm, states, view } = await sitting(dir);
  await confirm(DRAFT, { cases: casesOf(RIGHT) });
  expect(await states()).toEqual([`${DRAFT} confirmed`, `${REVIEW} void`, `${FAULT} open`]);
  expect(await view(REVIEW)).toMatchObject({ labels: [], doubts: [FAULTS[0]] });
  expect(await view(FAULT)).toMatchObject({ cases: casesOf(WRONG), labels: FAULTS });
  await confirm(REVIEW);
  await confirm(FAULT);

  const checker = (request) =>
    textOf(request).includes("promise: call 16:30")
      ? "No findings"
      : FAULTS.map((fault) => `- ${fault.case} [${fault.kind}]: see the chat`).join("\n");
  const run = await evaluate({ paths: [dir], out: join(folder(), "run"), checker, tracks: ["detection"] });
  expect(run.metrics).toMatchObject({
    "detection.exact": { hits: 2, of: 2 },
    "detection.diagnosed": { hits: 2, of: 2 },
  });
});

test("a second correction voids the confirmed review and fault, and the fault's labels follow it", async () => {
  const { confirm, states, view } = await sitting(folder({ "a.yaml": proposed() }));
  await confirm(DRAFT, { cases: casesOf(RIGHT) });
  for (const id of [REVIEW, FAULT]) await confirm(id);
  await confirm(DRAFT, { cases: casesOf([line("SR-1077", "text 16:00", "NovaSoft")]) });
  expect(await states()).toEqual([`${DRAFT} confirmed`, `${REVIEW} void`, `${FAULT} void`]);
  expect((await view(FAULT)).labels.map(({ kind }) => kind)).toEqual(["wrong-channel", "wrong-waiting"]);
});

test("a review that was written with no fingerprint is voided too", async () => {
  const text = proposed().replace(/ +(?:made_for|unconfirmed).*\n/g, "");
  const { confirm, states } = await sitting(folder({ "a.yaml": text }));
  await confirm(DRAFT, { cases: casesOf(RIGHT) });
  expect(await states()).toContain(`${REVIEW} void`);
});

test("an extra case is closed if the chat has it and else invented, and a wrong owner is no fault", async () => {
  const drafted = [line("SR-1077", "call 16:00", "L2", "Lan"), line("SR-1078"), line("SR-9555")];
  const { confirm, view } = await sitting(folder({ "a.yaml": proposed(drafted) }));
  await confirm(DRAFT, { cases: casesOf(WRONG) });
  const { cases, labels } = await view(FAULT);
  expect([cases[0].owner, labels.map(({ kind }) => kind)]).toEqual([null, ["closed-case", "invented-case"]]);
});

test("a promise with no case id whose time is corrected is a wrong time, and a checker can find it", async () => {
  const dir = folder({ "a.yaml": proposed([line("NEW-1")]) });
  const { confirm, view } = await sitting(dir);
  await confirm(DRAFT, { cases: casesOf([line("NEW-1", "call 16:30")]) });
  expect((await view(FAULT)).labels).toEqual([{ case: "NEW-1", kind: "wrong-time" }]);
  await confirm(FAULT);
  const checker = () => "- NEW-1 [wrong-time]: it moved to 16:30";
  const run = await evaluate({ paths: [dir], out: join(folder(), "run"), checker, tracks: ["detection"] });
  expect(run.metrics["detection.exact"]).toMatchObject({ hits: 1, of: 1 });
});

test("a draft confirmed as it is offers no fault, and a finding against it cannot be confirmed", async () => {
  const { confirm, states } = await sitting(folder({ "a.yaml": proposed(RIGHT) }));
  await confirm(DRAFT);
  expect((await confirm(REVIEW)).error.message).toContain("SR-1077 cannot be wrong-time");
  expect(await states()).toEqual([`${DRAFT} confirmed`, `${REVIEW} open`]);
});

test("each row is checked by the ledger, and a ticket that it refuses is not written", async () => {
  const { check, confirm, text } = await sitting(folder({ "a.yaml": proposed() }));
  const [first] = casesOf(WRONG) ?? [];
  const changes = [{ promise: "ring at 4:30pm" }, { id: "sr-1077" }, { id: "SR 2" }, { id: "SR-3", promise: "25:00" }];
  const cases = changes.map((change) => ({ ...first, ...change }));
  expect((await check(DRAFT, { cases })).rows).toMatchObject([
    { id: "SR-1077", due: "16:30" },
    { problem: expect.stringContaining("twice") },
    { problem: expect.stringContaining("letters, digits and hyphens") },
    { problem: expect.stringContaining("25:00") },
  ]);
  expect([(await confirm(DRAFT, { cases })).status, text()]).toEqual([422, proposed()]);
});

test("a case's messages are found by id, digits and name, and what the ticket lacks is listed", async () => {
  const more = ["any news on 1077?", "SR-10770 is spam", "I owe somebody a call at 18:00"].map((say) => ({ say }));
  const { check } = await sitting(folder({ "a.yaml": proposed(WRONG, [], [...CHAT, ...more]) }));
  expect(await check(DRAFT)).toMatchObject({
    about: { "SR-1077": { places: [0, 2, 3] }, "SR-1078": { places: [1] } },
    absent: ["SR-1078", "SR-10770"],
    loose: [5],
  });
});

test("a chat with no label gets the baseline's ticket to correct, and is not written before that", async () => {
  const written = writeScenario(scenarioOf(CHAT), []);
  const dir = folder({ "a.yaml": written });
  const { confirm, states, text, view } = await sitting(dir);
  const { cases, others } = await view(DRAFT);
  expect([cases.map(({ id }) => id), others]).toEqual([["SR-1077", "SR-1078"], []]);
  expect([text(), readdirSync(dir)]).toEqual([written, ["a.yaml"]]);
  await confirm(DRAFT);
  expect(await states()).toEqual([`${DRAFT} confirmed`, `${REVIEW} open`]);
});

test("the tickets on which two drafters disagree come first, and are paid for once", async () => {
  const chatWith = (say: string) => proposed(RIGHT, [], [...CHAT, { say }]);
  const dir = folder({ "a.yaml": chatWith("alike"), "b.yaml": chatWith("one apart"), "c.yaml": chatWith("two apart") });
  const { env, prompts } = await mockModel((prompt, call) => {
    if (call <= 3) return block(1, ...RIGHT);
    if (prompt.includes("two apart")) return block(1, ...WRONG);
    return block(1, line("SR-1077", prompt.includes("one apart") ? "text 16:30" : "ring at 4:30pm"), String(RIGHT[1]));
  });
  vi.stubEnv("OPENAI_BASE_URL", env.OPENAI_BASE_URL);
  onTestFinished(() => void vi.unstubAllEnvs());
  const drafters = ["openai:one", "openai:two"];
  await sitting(dir, { drafters });
  const { call, check } = await sitting(dir, { drafters });

  const drafts = (await call("GET", "")).labels.filter(({ kind }) => kind === "draft");
  expect(drafts.map(({ file, disputed }) => `${file} ${disputed}`)).toEqual([
    "c.yaml true",
    "b.yaml true",
    "a.yaml false",
  ]);
  expect((await check("c.yaml#draft-1")).differences).toEqual([{}, { "SR-1077": ["due"], "SR-1078": ["case"] }]);
  expect((await check("b.yaml#draft-1")).differences).toEqual([{}, { "SR-1077": ["channel"] }]);
  expect([prompts.length, prompts.join().includes("promise: call 16:30")]).toEqual([6, false]);
  expect(readdirSync(dir)).toEqual([".baton-label.json", "a.yaml", "b.yaml", "c.yaml"]);
});

test("a drafter that a limit stopped is asked for the rest at the next start", async () => {
  const dir = folder({ "a.yaml": proposed(), "b.yaml": proposed(WRONG, [], [...CHAT, { say: "bye" }]) });
  const { env, prompts } = await mockModel(() => block(1, ...RIGHT));
  vi.stubEnv("OPENAI_BASE_URL", env.OPENAI_BASE_URL);
  onTestFinished(() => void vi.unstubAllEnvs());
  const onWarning = vi.fn();
  await sitting(dir, { drafters: ["openai:one"], options: { maxCalls: 1, concurrency: 1, onWarning } });
  expect(onWarning).toHaveBeenCalledWith(expect.stringContaining("openai:one lacks 1 ticket"));
  const { view } = await sitting(dir, { drafters: ["openai:one"] });
  expect([(await view("b.yaml#draft-1")).others[0].cases, prompts.length]).toEqual([casesOf(RIGHT), 2]);
});

test("a save is refused once the file has been edited elsewhere", async () => {
  const file = join(folder({ "a.yaml": proposed() }), "a.yaml");
  const { confirm, view } = await sitting(file);
  const { revision } = await view(DRAFT);
  writeFileSync(file, `# mine\n${proposed()}`);
  expect(await confirm(DRAFT, { revision })).toMatchObject({ status: 409, error: { code: "changed_elsewhere" } });
  expect(readFileSync(file, "utf8")).toBe(`# mine\n${proposed()}`);
});
