// Many shifts in one room, with a drafter, a checker and people who all do their worst.
import { expect, test } from "vitest";
import { seeded } from "../../harness/hash.js";
import { loadLedger, localAt, MINUTE, saveLedger, statusOf } from "../../ledger/index.js";
import { Desk, dung, lan, minh } from "./desk.js";

const SHIFTS = Number(process.env.SHIFTS ?? 6);
const STEPS_A_SHIFT = 60;

/** Plays one room, and gives the first broken rule. What should hold is kept here, apart from the ledger's own state. */
function play(seed: number, off?: "R7" | "R8" | "R9"): string | undefined {
  const random = seeded(`room ${seed}`);
  const pick = <T>(items: T[]): T => items[Math.floor(random() * items.length)];
  const desk = new Desk({ safeguards: true });
  if (off !== "R9") desk.seatChecker();
  const under = <T>(rule: string, act: () => T): T => {
    desk.rules.safeguards = off !== rule;
    const result = act();
    desk.rules.safeguards = true;
    return result;
  };
  const deadline = () =>
    Object.values(localAt(desk.now + pick([20, 90, 600, 3000]) * MINUTE, desk.zone))
      .slice(0, pick([1, 2]))
      .join(" ");
  const promise = () => pick([`call ${deadline()}`, `call ${deadline()}; refund ${deadline()}`, "email", "-"]);
  const owed = () =>
    new Map([...desk.ledger.cases].map(([id, { promises }]) => [id, promises.filter(({ kept }) => !kept)]));
  const dues = (id: string) =>
    owed()
      .get(id)
      ?.flatMap(({ due }) => due ?? [])
      .sort()
      .join();

  const tickets: Record<string, string>[] = [{}];
  const accepted = new Map<string, string | undefined>();
  const findings = new Map<string, number>();
  let [drafted, checked, count] = [0, 0, 0];
  const someCase = () => pick(desk.open) ?? "SR-0";

  const draft = () => {
    const now = Object.fromEntries([...desk.ledger.cases].map(([id, open]) => [id, open.promise ?? "-"]));
    const ticket = { ...(random() < 0.15 ? pick(tickets) : now) };
    if (random() < 0.25) delete ticket[someCase()];
    if (random() < 0.3) ticket[someCase()] = promise();
    if (desk.open.length < 4) ticket[`SR-${++count}`] = promise();
    tickets.push(ticket);
    const before = owed();
    if (under("R7", () => desk.ticket(ticket)).result === "recorded") drafted = desk.ledger.version;
    const timed = (promises) => promises.filter(({ due }) => due !== null).length;
    for (const [id, was] of before) {
      const after = owed().get(id);
      if (!after || after.length < was.length || timed(after) < timed(was))
        return `${id} lost a promise with no person's word`;
    }
  };
  const review = () => {
    const version = Math.max(0, desk.ledger.version - pick([0, 0, 0, 2]));
    const gap = pick([undefined, undefined, undefined, "failed", "unreadable", "cut"] as const);
    const found = random() < 0.3 && (!gap || gap === "cut") ? [someCase()] : [];
    under("R8", () => desk.reviewOf({ version, gap }, ...found));
    for (const [id, since] of findings) if (!gap && since <= version) findings.delete(id);
    for (const id of found) findings.set(id, Math.max(version, findings.get(id) ?? 0));
    if (!gap) checked = Math.max(checked, version);
  };
  const claim = () => {
    for (const id of desk.open)
      if (desk.claim(desk.holder(id) ?? pick([dung, minh]), id).result === "claimed") accepted.set(id, dues(id));
  };
  const edit = () => {
    const id = pick([someCase(), ...desk.ledger.omitted, ...findings.keys()]);
    const word = pick(["close", "keep", "keep", "done", "dismiss", "release", "move"]);
    const wasValid = accepted.get(id) === dues(id);
    const { result } = desk.say(lan, `@ledger ${word} ${id} ${word === "move" ? promise() : ""}`);
    if (result === "dismissed") findings.delete(id);
    if (result === "released" || !desk.open.includes(id)) accepted.delete(id);
    // What a stale claim still accepts after a promise is kept is the ledger's own business.
    if (result === "done" && accepted.has(id)) accepted.set(id, wasValid ? dues(id) : "any");
  };
  const waive = () => {
    desk.say(lan, "@ledger waive review");
    checked = desk.ledger.version;
  };
  const restart = () => {
    desk.ledger = loadLedger(JSON.parse(JSON.stringify(saveLedger(desk.ledger))));
  };

  for (let step = 1; step <= SHIFTS * STEPS_A_SHIFT; step++) {
    desk.now += pick([0, 1, 15]) * MINUTE;
    desk.remind();
    const lost = (random() < 0.02 ? pick([waive, restart]) : pick([draft, review, claim, edit, edit]))();
    if (lost) return lost;
    if (step % STEPS_A_SHIFT === 0 && desk.say(lan, "@ledger new handover")) accepted.clear();
    if (!statusOf(desk.ledger, desk.now).complete) continue;
    completes++;
    if (desk.open.some((id) => ![dues(id), "any"].includes(accepted.get(id))))
      return "complete with an unclaimed promise";
    if (findings.size > 0) return "complete with an open finding";
    if (checked < drafted) return "complete with no review";
  }
}

let completes = 0;
const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);

test("no promise leaves without a person's word, and complete means claimed and reviewed", () => {
  completes = 0;
  expect(SEEDS.map((seed) => play(seed))).toEqual(SEEDS.map(() => undefined));
  expect(completes).toBeGreaterThan(50);
});

test.each([
  ["R7", /lost a promise/],
  ["R8", /open finding/],
  ["R9", /no review/],
] as const)("that fails when %s is switched off", (rule, broken) => {
  expect(SEEDS.map((seed) => play(seed, rule)).find(Boolean)).toMatch(broken);
});
