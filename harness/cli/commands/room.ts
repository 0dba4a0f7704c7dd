import { dirname } from "node:path";
import { type Command, Option } from "commander";
import { Hono } from "hono";
import { Masker } from "../../../agents/chat/mask.js";
import { InputError } from "../../../agents/errors.js";
import { Role } from "../../../agents/model.js";
import { ROLES } from "../../../agents/participants/roles.js";
import { AGENT_NAMES, type AgentName, type Message } from "../../../agents/room.js";
import { DEFAULT_READ_LIMIT } from "../../../agents/scene.js";
import { receiptIn } from "../../../agents/switch/attached.js";
import type { MemberListener } from "../../../agents/switch/member.js";
import type { Roster } from "../../../agents/switch/protocol.js";
import { type Clock, LANGUAGE_CODES, type Language, readBlock } from "../../../ledger/index.js";
import { parseOptions } from "../../measure/run/options.js";
import { DEFAULT_RUNS } from "../../measure/run/prepare.js";
import { loadDesk } from "../../scenario/load.js";
import { Desk } from "../../scenario/schema.js";
import { withSafeguards } from "../../scenario/upcast.js";
import { chatRoutes } from "../../serve/live/chat-routes.js";
import { DEFAULT_KEYS, keysFor, registered, saveKeys } from "../../serve/live/keys.js";
import { type LiveHost, type LiveOptions, serveLive } from "../../serve/live/live.js";
import { serveOwnRoom } from "../../serve/live/own-agents.js";
import { OwnRoom } from "../../serve/live/own-room.js";
import { serveSwitchRoom } from "../../serve/live/switch-agents.js";
import { API, createApp, pageRoutes } from "../../serve/server/app.js";
import { type ListenOptions, listen } from "../../serve/server/guard.js";
import { DEFAULT_STORE, isStoreFailure, withStore } from "../../serve/store/store.js";
import {
  amount,
  collect,
  count,
  LIVE_TIMEOUT_SECONDS,
  named,
  oneOf,
  rare,
  STORE,
  withAddress,
  withHelpAll,
  withLimits,
  withModels,
} from "../flags.js";
import { endWith, say, tell, warn } from "../terminal.js";
import { optionsOf, untilStopped } from "../watch.js";
import type { RunFlags } from "./run.js";

export interface StoreFlags {
  store?: string;
  room?: string;
}

export interface LiveFlags extends RunFlags, StoreFlags {
  advisories?: string[];
  leaseSeconds?: number;
  readLimit?: number;
  mask?: boolean;
}

/** People rely on a live room, so no agent of it falls back on the baseline unasked. */
function requireModels(flags: LiveFlags, agents: readonly AgentName[]): void {
  const options = optionsOf([], flags);
  const lacking = Role.options.filter((role) => agents.includes(ROLES[role].agent) && options[role] === undefined);
  if (lacking.length === 0) return;
  throw new InputError(
    `Name a model for the ${lacking.join(" and the ")}: add --model PROVIDER:MODEL, or --${lacking[0]} for that agent alone. To try the room with no model, add --model rules.`,
  );
}

async function serveRoom(
  flags: LiveFlags,
  live: Pick<LiveOptions, "desk" | "store" | "room" | "agents" | "serve">,
): Promise<void> {
  const { leaseSeconds = 10, advisories: topics = [] } = flags;
  // The record holds the chat, as the store does, so it is its owner's alone too.
  process.umask(0o077);
  const run = optionsOf([], { timeout: LIVE_TIMEOUT_SECONDS, ...flags });
  const masker = flags.mask === false ? undefined : new Masker(live.desk.ids);
  const result = await untilStopped((signal) =>
    serveLive({ ...live, leaseSeconds, topics, masker, run: { ...run, signal } }),
  ).catch((error: unknown) => {
    if (!isStoreFailure(error)) throw error;
    throw new InputError(
      `The store ${live.store.file} failed (${error.message}). What was confirmed is kept. Mend that, and start again.`,
    );
  });
  if (result.stopped) tell(result.stopped);
  say(...(masker?.summary() ?? []), `The room is closed. Its record is in ${result.dir}`);
  endWith(result.status);
}

const CLOSING_MS = 500;

function warnOfAbsentHolders(room: OwnRoom, deskFile: string): void {
  for (const { by, case: id } of room.ledger().claims.values()) {
    if (!room.state.member(by.name)) warn(`${by.name} held ${id}, but is not in ${deskFile}. The case needs a claim.`);
  }
}

async function roomCommand(
  deskFile: string,
  flags: LiveFlags & ListenOptions & { newLinks?: boolean; out?: string },
): Promise<void> {
  const { room: name = "handover", readLimit = DEFAULT_READ_LIMIT, out } = flags;
  const desk = withSafeguards(loadDesk(deskFile), true);
  requireModels(flags, AGENT_NAMES);
  const token = process.env.BATON_TOKEN || undefined;
  await withStore(flags.store ?? DEFAULT_STORE, async (store) => {
    const serve = async (host: LiveHost): Promise<void> => {
      const room = new OwnRoom(store, name, desk, Boolean(flags.newLinks), host.fence);
      warnOfAbsentHolders(room, deskFile);
      const open = new Hono().route(API, chatRoutes(room, host)).route("/", pageRoutes("/room", "room", desk.language));
      const app = createApp({ root: out ? dirname(out) : DEFAULT_RUNS, token, open });
      const { server, url } = await listen(app, { ...flags, token });
      const serving = serveOwnRoom(room, readLimit, host);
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

interface JoinFlags extends LiveFlags {
  server: string;
  room: string;
  zone: string;
  language?: Language;
  safeguards?: boolean;
  dayEnds?: string;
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

async function joinCommand(flags: JoinFlags): Promise<void> {
  const { zone, language, safeguards = true, dayEnds } = flags;
  const { room, keys = DEFAULT_KEYS, person = [], lead = [], readLimit = DEFAULT_READ_LIMIT } = flags;
  const server = serverOf(flags.server);
  const agents = AGENT_NAMES.filter((name) => flags.agent?.includes(name) ?? true);
  const desk = parseOptions(Desk, { zone, language, safeguards, day_ends: dayEnds, people: {} });
  requireModels(flags, agents);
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
  const suggestId = ({ from, text }: Message): void => {
    const name = unpinned.find((each) => (each === "baton" ? readBlock(text) : receiptIn(text)));
    if (name && from.kind === "agent") warn(`If ${from.name} is your @${name}, add: --${name}-id ${from.id}`);
  };

  await withStore(flags.store ?? DEFAULT_STORE, async (store) => {
    const all = await registered(keys, server, agents, process.env.SWITCH_REGISTRATION_KEY?.trim());
    const credentials = Object.fromEntries(agents.map((name) => [name, all[name]]));
    const clock = (): Clock => ({ now: Date.now(), zone: desk.zone, dayEnds: desk.day_ends });
    const access = { server, room, credentials, store, roster, desk, readLimit, clock };
    const listener = (name: AgentName): MemberListener => ({
      message: suggestId,
      identified: (sender) => saveKeys(keys, server, { [name]: { ...all[name], sender } }),
      connected: () => say(`@${name} is serving room ${room} as ${roster.agents[name]}`),
    });
    const serve = (host: LiveHost): Promise<void> => {
      const hasChecker = agents.includes("checker") ? host.hasChecker : roster.agents.checker !== undefined;
      return serveSwitchRoom({ ...access, hasChecker }, listener, host);
    };
    await serveRoom(flags, { desk, store, room, agents, serve });
  });
}

function withLive(added: Command): Command {
  added
    .option(...STORE)
    .option("--advisories <topic>", "let the agents read this topic's advisories (repeatable)", collect)
    .addOption(rare("--no-mask", "let the models and the record have cards, passwords, phone numbers and the like"))
    .addOption(rare("--read-limit <n>", "characters of chat that an agent reads (default: 100000)").argParser(count))
    .addOption(rare("--lease-seconds <n>", "how long a dead process keeps the room (default: 10)").argParser(amount))
    .addOption(rare("--out <dir>", "the record's folder (default: transcripts/<run id>)"));
  return withHelpAll(withLimits(withModels(added), true));
}

export function declare(program: Command): void {
  withLive(
    withAddress(named(program, "room", "room scenarios/support.desk.yaml --model rules"))
      .option("--room <name>", "its name in the store (default: handover)")
      .option("--new-links", "void everyone's link, and print new ones"),
  ).action(roomCommand);

  const join = named(
    program,
    "join",
    "join --server https://switch.example.com --room ROOM_ID --zone Europe/Dublin --model rules",
  )
    .requiredOption("--server <url>", "the Switch server")
    .requiredOption("--room <id>", "the room's id")
    .requiredOption("--zone <zone>", "the team's time zone, like Europe/Dublin")
    .addOption(new Option("--language <language>", "of the ledger's replies (default: en)").choices(LANGUAGE_CODES))
    .addOption(rare("--safeguards", "only a person closes a promise, and each version is reviewed (the default)"))
    .addOption(rare("--no-safeguards", "let the drafter close cases, and wait for no review"))
    .addOption(rare("--day-ends <time>", "when a promise for a day falls due (default: 17:00)"))
    .addOption(oneOf("--agent <name>", "only this agent (repeatable)", ["ledger", "baton", "checker"]))
    .option("--person <sender-id>", "someone who may claim (repeatable)", collect)
    .option("--lead <sender-id>", "someone who may also release anyone's claim (repeatable)", collect)
    .addOption(rare("--trust-chat-accounts", "let any Discord or Slack account claim, other teams' bots too"))
    .addOption(rare("--keys <file>", "the agents' keys (default: .baton/keys.json)"));
  for (const agent of ["baton", "checker", "ledger"])
    join.addOption(rare(`--${agent}-id <sender-id>`, `of a @${agent} that runs elsewhere`));
  withLive(join).action(joinCommand);
}
