import { writeBlock } from "../../ledger/index.js";
import type { Task } from "../program.js";
import { readDraftReply } from "../replies/index.js";
import { type Agent, type Message, type Room, TICKET_DOCUMENT } from "../room.js";
import { quote } from "../scene.js";
import { type AgentSetup, postOf, taskFor } from "./model-agent.js";

/** A block that the ledger has yet to answer. */
interface Posted {
  request: Message;
  task: Task;
  reply: string;
}

/** The same task once more, with the refused reply and the ledger's reason. */
function mendingOf({ task, reply }: Posted, refusal: string, current = 0): Task {
  const content = `The ledger refused your ticket, and said this: ${quote(refusal)}\n\nNow write the whole ticket again, mended, and nothing else.`;
  const turns: Task["question"]["turns"] = [
    ...task.question.turns,
    { role: "assistant", content: reply },
    { role: "user", content },
  ];
  const scene = { ...task.scene, nextVersion: Math.max(task.scene.nextVersion, current + 1) };
  return { ...task, scene, question: { ...task.question, turns }, mending: { reply, refusal } };
}

/** Whether a person has issued a version since the task was set. A ticket from that task would undo their edit. */
async function isOvertaken({ scene }: Task, room: Room): Promise<boolean> {
  const { messages } = await room.read();
  return messages.some(({ receipt }) => !receipt?.draft && Number(receipt?.ticket?.version) >= scene.nextVersion);
}

/** @baton: drafts tickets, answers questions, and keeps the ticket document in step with the ledger. */
export class Drafter implements Agent {
  private readonly posted: Posted[] = [];

  constructor(private readonly setup: AgentSetup) {}

  async hear(message: Message, addressed: boolean, room: Room): Promise<void> {
    if (message.from.id === room.idOf("ledger")) return this.hearLedger(message, room);
    if (addressed) await this.answer(message, room);
  }

  private async answer(request: Message, room: Room, mending?: Task): Promise<void> {
    const task = mending ?? (await taskFor("drafter", this.setup, request, room));
    const reply = await this.setup.run(task);
    const { text, isTicket, miss = "unreadable" } = readDraftReply(reply, task.scene, task.prompt.output === "json");
    if (!text) return room.note({ type: "miss", agent: "baton", miss });
    if (isTicket) {
      if (await isOvertaken(task, room)) return this.answer(request, room);
      this.posted.push({ request, task, reply: reply.text });
    }
    await room.post(postOf(text, task.scene));
  }

  private async hearLedger({ text, receipt }: Message, room: Room): Promise<void> {
    const posted = receipt?.draft && this.posted.shift();
    const { version = 0, cases } = receipt?.ticket ?? {};
    if (cases) await room.writeDocument(TICKET_DOCUMENT, writeBlock(version, cases));
    if (receipt?.draft !== "refused" || !posted) return;
    const overtaken = await isOvertaken(posted.task, room);
    if (posted.task.mending && !overtaken) return;
    room.note({ type: "mending" });
    await this.answer(posted.request, room, overtaken ? undefined : mendingOf(posted, text, receipt.current));
  }
}
