import { emptyLedger, type Ledger, type LedgerResponse, remind, respond } from "../../ledger/index.js";
import { receiptOf } from "../receipt.js";
import type { Agent, Message, Room } from "../room.js";

/** @ledger: seats the pure ledger in a room. */
export class LedgerAgent implements Agent {
  constructor(public ledger: Ledger = emptyLedger) {}

  async hear({ text, from, at }: Message, addressed: boolean, room: Room): Promise<void> {
    // A message that waited out a restart still counts at the time when it was sent.
    const setting = { now: at, zone: room.clock().zone, drafter: room.idOf("baton"), language: room.language };
    await this.act(respond(this.ledger, { text, from, addressed }, setting), room);
  }

  async tick(room: Room): Promise<void> {
    await this.act(remind(this.ledger, { ...room.clock(), language: room.language }), room);
  }

  private async act({ ledger, events, reply }: LedgerResponse, room: Room): Promise<void> {
    this.ledger = ledger;
    for (const event of events) room.note({ type: "ledger", event });
    if (reply !== undefined) await room.post(reply, { receipt: receiptOf(events) });
  }
}
