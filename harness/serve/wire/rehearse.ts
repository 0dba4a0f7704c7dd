import { EventEmitter, once } from "node:events";
import { LedgerAgent } from "../../../agents/participants/ledger-agent.js";
import { AGENT_NAMES, type Agent, type AgentName, type Agents, isRoomCommand, SILENT } from "../../../agents/room.js";
import { DEFAULT_READ_LIMIT } from "../../../agents/scene.js";
import type { Playback } from "../../measure/engine/playback.js";
import { type Rehearsed, rehearseOn } from "../../measure/engine/rehearsal.js";
import { SwitchAgents } from "../live/switch-agents.js";
import { listen } from "../server/guard.js";
import { IN_MEMORY, withStore } from "../store/store.js";
import { Hub } from "./hub.js";

const ROOM = "rehearsal";

/**
 * Plays a scenario with each agent behind the real client, over sockets. The agents take turns as they do in process,
 * so the same replies give the same story, and the run can be replayed.
 */
export function rehearseOverWire(playback: Playback, agents: Agents): Promise<Rehearsed> {
  return withStore(IN_MEMORY, async (store) => {
    const { room, scenario } = playback;
    const hub = new Hub(ROOM, room);
    playback.follow((event) => hub.add(event));
    const { server, url } = await listen(hub.routes, { port: 0 });
    server.on("upgrade", hub.upgrade);

    const progress = new EventEmitter();
    const advance = (): void => void progress.emit("made");
    const until = async (holds: () => boolean): Promise<void> => {
      while (!holds()) await Promise.race([once(progress, "made"), seated.failed]);
    };
    const placeOf = (id: string): number => hub.log.findLastIndex(({ message }) => message.id === id);
    /** The place in the log of the message that each agent may act on, and of the last that it has dealt with. */
    const turn = { baton: -1, checker: -1, ledger: -1 };
    const handled = { ...turn };
    const ready = new Set<AgentName | "invitation">();
    const inTurn = (name: AgentName, agent: Agent = SILENT): Agent => ({
      tick: agent.tick?.bind(agent),
      hear: async (message, ...rest) => {
        await until(() => turn[name] >= placeOf(message.id));
        // A turn is passed over when the script speaks for the agent.
        if (turn[name] === placeOf(message.id)) await agent.hear(message, ...rest);
      },
    });
    const standIn = (name: AgentName): Agent => ({
      hear: async ({ id, text }) => {
        if (isRoomCommand(text)) return until(() => ready.has(name));
        turn[name] = placeOf(id);
        advance();
        await until(() => handled[name] === turn[name]);
      },
      tick: async () => {
        const member = name === "ledger" ? seated.members.get(name) : undefined;
        await Promise.race([seated.failed, member?.idle().then(() => member.tick())]);
      },
    });
    const seated: SwitchAgents = new SwitchAgents(
      {
        server: url,
        room: ROOM,
        credentials: hub.credentials,
        store,
        roster: hub.roster,
        desk: scenario.desk,
        hasChecker: agents.checker !== undefined,
        rules: room.rules,
        readLimit: DEFAULT_READ_LIMIT,
        clock: () => room.clock,
      },
      {
        agents: {
          baton: inTurn("baton", agents.baton),
          checker: inTurn("checker", agents.checker),
          ledger: inTurn("ledger", agents.ledger ?? new LedgerAgent()),
        },
        pollMs: 20,
        gatherMs: 0,
        fence: () => {},
        // The only warning here is "@checker waits for an invitation", which means that it has connected.
        warn: () => ready.add("invitation") && advance(),
        listener: (name) => ({
          note: room.emit,
          connected: () => ready.add(name) && advance(),
          handled: (id) => {
            handled[name] = placeOf(id);
            advance();
          },
        }),
      },
    );
    try {
      await until(() => ready.size === 3);
      return await rehearseOn(playback, Object.fromEntries(AGENT_NAMES.map((name) => [name, standIn(name)])));
    } finally {
      await seated.leave();
      hub.close();
      server.close().closeAllConnections();
    }
  });
}
