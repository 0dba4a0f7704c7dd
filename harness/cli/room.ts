import { dirname } from "node:path";
import { Hono } from "hono";
import { AGENT_NAMES } from "../../agents/room.js";
import { DEFAULT_READ_LIMIT } from "../../agents/window.js";
import { chatRoutes } from "../live/chat-routes.js";
import type { LiveHost } from "../live/host.js";
import { serveOwnRoom } from "../live/own-agents.js";
import { OwnRoom } from "../live/own-room.js";
import { DEFAULT_RUNS } from "../run/prepare.js";
import { loadDesk } from "../scenario/load.js";
import { API, createApp } from "../server/app.js";
import { type ListenOptions, listen } from "../server/listen.js";
import { pageRoutes } from "../server/page.js";
import { DEFAULT_STORE, withStore } from "../store/store.js";
import { type LiveFlags, serveRoom } from "./live.js";
import { say, warn } from "./terminal.js";

const CLOSING_MS = 500;

function warnOfAbsentHolders(room: OwnRoom, deskFile: string): void {
  for (const { by, case: id } of room.ledger().claims.values()) {
    if (!room.state.member(by.name)) warn(`${by.name} held ${id}, but is not in ${deskFile}. The case needs a claim.`);
  }
}

export async function roomCommand(
  deskFile: string,
  flags: LiveFlags & ListenOptions & { newLinks?: boolean; out?: string },
): Promise<void> {
  const { room: name = "handover", readLimit = DEFAULT_READ_LIMIT, out } = flags;
  const desk = loadDesk(deskFile);
  const token = process.env.BATON_TOKEN || undefined;
  await withStore(flags.store ?? DEFAULT_STORE, async (store) => {
    const serve = async (host: LiveHost): Promise<void> => {
      const room = new OwnRoom(store, name, desk, Boolean(flags.newLinks), host.fence);
      warnOfAbsentHolders(room, deskFile);
      const open = new Hono().route(API, chatRoutes(room, host)).route("/", pageRoutes("/room", "room", desk.language));
      const app = createApp({ root: out ? dirname(out) : DEFAULT_RUNS, token, open });
      const { server, url } = await listen(app, { ...flags, token });
      const serving = serveOwnRoom(room, readLimit, host);
      if (desk.safeguards === undefined) {
        say(
          `Recommended: add "safeguards: true" to ${deskFile}. Then only a person can close a promise, and the checker reviews each ticket.`,
        );
      }
      say(
        "The room is open. Give each person their own link, and only theirs:",
        ...Object.keys(desk.people).map((person) => `  ${person}: ${url}/room#${room.passOf(person)}`),
        "Ctrl-C closes it. The chat and the claims are kept.",
      );
      await serving;
      // A request that is under way gets its answer, which after the loss of the lease is a refusal.
      const closed = new Promise((resolve) => server.close(resolve));
      const impatient = setTimeout(() => server.closeAllConnections(), CLOSING_MS);
      await closed;
      clearTimeout(impatient);
    };
    await serveRoom(flags, { desk, store, room: name, agents: AGENT_NAMES, serve });
  });
}
