import { freeProvisionalId, isProvisional } from "../../ledger/index.js";
import type { Desk, Listed } from "../chat/desk.js";
import type { Others } from "../chat/promises.js";
import type { Subjects } from "../chat/subjects.js";
import type { Wall } from "../chat/times.js";
import type { SceneMessage } from "../scene.js";

/** A passage, and the message that it is from. */
export interface Told {
  text: string;
  source: SceneMessage;
  /** It gave somebody else's time. */
  estimate?: boolean;
}

/** A fact and the message that gave it. One that comes from the ticket has no message. */
interface Sourced<Value> {
  value: Value;
  source?: SceneMessage;
}

/** The contact that the customer was promised, and the way of contact that the case's taker plans instead. */
export interface Contact {
  due?: Sourced<Wall>;
  channel?: Sourced<string>;
  plan?: Sourced<string>;
}

/** A case as the chat has left it. A fact is absent when nobody has stated it. */
export interface HeardCase {
  id: string;
  raised?: SceneMessage;
  /** The message that closed it, or that said it was no case. */
  closed?: SceneMessage;
  /** The id is of something else, such as an order or an example. */
  unreal?: boolean;
  /** The chat gave it no id. */
  provisional?: boolean;
  promised: Contact;
  /** The promises beside that contact, by name. */
  others: Map<string, Sourced<Wall | undefined>>;
  /** The provisional id that it had. */
  formerly?: string | undefined;
  /** The promise before its last change, for when that is taken back. */
  before?: Contact;
  /** Null is "nobody". */
  waiting?: Sourced<string | null>;
  owner?: Sourced<string | null>;
  /** What people have said of it. */
  told: Told[];
}

export const newCase = (id: string): HeardCase => ({ id, promised: {}, others: new Map(), told: [] });

export function reopen(each: HeardCase): void {
  each.closed = undefined;
  each.unreal = undefined;
}

/** How many messages ago a case was last spoken of. */
export const ageOf = ({ told }: HeardCase, now: SceneMessage): number =>
  Number(now.number) - Number(told.at(-1)?.source.number);

/** The cases of one chat, and the order in which they were spoken of. */
export class Cases {
  private readonly byId = new Map<string, HeardCase>();
  private readonly spoken = new Set<HeardCase>();
  private readonly used = new Set<string>();
  /** Passages that may be about any case. */
  readonly unplaced: Told[] = [];

  readonly subjects: Subjects;

  constructor(private readonly desk: Desk) {
    this.subjects = desk.newSubjects();
  }

  get all(): HeardCase[] {
    return [...this.byId.values()];
  }

  /** The cases that people have spoken of, the latest first. */
  get recent(): HeardCase[] {
    return [...this.spoken].reverse();
  }

  get(id: string): HeardCase | undefined {
    return this.byId.get(id);
  }

  /** Whether a case has had this id, even if it has since got another. */
  wasUsed(id: string): boolean {
    return this.used.has(id);
  }

  among(ids: string[]): HeardCase[] {
    return ids.flatMap((id) => this.byId.get(id) ?? []);
  }

  add(id: string, known: Partial<HeardCase> = {}): HeardCase {
    const each = { ...newCase(id), ...known, id };
    this.byId.set(id, each);
    this.used.add(id);
    this.subjects.add(id);
    return each;
  }

  /** The ticket's provisional lines that no case has taken. */
  get freeLines(): Listed[] {
    return [...this.desk.listed.values()].filter(({ line }) => isProvisional(line.id) && !this.byId.has(line.id));
  }

  /** Adds a promise that has no id, under that of the ticket's line for it, or else under the next that is free. */
  addProvisional(listed: Listed | undefined, known: Partial<HeardCase>): HeardCase {
    const id = listed?.line.id ?? freeProvisionalId((each) => this.used.has(each), this.desk.scene.nextProvisional);
    return this.add(id, { ...known, provisional: true });
  }

  remove(each: HeardCase): void {
    this.byId.delete(each.id);
    this.spoken.delete(each);
    this.subjects.rename(each.id);
  }

  note(each: HeardCase, told: Told): void {
    if (each.told.length === 0) this.subjects.describe(each.id, told.text);
    each.told.push(told);
    this.spoken.delete(each);
    this.spoken.add(each);
  }
}

export const othersOf = ({ others }: HeardCase): Others =>
  new Map([...others].map(([name, { value }]) => [name, value]));
