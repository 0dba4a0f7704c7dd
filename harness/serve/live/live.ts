import { relative } from "node:path";
import type { Masker } from "../../../agents/chat/mask.js";
import type { Warn } from "../../../agents/errors.js";
import { FAILED } from "../../../agents/findings.js";
import { forEachRole, Role } from "../../../agents/model.js";
import { LedgerAgent } from "../../../agents/participants/ledger-agent.js";
import { ROLES } from "../../../agents/participants/roles.js";
import { type Agent, type AgentName, type Miss, SILENT } from "../../../agents/room.js";
import {
  type EventOf,
  LANGUAGES,
  type Ledger,
  type LedgerEvent,
  pastOf,
  reviewStateOf,
} from "../../../ledger/index.js";
import { setupsFor } from "../../measure/engine/programs.js";
import type { Trial } from "../../measure/record/events.js";
import { agentMember, missesIn, type RoomEvent } from "../../measure/record/room-events.js";
import type { LiveRun } from "../../measure/run/execute.js";
import type { EvalOptions, RunResult } from "../../measure/run/options.js";
import { pin } from "../../measure/run/prepare.js";
import { startRun } from "../../measure/run/run.js";
import { anomaliesIn } from "../../measure/score/anomalies.js";
import type { Desk } from "../../scenario/schema.js";
import { coordination } from "../routines/coordinator.js";
import type { Store } from "../store/store.js";
import { ledgerOf, saveRoom } from "./room-store.js";

/** How often the ledger of a live room looks at the clock. */
export const TICK_MS = 1000;

/** An agent is waiting for its model, or its last request came to nothing. */
export interface Activity {
  state: "working" | "failed";
  since: number;
}

/** What a live room is given, whether it is Baton's own or on Switch. */
export interface LiveHost {
  agents: Record<AgentName, Agent>;
  /** False with `--checker none`. */
  hasChecker: boolean;
  activity: ReadonlyMap<AgentName, Activity>;
  /** Adds to the run's record what the store already has. */
  record(event: RoomEvent): void;
  /** Throws once another process may be serving the room. */
  fence(): void;
  warn: Warn;
  /** Closes the room with this error, unless it is closing already. */
  fail(error: unknown): void;
  /** Fires when the room is to close. */
  signal: AbortSignal;
}

const MISSES: Record<Miss, string> = {
  refused: "The model refused to answer.",
  cut_off: "The model's reply was cut off. Allow it more tokens.",
  too_long: "The room is too long for the model. Lower --read-limit.",
  unreadable: "The model's reply could not be read.",
};

/**
 * In a live room a model's failure must not end the shift, or leave anyone waiting. `activity` says `working` from
 * the moment that the agent turns to its model, and this ends it.
 */
function withFailureNotice(
  agent: Agent,
  name: AgentName,
  activity: Map<AgentName, Activity>,
  { signal, warn }: Pick<LiveHost, "signal" | "warn">,
): Agent {
  return {
    hear: async (message, addressed, room) => {
      let answered = false;
      let failed = false;
      let unreadable = false;
      try {
        await agent.hear(message, addressed, {
          ...room,
          post: (text, attached) => {
            answered = true;
            return room.post(text, attached);
          },
          note: (note) => {
            failed ||= note.type === "miss";
            unreadable ||= note.type === "miss" && note.miss === "unreadable";
            if (note.type === "miss") warn(`@${name}: ${MISSES[note.miss]}`);
            room.note(note);
          },
        });
      } catch (error) {
        // A stop leaves the message undone, so that the next start takes it up.
        if (signal.aborted) throw error;
        warn(`@${name}: ${(error as Error).message}`);
        failed = true;
      }
      if (!addressed && activity.get(name)?.state !== "working") return;
      if (failed) activity.set(name, { state: "failed", since: room.clock().now });
      else activity.delete(name);
      const review = name === "checker" ? { review: { ...FAILED, gap: unreadable ? undefined : FAILED.gap } } : {};
      if (failed && !answered) await room.post(LANGUAGES[room.language].notices.no_answer, review);
    },
  };
}

export interface LiveOptions {
  desk: Desk;
  store: Store;
  leaseSeconds: number;
  topics: readonly string[];
  room: string;
  agents: readonly AgentName[];
  /** Without it, the models and the record get the chat as it was typed. */
  masker?: Masker | undefined;
  /** Serves the room until the host's signal. It is called once this process holds the room's leases. */
  serve(host: LiveHost): Promise<void>;
  /** Its `signal` ends the run. */
  run: EvalOptions & { signal: AbortSignal };
}

/** The events that rebuild the ledger's present state, so that a run's record stands alone. */
function openingOf(ledger: Ledger): RoomEvent[] {
  const past = pastOf(ledger);
  const last = <T extends LedgerEvent["type"]>(type: T): EventOf<T> | undefined =>
    past.findLast((event): event is EventOf<T> => event.type === type);
  const [ticket, review] = [last("TicketRecorded"), last("ReviewRecorded")];
  const open = { cases: [...ledger.cases.values()], omitted: [...ledger.omitted], proposed: ledger.proposed };
  const { version } = ledger;
  const state = reviewStateOf(ledger);
  const waiver = state === "waived" && last("ReviewWaived");
  const events: (LedgerEvent | false | undefined)[] = [
    ticket && { ...ticket, ...open, stale: [], closed: [], edit: undefined, renamed: undefined },
    ...ledger.claims.values(),
    review && { ...review, findings: [...ledger.findings], ...(state === "reviewed" && { version, gap: undefined }) },
    waiver && { ...waiver, version },
    last("CheckerSeated"),
  ];
  return events.flatMap((event) => (event ? [{ type: "ledger", event }] : []));
}

async function serveRecorded(options: LiveOptions, { programs, serve, emit, fence, abort }: LiveRun): Promise<void> {
  const { desk, store, room, run, masker } = options;
  // Run format 1 files every log and call under a trial, so the room's are filed under this name.
  const filed: Trial = { trial: `${room}#live#1`, scenario: room, track: "live", repeat: 1 };
  const { signal } = abort;
  const fail = (error: unknown): void => abort.abort(error);
  const warn = (message: string): void => run.onWarning?.(message);
  const log: RoomEvent[] = [];
  const record = (event: RoomEvent): void => {
    try {
      const from = log.push(event) - 1;
      emit({ type: "room", log: filed.trial, scenario: room, from, events: [masker?.mask(event) ?? event] });
    } catch (error) {
      // The store has the event, so whoever sent it must not be told that it failed.
      fail(error);
    }
  };
  saveRoom(store, { room, zone: desk.zone, language: desk.language });
  const ledger = ledgerOf(store, room);
  for (const name of options.agents) record({ type: "joined", member: agentMember(name) });
  openingOf(ledger).forEach(record);

  const activity = new Map<AgentName, Activity>();
  let steps = 0;
  const lastStep = forEachRole(() => 0);
  const setups = setupsFor(programs, serve, { trial: filed.trial, reuseScope: room }, ({ role, mending }) => {
    activity.set(ROLES[role].agent, { state: "working", since: store.now() });
    // Each request begins a step, and its mending belongs to it.
    if (!mending) lastStep[role] = steps++;
    return lastStep[role];
  });
  const withModels = Role.options.map((role) => {
    const { agent, create } = ROLES[role];
    if (programs[role].absent) return [agent, SILENT];
    return [agent, withFailureNotice(create({ ...setups[role], masker }), agent, activity, { signal, warn })];
  });
  const agents = { ...Object.fromEntries(withModels), ledger: new LedgerAgent(ledger) };

  const hasChecker = !programs.checker.absent;
  await options.serve({ agents, hasChecker, activity, record, fence, warn, fail, signal }).catch(fail);
  if (!run.signal.aborted) throw signal.reason;
  emit({ type: "result", ...filed, counts: {}, anomalies: anomaliesIn(log), misses: missesIn(log) });
}

/** Serves a live room until the signal, and records it as a run. */
export async function serveLive(options: LiveOptions): Promise<RunResult> {
  const { desk, room, run } = options;
  const scenario = {
    format: 2 as const,
    title: `Live room ${room}`,
    date: new Date().toISOString().slice(0, 10),
    tags: [],
    desk,
    steps: [],
  };
  const pinned = await pin(["live"], run, { loaded: [{ name: room, scenario, warnings: [] }] });
  pinned.pins.manifest.coordination = {
    store: relative(pinned.dir, options.store.file),
    scopes: options.agents.map((agent) => `room:${room}:${agent}`),
    leaseSeconds: options.leaseSeconds,
    topics: Object.fromEntries(options.topics.map((topic) => [topic, ["drafter", "checker"]])),
    lessons: [],
  };
  return startRun(pinned, run, { coordination, live: (given) => serveRecorded(options, given) });
}
