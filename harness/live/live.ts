import { once } from "node:events";
import { relative } from "node:path";
import { LRUCache } from "lru-cache";
import { InputError, Outage, type Warn } from "../../agents/errors.js";
import { forEachRole } from "../../agents/model.js";
import { agentsFor } from "../../agents/participants/roles.js";
import type { Agent, AgentName, Message, Miss } from "../../agents/room.js";
import type { MemberListener } from "../../agents/switch/member.js";
import { LANGUAGES, type Ledger, pastOf } from "../../ledger/index.js";
import { Halted } from "../engine/budget.js";
import { setupsFor } from "../engine/programs.js";
import type { LiveTrial } from "../engine/trial.js";
import { agentMember, missesIn, type RoomEvent } from "../record/room-events.js";
import { coordination } from "../routines/coordinator.js";
import type { EvalOptions } from "../run/options.js";
import { pin } from "../run/prepare.js";
import type { RunResult } from "../run/result.js";
import { startRun } from "../run/run.js";
import type { Desk } from "../scenario/schema.js";
import { anomaliesIn } from "../score/anomalies.js";
import { ledgerOf, saveRoom } from "./room-store.js";
import { type RoomAccess, SwitchAgents } from "./switch-agents.js";

const TICK_MS = 1000;
/** Agents hear a message within moments of each other, unless one is slow, so this many ids are enough to record it once. */
const MAX_REMEMBERED = 10_000;

const MISSES: Record<Miss, string> = {
  refused: "The model refused to answer.",
  cut_off: "The model's reply was cut off. Allow it more tokens.",
  too_long: "The room is too long for the model. Lower --read-limit.",
  unreadable: "The model's reply could not be read.",
};

export interface LiveOptions {
  desk: Desk;
  storeFile: string;
  leaseSeconds: number;
  topics: readonly string[];
  /** Comes once this process holds the room's leases. */
  access(): Promise<Omit<RoomAccess, "room" | "language">>;
  room: string;
  agents: readonly AgentName[];
  listener?(agent: AgentName): MemberListener;
  onMessage?(message: Message): void;
  /** Its `signal` ends the run. */
  run: EvalOptions & { signal: AbortSignal };
}

/** In a live room a model's failure must not end the shift, or leave the asker waiting. */
function withApologies(agent: Agent, name: AgentName, signal: AbortSignal, warn: Warn): Agent {
  if (name === "ledger") return agent;
  return {
    hear: async (message, addressed, room) => {
      let [owed, failed] = [addressed, false];
      try {
        await agent.hear(message, addressed, {
          ...room,
          post: (text, attached) => {
            owed = false;
            return room.post(text, attached);
          },
          note: (note) => {
            owed ||= note.type === "mending";
            failed ||= note.type === "miss";
            if (note.type === "miss") warn(`@${name}: ${MISSES[note.miss]}`);
            room.note(note);
          },
        });
      } catch (error) {
        // A stop leaves the message undone, so that the next start takes it up.
        if (signal.aborted || !(error instanceof Outage || error instanceof InputError || error instanceof Halted))
          throw error;
        warn(`@${name}: ${error.message}`);
        failed = true;
      }
      if (failed && owed) await room.post(LANGUAGES[room.language].notices.no_answer);
    },
  };
}

/** The events that rebuild the ledger's present state, so that a run's record stands alone. */
function openingOf(ledger: Ledger): RoomEvent[] {
  const ticket = pastOf(ledger).findLast((event) => event.type === "TicketRecorded");
  const events = ticket ? [{ ...ticket, stale: [], closed: [] }, ...ledger.claims.values()] : [];
  return events.map((event) => ({ type: "ledger", event }));
}

function liveTrial(options: LiveOptions): LiveTrial {
  const { desk, room, run } = options;
  return async (trial, { programs, serve, emit }, { fence, abort }) => {
    const access = {
      ...(await options.access()),
      room,
      language: desk.language,
      vocabulary: desk,
      safeguards: desk.safeguards,
    };
    saveRoom(access.store, { room, zone: desk.zone, language: desk.language });
    const log: RoomEvent[] = [];
    const record = (event: RoomEvent): void =>
      emit({ type: "room", log: trial.trial, from: log.push(event) - 1, events: [event] });
    for (const name of options.agents) record({ type: "joined", member: agentMember(name) });
    openingOf(ledgerOf(access.store, room)).forEach(record);

    const warn = (message: string): void => run.onWarning?.(message);
    const recorded = new LRUCache<string, true>({ max: MAX_REMEMBERED });
    const listener = (name: AgentName): MemberListener => ({
      ...options.listener?.(name),
      note: record,
      document: (document, content) => record({ type: "document", by: agentMember(name), name: document, content }),
      message: (message) => {
        if (recorded.has(message.id)) return;
        record({ type: "message", message });
        options.onMessage?.(message);
        recorded.set(message.id, true);
      },
    });
    // Each request begins a step, and its mending belongs to it.
    let steps = 0;
    const lastStep = forEachRole(() => 0);
    const setups = setupsFor(programs, serve, { trial: trial.trial, reuseScope: room }, ({ role, mending }) => {
      if (!mending) lastStep[role] = steps++;
      return lastStep[role];
    });
    const seated = new SwitchAgents(access, {
      agents: agentsFor(setups),
      listener,
      warn,
      fence,
      wrap: (agent, name) => withApologies(agent, name, abort.signal, warn),
      pollMs: 2000,
      gatherMs: 300,
    });
    const ticking = setInterval(() => void seated.members.get("ledger")?.tick(), TICK_MS);
    try {
      if (!abort.signal.aborted) await Promise.race([seated.failed, once(abort.signal, "abort")]);
    } catch (error) {
      if (!run.signal.aborted) abort.abort(error);
    } finally {
      clearInterval(ticking);
      await seated.leave();
    }
    const error = run.signal.aborted ? undefined : abort.signal.reason;
    if (error) throw error;
    return { counts: {}, anomalies: anomaliesIn(log), misses: missesIn(log) };
  };
}

/** Serves a live room until the signal, and records it as a run. */
export async function serveLive(options: LiveOptions): Promise<RunResult> {
  const { desk, room, run } = options;
  const scenario = {
    format: 1 as const,
    title: `Live room ${room}`,
    date: new Date().toISOString().slice(0, 10),
    tags: [],
    desk,
    steps: [],
  };
  const pinned = await pin(["live"], run, { loaded: [{ name: room, scenario, warnings: [] }] });
  pinned.pins.manifest.coordination = {
    store: relative(pinned.dir, options.storeFile),
    scopes: options.agents.map((agent) => `room:${room}:${agent}`),
    leaseSeconds: options.leaseSeconds,
    topics: Object.fromEntries(options.topics.map((topic) => [topic, ["drafter", "checker"]])),
    lessons: [],
  };
  return startRun(pinned, run, { coordination, live: liveTrial(options) });
}
