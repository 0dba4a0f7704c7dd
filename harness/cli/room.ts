import { dirname } from "node:path";
import { Hono } from "hono";
import { AGENT_NAMES, type AgentName } from "../../agents/room.js";
import { DEFAULT_READ_LIMIT } from "../../agents/window.js";
import { chatRoutes } from "../live/chat-routes.js";
import type { LiveOptions } from "../live/live.js";
import { OwnRoom } from "../live/own-room.js";
import { DEFAULT_RUNS } from "../run/prepare.js";
import { loadDesk } from "../scenario/load.js";
import { API, createApp } from "../server/app.js";
import { type ListenOptions, listen } from "../server/listen.js";
import { pageRoutes } from "../server/page.js";
import { DEFAULT_STORE, withStore } from "../store/store.js";
import { type LiveFlags, serveRoom } from "./live.js";
import { say } from "./terminal.js";

export async function roomCommand(
  deskFile: string,
  flags: LiveFlags & ListenOptions & { newLinks?: boolean; out?: string },
): Promise<void> {
  const { room: name = "handover", readLimit = DEFAULT_READ_LIMIT, out } = flags;
  const desk = loadDesk(deskFile);
  const token = process.env.BATON_TOKEN || undefined;
  await withStore(flags.store ?? DEFAULT_STORE, async (store) => {
    let close = (): void => {};
    let links: string[] = [];
    const connected = new Set<AgentName>();
    const access: LiveOptions["access"] = async () => {
      const room = new OwnRoom(store, name, desk, Boolean(flags.newLinks));
      const { hub } = room;
      const open = new Hono().route("/", hub.routes).route(API, chatRoutes(room)).route("/", pageRoutes("/room"));
      const app = createApp({ root: out ? dirname(out) : DEFAULT_RUNS, token, open });
      const { server, url } = await listen(app, { ...flags, token });
      server.on("upgrade", hub.upgrade);
      close = () => {
        hub.feed.close();
        server.close().closeAllConnections();
      };
      links = Object.keys(desk.people).map((person) => `  ${person}: ${url}/room#${room.passOf(person)}`);
      return {
        server: url,
        credentials: hub.credentials,
        store,
        roster: hub.roster,
        readLimit,
        clock: () => ({ ...room.clock }),
      };
    };
    const onConnected = (agent: AgentName): void => {
      if (connected.has(agent) || connected.add(agent).size < AGENT_NAMES.length) return;
      say(
        "The room is open. Give each person their own link, and only theirs:",
        ...links,
        "Ctrl-C closes it. The chat and the claims are kept.",
      );
    };
    try {
      await serveRoom(flags, {
        desk,
        room: name,
        agents: AGENT_NAMES,
        access,
        listener: (agent) => ({ connected: () => onConnected(agent) }),
      });
    } finally {
      close();
    }
  });
}
