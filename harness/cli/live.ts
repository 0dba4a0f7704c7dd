import { dirname } from "node:path";
import { Hono } from "hono";
import { InputError } from "../../agents/model.js";
import { AGENT_NAMES, type AgentName, type Message } from "../../agents/room.js";
import type { Roster } from "../../agents/switch/senders.js";
import { DEFAULT_READ_LIMIT } from "../../agents/window.js";
import { CASE_ID, type Clock, type Language, pastOf, readBlock, readReceipt, respond } from "../../ledger/index.js";
import { chatRoutes } from "../live/chat-routes.js";
import { DEFAULT_KEYS, keysFor, registered, saveKeys } from "../live/keys.js";
import { type LiveOptions, serveLive } from "../live/live.js";
import { OwnRoom } from "../live/own-room.js";
import { findRoom, ledgerOf } from "../live/room-store.js";
import { printable } from "../output/page.js";
import { parseOptions } from "../run/options.js";
import { DEFAULT_RUNS } from "../run/pin.js";
import { loadDesk } from "../scenario/load.js";
import { Desk } from "../scenario/schema.js";
import { API, createApp } from "../server/app.js";
import { type ListenOptions, listen } from "../server/listen.js";
import { pageRoutes } from "../server/page.js";
import { DEFAULT_STORE, withStore } from "../store/store.js";
import { boardOf } from "../view/board.js";
import { optionsOf, type RunFlags } from "./running.js";
import { untilStopped, warn } from "./watch.js";

interface StoreFlags {
  store?: string;
  room?: string;
}

interface LiveFlags extends RunFlags, StoreFlags {
  advisories?: string[];
  leaseSeconds?: number;
  readLimit?: number;
}

interface JoinFlags extends LiveFlags {
  server: string;
  room: string;
  zone: string;
  language?: Language;
  agent?: AgentName[];
  keys?: string;
  person?: string[];
  lead?: string[];
  trustChatAccounts?: boolean;
  batonId?: string;
  checkerId?: string;
  ledgerId?: string;
}

const say = (...lines: string[]): void => console.log(printable(lines.join("\n")));

async function serve(
  flags: LiveFlags,
  live: Pick<LiveOptions, "desk" | "room" | "agents" | "venue" | "witness" | "onMessage">,
): Promise<void> {
  const { store: storeFile = DEFAULT_STORE, leaseSeconds = 10, advisories: topics = [] } = flags;
  const result = await untilStopped((signal) =>
    serveLive({ ...live, storeFile, leaseSeconds, topics, run: { ...optionsOf([], flags), signal } }),
  ).catch((error: NodeJS.ErrnoException) => {
    if (!String(error.code).startsWith("SQLITE")) throw error;
    throw new InputError(
      `The store ${storeFile} failed (${error.message}). What was confirmed is kept. Mend that, and start again.`,
    );
  });
  if (result.stopped) console.error(printable(result.stopped));
  say(`The room is closed. Its record is in ${result.dir}`);
  process.exitCode = result.status;
}

function serverOf(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password)
    return url.origin + url.pathname.replace(/\/+$/, "");
  throw new InputError("--server is not a plain URL. Write it like https://switch.example.com, with no password.");
}

export async function joinCommand(flags: JoinFlags): Promise<void> {
  const { room, zone, language, keys = DEFAULT_KEYS, person = [], lead = [], readLimit = DEFAULT_READ_LIMIT } = flags;
  const server = serverOf(flags.server);
  const agents = AGENT_NAMES.filter((name) => flags.agent?.includes(name) ?? true);
  const desk = parseOptions(Desk, { zone, language, people: {} });
  const known = keysFor(keys, server);
  const roster: Roster = {
    agents: Object.fromEntries(AGENT_NAMES.map((name) => [name, flags[`${name}Id`] ?? known[name]?.sender])),
    people: new Map([...person.map((id) => [id, undefined] as const), ...lead.map((id) => [id, "lead"] as const)]),
    trustChatAccounts: Boolean(flags.trustChatAccounts),
  };
  // Each side learns its own id only by starting, so a missing one cannot be a reason not to start.
  const unpinned = (["baton", "ledger"] as const).filter((name) => !agents.includes(name) && !roster.agents[name]);
  for (const name of unpinned)
    warn(`@${name} runs elsewhere, and none of its words count until you give its sender id with --${name}-id.`);
  const onMessage = ({ from, text }: Message): void => {
    const name = unpinned.find((each) => (each === "baton" ? readBlock(text) : readReceipt(text)));
    if (name && from.kind === "agent") warn(`If ${from.name} is your @${name}, add: --${name}-id ${from.id}`);
  };

  await withStore(flags.store ?? DEFAULT_STORE, async (store) => {
    const all = await registered(keys, server, agents, process.env.SWITCH_REGISTRATION_KEY?.trim());
    const credentials = Object.fromEntries(agents.map((name) => [name, all[name]]));
    const clock = (): Clock => ({ now: Date.now(), zone: desk.zone });
    await serve(flags, {
      desk,
      room,
      agents,
      onMessage,
      venue: async () => ({ server, credentials, store, roster, readLimit, clock }),
      witness: (name) => ({
        identified: (sender) => saveKeys(keys, server, { [name]: { ...all[name], sender } }),
        connected: () => say(`@${name} is serving room ${room} as ${roster.agents[name]}`),
      }),
    });
  });
}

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
    const venue: LiveOptions["venue"] = async () => {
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
      await serve(flags, {
        desk,
        room: name,
        agents: AGENT_NAMES,
        venue,
        witness: (agent) => ({ connected: () => onConnected(agent) }),
      });
    } finally {
      close();
    }
  });
}

/** `baton ledger status`, or with a case `baton ledger history`: the ledger's own answer, from the store. */
export function ledgerCommand(id: string | undefined, flags: StoreFlags & { json?: boolean }): Promise<void> {
  if (id !== undefined && !CASE_ID.test(id))
    throw new InputError("A case id is letters, digits and hyphens, like SR-1077.");
  return withStore(
    flags.store ?? DEFAULT_STORE,
    (store) => {
      const { room, zone, language } = findRoom(store, flags.room);
      const [ledger, clock] = [ledgerOf(store, room), { now: store.now(), zone }];
      const heard = {
        text: id ? `@ledger history ${id}` : "@ledger status",
        from: { id: "", name: "", kind: "human" },
        addressed: true,
      } as const;
      const { reply = "" } = respond(ledger, heard, { ...clock, language, drafter: "none" });
      if (!flags.json) return say(reply);
      const claims = pastOf(ledger).filter((event) => event.type === "CaseClaimed" && event.case === id?.toUpperCase());
      console.log(
        JSON.stringify(
          { format: 1, room, ...(id ? { case: id.toUpperCase(), claims } : boardOf(ledger, clock)) },
          null,
          2,
        ),
      );
    },
    true,
  );
}
