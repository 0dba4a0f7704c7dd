import { randomBytes, randomUUID } from "node:crypto";
import type { WebSocket } from "ws";

export const ROOM = "room-7";
export const LOG = `r:${ROOM}`;
export const hex = (bytes: number) => randomBytes(bytes).toString("hex");

export interface Account {
  sender: string;
  sender_name: string;
  /** Of a linked account. */
  role?: string;
  sender_kind?: string;
  on_behalf_of?: object;
}

export const discord = (name: string, role?: string): Account => ({
  sender: `@switch-discord-b1-${name.toLowerCase()}:mock`,
  sender_name: name,
  role,
});
export const machine = (name: string): Account => ({ sender: `@switch-agent-${hex(4)}:mock`, sender_name: name });

export type Position = Record<string, number>;
export interface Frame {
  event: string;
  data: { position: Position } & Record<string, unknown>;
}

export class Agent {
  readonly id = randomUUID();
  readonly key = `key-${hex(12)}`;
  readonly account: Account;
  member = false;
  /** Senders that its addressing policy refuses. */
  readonly refuses = new Set<string>();
  frames: Frame[] = [];
  head: Position = { s: 2 ** 32, [LOG]: 0 };
  /** The position just before the oldest event that is kept. */
  floor: Position = { ...this.head };
  link?: { id: string; generation: number; socket: WebSocket };
  readonly opens: URLSearchParams[] = [];
  pongs = 0;
  lapses = 0;

  constructor(readonly name: string) {
    this.account = machine(name);
  }

  get live() {
    return this.link?.socket.readyState === 1;
  }

  send(event: string, data: object = {}) {
    this.link?.socket.send(JSON.stringify({ event, data }));
  }

  drop() {
    this.link?.socket.terminate();
  }

  /** Every event so far expires. With `renumber` the numbers start again, lower. */
  forget(renumber = false) {
    this.frames = [];
    if (renumber) this.head = { s: 0, [LOG]: 0 };
    this.floor = { ...this.head };
  }
}
