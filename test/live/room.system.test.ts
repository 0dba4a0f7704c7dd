import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import type { ChatView } from "../../harness/serve/live/chat-view.js";
import { baton, batonProcess, folder, startBaton } from "../support.js";
import { kill, until } from "./fixtures.js";

const DESK = { "team.desk.yaml": "zone: Europe/Dublin\npeople: { Ha: outgoing, Dung: incoming, Lan: lead }\n" };
const ROOM = ["room", "team.desk.yaml", "--port", "0", "--model", "rules"];

async function open(cwd: string, flags: string[] = [], env = {}) {
  const started = startBaton([...ROOM, ...flags], { cwd, env });
  await until(() => started.output.stdout.includes("Ctrl-C"));
  const links = [...started.output.stdout.matchAll(/(\w+): (http.*)\/room#(.*)/g)];
  const passes = Object.fromEntries(links.map(([, name, , pass]) => [name, pass]));
  const call = (path: string, pass: string, body?: unknown) =>
    fetch(links[0][2] + path, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${pass}` },
      body: JSON.stringify(body),
    });
  const get = async (path: string, pass = "") => (await call(`/api/v1${path}`, pass)).json();
  const view = (): Promise<ChatView> => get("/room", passes.Ha);
  /** Says something, and waits for the last message to match. */
  const say = async (person: string, text: string, answer = /./, more = {}) => {
    expect((await call("/api/v1/room/messages", passes[person], { text, ...more })).status).toBe(201);
    await until(async () => answer.test(String((await view()).messages.at(-1)?.text)));
  };
  const draft = async () => {
    await say("Ha", "SR-1077 is waiting on L2.");
    await say("Ha", "@baton please write the handover ticket.", /^Recorded handover ticket v1/);
  };
  return { ...started, passes, call, get, view, say, draft };
}

test("a room keeps its chat, claims and links across a kill, and the store says who accepted what", async () => {
  const cwd = folder(DESK);
  const first = await open(cwd);
  await first.draft();
  await first.say("Dung", "@ledger claim SR-1077 v1", /Handover complete/);
  const before = await first.view();
  await kill(first, cwd);

  const ledger = (...args: string[]) => baton(["ledger", ...args], { cwd });
  const [status, history, json] = await Promise.all([
    ledger("status"),
    ledger("history", "sr-1077"),
    ledger("history", "SR-1077", "--json"),
  ]);
  expect(status.stdout).toMatch(/^Handover complete on v1.*\n- SR-1077, .*claimed by Dung/);
  expect(history.stdout).toMatch(/\d\d:\d\d Dung accepted/);
  expect(JSON.parse(json.stdout).claims).toMatchObject([{ by: { id: "person:Dung" }, version: 1 }]);

  const second = await open(cwd);
  const after = await second.view();
  expect([second.passes, after.messages.map(({ text }) => text)]).toEqual([
    first.passes,
    before.messages.map(({ text }) => text),
  ]);
  expect(after.board.cases).toMatchObject([{ id: "SR-1077", holder: "Dung" }]);
  await second.say("Lan", "@ledger new handover", /^New handover started/);
  await second.say("Ha", "@ledger claim SR-1077 v1", /claimed by Ha/);
  await second.say("Ha", "@checker please review the current ticket.", /No findings|matches/);

  // The second run's record opens with the claim that the first one took.
  const id = encodeURIComponent((await second.get("/runs")).runs.find(({ state }) => state === "running").id);
  // With no token, a server gives that chat to nobody.
  for (const path of ["", "/trials", `/trials/${encodeURIComponent("handover#live#1")}`, "/bundle"])
    expect((await second.get(`/runs/${id}${path}`)).error.code).toBe("private_run");
  second.child.kill("SIGINT");
  expect(await second.ended).toMatchObject({ status: 0, stderr: "" });
  const third = await open(cwd, ["--new-links"], { BATON_TOKEN: "token" });
  expect((await third.call("/api/v1/room", first.passes.Ha)).status).toBe(401);
  const [{ trial }] = (await third.get(`/runs/${id}/trials`, "token")).rows;
  const [{ moments, calls }] = (await third.get(`/runs/${id}/trials/${encodeURIComponent(trial)}`, "token")).trials;
  const holders = moments
    .flatMap(({ board }) => (board ? [board.cases[0].holder] : []))
    .filter((holder, at, all) => holder !== all[at - 1]);
  expect([holders, calls.map(({ role }) => role)]).toEqual([[null, "Dung", null, "Ha"], ["checker"]]);
  expect(moments.filter(({ text }) => text?.includes("claimed by Ha"))).toHaveLength(1);

  const records = join(cwd, "transcripts");
  const files = readdirSync(records, { recursive: true }).filter((file) => /\.\w+$/.test(file));
  expect(files.length).toBeGreaterThan(3);
  expect(files.filter((file) => statSync(join(records, file)).mode & 0o077)).toEqual([]);
  expect(files.filter((file) => readFileSync(join(records, file), "utf8").includes(first.passes.Ha))).toEqual([]);
});

test("a link speaks for one person and opens nothing else, and one of 50 simultaneous claims wins", async () => {
  const people = Array.from({ length: 50 }, (_, at) => `P${at}`);
  const desk = `zone: UTC\npeople: { Ha: outgoing, ${people.map((name) => `${name}: incoming`).join(", ")} }`;
  const { passes, call, view, say, draft } = await open(folder({ "team.desk.yaml": desk }), [], {
    BATON_TOKEN: "a-token-for-the-viewer",
  });
  expect(new Set(Object.values(passes)).size).toBe(51);
  const statuses = await Promise.all([
    call("/api/v1/room", ""),
    call("/api/v1/room/messages", "guess", { text: "hello" }),
    call("/api/v1/runs", passes.Ha),
    call("/agents/baton/message", passes.Ha, { room_id: "handover", content: "hello" }),
    call("/api/v1/room/messages", passes.Ha, { text: " " }),
    call("/api/v1/room/messages", passes.Ha, { text: "x".repeat(20_001) }),
  ]);
  expect(statuses.map(({ status }) => status)).toEqual([401, 401, 401, 401, 400, 413]);
  await draft();
  await say("P1", "@ledger claim SR-1077 v1", /claimed by P1 /, { from: "P2", sender: "person:P2" });
  await say("P1", "@ledger release SR-1077", /released/);

  await Promise.all(
    people.map((name) => call("/api/v1/room/messages", passes[name], { text: "@ledger claim SR-1077 v1" })),
  );
  await say("Ha", "@ledger history END", /^END/);
  const { messages, board } = await view();
  const round = messages.slice(messages.findIndex(({ text }) => text.includes("released by")) + 1);
  const count = (words: string) => round.filter(({ text }) => text.includes(words)).length;
  expect([count("claimed by"), count("(R4)"), board.cases[0].holder]).toEqual([1, 49, round[0].from]);
});

test("without SQLite, the commands that need it say what to do, and a rehearsal still runs", async () => {
  const cwd = folder({
    ...DESK,
    "hook.mjs": `export const resolve = (name, context, next) => next(name === "better-sqlite3" ? "absent" : name, context);`,
    "hide.mjs": `import { register } from "node:module"; register("./hook.mjs", import.meta.url);`,
  });
  const env = { NODE_OPTIONS: `--import ${pathToFileURL(join(cwd, "hide.mjs"))}` };
  const [room, wire, plain] = await Promise.all(
    [ROOM, ["rehearse", "--wire"], ["rehearse"]].map((args) => batonProcess(args, { cwd, env })),
  );
  for (const { status, stderr } of [room, wire])
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/^[^\n]*need better-sqlite3.*npm install .*better-sqlite3@12/),
    ]);
  expect(plain.status).toBe(0);
});

test("asking a store that is not there makes none", async () => {
  const cwd = folder();
  const { status, stderr } = await baton(["ledger", "status"], { cwd });
  expect([status, stderr, readdirSync(cwd)]).toEqual([2, expect.stringContaining("There is no store"), []]);
});
