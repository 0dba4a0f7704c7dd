import { once } from "node:events";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { AGENT_NAMES, type AgentName, type Room } from "../../../agents/room.js";
import { agentMember } from "../../measure/record/room-events.js";
import { isStoreFailure } from "../store/store.js";
import { type LiveHost, TICK_MS } from "./live.js";
import type { OwnRoom, Turn } from "./own-room.js";

const RETRY_MS = 250;

/** An agent's place in the room for one turn. What it does is gathered, and counts only once it is stored. */
function seatFor(name: AgentName, room: OwnRoom, setting: Pick<Room, "readLimit" | "hasChecker">, turn: Turn): Room {
  return {
    ...room.state.reader(),
    ...setting,
    clock: () => ({ ...room.clock }),
    post: async (text, attached) => void turn.posts.push({ text, ...attached }),
    writeDocument: async (document, content) =>
      void turn.events.push(room.state.writing(agentMember(name), document, content)),
    note: (note) => void turn.events.push(note),
  };
}

/** The agent has acted already, so its turn waits for the store, as on a full disk, and is never played again. */
async function store(name: AgentName, turn: Turn, room: OwnRoom, { signal, warn }: LiveHost): Promise<void> {
  for (let tries = 0; ; tries++) {
    try {
      return room.commit(name, turn);
    } catch (error) {
      if (!isStoreFailure(error)) throw error;
      if (tries === 0) warn(`@${name} waits until the store can be written (${error.message}).`);
      await sleep(RETRY_MS, undefined, { signal });
    }
  }
}

/** One agent hears the chat in order from its stored place. It sees the clock only when no claim is waiting. */
async function serve(name: AgentName, room: OwnRoom, readLimit: number, host: LiveHost): Promise<void> {
  const agent = host.agents[name];
  let place = room.placeOf(name);
  while (!host.signal.aborted) {
    const heard = room.next(place);
    const turn: Turn = { heard, events: [], posts: [] };
    const seat = seatFor(name, room, { readLimit, hasChecker: host.hasChecker }, turn);
    if (!heard) await agent.tick?.(seat);
    else if (heard.message.from.id !== agentMember(name).id)
      await agent.hear(heard.message, heard.to.includes(name), seat);
    place = heard?.seq ?? place;
    // A message that it did nothing about is harmless to hear again, so a run of them costs one write.
    if (turn.events.length + turn.posts.length > 0 || (heard && !room.next(place))) await store(name, turn, room, host);
    // A long backlog must not keep the server from answering.
    await (heard || room.next(place) ? setImmediate() : once(room.changes, "stored", { signal: host.signal }));
  }
}

/** Runs the three agents in process, each at its own pace, so that a slow model holds up no claim. */
export async function serveOwnRoom(room: OwnRoom, readLimit: number, host: LiveHost): Promise<void> {
  room.changes.on("stored", (events) => events.forEach(host.record));
  // An idle agent waits for a change, so an empty one lets it look at the clock.
  const ticking = setInterval(() => room.changes.emit("stored", []), TICK_MS);
  await Promise.all(AGENT_NAMES.map((name) => serve(name, room, readLimit, host).catch(host.fail)));
  clearInterval(ticking);
}
