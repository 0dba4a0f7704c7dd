import { emptyLedger, type Ledger, type LedgerResponse, releaseAbsent, remind, respond } from "../../ledger/index.js";
import { receiptOf } from "../receipt.js";
import type { Agent, Message, Room } from "../room.js";

/** @ledger: seats the pure ledger in a room. */
export class LedgerAgent implements Agent {
  constructor(public ledger: Ledger = emptyLedger) {}

  async hear({ text, from, at, review }: Message, addressed: boolean, room: Room): Promise<void> {
    const { language, safeguards } = room;
    const rules = { drafter: room.idOf("baton"), language, safeguards };
    const heard = { text, from, addressed, findings: from.id === room.idOf("checker") ? review?.findings : undefined };
    // A message that waited out a restart still counts at the time when it was sent.
    await this.act(respond(this.ledger, heard, { now: at, zone: room.clock().zone, ...rules }), room);
  }

  async tick(room: Room): Promise<void> {
    const setting = { ...room.clock(), language: room.language };
    if (room.staff) await this.act(releaseAbsent(this.ledger, room.staff, setting), room);
    await this.act(remind(this.ledger, setting), room);
  }

  private async act({ ledger, events, reply }: LedgerResponse, room: Room): Promise<void> {
    this.ledger = ledger;
    for (const event of events) room.note({ type: "ledger", event });
    if (reply !== undefined) await room.post(reply, { receipt: receiptOf(events, ledger.version) });
  }
}
