import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { evaluate } from "../../harness/index.js";
import { createApp } from "../../harness/serve/server/app.js";
import { corpus } from "../gate/runs.js";
import { draftArgs, TICKET } from "../runs/fixtures.js";
import { baton, folder, mockModel } from "../support.js";

function served(root: string) {
  const app = createApp({ root });
  const get = (path: string) => app.request(`http://127.0.0.1/api/v1${path}`);
  const json = async (path: string) => {
    const response = await get(path);
    return { status: response.status, ...(await response.json()) };
  };
  return { app, get, json };
}

/** A served folder with the run `week/one`, and beside it a run that is not served. */
async function shelf() {
  const parent = folder();
  const [root, outside] = [join(parent, "runs"), join(parent, "outside")];
  const dir = join(root, "week/one");
  await evaluate({ paths: [corpus(3)], tracks: ["extraction", "detection"], out: dir });
  cpSync(dir, outside, { recursive: true });
  return { root, dir, outside, ...served(root) };
}

const RUN = "/runs/week%2Fone";
const refusal = (status: number, code: string, words = "") => ({
  status,
  error: { code, message: expect.stringContaining(words) },
});

test("the API gives the figures that the command line gives, and pages the trials", async () => {
  const { dir, json } = await shelf();
  const { metrics } = JSON.parse((await baton(["replay", dir, "--json"])).stdout);
  expect(metrics["extraction.exact"].of).toBe(3);
  expect((await json("/runs")).runs).toMatchObject([{ id: "week/one", state: "done" }]);
  expect((await json(RUN)).summary.metrics).toEqual(metrics);
  expect((await json(`${RUN}/replay`)).metrics).toEqual(metrics);
  expect((await json("/compare?base=week/one&candidate=week/one")).comparison.verdict).toBe("unchanged");

  const { total, rows } = await json(`${RUN}/trials?track=detection&offset=2&limit=2`);
  expect([total, rows.length]).toEqual([3, 1]);
  const { trials } = await json(`${RUN}/trials/${encodeURIComponent(rows[0].trial)}`);
  expect(trials).toMatchObject([{ trial: rows[0].trial, calls: [{ role: "checker" }] }]);
});

test("every refusal is an object with a code and a message, which holds no path of the server", async () => {
  const { root, dir, json } = await shelf();
  expect(await json("/nothing")).toEqual(refusal(404, "not_found"));
  expect(await json("/runs/week")).toEqual(refusal(404, "no_such_run"));
  expect(await json(`${RUN}/trials/none`)).toEqual(refusal(404, "no_such_trial"));
  expect(await json(`${RUN}/trials?limit=5000`)).toEqual(refusal(400, "bad_request", "limit"));
  expect(await json(`${RUN}/trials?colour=red`)).toEqual(refusal(400, "bad_request", "colour"));
  expect(await json("/compare?base=week/one")).toEqual(refusal(400, "bad_request", "candidate"));
  expect(await json("/compare?base=a&candidate=b&metric=speed")).toEqual(refusal(400, "bad_request", "speed"));

  appendFileSync(join(dir, "record.jsonl"), "not JSON\n");
  const damaged = await json(RUN);
  expect(damaged).toEqual(refusal(422, "bad_input", "record.jsonl"));
  expect(damaged.error.message).not.toContain(root);
});

test("nothing outside the runs' folder is served, by path or by link", async () => {
  const { root, dir, outside, app, json } = await shelf();
  symlinkSync(outside, join(root, "linked"));
  expect((await json("/runs")).runs.map(({ id }) => id)).toEqual(["week/one"]);
  for (const id of ["../outside", "week/../../outside", "..\\outside", outside, "linked", "week/one\0"]) {
    const name = encodeURIComponent(id);
    const paths = ["", "/trials", "/replay", "/bundle"].map((route) => `/runs/${name}${route}`);
    for (const path of [...paths, `/compare?base=${name}&candidate=week/one`]) {
      expect(await json(path), path).toEqual(refusal(404, "no_such_run"));
    }
  }
  expect((await app.request("http://127.0.0.1/week/one/run.json")).status).toBe(404);

  for (const name of ["record.jsonl", "pins"]) {
    rmSync(join(dir, name), { recursive: true });
    symlinkSync(join(outside, name), join(dir, name));
    expect(await json(`${RUN}/bundle`)).toEqual(refusal(403, "linked_file", name));
  }
});

test("the evidence bundle replays with no model and no scenario file, and holds only the run's own files", async () => {
  const { env, prompts } = await mockModel((_, call) => (call === 1 ? TICKET.replace("16:00", "17:00") : TICKET));
  const { args, out } = draftArgs(3, "--json");
  const { metrics } = JSON.parse((await baton(args, { env })).stdout);
  expect(metrics["extraction.exact"]).toMatchObject({ hits: 2, of: 3 });
  const root = folder();
  cpSync(out, join(root, "run"), { recursive: true });
  writeFileSync(join(root, "run/notes.txt"), "private");
  const bundle = Buffer.from(await (await served(root).get("/runs/run/bundle")).arrayBuffer());
  for (const gone of [out, root, args[1]]) rmSync(gone, { recursive: true });

  const cwd = folder();
  execFileSync("tar", ["-xz"], { cwd, input: bundle });
  expect(readdirSync(join(cwd, "run"))).not.toContain("notes.txt");
  const { status, stdout } = await baton(["replay", "run", "--json"], { cwd, env });
  expect([status, JSON.parse(stdout).metrics, prompts.length]).toEqual([0, metrics, 3]);
});
