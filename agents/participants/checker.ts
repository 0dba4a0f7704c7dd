import { readReviewReply } from "../replies/index.js";
import type { Agent, Message, Room } from "../room.js";
import { type AgentSetup, postOf, taskFor } from "./model-agent.js";

/** @checker: reviews the ticket from what the room holds, so it needs no brief. It gets no second try. */
export class Checker implements Agent {
  constructor(private readonly setup: AgentSetup) {}

  async hear(message: Message, addressed: boolean, room: Room): Promise<void> {
    if (!addressed || message.from.id === room.idOf("ledger")) return;
    const task = await taskFor("checker", this.setup, message, room);
    const { text, miss } = readReviewReply(await this.setup.run(task), task.scene);
    if (miss) room.note({ type: "miss", agent: "checker", miss });
    if (text) await room.post(postOf(text, task.scene));
  }
}
