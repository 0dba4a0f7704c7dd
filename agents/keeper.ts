import { emptyLedger, type Ledger, respond } from "../ledger/index.js";
import type { Agent, Message, Room } from "./room.js";

/** @ledger: seats the pure ledger in a room. */
export class Keeper implements Agent {
  constructor(public ledger: Ledger = emptyLedger) {}

  async hear({ text, from }: Message, addressed: boolean, room: Room): Promise<void> {
    const setting = { ...room.clock(), drafter: room.idOf("baton"), language: room.language };
    const { ledger, events, reply } = respond(this.ledger, { text, from, addressed }, setting);
    this.ledger = ledger;
    for (const event of events) room.note({ type: "ledger", event });
    if (reply !== undefined) await room.post(reply);
  }
}
