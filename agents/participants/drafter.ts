import { readBlock } from "../../ledger/index.js";
import type { Task } from "../program.js";
import { readDraftReply } from "../replies/index.js";
import { type Agent, type Message, type Room, TICKET_DOCUMENT } from "../room.js";
import { quote } from "../scene.js";
import { type AgentSetup, postOf, taskFor } from "./model-agent.js";

/** A block that the ledger has yet to answer. */
interface Posted {
  task: Task;
  reply: string;
}

/** The same task once more, with the refused reply and the ledger's reason. */
function mendingOf({ task, reply }: Posted, refusal: string): Task {
  const content = `The ledger refused your ticket, and said this: ${quote(refusal)}\n\nNow write the whole ticket again, mended, and nothing else.`;
  const turns: Task["question"]["turns"] = [
    ...task.question.turns,
    { role: "assistant", content: reply },
    { role: "user", content },
  ];
  return { ...task, question: { ...task.question, turns }, mending: { reply, refusal } };
}

/** @baton: drafts tickets, answers questions, and keeps the ticket document in step with the ledger. */
export class Drafter implements Agent {
  private readonly posted: Posted[] = [];

  constructor(private readonly setup: AgentSetup) {}

  async hear(message: Message, addressed: boolean, room: Room): Promise<void> {
    if (message.from.id === room.idOf("ledger")) return this.hearLedger(message, room);
    if (addressed) await this.answer(await taskFor("drafter", this.setup, message, room), room);
  }

  private async answer(task: Task, room: Room): Promise<void> {
    const reply = await this.setup.run(task);
    const { text, miss = "unreadable" } = readDraftReply(reply, task.scene, task.prompt.output === "json");
    if (!text) return room.note({ type: "miss", agent: "baton", miss });
    if (readBlock(text)) this.posted.push({ task, reply: reply.text });
    await room.post(postOf(text, task.scene));
  }

  private async hearLedger({ text, receipt }: Message, room: Room): Promise<void> {
    const posted = receipt?.draft && this.posted.shift();
    if (receipt?.ticket?.text) await room.writeDocument(TICKET_DOCUMENT, receipt.ticket.text);
    if (receipt?.draft === "refused" && posted && !posted.task.mending) {
      room.note({ type: "mending" });
      await this.answer(mendingOf(posted, text), room);
    }
  }
}
