import { Temporal } from "temporal-polyfill";
import {
  emptyLedger,
  type Fault,
  type Finding,
  type Heard,
  type Language,
  type Ledger,
  type LedgerEvent,
  remind,
  respond,
  type Sender,
  type Status,
  seatChecker,
} from "../../ledger/index.js";

export const baton: Sender = { id: "agent-1", name: "baton", kind: "agent" };
export const checker: Sender = { id: "agent-2", name: "checker", kind: "agent" };
export const dung: Sender = { id: "user-1", name: "Dung", kind: "human", role: "incoming" };
export const minh: Sender = { id: "user-2", name: "Minh", kind: "human", role: "incoming" };
export const lan: Sender = { id: "user-3", name: "Lan", kind: "human", role: "lead" };

export const FENCE = "```";

export const caseLine = (id: string, promise = "call 15:30", owner = "?"): string =>
  `${id} | promise: ${promise} | waiting: L2 | owner: ${owner} | source: Ha 13:52`;

/** A clean block of cases given as `{ id: promise }`. */
export function block(version: number, promises: Record<string, string>): string {
  const lines = Object.entries(promises).map(([id, promise]) => caseLine(id, promise));
  return [`[BATON v${version}]`, ...(lines.length > 0 ? lines : ["none"])].join("\n");
}

export interface Answer {
  events: LedgerEvent[];
  event: LedgerEvent | undefined;
  result: string | undefined;
  fault: Fault | undefined;
  reply: string | undefined;
}

/** A room with a ledger and a clock. Unless told otherwise it is 14:00 on Friday 2026-11-06 in Vietnam. */
export class Desk {
  ledger: Ledger = emptyLedger;
  now = 0;
  readonly zone: string;
  readonly language: Language;
  readonly rules: { safeguards: boolean; dayEnds?: string };

  constructor({
    at = "2026-11-06 14:00",
    zone = "Asia/Ho_Chi_Minh",
    language = "en" as Language,
    safeguards = false,
  } = {}) {
    this.rules = { safeguards };
    this.zone = zone;
    this.language = language;
    this.at(at);
  }

  /** Sets the clock. An offset, as in `2026-11-01 01:10-05:00`, settles a repeated hour. */
  at(stamp: string): this {
    this.now = Temporal.ZonedDateTime.from(`${stamp}[${this.zone}]`).epochMilliseconds;
    return this;
  }

  /** What the ledger says by itself now. */
  remind(): ReturnType<typeof remind> {
    const reminded = remind(this.ledger, this.setting);
    this.ledger = reminded.ledger;
    return reminded;
  }

  say(from: Sender, text: string, addressed = /@ledger/i.test(text)): Answer {
    return this.hear({ text, from, addressed });
  }

  /** The checker's review, with a `wrong-time` finding on each case that is given only by its id. */
  review(...found: (string | Finding)[]): Answer {
    return this.reviewOf({}, ...found);
  }

  seatChecker(present = true): this {
    this.ledger = seatChecker(this.ledger, present, this.setting).ledger;
    return this;
  }

  get setting() {
    const actionOf = (promise: string) => /^refund/.exec(promise)?.[0];
    return { now: this.now, zone: this.zone, language: this.language, drafter: baton.id, actionOf, ...this.rules };
  }

  reviewOf(review: Heard["review"], ...found: (string | Finding)[]): Answer {
    const findings = found.map((each) =>
      typeof each === "string" ? { case: each, kind: "wrong-time", why: "it moved" } : each,
    );
    return this.hear({ text: "a review", from: checker, addressed: false, findings, review });
  }

  private hear(heard: Heard): Answer {
    const { ledger, events, reply } = respond(this.ledger, heard, this.setting);
    this.ledger = ledger;
    const [event] = events;
    return {
      events,
      event,
      result: event && "result" in event ? event.result : undefined,
      fault: event?.type === "TicketRefused" ? event.fault : undefined,
      reply,
    };
  }

  post(...lines: string[]): Answer {
    return this.say(baton, lines.join("\n"));
  }

  /** Posts the next version. */
  ticket(promises: Record<string, string>): Answer {
    return this.post(block(this.ledger.version + 1, promises));
  }

  claim(from: Sender, id: string, version = this.ledger.version): Answer {
    return this.say(from, `@ledger claim ${id} v${version}`);
  }

  ask(command: string): string | undefined {
    return this.say(dung, `@ledger ${command}`).reply;
  }

  status(): Status {
    const { event } = this.say(dung, "@ledger status");
    if (event?.type !== "StatusGiven") throw new Error("The ledger gave no status.");
    const { complete, unclaimed, stale, urgent } = event;
    return { complete, unclaimed, stale, urgent };
  }

  get open(): string[] {
    return [...this.ledger.cases.keys()];
  }

  holder(id: string): Sender | undefined {
    return this.ledger.claims.get(id)?.by;
  }

  /** A case's due time on the room's wall clock, worked out without the ledger's own clock code. */
  due(id: string): string | null {
    const open = this.ledger.cases.get(id);
    if (!open) throw new Error(`${id} is not open.`);
    if (open.due === null) return null;
    const local = Temporal.Instant.fromEpochMilliseconds(open.due).toZonedDateTimeISO(this.zone);
    return local.toString().slice(0, 16).replace("T", " ");
  }
}

/** A desk whose ticket v1 lists these cases. */
export function deskWith(promises: Record<string, string>, options?: ConstructorParameters<typeof Desk>[0]): Desk {
  const desk = new Desk(options);
  const { result, reply } = desk.ticket(promises);
  if (result !== "recorded") throw new Error(reply);
  return desk;
}

export type Both = Record<Language, string>;
