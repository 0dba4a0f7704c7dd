import type { SceneMessage } from "../scene.js";
import type { Wall } from "../text/when.js";

import type { Subjects } from "./subjects.js";

/** A passage, and the message that it is from. */
export interface Told {
  text: string;
  source: SceneMessage;
  /** It gave somebody else's time. */
  estimate?: boolean;
}

/** A fact and the message that gave it. One that comes from the ticket has no message. */
export interface Said<Value> {
  value: Value;
  source?: SceneMessage;
}

/** What the customer was promised, and the way of contact that the case's taker plans instead. */
export interface Promised {
  due?: Said<Wall>;
  channel?: Said<string>;
  plan?: Said<string>;
}

/** A case as the chat has left it. A fact is absent when nobody has stated it. */
export interface Case {
  id: string;
  raised?: SceneMessage;
  /** The message that closed it, or that said it was no case. */
  closed?: SceneMessage;
  /** The id is of something else, such as an order or an example. */
  unreal?: boolean;
  /** The chat gave it no id. */
  provisional?: boolean;
  promised: Promised;
  /** The promise before its last change, for when that is taken back. */
  before?: Promised;
  /** Null is "nobody". */
  waiting?: Said<string | null>;
  owner?: Said<string | null>;
  /** What people have said of it. */
  story: Told[];
}

/** How many messages ago a case was last spoken of. */
export const ageOf = ({ story }: Case, now: SceneMessage): number =>
  Number(now.number) - Number(story.at(-1)?.source.number);

/** The cases of one chat, and the order in which they were spoken of. */
export class Cases {
  private readonly byId = new Map<string, Case>();
  private readonly spoken = new Set<Case>();
  private readonly used = new Set<string>();

  constructor(readonly subjects: Subjects) {}

  get all(): Case[] {
    return [...this.byId.values()];
  }

  /** The cases that people have spoken of, the latest first. */
  get recent(): Case[] {
    return [...this.spoken].reverse();
  }

  get(id: string): Case | undefined {
    return this.byId.get(id);
  }

  /** Whether a case has had this id, even if it has since got another. */
  wasUsed(id: string): boolean {
    return this.used.has(id);
  }

  among(ids: string[]): Case[] {
    return ids.flatMap((id) => this.byId.get(id) ?? []);
  }

  add(id: string): Case {
    const each: Case = { id, promised: {}, story: [] };
    this.byId.set(id, each);
    this.used.add(id);
    this.subjects.add(id);
    return each;
  }

  remove(each: Case): void {
    this.byId.delete(each.id);
    this.spoken.delete(each);
    this.subjects.remove(each.id);
  }

  note(each: Case, told: Told): void {
    if (each.story.length === 0) this.subjects.describe(each.id, told.text);
    each.story.push(told);
    this.spoken.delete(each);
    this.spoken.add(each);
  }
}
