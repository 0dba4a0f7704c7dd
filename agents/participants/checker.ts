import { LANGUAGES } from "../../ledger/index.js";
import { readReviewReply } from "../replies/index.js";
import type { Agent, Message, Room } from "../room.js";
import { type AgentSetup, postOf, taskFor } from "./model-agent.js";

/** @checker: reviews the ticket from what the room holds, so it needs no brief. It gets no second try. */
export class Checker implements Agent {
  constructor(private readonly setup: AgentSetup) {}

  async hear(message: Message, addressed: boolean, room: Room): Promise<void> {
    const unasked = message.from.id === room.idOf("ledger");
    if (unasked ? !room.safeguards || message.receipt?.draft !== "recorded" : !addressed) return;
    // The model gets the request that it is measured on, since the ledger's reply asks for no review.
    const request = unasked ? { ...message, text: LANGUAGES[room.language].requests.review } : message;
    const task = await taskFor("checker", this.setup, request, room);
    const { text, review, miss } = readReviewReply(await this.setup.run(task), task.scene);
    if (miss) room.note({ type: "miss", agent: "checker", miss });
    if (text) await room.post(postOf(text, task.scene), { review });
  }
}
