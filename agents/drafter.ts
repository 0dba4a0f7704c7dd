import { type Block, type Fault, readBlock, readReceipt, writeBlock } from "../ledger/index.js";
import { postOf, requestFor } from "./consult.js";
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

async function blocksBefore(receipt: Message, room: Room): Promise<(Block | Fault | undefined)[]> {
  const { messages } = await room.read();
  const before = messages.slice(0, messages.findIndex(({ id }) => id === receipt.id) + 1);
  return before.filter(({ from }) => from.id === room.idOf("baton")).map(({ text }) => readBlock(text));
}

/** @baton: drafts tickets, answers questions, and keeps the ticket document in step with the ledger. */
export class Drafter implements Agent {
  private readonly posted: Posted[] = [];

  constructor(
    private readonly prompt: Prompt,
    private readonly ask: Ask,
  ) {}

  async hear(message: Message, addressed: boolean, room: Room): Promise<void> {
    if (message.from.id === room.idOf("ledger")) return this.hearLedger(message, room);
    if (addressed)
      await this.answer(requestFor("drafter", this.prompt, sceneOf(await room.read(), message, room)), room);
  }

  private async answer(request: ModelRequest, room: Room): Promise<void> {
    const reply = await this.ask(request);
    const message = postOf(request, reply);
    if ("miss" in message) return room.note({ type: "miss", agent: "baton", miss: message.miss });
    const block = readBlock(message.text);
    if (block) this.posted.push({ block, request, reply: reply.text });
    await room.post(message.text);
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
    } else if (posted?.request.turns.length === 1) {
      const { request, reply } = posted;
      room.note({ type: "mending" });
      const refusal = `The ledger refused your ticket, and said this: ${quote(text)}\n\nNow write the whole ticket again, mended, and nothing else.`;
      const turns: ModelRequest["turns"] = [
        ...request.turns,
        { role: "assistant", content: reply },
        { role: "user", content: refusal },
      ];
      await this.answer({ ...request, turns }, room);
    }
  }
}
