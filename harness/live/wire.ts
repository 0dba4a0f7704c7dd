import { EventEmitter, once } from "node:events";
import type { Ask } from "../../agents/model.js";
import { AGENT_NAMES, type Agent, type AgentName, isRoomCommand } from "../../agents/room.js";
import { DEFAULT_READ_LIMIT } from "../../agents/window.js";
import type { Cast } from "../run/trial.js";
import { listen } from "../server/listen.js";
import { type Rehearsed, rehearseOn } from "../stage/rehearsal.js";
import type { Stage } from "../stage/stage.js";
import { IN_MEMORY, withStore } from "../store/store.js";
import { Hub } from "./hub.js";
import { memoryOf } from "./room-store.js";
import { Troupe } from "./troupe.js";

const ROOM = "rehearsal";

/** Plays a scenario with each agent behind the real client, over sockets. The script still waits for each answer. */
export function rehearseOverWire(stage: Stage, prompts: Cast["prompts"], ask: Ask): Promise<Rehearsed> {
  return withStore(IN_MEMORY, async (store) => {
    const { room, scenario } = stage;
    const hub = new Hub(ROOM, room);
    stage.follow((event) => hub.feed.add(event, room.clock.now));
    const { server, url } = await listen(hub.routes, { port: 0 });
    server.on("upgrade", hub.upgrade);

    const progress = new EventEmitter();
    const advance = (): void => void progress.emit("made");
    const connected = new Set<AgentName>();
    let checkerWaits = false;
    const troupe = new Troupe(
      {
        server: url,
        room: ROOM,
        credentials: hub.credentials,
        store,
        roster: hub.roster,
        language: scenario.desk.language,
        readLimit: DEFAULT_READ_LIMIT,
        clock: () => room.clock,
      },
      {
        prompts,
        ask,
        pollMs: 20,
        gatherMs: 0,
        // The one thing that it can have to say here is that the checker awaits its invitation.
        warn: () => {
          checkerWaits = true;
          advance();
        },
        witness: (name) => ({ note: room.emit, handled: advance, connected: () => connected.add(name) && advance() }),
      },
    );
    const until = async (holds: () => boolean): Promise<void> => {
      while (!holds()) await Promise.race([once(progress, "made"), troupe.failed]);
    };
    const standIn = (name: AgentName): Agent => {
      const [member, memory] = [troupe.members.get(name), memoryOf(store, ROOM, name, () => {})];
      return {
        hear: async ({ id, text }) => {
          await until(() => connected.has(name) && (isRoomCommand(text) || memory.hasSeen(id)));
          await Promise.race([troupe.failed, member?.idle()]);
        },
        tick: async () => Promise.race([troupe.failed, member?.tick()]),
      };
    };
    try {
      await until(() => connected.size === 2 && checkerWaits);
      return await rehearseOn(stage, Object.fromEntries(AGENT_NAMES.map((name) => [name, standIn(name)])));
    } finally {
      await troupe.leave();
      hub.feed.close();
      server.close().closeAllConnections();
    }
  });
}
