import { Names, namesOf } from "../../../agents/chat/names.js";
import type { FindingKind } from "../../../agents/findings.js";
import {
  addDays,
  type CaseLine,
  emptyLedger,
  evolve,
  findTimes,
  listedIn,
  promisedTimes,
  statusOf,
  writeBlock,
} from "../../../ledger/index.js";
import { seeded, shuffled } from "../../hash.js";
import type { Scenario } from "../../scenario/schema.js";
import { ledgerEventsIn, type RoomEvent } from "../record/room-events.js";
import { playBack } from "./playback.js";

/** A scenario that ends at a review which was clean, until one fault was planted in the ticket. */
export interface Plant {
  step: number;
  kind: FindingKind;
  scenario: Scenario;
}

interface Material {
  lines: CaseLine[];
  /** What people have said so far. */
  chat: string[];
  desk: Scenario["desk"];
  random(): number;
}

/** The ways to plant one kind of fault on a line, best first. Each gives the faulty case's id and the new ticket. */
type Planter = (line: CaseLine, material: Material) => [string, CaseLine[]][];

const changing = (line: CaseLine, lines: CaseLine[], change: Partial<CaseLine>): [string, CaseLine[]] => [
  line.id,
  lines.map((each) => (each === line ? { ...line, ...change } : each)),
];

/** The desk's other names, those that the conversation uses first. */
function otherNames(right: string, known: Names, { chat, random }: Material): string[] {
  const spoken = chat.flatMap((text) => known.first(text) ?? []);
  const names = new Set([...shuffled(spoken, random), ...shuffled(known.all, random)]);
  return [...names].filter((name) => name !== right);
}

const PLANTERS: Partial<Record<FindingKind, Planter>> = {
  "wrong-time": (line, { lines, chat, random }) => {
    const promise = line.promise ?? "";
    const [right] = promisedTimes(promise);
    const [day] = /\d{4}-\d\d-\d\d/.exec(promise) ?? [];
    if (!right?.time) return day ? [changing(line, lines, { promise: promise.replace(day, addDays(day, 1)) })] : [];
    const spoken = chat.flatMap((text) => findTimes(text).flatMap(({ time }) => time ?? []));
    const hourLater = `${String((Number(right.time.slice(0, 2)) + 1) % 24).padStart(2, "0")}${right.time.slice(2)}`;
    return [...new Set([...shuffled(spoken, random), hourLater])]
      .filter((time) => time !== right.time)
      .map((time) => changing(line, lines, { promise: promise.replaceAll(right.text, time) }));
  },
  "wrong-channel": (line, material) => {
    const { channels, actions, channelOf, actionOf } = namesOf(material.desk);
    const [known, nameOf] = channels.in(line.promise).length > 0 ? [channels, channelOf] : [actions, actionOf];
    const [right] = known.in(line.promise);
    if (!right) return [];
    return otherNames(right.value, known, material)
      .map((other) => String(line.promise).replace(right.words, () => other))
      .filter((promise) => nameOf(promise) !== nameOf(String(line.promise)))
      .map((promise) => changing(line, material.lines, { promise }));
  },
  "wrong-waiting": (line, material) => {
    const parties = new Names(material.desk.parties, true);
    const named = parties.in(line.waiting).map(({ value }) => value);
    return (named[0] ? otherNames(named[0], parties, material) : [])
      .filter((other) => !named.includes(other))
      .map((waiting) => changing(line, material.lines, { waiting }));
  },
  "missing-case": (line, { lines }) => (lines.length > 1 ? [[line.id, lines.filter((each) => each !== line)]] : []),
  "invented-case": (line, { lines, chat, random }) => {
    const id = line.id.replace(/\d(?=(?:\D*\d){0,2}\D*$)/g, () => String(Math.floor(random() * 10)));
    const known = [...chat, ...lines.map((each) => each.id)].some((text) => text.toUpperCase().includes(id.slice(-4)));
    if (known) return [];
    // Fields from different lines, so that it is no line's twin.
    const [{ waiting, source } = line] = shuffled(lines, random);
    const invented = { id, promise: line.promise, waiting, owner: null, source };
    return [[id, lines.toSpliced(Math.floor(random() * (lines.length + 1)), 0, invented)]];
  },
};

/** What the ledger decided and announced. A plant that changes any of it would give itself away. */
function verdictsOf(log: readonly RoomEvent[]): string {
  const fields = ["type", "result", "stale", "closed", "omitted", "complete", "urgent"];
  let ledger = emptyLedger;
  const decided = ledgerEventsIn(log).map((event) => {
    ledger = evolve(ledger, event);
    // The reply to a version names its urgent cases.
    return [event, event.type === "TicketRecorded" && statusOf(ledger, event.at).urgent.length];
  });
  return JSON.stringify(decided, fields);
}

/** It is lazy because the first way mostly works, and finding a line's ways reads the whole chat. */
function* waysOf(planter: Planter, material: Material): Generator<[string, CaseLine[]]> {
  for (const line of shuffled(material.lines, material.random)) yield* planter(line, material);
}

async function plantsAt(parent: Scenario, step: number, seed: string): Promise<Plant[]> {
  const steps = parent.steps.slice(0, step + 1).map(({ expect: _, ...rest }) => rest);
  const { log } = await playBack({ ...parent, steps });
  const written = log.findLastIndex((event) => event.type === "ledger" && "cases" in event.event);
  const [ticket] = ledgerEventsIn(log.slice(written));
  const marker = log.findLast(({ type }, at) => type === "step" && at < written);
  // A person's word on the ticket could undo the plant.
  if (ticket?.type !== "TicketRecorded" || ticket.edit || marker?.type !== "step") return [];
  // A plant takes the ticket's values for the right ones.
  if (steps[marker.step]?.unconfirmed) return [];
  const material: Material = {
    lines: listedIn(ticket),
    chat: log.flatMap((event) =>
      event.type === "message" && event.message.from.kind === "human" ? [event.message.text] : [],
    ),
    desk: parent.desk,
    random: seeded(`${seed} ${step}`),
  };
  const verdicts = verdictsOf(log);
  const plants: Plant[] = [];
  for (const [kind, planter] of Object.entries(PLANTERS) as [FindingKind, Planter][]) {
    for (const [id, lines] of waysOf(planter, material)) {
      const planted = steps.map((each, index) => {
        if (index === step) return { ...each, review: [{ case: id, kind }] };
        if (index !== marker.step) return each;
        return { ...each, [each.draft === undefined ? "say" : "draft"]: writeBlock(ticket.version, lines) };
      });
      const scenario = { ...parent, steps: planted };
      if (verdictsOf((await playBack(scenario)).log) !== verdicts) continue;
      plants.push({ step, kind, scenario });
      break;
    }
  }
  return plants;
}

/** For each clean review, at most one plant of each kind. The same scenario and seed give the same plants. */
export async function plantsOf(scenario: Scenario, seed: string): Promise<Plant[]> {
  const plants: Plant[] = [];
  for (const [step, { review, ticket, unconfirmed }] of scenario.steps.entries()) {
    if (review?.length === 0 && !ticket && !unconfirmed) plants.push(...(await plantsAt(scenario, step, seed)));
  }
  return plants;
}
