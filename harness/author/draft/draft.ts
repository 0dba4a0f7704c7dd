import { InputError } from "../../../agents/errors.js";
import type { Finding } from "../../../agents/findings.js";
import type { Role } from "../../../agents/model.js";
import type { Miss } from "../../../agents/room.js";
import { DEFAULT_READ_LIMIT, windowOf } from "../../../agents/scene.js";
import {
  type Case,
  type Clock,
  emptyLedger,
  evolve,
  findTimes,
  hasHardTime,
  LANGUAGES,
  type Ledger,
  linesOf,
  quoted,
  readBlock,
  writeBlock,
} from "../../../ledger/index.js";
import type { RunEvent } from "../../measure/record/events.js";
import { readRecord } from "../../measure/record/reader.js";
import { ledgerEventsIn, type RoomEvent, reviewIn, saidBy } from "../../measure/record/room-events.js";
import { type EvalOptions, RunBroken, type RunResult, whyStopped } from "../../measure/run/options.js";
import { type Pinned, pin } from "../../measure/run/prepare.js";
import { startRun } from "../../measure/run/run.js";
import { tailOf, tailsIn } from "../../scenario/check.js";
import type { Scenario, Step } from "../../scenario/schema.js";
import { labelsOf } from "../import/write.js";

// What a ticket and its findings have no place for, and a person should still read.

const MAX_LISTED = 5;
const hasWords = (line: string): boolean => /[\p{L}\d]/u.test(line.replace(/^\s*[`~]{3}\w*\s*$/, ""));

/** The drafter's words around its block. */
function drafterRemarks(message: string): string[] {
  const block = readBlock(message);
  const cases = new Set(block && "cases" in block ? block.cases.map(({ line }) => line) : []);
  const inBlock = (line: string, index: number): boolean =>
    cases.has(index + 1) || /^\W*(?:baton ?v\d+|none)\W*$/i.test(line);
  return linesOf(message).filter((line, index) => hasWords(line) && !inBlock(line, index));
}

function listed(heading: string, steps: readonly Step[]): string[] {
  const lines = steps.slice(-MAX_LISTED).map(({ at, from, say = "" }) => `  ${at} ${from}: ${quoted(say, 100)}`);
  if (steps.length > MAX_LISTED) lines.push(`  … and ${steps.length - MAX_LISTED} earlier`);
  return lines.length > 0 ? [[heading, ...lines].join("\n")] : [];
}

/** The messages whose times a person should check, whichever drafter wrote the ticket. */
function doubtfulTimes(steps: readonly Step[], ledger: Ledger, clock: Clock): string[] {
  const known = new Set([...ledger.cases.keys()].map(tailOf));
  // A time with no case beside it may be dropped, or put on the wrong case.
  const loose = steps.filter(({ say = "" }) => findTimes(say).length > 0 && !tailsIn(say).some((id) => known.has(id)));
  // A drafter may slip where a time has to be worked out, and the ledger sees only the result.
  const hard = steps.filter(({ say = "" }) => hasHardTime(say, clock));
  return [
    ...listed("Check what became of these messages, which give a time but name none of the ticket's cases:", loose),
    ...listed("Check the due times against these messages, whose time or day had to be worked out:", hard),
  ];
}

/** What the agents made of a chat, at the time of its last message. */
export interface ChatDraft {
  run: RunResult;
  clock: Clock;
  ledger: Ledger;
  /** Undefined unless the ledger recorded a new one. */
  ticket?: { version: number; text: string; cases: Case[] };
  /** Undefined unless the checker gave a readable review. */
  findings?: Finding[];
  /** What each agent said besides its ticket or its findings. */
  remarks: Record<Role, string[]>;
  /** What a person should check against the chat. */
  doubts: string[];
  /** Why the ticket or the review is missing. */
  problems: string[];
}

interface Chat {
  name: string;
  scenario: Scenario;
  /** Who asks for the ticket, where the desk's roles do not tell. */
  asker?: string | undefined;
}

const MISSES: Record<Miss, string> = {
  refused: "refused to answer",
  cut_off: "was cut off",
  too_long: "could not take a chat this long (choose a part with --since)",
  unreadable: "gave a reply that cannot be read",
};

function missOf(role: Role, log: readonly RoomEvent[]): string {
  const miss = log.findLast((event) => event.type === "miss")?.miss;
  const refused = !miss && ledgerEventsIn(log).some(({ type }) => type === "TicketRefused");
  if (refused) return `The ledger refused the drafter's ticket: ${saidBy("ledger", log).at(-1)}`;
  return `The ${role} ${miss ? MISSES[miss] : "wrote no ticket"}.`;
}

/** A live room's tickets as what @baton said, and so no labels. Its reviews go, but a new day that one began stays. */
export function asHistory(steps: readonly Step[]): Step[] {
  let day = "";
  return steps.flatMap(({ draft, review, unconfirmed: _, ...step }) => {
    if (review) {
      day = step.at?.slice(0, -5) || day;
      return [];
    }
    const at = step.at?.length === 5 ? { at: day + step.at } : {};
    day = "";
    return [{ ...step, ...at, ...(draft === undefined ? {} : { from: "baton", say: draft }) }];
  });
}

/** The chat, then the requests for a ticket and, with `review`, for a review. */
function withRequests({ scenario: chat, asker }: Chat, review: boolean): Scenario {
  const from = asker ?? askerOf(chat);
  const asked: Step[] = [
    { from, ask: LANGUAGES[chat.desk.language].requests.draft },
    { from, unconfirmed: true, review: [] },
  ];
  // With safeguards, the checker would be called once more, unasked.
  return {
    ...chat,
    desk: { ...chat.desk, safeguards: false },
    room: { hops: 0 },
    steps: [...asHistory(chat.steps), ...asked.slice(0, review ? 2 : 1)],
  };
}

/** A run that rehearses each chat, and then asks @baton and @checker. Its limits hold for them all. */
export function pinChats(chats: readonly Chat[], review: boolean, options: EvalOptions): Promise<Pinned> {
  const loaded = chats.map((chat) => ({ name: chat.name, scenario: withRequests(chat, review), warnings: [] }));
  return pin(["rehearsal"], options, { loaded });
}

/** What the agents made of each chat, from the record of that run. */
export function proposalsIn(run: RunResult, chats: readonly Chat[], review: boolean): ChatDraft[] {
  const logs = new Map(chats.map(({ name }) => [name, [] as RoomEvent[]]));
  const add = (event: RunEvent): void => {
    if (event.type === "room") logs.get(event.scenario)?.splice(event.from, Number.POSITIVE_INFINITY, ...event.events);
  };
  readRecord(run.dir, [{ add }]);
  return chats.map(({ name, scenario }) => proposalIn(logs.get(name) ?? [], scenario, review, run));
}

export async function draftFrom(scenario: Scenario, review: boolean, options: EvalOptions): Promise<ChatDraft> {
  const chats = [{ name: "chat", scenario }];
  const run = await startRun(await pinChats(chats, review, options), options).catch((error: unknown) => {
    // A resume would finish the calls, and show neither the ticket nor whether it was reviewed.
    throw error instanceof RunBroken ? new InputError(`${error.why}\nThen run baton draft again.`) : error;
  });
  const [proposal] = proposalsIn(run, chats, review) as [ChatDraft];
  for (const doubt of proposal.doubts) options.onWarning?.(doubt);
  return proposal;
}

function proposalIn(log: readonly RoomEvent[], chat: Scenario, review: boolean, run: RunResult): ChatDraft {
  const asked = chat.steps.filter((step) => !step.review).length;
  const startOf = (step: number): number => {
    const index = log.findIndex((event) => event.type === "step" && event.step === step);
    return index < 0 ? log.length : index;
  };
  const [drafting, reviewing] = [log.slice(startOf(asked), startOf(asked + 1)), log.slice(startOf(asked + 1))];
  const ledger = ledgerEventsIn(log).reduce(evolve, emptyLedger);
  const recorded = ledgerEventsIn(drafting).findLast((event) => event.type === "TicketRecorded");
  const { readable, findings, remarks, gap } = reviewIn(reviewing);
  const messages = log.flatMap((event) => (event.type === "message" ? [event.message] : []));
  const clock = { now: log.findLast((event) => event.type === "step")?.at ?? 0, zone: chat.desk.zone };
  const doubts = [
    recorded?.cases.length === 0 &&
      "The ticket is empty. Read the chat for promises that it missed, above all those with no case id.",
    windowOf(messages, DEFAULT_READ_LIMIT).unread &&
      "The agents read only the end of this long chat, so earlier cases are missing. Choose a part with --since and --until.",
    recorded && doubtfulTimes(chat.steps, ledger, clock),
  ].flatMap((doubt) => doubt || []);
  const misses = recorded ? [] : [missOf("drafter", drafting)];
  if (review && !readable) misses.push(missOf("checker", reviewing));
  if (readable && gap)
    misses.push("Not reviewed: the checker read only a part of the chat. Choose a part with --since and --until.");
  return {
    run,
    clock,
    ledger,
    ticket: recorded && {
      version: recorded.version,
      text: writeBlock(recorded.version, recorded.cases),
      cases: recorded.cases,
    },
    findings: recorded && readable && (!gap || findings.length > 0) ? findings : undefined,
    remarks: {
      drafter: drafterRemarks(saidBy("baton", drafting).at(-1) ?? ""),
      checker: readable ? remarks : saidBy("checker", reviewing).flatMap(linesOf),
    },
    doubts,
    problems: run.status === 3 && misses.length > 0 ? [whyStopped(run)] : misses,
  };
}

/** The version of the ticket in a text, if it has one. */
export function versionIn(text = ""): number | undefined {
  const block = readBlock(text);
  return block && "version" in block ? block.version : undefined;
}

/** Who asks for the ticket: the last to speak of those who hand over. */
export function askerOf({ steps, desk }: Scenario): string {
  return String((steps.findLast(({ from }) => desk.people[from] === "outgoing") ?? steps.at(-1))?.from);
}

/** The chat, then what the agents proposed, as labels that nobody has confirmed. */
export function withDraft(chat: Scenario, { ticket, findings }: ChatDraft, from = askerOf(chat)): Scenario {
  const review = findings && labelsOf(findings);
  const steps = [...chat.steps];
  if (ticket) steps.push({ from, unconfirmed: true, draft: `${ticket.text}\n` });
  if (review) steps.push({ from, unconfirmed: true, review });
  return { ...chat, steps };
}
