import { expect, test, vi } from "vitest";
import { folder, startBaton } from "../support.js";
import { latch, project, rightAnswer, routine, story, until } from "./fixtures.js";

const coordination = { leases: ["gpu"], advisories: { vendors: ["checker"] } };
const refusal = (status: number, code: string) => ({ status, body: { error: { code } } });

test("the API fires a declared routine once at a time, and resumes only that routine's runs", async () => {
  const gate = latch();
  const { serve, logged, prompts } = await project({
    answer: async (prompt, call) => {
      if (call === 2) await gate.opened;
      return rightAnswer(prompt);
    },
  });
  const first = await serve();
  expect(await first.call("/routines/weekly/fire", {})).toMatchObject(refusal(404, "not_declared"));
  expect(await first.call("/routines/nightly/fire", { checker: "command:id" })).toMatchObject(
    refusal(400, "bad_request"),
  );
  const { status, body } = await first.call("/routines/nightly/fire", {});
  expect(status).toBe(202);
  expect(await first.call("/routines/nightly/fire", {})).toMatchObject(refusal(409, "busy"));
  await until(() => prompts.length === 2);
  first.child.kill("SIGTERM");
  expect((await first.ended).status).toBe(0);
  expect(logged("run.ended")).toMatchObject([{ detail: { status: 3 } }]);

  const { call } = await serve();
  expect(await call("/routines/nightly/resume", { run: "../elsewhere" })).toMatchObject(refusal(422, "bad_input"));
  expect((await call("/routines/nightly/resume", body)).status).toBe(202);
  await until(() => logged("run.ended").length === 2);
  const [{ runs }] = (await call("/routines")).body.routines;
  expect(runs).toMatchObject([{ run: body.run, status: 0, metrics: { "detection.exact": { rate: 1 } } }]);
});

test("the API leases declared scopes, publishes on declared topics, and logs no token", async () => {
  const { serve, store } = await project({ routines: { nightly: routine({ coordination }) } });
  const { call, output } = await serve();
  expect(await call("/leases/routine:nightly/acquire", { holder: "a" })).toMatchObject(refusal(404, "not_declared"));
  const { body: a } = await call("/leases/gpu/acquire", { holder: "a", seconds: 600 });
  const { body: b } = await call("/leases/gpu/acquire", { holder: "b", seconds: 600 });
  expect([a.state, b.state]).toEqual(["held", "waiting"]);
  expect(await call("/leases/gpu/release", { token: "guess" })).toMatchObject(refusal(409, "not_owner"));
  await call("/leases/gpu/release", { token: a.token });
  expect(await call("/leases/gpu/renew", { token: a.token })).toMatchObject(refusal(409, "not_owner"));
  expect((await call("/leases/gpu/renew", { token: b.token })).body).toEqual({ state: "held" });

  const advisory = { topic: "vendors", publisher: "Ines", text: "ETAs are off", provenance: "a call" };
  expect(await call("/advisories", { ...advisory, topic: "other" })).toMatchObject(refusal(404, "not_declared"));
  const { id } = (await call("/advisories", advisory)).body;
  expect(await call(`/advisories/${id}/retract`, { publisher: "Sam" })).toMatchObject(refusal(422, "bad_input"));
  expect((await call("/routines")).body.advisories).toMatchObject([advisory]);
  await call(`/advisories/${id}/retract`, { publisher: "Ines" });
  const view = (await call("/routines")).body;
  expect(view.advisories).toEqual([]);
  expect(JSON.stringify([view, output, store.events()])).not.toContain(b.token);
});

test("the API gates a proposed lesson, once", async () => {
  const { serve, run, logged } = await project({ files: { "source.yaml": story(90) } });
  await run("eval", "source.yaml", "--out", "first");
  await run("lesson", "propose", "nightly", "--role", "checker", "--from", "first", "--text", "Be careful.");
  const { call } = await serve();
  expect(await call("/lessons/2/gate", {})).toMatchObject(refusal(404, "no_such_lesson"));
  expect((await call("/lessons/1/gate", {})).status).toBe(202);
  await until(() => logged("lesson.judged").length === 1);
  expect((await call("/routines")).body.lessons).toMatchObject([{ state: "ARCHIVED" }]);
  expect(await call("/lessons/1/gate", {})).toMatchObject(refusal(409, "settled"));
});

test("a gate with a refused key answers with the error, and the lesson shows it", async () => {
  const { serve, run } = await project({ files: { "source.yaml": story(90) }, answer: () => ({ status: 401 }) });
  await run("eval", "source.yaml", "--out", "first");
  await run("lesson", "propose", "nightly", "--role", "checker", "--from", "first", "--text", "Be careful.");
  const { call } = await serve();
  const { status, body } = await call("/lessons/1/gate", {});
  const { evidence } = await vi.waitUntil(
    async () => (await call("/routines")).body.lessons.find((each) => each.evidence),
    60_000,
  );
  expect(evidence).toMatchObject({ complete: false, why: expect.stringContaining("OPENAI_API_KEY") });
  // On a busy machine the answer may come before the model's.
  if (status !== 202) expect([status, body.error.message]).toEqual([422, evidence.why]);
});

test("a server with no baton.yaml says so", async () => {
  const { output } = startBaton(["serve", ".", "--port", "0"], { cwd: folder() });
  const url = await until(() => /http:\S+/.exec(output.stdout)?.[0]);
  expect(await (await fetch(`${url}/api/v1/routines`)).json()).toMatchObject({ error: { code: "no_config" } });
});
