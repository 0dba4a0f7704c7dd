import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../errors.js";
import type { AgentName } from "../room.js";
import type { SwitchApi } from "./api.js";
import type { Bookmark, Memory } from "./memory.js";
import { Rooms } from "./protocol.js";

/** Waits for the agent's invitation, which no frame tells it of, and gives the place where it starts to read. */
export async function enter(api: SwitchApi, name: AgentName, memory: Memory, pollMs: number): Promise<Bookmark> {
  let warned = "";
  for (;;) {
    const rooms = await api.patiently(() => api.op("list_rooms", {}, Rooms));
    if (rooms.some(({ room_id }) => room_id === api.room)) break;
    const others = rooms.map(({ room_id, name }) => `\n  It is in ${name ?? "a room"}: --room ${room_id}`);
    const warning = `@${name} is not in room ${api.room} yet. Type there: !invite-agent @${name}${others.join("")}`;
    if (warning !== warned) api.warn(warning);
    warned = warning;
    await sleep(pollMs, undefined, { signal: api.signal });
  }
  const stored = memory.bookmark();
  if (stored) return stored;

  // It answers nothing from before it came. If it had to wait, it came when it was invited.
  const entries = await api.history(undefined, () => true);
  const joined = entries.findLastIndex(({ kind, sender_name }) => kind === "room_join" && sender_name === name);
  const past = warned && joined >= 0 ? entries.slice(0, joined + 1) : entries;
  const began = past.at(-1)?.timestamp ?? 0;
  const bookmark = { connection: randomUUID(), began, since: began };
  memory.commit({ bookmark, seen: past.map(({ id }) => id) });
  return bookmark;
}

/** Switch shows an agent its own sender id only on a message of its own. */
export async function ownSender(api: SwitchApi, name: AgentName, since: number): Promise<string> {
  const id = await api.patiently(() => api.post(`Baton's ${name === "baton" ? "drafter" : name} is here.`));
  const sender = (await api.history(since)).find((entry) => entry.id === id)?.sender;
  if (sender) return sender;
  throw new InputError(
    `@${name} cannot find its own message in the room's history. Give its sender id with --${name}-id.`,
  );
}
