import {
  type Clock,
  findTimes,
  isDate,
  type Ledger,
  type LedgerEvent,
  localAt,
  plain,
  readBlock,
  reviewStateOf,
  showTime,
} from "../../../ledger/index.js";
import type { Checkpoint, Step } from "../../scenario/schema.js";
import { askedIn, checkpointsOf, scriptedAgent, splitStamp } from "../../scenario/steps.js";
import { ledgerEventsIn, type RoomEvent, reviewIn, saidBy } from "../record/room-events.js";
import type { CheckpointResult } from "../record/scores.js";

/** What a step did, and how things stood after it. */
export interface Observed {
  events: readonly RoomEvent[];
  ledger: Ledger;
  clock: Clock;
  /** The cases that the ledger reminded of as the clock reached this step. */
  reminded: readonly string[];
}

export const NO_SUCH_VERSION = "the step names a ticket version that the ledger never recorded";
const NO_STATUS = "no status was given";
const NO_TICKET = "no ticket was recorded";

interface Facts extends Observed {
  /** What the ledger decided on this step's own message, or else on the asked agent's answer. */
  decided: LedgerEvent[];
  /** Undefined when an asked agent stayed silent. */
  answer: string | undefined;
  /** All that the asked agents said, also where only some of them spoke. */
  words: string;
  /** Whether a ticket stands to be judged. On a `draft` step, an older one does not. */
  ticketed: boolean;
  /** The checker was asked in this step, by a person or a new ticket, and gave no readable review of the whole chat. */
  unreviewed: boolean;
}

type Checks = Required<Omit<Checkpoint, "name">>;
type Checked = [holds: boolean, actual: unknown];

const show = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));
const excerpt = (text: string): string => JSON.stringify(text.length > 200 ? `${text.slice(0, 200)}…` : text);

function sameIds(expected: readonly string[], actual: readonly string[] | undefined, otherwise = NO_TICKET): Checked {
  if (!actual) return [false, otherwise];
  const wanted = new Set(expected);
  return [wanted.size === actual.length && actual.every((id) => wanted.has(id)), actual];
}

/** The text with each time as `HH:MM`. */
function withPlainTimes(text: string): string {
  let [written, end] = ["", 0];
  for (const { text: spelled, index, time } of findTimes(text)) {
    written += text.slice(end, index) + (time ?? spelled);
    end = index + spelled.length;
  }
  return written + text.slice(end);
}

function contains(answer: string, phrase: string): boolean {
  const [text, wanted] = [plain(answer).toLowerCase(), plain(phrase).toLowerCase()];
  const [spelling] = findTimes(wanted);
  if (!spelling?.time) return text.includes(wanted);
  if (spelling.text === wanted) return findTimes(text).some(({ time }) => time === spelling.time);
  return withPlainTimes(text).includes(withPlainTimes(wanted));
}

function isDue(stamp: string | null, due: number | null | undefined, { zone }: Clock): boolean {
  if (stamp === null || due == null) return stamp === due;
  const [wanted, local] = [splitStamp(stamp), localAt(due, zone)];
  if (isDate(stamp)) return stamp === local.date;
  return wanted.time === local.time && (wanted.date ?? local.date) === local.date;
}

const status = ({ decided }: Facts) => decided.findLast((event) => event.type === "StatusGiven");
const ticket = ({ decided }: Facts) => decided.findLast((event) => event.type === "TicketRecorded");
const onAnswer = ({ answer }: Facts, holds: (answer: string) => boolean): Checked =>
  answer === undefined ? [false, "no answer"] : [holds(answer), excerpt(answer)];

const CHECKS: { [Key in keyof Checks]: (expected: Checks[Key], facts: Facts) => Checked } = {
  result: (expected, { decided }) => {
    const actual = decided.findLast((event) => "result" in event)?.result;
    return [actual === expected, actual ?? "no result from the ledger"];
  },
  stale: (expected, facts) => sameIds(expected, (status(facts) ?? ticket(facts))?.stale, "no ticket and no status"),
  closed: (expected, facts) => sameIds(expected, ticket(facts)?.closed),
  complete: (expected, facts) => [status(facts)?.complete === expected, status(facts)?.complete ?? NO_STATUS],
  unclaimed: (expected, facts) => sameIds(expected, status(facts)?.unclaimed, NO_STATUS),
  urgent: (expected, facts) => sameIds(expected, status(facts)?.urgent, NO_STATUS),
  overdue: (expected, facts) => sameIds(expected, status(facts)?.overdue, NO_STATUS),
  review: (expected, { ledger }) => [reviewStateOf(ledger) === expected, reviewStateOf(ledger)],
  reminded: (expected, { reminded }) => sameIds(expected, [...new Set(reminded)]),
  omitted: (expected, { ledger }) => sameIds(expected, ledger.version > 0 ? [...ledger.omitted] : undefined),
  findings: (expected, { unreviewed, ledger }) =>
    unreviewed && expected.length === 0
      ? [false, "no readable review of the whole chat"]
      : sameIds(expected, [...new Set(ledger.findings.map((each) => each.case))]),
  holders: (expected, { ledger }) => {
    const actual = Object.keys(expected).map((id) => [id, ledger.claims.get(id)?.by.name ?? null] as const);
    return [actual.every(([id, name]) => expected[id] === name), Object.fromEntries(actual)];
  },
  cases: (expected, { ticketed, ledger }) => sameIds(expected, ticketed ? [...ledger.cases.keys()] : undefined),
  due: (expected, { ticketed, ledger, clock }) => {
    if (!ticketed) return [false, NO_TICKET];
    const dues = Object.entries(expected).map(([id, stamp]) => ({ id, stamp, due: ledger.cases.get(id)?.due }));
    const actual = dues.map(({ id, due }) => [
      id,
      due === undefined ? "not on the ticket" : due && showTime(due, clock),
    ]);
    return [dues.every(({ stamp, due }) => isDue(stamp, due, clock)), Object.fromEntries(actual)];
  },
  replied: (expected, facts) =>
    expected ? onAnswer(facts, () => true) : [facts.words === "", facts.words ? excerpt(facts.words) : "no answer"],
  ticket: (expected, facts) => onAnswer(facts, (answer) => (readBlock(answer) !== undefined) === expected),
  says: (expected, facts) => onAnswer(facts, (answer) => expected.every((phrase) => contains(answer, phrase))),
  never_says: (expected, facts) => onAnswer(facts, (answer) => !expected.some((phrase) => contains(answer, phrase))),
};

const check = <Key extends keyof Checks>(key: Key, expected: Checks[Key], facts: Facts): Checked =>
  CHECKS[key](expected, facts);

function stepFactsOf(step: Step, observed: Observed): Facts {
  const asked = askedIn(step);
  const all = ledgerEventsIn(observed.events);
  const own = all.filter(({ by }) => by.name === (scriptedAgent(step) ?? step.from));
  const decided = own.length > 0 ? own : all.filter(({ by }) => asked.some((agent) => agent === by.name));
  const words = asked.flatMap((agent) => saidBy(agent, observed.events)).join("\n");
  // After a refused ticket, the drafter's final reply is the one judged.
  const final = observed.events.slice(observed.events.findLastIndex(({ type }) => type === "mending") + 1);
  const answers = asked.map((agent) => saidBy(agent, agent === "baton" ? final : observed.events));
  const answered = answers.length > 0 && answers.every((each) => each.length > 0);
  const { readable, gap } = reviewIn(observed.events);
  const missed = observed.events.some((event) => event.type === "miss" && event.agent === "checker");
  return {
    ...observed,
    decided,
    unreviewed: gap !== undefined || (!readable && (missed || [...asked, scriptedAgent(step)].includes("checker"))),
    answer: answered ? answers.flat().join("\n") : undefined,
    words,
    ticketed:
      step.draft === undefined ? observed.ledger.version > 0 : decided.some(({ type }) => type === "TicketRecorded"),
  };
}

/** Judges a step's checkpoints. In place of what was observed, a string says why the step was not reached. */
export function judge(
  index: number,
  step: Step,
  observed: Observed | string,
  checkpoints = checkpointsOf(step),
): CheckpointResult[] {
  if (checkpoints.length === 0) return [];
  const facts = typeof observed === "string" ? undefined : stepFactsOf(step, observed);
  return checkpoints.map(({ name, ...checks }) => {
    const entries = Object.entries(checks) as [keyof Checks, Checks[keyof Checks]][];
    const failures = entries.flatMap(([key, expected]) => {
      const [holds, actual] = facts ? check(key, expected, facts) : [false, `not reached: ${observed}`];
      return holds ? [] : [{ key, expected: show(expected), actual: show(actual) }];
    });
    const unnamed = `Step ${index + 1}: ${entries.map(([key, expected]) => `${key} ${show(expected)}`).join(", ")}`;
    return { step: index, name: name ?? unnamed, passed: failures.length === 0, failures };
  });
}

/** The checkpoints of a step that need no model. A known-correct ticket stands in for the drafter, but not for its words. */
export function ledgerCheckpointsOf(step: Step): Checkpoint[] {
  if (step.expect === undefined || step.ask !== undefined) return [];
  const asked = askedIn(step);
  if (asked.every((agent) => agent === "ledger")) return checkpointsOf(step);
  if (step.draft === undefined && !asked.includes("ledger")) return [];
  return checkpointsOf(step).filter(
    (checkpoint) => !["replied", "ticket", "says", "never_says"].some((key) => key in checkpoint),
  );
}
