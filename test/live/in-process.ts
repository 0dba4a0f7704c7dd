import { join } from "node:path";
import { onTestFinished } from "vitest";
import { AGENT_NAMES } from "../../agents/room.js";
import { Desk } from "../../harness/scenario/schema.js";
import { chatRoutes } from "../../harness/serve/live/chat-routes.js";
import type { ChatView } from "../../harness/serve/live/chat-view.js";
import { serveLive } from "../../harness/serve/live/live.js";
import { serveOwnRoom } from "../../harness/serve/live/own-agents.js";
import { OwnRoom } from "../../harness/serve/live/own-room.js";
import { guardedApp } from "../../harness/serve/server/app.js";
import { Store } from "../../harness/serve/store/store.js";
import { folder } from "../support.js";
import { until } from "./fixtures.js";

const PEOPLE = { Ha: "outgoing", Dung: "incoming", Lan: "lead" };

/** Baton's own room in this process, with its routes but no socket. `run` has the models. */
export async function openRoom({
  file = join(folder(), "baton.db"),
  desk: keys = {},
  run = {},
  masker = undefined,
} = {}) {
  const desk = Desk.parse({ zone: "UTC", people: PEOPLE, ...keys });
  const [store, stop, warnings] = [await Store.open(file), new AbortController(), [] as string[]];
  let room: OwnRoom;
  let app: ReturnType<typeof guardedApp>;
  const ended = serveLive({
    ...{ masker, desk, store, leaseSeconds: 600, topics: [], room: "handover", agents: AGENT_NAMES },
    run: { ...run, out: join(folder(), "run"), signal: stop.signal, onWarning: (text) => void warnings.push(text) },
    serve: (host) => {
      room = new OwnRoom(store, "handover", desk, false, host.fence);
      app = guardedApp({ open: chatRoutes(room, host) });
      return serveOwnRoom(room, 100_000, host);
    },
  });
  const close = async () => {
    stop.abort();
    await ended;
  };
  onTestFinished(() => close().finally(() => store.close()));
  await Promise.race([ended, until(() => app)]);

  const call = (person: string, path: string, body?: object) =>
    app.request(`/room${path}`, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${room.passOf(person)}` },
      body: JSON.stringify(body),
    });
  const view = async (query = "", person = "Ha"): Promise<ChatView> => (await call(person, query)).json();
  const post = async (person: string, text: string, key?: string) => {
    const response = await call(person, "/messages", { text, key });
    return { status: response.status, ...(await response.json()) };
  };
  const answerTo = (id: string) =>
    until(async () => (await view()).messages.find(({ answers }) => answers === id)?.text);
  /** Says something, and gives an agent's answer to it. */
  const ask = async (person: string, text: string) => answerTo((await post(person, text)).id);
  const texts = async () => (await view()).messages.map(({ text }) => text);
  return { file, store, warnings, ended, close, call, view, post, answerTo, ask, texts };
}
