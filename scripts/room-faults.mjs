// Five people send commands to the built `baton room` while it is killed, paused, out of disk, and without its model.
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { namesOf } from "../dist/agents/chat/names.js";
import { seeded } from "../dist/harness/hash.js";
import { emptyLedger, LANGUAGES, respond, seatChecker } from "../dist/ledger/index.js";

const PEOPLE = { Ana: "outgoing", Bo: "incoming", Cy: "incoming", Di: "incoming", Ed: "lead" };
const CASES = Array.from({ length: 12 }, (_, at) => `SR-${at + 1}`);
const ASK = LANGUAGES.en.requests.draft;
const APOLOGY = LANGUAGES.en.notices.no_answer;
const PATIENCE_MS = 120_000;
// It is so far ahead that no reminder fires, and the stored chat alone decides every event.
const promiseAt = (hour) => `call 2099-01-05 ${hour}:30`;

async function until(what, holds) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(20)) {
    const value = await holds();
    if (value) return value;
  }
  assert.fail(`Gave up waiting for ${what}.`);
}

/** A mock of Chat Completions. It answers with the status in `failing`, if there is one. */
async function startModel() {
  const cases = CASES.slice(0, 8).map((id) => ({
    id,
    promise: promiseAt(15),
    waiting: "L2",
    owner: "",
    source: "Ana",
  }));
  const model = { failing: undefined };
  model.server = createServer(async (request, response) => {
    const asked = await json(request).catch(() => ({}));
    const content = asked.response_format ? JSON.stringify({ action: "ticket", cases, message: "" }) : "No findings";
    const answer = { choices: [{ message: { content }, finish_reason: "stop" }] };
    response.writeHead(model.failing ?? 200, { "content-type": "application/json" });
    response.end(JSON.stringify(model.failing ? { error: { message: "mock failure" } } : answer));
  });
  await once(model.server.listen(0, "127.0.0.1"), "listening");
  return model;
}

function startRoom(cwd, model) {
  const args = "room desk.yaml --port 0 --lease-seconds 1 --read-limit 2000 --drafter-prompt json".split(" ");
  const child = fork(
    new URL("../dist/cli/main.js", import.meta.url),
    [...args, "--drafter=openai:m", "--checker=openai:m"],
    {
      cwd,
      silent: true,
      execArgv: ["--import", new URL("full-disk.mjs", import.meta.url).href],
      env: { OPENAI_BASE_URL: `http://127.0.0.1:${model.server.address().port}/v1`, OPENAI_API_KEY: "dummy" },
    },
  );
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const room = { child, ended: once(child, "exit") };
  room.open = async () => {
    await until("the room to open", () => assert.equal(child.exitCode, null, output) ?? output.includes("Ctrl-C"));
    const links = [...output.matchAll(/(\w+): (http.*)\/room#(.*)/g)];
    const passes = Object.fromEntries(links.map(([, name, , pass]) => [name, pass]));
    return Object.assign(room, { url: `${links[0][2]}/api/v1/room`, passes });
  };
  return room;
}

/** Requires that each acknowledged send is stored once, was answered once, and was decided as in a room with no fault. */
function verify(database, acknowledged) {
  const chat = database.prepare("SELECT * FROM chat ORDER BY seq").all();
  const rows = chat.map((row) => ({ ...row, ...JSON.parse(row.event) })).filter(({ message }) => message);
  const sends = rows.filter(({ message }) => message.from.kind === "human");
  const byKey = ([a], [b]) => a.localeCompare(b);
  assert.deepEqual(
    sends.map(({ key, message: { id, from, text } }) => [key, { id, person: from.name, text }]).sort(byKey),
    [...acknowledged].sort(byKey),
  );
  const replies = new Map();
  for (const { answers } of rows) replies.set(answers, (replies.get(answers) ?? 0) + 1);
  assert.deepEqual(
    sends.filter(({ message }) => replies.get(message.id) !== 1).map(({ key }) => key),
    [],
  );

  const setting = { now: 0, zone: "UTC", language: "en", drafter: "agent:baton", safeguards: true };
  const { actionOf } = namesOf({ language: "en" });
  let { ledger } = seatChecker(emptyLedger, true, setting);
  const expected = rows.flatMap(({ message: { text, from, at, review: said }, to = [] }) => {
    if (from.id === "agent:ledger") return [];
    const review = { version: said?.version, gap: said?.gap ?? (said?.readable ? undefined : "unreadable") };
    const heard = { text, from, addressed: to.includes("ledger"), findings: said?.findings, review };
    const response = respond(ledger, heard, { ...setting, now: at, actionOf });
    ledger = response.ledger;
    return JSON.parse(JSON.stringify(response.events));
  });
  const stored = database.prepare("SELECT event FROM ledger_events ORDER BY seq").pluck().all();
  assert.deepEqual(
    stored.map((event) => JSON.parse(event)).filter(({ type }) => type !== "CheckerSeated"),
    expected,
  );
  return { events: stored.length, claims: stored.filter((event) => event.includes('"CaseClaimed"')).length };
}

/** Plays `commands` in `rounds`, with one fault in each. The seed fixes the commands and the faults, but not their timing. */
export async function soakRoom({ commands, rounds, seed, onRound = () => {} }) {
  const cwd = mkdtempSync(join(tmpdir(), "baton-room-soak-"));
  writeFileSync(join(cwd, "desk.yaml"), JSON.stringify({ zone: "UTC", safeguards: true, people: PEOPLE }));
  const model = await startModel();
  const started = [];
  const start = () => started[started.push(startRoom(cwd, model)) - 1].open();
  const counts = { kills: 0, pauses: 0, fullDisks: 0, modelFailures: 0, dropped: 0, not_stored: 0, taken_over: 0 };
  const acknowledged = new Map();
  let [room, database, keys, over] = [undefined, undefined, 0, false];

  /** Sends until it is acknowledged, always under one key. With `drop`, the first answer is thrown away. */
  const send = async (person, text, drop = false) => {
    const key = `k${++keys}`;
    const acknowledge = async () => {
      const headers = { authorization: `Bearer ${room.passes[person]}` };
      const answer = await fetch(`${room.url}/messages`, {
        method: "POST",
        headers,
        body: JSON.stringify({ text, key }),
      })
        .then((response) => response.json())
        .catch(() => ({}));
      if (answer.error) counts[answer.error.code]++;
      return over || answer.id;
    };
    if (drop && (await until(key, acknowledge))) counts.dropped++;
    const id = await until(key, acknowledge);
    acknowledged.set(key, { id, person, text });
    return id;
  };
  const answerTo = (id) => {
    const sql = "SELECT event ->> '$.message.text' FROM chat WHERE seq > ? AND answers = ?";
    return until(`an answer to ${id}`, () =>
      database
        .prepare(sql)
        .pluck()
        .get(Number(id.slice(1)), id),
    );
  };
  const version = () =>
    database
      .prepare(
        "SELECT event ->> 'version' FROM ledger_events WHERE event ->> 'type' = 'TicketRecorded' ORDER BY seq DESC",
      )
      .pluck()
      .get();
  const commandFrom = (random) => {
    const [id, roll] = [CASES[Math.floor(random() * CASES.length)], random() * 100];
    const promise = promiseAt(10 + Math.floor(random() * 9));
    const mix = [
      [50, `claim ${id} v${version()}`],
      [82, `release ${id}`],
      [84, `move ${id} ${promise}`],
      [88, `add ${id} ${promise}`],
      [89, `close ${id}`],
      [91, `keep ${id}`],
      [94, "new handover"],
      [100, "status"],
    ];
    return `@ledger ${mix.find(([below]) => roll < below)[1]}`;
  };
  const setDisk = (full) => room.child.send({ full }) && once(room.child, "message");

  const faults = {
    kills: async () => {
      room.child.kill("SIGKILL");
      await room.ended;
      room = await start();
    },
    pauses: async () => {
      const paused = room;
      // A process that stops inside a write keeps SQLite's lock, and nobody could take over.
      database.transaction(() => paused.child.kill("SIGSTOP")).immediate();
      const late = send("Bo", `@ledger claim SR-1 v${version()}`);
      room = await start();
      await answerTo(await send("Ed", "@ledger release SR-1"));
      paused.child.kill("SIGCONT");
      await Promise.all([late, paused.ended]);
    },
    fullDisks: async () => {
      const enough = counts.not_stored + 4;
      await setDisk(true);
      const filling = (async () => {
        while (counts.not_stored < enough) await send("Ana", "@ledger status");
      })();
      await until("the disk to fill", () => counts.not_stored >= enough);
      await Promise.all([setDisk(false), filling]);
    },
    modelFailures: async () => {
      model.failing = [400, 401, 403, 404, 500][counts.modelFailures % 5];
      assert.equal(await answerTo(await send("Ana", ASK)), APOLOGY);
      model.failing = undefined;
      assert.match(await answerTo(await send("Ana", ASK)), /\[BATON v\d+\]/);
    },
  };

  try {
    room = await start();
    database = new Sqlite(join(cwd, ".baton/baton.db"), { timeout: PATIENCE_MS });
    await answerTo(await send("Ana", ASK));
    const names = Object.keys(PEOPLE);
    const each = Math.ceil(commands / rounds / names.length);
    for (let round = 0; round < rounds; round++) {
      const random = seeded(`${seed} ${round}`);
      const fault = Object.keys(faults)[round % 4];
      const at = acknowledged.size + Math.floor((random() * each * names.length) / 2);
      const sending = names.map(async (person) => {
        const own = seeded(`${seed} ${round} ${person}`);
        for (let sent = 0; sent < each; sent++) {
          const id = await send(person, commandFrom(own), own() < 0.05);
          // People who never read the ledger's answer would claim only old versions.
          if (own() < 0.5) await answerTo(id);
        }
      });
      await Promise.all([...sending, until("the fault's turn", () => acknowledged.size >= at).then(faults[fault])]);
      counts[fault]++;
      onRound(acknowledged.size);
    }
    // The agents each work in order, so their last answers show that they have dealt with all before.
    await answerTo(await send("Ana", ASK));
    await answerTo(await send("Ana", "@checker please review the ticket."));
    await answerTo(await send("Ana", "@ledger status"));
    room.child.kill("SIGINT");
    await room.ended;
    return { acknowledged: acknowledged.size, ...verify(database, acknowledged), ...counts };
  } finally {
    over = true;
    for (const { child } of started) child.kill("SIGKILL");
    await Promise.all(started.map(({ ended }) => ended));
    model.server.close().closeAllConnections();
    database?.close();
    rmSync(cwd, { recursive: true, force: true });
  }
}
