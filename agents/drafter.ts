import { type Block, type Fault, readBlock, readReceipt, writeBlock } from "../ledger/index.js";
import { messageOf, requestFor } from "./consult.js";
import type { Ask, ModelRequest } from "./model.js";
import type { Prompt } from "./prompt.js";
import { type Agent, type Message, type Room, TICKET_DOCUMENT } from "./room.js";
import { quote, sceneOf } from "./scene.js";

/** A block that the ledger has yet to answer. */
interface Posted {
  block: Block | Fault;
  request: ModelRequest;
  reply: string;
}

export function documentOf({ version, cases }: Block): string {
  return writeBlock(
    version,
    cases.map(({ fields }) => fields),
  );
}

/** @baton: drafts tickets, answers questions, and keeps the ticket document in step with the ledger. */
export class Drafter implements Agent {
  private readonly posted: Posted[] = [];

  constructor(
    private readonly prompt: Prompt,
    private readonly ask: Ask,
  ) {}

  async hear(message: Message, addressed: boolean, room: Room): Promise<void> {
    if (message.from.id === room.idOf("ledger")) return this.hearLedger(message.text, room);
    if (addressed)
      await this.answer(requestFor("drafter", this.prompt, sceneOf(await room.read(), message, room)), room);
  }

  private async answer(request: ModelRequest, room: Room): Promise<void> {
    const reply = await this.ask(request);
    const message = messageOf(request, reply);
    if ("miss" in message) return room.note({ type: "miss", agent: "baton", miss: message.miss });
    const block = readBlock(message.text);
    if (block) this.posted.push({ block, request, reply: reply.text });
    await room.post(message.text);
  }

  private async hearLedger(text: string, room: Room): Promise<void> {
    const receipt = readReceipt(text);
    const posted = receipt && this.posted.shift();
    if (!posted) return;
    const { block, request, reply } = posted;
    if (receipt !== "refused") {
      const recorded = "version" in block && block.version === receipt.recorded;
      if (recorded) await room.writeDocument(TICKET_DOCUMENT, documentOf(block));
    } else if (request.turns.length === 1) {
      room.note({ type: "mending" });
      const refusal = `# The ledger refused your ticket\n@ledger: ${quote(text)}\nMend it, and send the whole ticket again.`;
      const turns: ModelRequest["turns"] = [
        ...request.turns,
        { role: "assistant", content: reply },
        { role: "user", content: refusal },
      ];
      await this.answer({ ...request, turns }, room);
    }
  }
}
