import {
  emptyLedger,
  type Ledger,
  type LedgerResponse,
  type LedgerSetting,
  releaseAbsent,
  remind,
  respond,
  seatChecker,
} from "../../ledger/index.js";
import { namesOf } from "../chat/names.js";
import { receiptOf } from "../receipt.js";
import type { Agent, Message, Room } from "../room.js";

function settingOf(room: Room): LedgerSetting {
  const { language, safeguards, vocabulary } = room;
  const actionOf = (promise: string): string | undefined => namesOf({ ...vocabulary, language }).actionOf(promise);
  return { drafter: room.idOf("baton"), language, safeguards, actionOf, ...room.clock() };
}

/** @ledger: seats the pure ledger in a room. */
export class LedgerAgent implements Agent {
  constructor(public ledger: Ledger = emptyLedger) {}

  async hear({ text, from, at, review: said }: Message, addressed: boolean, room: Room): Promise<void> {
    // A message that waited out a restart still counts at the time when it was sent.
    const setting = { ...settingOf(room), now: at };
    await this.seat(setting, room);
    const { findings, version, gap, readable } = (from.id === room.idOf("checker") && said) || {};
    const review = { version, gap: gap ?? (readable ? undefined : "unreadable") } as const;
    await this.act(respond(this.ledger, { text, from, addressed, findings, review }, setting), room);
  }

  async tick(room: Room): Promise<void> {
    const setting = settingOf(room);
    await this.seat(setting, room);
    if (room.staff) await this.act(releaseAbsent(this.ledger, room.staff, setting), room);
    await this.act(remind(this.ledger, setting), room);
  }

  private seat(setting: LedgerSetting, room: Room): Promise<void> {
    return this.act(seatChecker(this.ledger, Boolean(room.safeguards) && room.hasChecker, setting), room);
  }

  private async act({ ledger, events, reply }: LedgerResponse, room: Room): Promise<void> {
    this.ledger = ledger;
    for (const event of events) room.note({ type: "ledger", event });
    if (reply !== undefined) await room.post(reply, { receipt: receiptOf(events, ledger.version) });
  }
}
