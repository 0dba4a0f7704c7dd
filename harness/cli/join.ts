import { InputError } from "../../agents/errors.js";
import { AGENT_NAMES, type AgentName, type Message } from "../../agents/room.js";
import { receiptIn } from "../../agents/switch/attached.js";
import type { MemberListener } from "../../agents/switch/member.js";
import type { Roster } from "../../agents/switch/senders.js";
import { DEFAULT_READ_LIMIT } from "../../agents/window.js";
import { type Clock, type Language, readBlock } from "../../ledger/index.js";
import type { LiveHost } from "../live/host.js";
import { DEFAULT_KEYS, keysFor, registered, saveKeys } from "../live/keys.js";
import { serveSwitchRoom } from "../live/switch-room.js";
import { parseOptions } from "../run/options.js";
import { Desk } from "../scenario/schema.js";
import { DEFAULT_STORE, withStore } from "../store/store.js";
import { type LiveFlags, serveRoom } from "./live.js";
import { say, warn } from "./terminal.js";

interface JoinFlags extends LiveFlags {
  server: string;
  room: string;
  zone: string;
  language?: Language;
  safeguards?: boolean;
  agent?: AgentName[];
  keys?: string;
  person?: string[];
  lead?: string[];
  trustChatAccounts?: boolean;
  batonId?: string;
  checkerId?: string;
  ledgerId?: string;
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
  const desk = parseOptions(Desk, { zone, language, safeguards: flags.safeguards, people: {} });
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
    const name = unpinned.find((each) => (each === "baton" ? readBlock(text) : receiptIn(text)));
    if (name && from.kind === "agent") warn(`If ${from.name} is your @${name}, add: --${name}-id ${from.id}`);
  };

  await withStore(flags.store ?? DEFAULT_STORE, async (store) => {
    const all = await registered(keys, server, agents, process.env.SWITCH_REGISTRATION_KEY?.trim());
    const credentials = Object.fromEntries(agents.map((name) => [name, all[name]]));
    const clock = (): Clock => ({ now: Date.now(), zone: desk.zone });
    const { language, safeguards } = desk;
    const access = {
      server,
      room,
      credentials,
      store,
      roster,
      readLimit,
      clock,
      language,
      safeguards,
      vocabulary: desk,
    };
    const listener = (name: AgentName): MemberListener => ({
      identified: (sender) => saveKeys(keys, server, { [name]: { ...all[name], sender } }),
      connected: () => say(`@${name} is serving room ${room} as ${roster.agents[name]}`),
    });
    const serve = (host: LiveHost): Promise<void> => serveSwitchRoom(access, { listener, onMessage }, host);
    await serveRoom(flags, { desk, store, room, agents, serve });
  });
}
