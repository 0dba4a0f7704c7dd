import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { acquire, leasesIn, release, renew } from "../../harness/serve/routines/leases.js";
import { IN_MEMORY, Store } from "../../harness/serve/store/store.js";
import { folder, ROOT } from "../support.js";
import { latch, project, rightAnswer, routine, until } from "./fixtures.js";

const built = (file: string) => JSON.stringify(pathToFileURL(join(ROOT, "dist/harness/serve", file)).href);

/** A real process, in which `take()` waits for the scope and gives the leases. */
function contender(dir: string, holder: string, ttlMs: number, body: string) {
  const program = `
    import { appendFileSync } from "node:fs";
    import { setTimeout as sleep } from "node:timers/promises";
    import { HeldLeases } from ${built("routines/leases.js")};
    import { Store } from ${built("store/store.js")};
    const store = await Store.open("baton.db");
    const note = (word) => appendFileSync("log", word + " ${holder}\\n");
    const take = async () => {
      const leases = new HeldLeases(store, { holder: "${holder}", ttlMs: ${ttlMs}, onChange() {}, onLost() {} });
      await leases.take(["gpu"], new AbortController().signal);
      return leases;
    };
    ${body}`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", program], { cwd: dir, stdio: "inherit" });
  onTestFinished(() => void child.kill("SIGKILL"));
  return { child, ended: once(child, "close") };
}

async function shared() {
  const dir = folder({ log: "" });
  const store = await Store.open(join(dir, "baton.db"));
  onTestFinished(() => store.close());
  const log = () => readFileSync(join(dir, "log"), "utf8").split("\n").filter(Boolean);
  const queued = (holder: string) => until(() => leasesIn(store).some((lease) => lease.holder === holder));
  return { dir, store, log, queued };
}

test("four processes that contend for a scope are never inside it together", async () => {
  const { dir, log } = await shared();
  const body = `for (let turn = 0; turn < 5; turn++) {
    const leases = await take(); note("in"); await sleep(20); note("out"); leases.release();
  }`;
  await Promise.all(["a", "b", "c", "d"].map((name) => contender(dir, name, 60_000, body).ended));
  const entries = log().filter((line) => line.startsWith("in"));
  expect(entries).toHaveLength(20);
  expect(log()).toEqual(entries.flatMap((line) => [line, line.replace("in", "out")]));
});

test("waiting processes are served in the order they came, and only the live token frees the scope", async () => {
  const { dir, store, log, queued } = await shared();
  const { token } = acquire(store, "gpu", "first", 600_000);
  const waiters = [];
  for (const name of ["c", "a", "b"]) {
    waiters.push(contender(dir, name, 60_000, 'const leases = await take(); note("in"); leases.release();').ended);
    await queued(name);
  }
  const thief = `import { release } from ${built("routines/leases.js")}; note(String(release(store, "gpu", "guess")));`;
  await contender(dir, "thief", 1, thief).ended;
  expect(log()).toEqual(["false thief"]);
  expect(release(store, "gpu", token)).toBe(true);
  await Promise.all(waiters);
  expect(log().slice(1)).toEqual(["in c", "in a", "in b"]);
});

test("a killed holder's lease passes on", async () => {
  const { dir, store, log, queued } = await shared();
  const holder = contender(dir, "dead", 4000, 'await take(); note("in"); await sleep(600_000);');
  await until(() => log().length === 1);
  const heir = contender(dir, "heir", 60_000, 'await take(); note("in");');
  await queued("heir");
  expect(log()).toEqual(["in dead"]);
  holder.child.kill("SIGKILL");
  await heir.ended;
  expect(log()).toEqual(["in dead", "in heir"]);
  expect(store.events().find(({ type }) => type === "lease.expired")?.detail).toEqual({ holder: "dead" });
});

test("a process whose token has expired releases nothing of its heir's", async () => {
  const { dir, store, log, queued } = await shared();
  const body = `import { acquire, leasesIn, release } from ${built("routines/leases.js")};
    const { token } = acquire(store, "gpu", "late", 1); note("in");
    while (!leasesIn(store).some(({ holder }) => holder === "heir")) await sleep(20);
    note(String(release(store, "gpu", token)));`;
  const late = contender(dir, "late", 1, body);
  await until(() => log().length === 1);
  contender(dir, "heir", 600_000, "await take(); await sleep(600_000);");
  await Promise.all([queued("heir"), late.ended]);
  expect(log()).toEqual(["in late", "false late"]);
  expect(leasesIn(store)).toMatchObject([{ holder: "heir", state: "held" }]);
});

test("renewal keeps a lease, expiry skips a dead waiter, and no token is stored", async () => {
  let now = 0;
  const store = await Store.open(IN_MEMORY, { now: () => now });
  const [a, b, c] = [1000, 500, 9000].map((ttl, at) => acquire(store, "gpu", "abc"[at], ttl));
  now = 999;
  expect(renew(store, "gpu", a.token)).toBe("held");
  now = 1998;
  expect(renew(store, "gpu", c.token)).toBe("waiting");
  now = 1999;
  expect([a, b, c].map(({ token }) => renew(store, "gpu", token))).toEqual(["lost", "lost", "held"]);
  expect(JSON.stringify([store.events(), store.all("SELECT * FROM leases")])).not.toContain(c.token);
});

test("a run waits for a scope that is held, and makes no call until it has it", async () => {
  const routines = { nightly: routine({ coordination: { leases: ["gpu"] } }) };
  const { store, start, prompts, events } = await project({ routines });
  const { token } = acquire(store, "gpu", "Ines", 600_000);
  const { output, ended } = start("run", "nightly", "--json");
  await until(() => output.stderr.includes('Waiting for "gpu", which Ines holds.'));
  expect(prompts).toEqual([]);
  release(store, "gpu", token);
  const { status, dir } = JSON.parse((await ended).stdout);
  expect(status).toBe(0);
  const states = events(dir, "lease").flatMap(({ scope, state }) => (scope === "gpu" ? [state] : []));
  expect(states).toEqual(["waiting", "held", "released"]);
});

test("a run that has lost its lease stops at its next step, and can be resumed", async () => {
  const gate = latch();
  const { cwd, store, start, json, prompts } = await project({
    routines: { nightly: routine({ coordination: { leases: ["gpu"], lease_seconds: 600 } }) },
    answer: (prompt) => gate.opened.then(() => rightAnswer(prompt)),
  });
  const { ended } = start("run", "nightly");
  await until(() => prompts.length === 1);
  store.run("UPDATE leases SET expires = 0 WHERE scope = 'gpu'");
  gate.open();
  expect(await ended).toMatchObject({ status: 3, stdout: expect.stringContaining('The lease on "gpu" has expired') });
  expect(prompts).toHaveLength(1);
  const [run] = readdirSync(join(cwd, "transcripts"));
  expect(await json("resume", join("transcripts", run))).toMatchObject({ status: 0 });
  expect(prompts).toHaveLength(4);
});
