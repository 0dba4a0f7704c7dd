import { type Block, type Fault, readBlock, readReceipt, writeBlock } from "../../ledger/index.js";
import type { Task } from "../program.js";
import { readDraftReply } from "../replies/index.js";
import { type Agent, type Message, type Room, TICKET_DOCUMENT } from "../room.js";
import { quote } from "../scene.js";
import { type AgentSetup, postOf, taskFor } from "./model-agent.js";

/** A block that the ledger has yet to answer. */
interface Posted {
  block: Block | Fault;
  task: Task;
  reply: string;
}

export function documentOf({ version, cases }: Block): string {
  return writeBlock(
    version,
    cases.map(({ fields }) => fields),
  );
}

async function blocksBefore(receipt: Message, room: Room): Promise<(Block | Fault | undefined)[]> {
  const { messages } = await room.read();
  const before = messages.slice(0, messages.findIndex(({ id }) => id === receipt.id) + 1);
  return before.filter(({ from }) => from.id === room.idOf("baton")).map(({ text }) => readBlock(text));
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
    const block = readBlock(text);
    if (block) this.posted.push({ block, task, reply: reply.text });
    await room.post(postOf(text, task.scene));
  }

  private async hearLedger(message: Message, room: Room): Promise<void> {
    const { text } = message;
    const receipt = readReceipt(text);
    if (!receipt) return;
    const posted = this.posted.shift();
    if (receipt !== "refused") {
      const isRecorded = (block?: Block | Fault): block is Block =>
        block !== undefined && "version" in block && block.version === receipt.recorded;
      // After a restart, only the room remembers what was posted.
      const block = isRecorded(posted?.block) ? posted.block : (await blocksBefore(message, room)).findLast(isRecorded);
      if (block) await room.writeDocument(TICKET_DOCUMENT, documentOf(block));
    } else if (posted && !posted.task.mending) {
      room.note({ type: "mending" });
      await this.answer(mendingOf(posted, text), room);
    }
  }
}
