import { caseLinesIn } from "../ledger/index.js";
import { postOf, requestFor } from "./consult.js";
import { readReview } from "./findings.js";
import type { Ask } from "./model.js";
import type { Prompt } from "./prompt.js";
import type { Agent, Message, Room } from "./room.js";
import { sceneOf } from "./scene.js";

/** @checker: reviews the ticket from what the room holds, so it needs no brief. It gets no second try. */
export class Checker implements Agent {
  constructor(
    private readonly prompt: Prompt,
    private readonly ask: Ask,
  ) {}

  async hear(message: Message, addressed: boolean, room: Room): Promise<void> {
    if (!addressed || message.from.id === room.idOf("ledger")) return;
    const request = requestFor("checker", this.prompt, sceneOf(await room.read(), message, room));
    const answer = postOf(request, await this.ask(request));
    if ("miss" in answer) return room.note({ type: "miss", agent: "checker", miss: answer.miss });

    const onTicket = new Set(caseLinesIn(request.scene.ticket ?? "")?.map(({ id }) => id));
    if (!readReview(answer.text, onTicket).readable) room.note({ type: "miss", agent: "checker", miss: "unreadable" });
    await room.post(answer.text);
  }
}
