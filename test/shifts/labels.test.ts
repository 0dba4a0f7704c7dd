import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Names, namesOf } from "../../agents/chat/names.js";
import { stampOf } from "../../harness/author/shifts/calendar.js";
import { castOf } from "../../harness/author/shifts/cast.js";
import type { Day } from "../../harness/author/shifts/day.js";
import { dayFor, shiftOf } from "../../harness/author/shifts/shifts.js";
import { loadWording } from "../../harness/author/shifts/wording.js";
import { playBack } from "../../harness/measure/engine/playback.js";
import { ledgerEventsIn } from "../../harness/measure/record/room-events.js";
import { checkScenario } from "../../harness/scenario/check.js";
import { Desk, type Scenario } from "../../harness/scenario/schema.js";
import { addDays, type Ledger, localAt } from "../../ledger/index.js";
import { DESKS } from "./fixtures.js";

const NOTHING = { due: null, channel: null, action: null, waiting: null, owner: null, onlyBy: null, plan: null };

/** At each ticket that is asked for and each review, what the events so far add up to. */
function truthsOf({ entries, calendar }: Day) {
  const cases = {};
  return entries.flatMap((entry) => {
    if (entry.type === "said") {
      for (const { id, sets } of entry.events) if (sets) cases[id] = { ...NOTHING, ...cases[id], ...sets };
    }
    const dated = Object.entries(cases).map(([id, state]) => {
      const action = state.action && `${state.action.name} ${addDays(calendar.date, state.action.day)}`;
      return [id, { ...state, action, due: state.due === null ? null : stampOf(state.due, -1, calendar) }];
    });
    return entry.type !== "said" && entry.facts ? [Object.fromEntries(dated)] : [];
  });
}

/** The ticket in force, as the ledger read it. */
function ticketIn({ cases }: Ledger, { zone, channels, parties }: Scenario["desk"]) {
  const lines = [...cases.values()].map(({ id, promises, waiting, owner }) => {
    const { due = null, text: promise = null } = promises.find(({ day }) => !day) ?? {};
    const local = due === null ? undefined : localAt(due, zone);
    const channel = namesOf({ channels: channels, language: "en" }).channelOf(promise) ?? null;
    return [
      id,
      {
        due: local ? `${local.date} ${local.time}` : null,
        channel,
        action: promises.find(({ day }) => day)?.text ?? null,
        waiting: new Names(parties, true).first(waiting) ?? waiting,
        owner,
      },
    ];
  });
  return Object.fromEntries(lines);
}

function faultsBetween(truth, ticket, ledger: Ledger) {
  return Object.keys({ ...truth, ...ticket }).flatMap((id) => {
    const [known, line] = [truth[id], ticket[id]];
    if (!known) return [`${id} invented-case`];
    if (!line || !known.open) return known.open ? [`${id} missing-case`] : line ? [`${id} closed-case`] : [];
    const holder = ledger.claims.get(id)?.by.name;
    return [
      (known.due !== line.due || known.action !== line.action) && "wrong-time",
      (known.channel !== line.channel || (holder && known.plan)) && "wrong-channel",
      known.waiting !== line.waiting && "wrong-waiting",
      holder && known.onlyBy && known.onlyBy !== holder && "no-permission",
    ].flatMap((kind) => (kind ? [`${id} ${kind}`] : []));
  });
}

const plans = fc.record({
  seed: fc.nat().map(String),
  messages: fc.integer({ min: 10, max: 260 }),
  share: fc.constantFrom(2, 5, 12, 1000),
  heldOut: fc.boolean(),
});

/** On the English desk, a credit moves from Saturday to Tuesday and back, so the ticket's Saturday is right again. */
const DAY_MOVED_BACK = { seed: "1189405542", messages: 10, share: 12, heldOut: false };

describe.each(Object.entries(DESKS))("for the desk %s", (_, written) => {
  test("the ledger takes every ticket and claim, and the labels are the fold of the events", async () => {
    const desk = Desk.parse(written);
    const wording = loadWording(desk.language);
    const cast = castOf(desk, wording);
    const holds = fc.asyncProperty(plans, async ({ share, ...rest }) => {
      const plan = { ...rest, cases: Math.max(1, Math.floor(rest.messages / share)), ids: desk.ids ?? ["SR-1077"] };
      const scenario = shiftOf(plan, cast, wording);
      expect(checkScenario(scenario)).toEqual({ errors: [], warnings: [] });
      const { log, branches } = await playBack(scenario);
      expect(ledgerEventsIn(log).filter(({ type }) => type.endsWith("Refused"))).toEqual([]);

      const truths = truthsOf(dayFor(plan, cast).day);
      expect([truths.length, Object.keys(truths[4]).length]).toEqual([branches.size, plan.cases]);
      for (const [at, [step, { truth: ledger }]] of [...branches].entries()) {
        const [truth, ticket, { review }] = [truths[at], ticketIn(ledger, scenario.desk), scenario.steps[step]];
        const labels = (review ?? []).map((label) => `${label.case} ${label.kind}`);
        expect(faultsBetween(truth, ticket, ledger).sort()).toEqual(labels.sort());
        if (!review) for (const id in ticket) expect(ticket[id].owner).toBe(truth[id].owner);
      }
      const said = scenario.steps.filter(({ say, from }) => say && from !== "baton").length;
      expect(Math.abs(said - plan.messages)).toBeLessThanOrEqual(10 + plan.messages / 10);
    });
    await fc.assert(holds, { numRuns: Number(process.env.SHIFT_RUNS ?? 8), examples: [[DAY_MOVED_BACK]] });
  });
});

test("a long shift promises actions by a day, moves some, and shows the desk's ids", () => {
  const desk = Desk.parse(DESKS.english);
  const plan = { seed: "1", messages: 500, cases: 40, ids: desk.ids, heldOut: false };
  const cast = castOf(desk, loadWording("en"));
  const kinds = dayFor(plan, cast).day.entries.flatMap(({ events = [] }) => events.map(({ kind }) => kind));
  expect(kinds).toEqual(expect.arrayContaining(["actionPromised", "actionMoved"]));
  expect(cast.desk.ids).toEqual(desk.ids);
});
