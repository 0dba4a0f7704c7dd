import { expect, test } from "vitest";
import { seeded } from "../../harness/hash.js";
import { type Account, discord } from "./accounts.js";
import { access, DRAFTER, DUNG, HA, inStore, kill, LEDGER_ONLY, MAI, storedEvents, ticket, until } from "./fixtures.js";

const SEED = process.env.FAULT_SEED ?? "1";
const COMMANDS = 1000;
const PEOPLE = [HA, DUNG, MAI];
const CASES = ["SR-1", "SR-2", "SR-3", "SR-4", "SR-5", "SR-6"];

/** Each of them gets exactly one reply. */
function commandsOf(random: () => number): [Account, string][] {
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];
  let version = 0;
  return Array.from({ length: COMMANDS }, (_, at) => {
    const [draw, id] = [random(), pick(CASES)];
    if (at === 0 || draw < 0.08) {
      const open = CASES.filter((each) => each === id || random() < 0.85);
      const promises = open.map((each) => [each, `call 2099-01-05 ${pick(["15:30", "15:30", "16:00"])}`]);
      return [DRAFTER, ticket(++version, Object.fromEntries(promises))];
    }
    if (draw < 0.7) return [pick(PEOPLE), `@ledger claim ${id} v${version + pick([0, 0, 0, 0, 0, -1, 1])}`];
    if (draw < 0.73) return [DRAFTER, `@ledger claim ${id} v${version}`];
    return [pick(PEOPLE), `@ledger ${draw < 0.92 ? `release ${id}` : draw < 0.98 ? "status" : "new handover"}`];
  });
}

async function play(random?: () => number) {
  const { mock, cwd, serve } = await access([...LEDGER_ONLY, ...PEOPLE.flatMap(({ sender }) => ["--person", sender])]);
  let running = await serve();
  const { ledger } = mock.agents;
  const greetings = mock.wordsOf("ledger").length;
  const replies = () => mock.wordsOf("ledger").slice(greetings);
  const faults = { drops: 0, duplicates: 0, gaps: 0, kills: 0, lostAnswers: 0 };
  if (random) {
    mock.copies = () => (random() < 0.1 && ++faults.duplicates ? 2 : 1);
    mock.onPost = () => (random() < 0.02 && ++faults.lostAnswers ? "lost" : undefined);
  }
  const plan = seeded(`plan ${SEED}`);
  for (const [at, [from, text]] of commandsOf(seeded(SEED)).entries()) {
    mock.say(from, text);
    if (at % 40 < 39) continue;
    // Each fault strikes with commands still in flight.
    const behind = 5 + Math.floor(plan() * 30);
    await until(() => replies().length >= at - behind);
    if (!random) continue;
    const fault = (["drops", "gaps", "kills"] as const)[Math.floor(at / 40) % 3];
    faults[fault]++;
    if (fault === "kills") {
      await kill(running, cwd);
      const confirmed = replies().filter((reply) => /^SR-\d claimed by/.test(reply)).length;
      expect((await storedEvents(cwd)).filter(({ type }) => type === "CaseClaimed").length).toBeGreaterThanOrEqual(
        confirmed,
      );
      if (plan() < 0.5) ledger.forget();
      running = await serve([]);
    } else {
      ledger.drop();
      // What is said from now until it is back reaches it only through the history.
      if (fault === "gaps") {
        mock.onOpen = () => {
          ledger.forget();
          mock.onOpen = () => false;
        };
      }
    }
  }
  mock.say(HA, "@ledger history END");
  await until(() => replies().at(-1)?.startsWith("END"));
  const events = (await storedEvents(cwd)).map(({ at: _, ...event }) => event);
  return { events, replies: replies(), faults, opens: ledger.opens.length };
}

test("1,000 commands with dropped sockets, duplicates, gaps and kill -9 end as a clean run does", async () => {
  const [clean, faulty] = await Promise.all([play(), play(seeded(`faults ${SEED}`))]);
  expect([clean.events.length, clean.opens]).toEqual([COMMANDS + 1, 1]);
  expect(clean.events.filter(({ type }) => type === "CaseClaimed").length).toBeGreaterThan(100);
  for (const count of Object.values(faulty.faults)) expect(count).toBeGreaterThanOrEqual(5);
  expect(faulty.events).toEqual(clean.events);
  expect(faulty.replies).toEqual(clean.replies);
}, 300_000);

test("of 50 simultaneous claims on one case exactly one wins", async () => {
  const { mock, cwd, serve, ask } = await access();
  await serve();
  await ask(DRAFTER, ticket(1, { "SR-1": "-" }));
  const before = mock.wordsOf("ledger").length;
  const instant = mock.now();
  mock.now = () => instant;
  for (let person = 0; person < 50; person++) mock.say(discord(`P${person}`, "member"), "@ledger claim SR-1 v1");
  await until(() => mock.wordsOf("ledger").length === before + 50);
  const results = (await storedEvents(cwd)).slice(1).map(({ result }) => result);
  expect(results).toEqual(["claimed", ...Array(49).fill("conflict")]);
  expect(mock.wordsOf("ledger").filter((text) => text.includes("claimed by"))).toHaveLength(1);
});

test("two ledgers on one store never both answer, and the second serves once the first is dead", async () => {
  const { mock, cwd, start, serve, ask } = await access([...LEDGER_ONLY, "--lease-seconds", "3"]);
  const first = await serve();
  const second = start();
  await until(() => second.output.stderr.includes("Waiting for"));
  await ask(DRAFTER, ticket(1, { "SR-1": "-" }));
  expect(mock.agents.ledger.opens).toHaveLength(1);

  // A paused process still believes that the room is its own, and has the claim in its socket when it wakes.
  // The test holds the store meanwhile, or the pause could come with SQLite's lock taken.
  await inStore(cwd, (store) => store.change(() => first.child.kill("SIGSTOP")));
  expect(await ask(DUNG, "@ledger claim SR-1 v1")).toContain("SR-1 claimed by Dung");
  first.child.kill("SIGCONT");
  const { status, stderr } = await first.ended;
  expect([status === 0, stderr]).toEqual([false, expect.stringMatching(/lease .* has expired|took over/)]);
  await ask(HA, "@ledger status");
  expect((await storedEvents(cwd)).map(({ type }) => type)).toEqual(["TicketRecorded", "CaseClaimed", "StatusGiven"]);
  expect(mock.wordsOf("ledger").filter((text) => text.startsWith("SR-1 claimed"))).toHaveLength(1);
});
