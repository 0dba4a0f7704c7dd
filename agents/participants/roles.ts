import { z } from "zod";
import { LANGUAGES, writeBlock } from "../../ledger/index.js";
import type { Masker } from "../chat/mask.js";
import { CheckerOutput, DrafterOutput, UNREADABLE } from "../findings.js";
import { type ModelReply, Role } from "../model.js";
import type { Prompt, Task } from "../program.js";
import { readDraftReply, readReviewReply } from "../replies/index.js";
import { type Agent, type AgentName, type Agents, type Message, type Room, TICKET_DOCUMENT } from "../room.js";
import { quote, sceneOf, writeDesk, writeRoom } from "../scene.js";

/** What the drafter and the checker each think with. */
export interface AgentSetup {
  prompt: Prompt;
  /** In a live room, it keeps private values from the model, and puts them back into what is posted. */
  masker?: Masker | undefined;
  /** Runs the role's program on a task, with recorded calls. */
  run(task: Task): Promise<ModelReply>;
}

function schemaOf(output: z.ZodType): Record<string, unknown> {
  const { $schema: _, ...schema } = z.toJSONSchema(output);
  return schema;
}

const SCHEMAS = { drafter: schemaOf(DrafterOutput), checker: schemaOf(CheckerOutput) };

/** The task of answering a message, from the room as it stands. */
async function taskFor(role: Role, setup: AgentSetup, message: Message, room: Room): Promise<Task> {
  const { prompt, masker } = setup;
  const typed = sceneOf(await room.read(), message, room);
  const scene = masker?.mask(typed) ?? typed;
  const question: Task["question"] = {
    system: `${prompt.body}\n\n${writeDesk(scene)}`,
    turns: [{ role: "user", content: prompt.closing ? `${writeRoom(scene)}\n\n${prompt.closing}` : writeRoom(scene) }],
    schema: prompt.output === "json" ? SCHEMAS[role] : undefined,
  };
  return { role, scene, prompt, question };
}

/** Whether an answer rests on only a part of the chat. */
const isPartial = ({ scene }: Task, reply: ModelReply): boolean => Boolean(scene.unread || reply.promptCut);

const withWarning = (text: string, partial: boolean, { language }: Room): string =>
  partial ? `${LANGUAGES[language].notices.unread}\n${text}` : text;

const restored = <T>({ masker }: AgentSetup, value: T): T => masker?.restore(value) ?? value;

/** @checker: reviews the ticket from what the room holds, so it needs no brief. It gets no second try. */
export class Checker implements Agent {
  constructor(private readonly setup: AgentSetup) {}

  async hear(message: Message, addressed: boolean, room: Room): Promise<void> {
    const unasked = message.from.id === room.idOf("ledger");
    if (unasked ? !room.safeguards || message.receipt?.draft !== "recorded" : !addressed) return;
    // The model gets the request that it is measured on, since the ledger's reply asks for no review.
    const request = unasked ? { ...message, text: LANGUAGES[room.language].requests.review } : message;
    const task = await taskFor("checker", this.setup, request, room);
    const reply = await this.setup.run(task);
    const { text, review = UNREADABLE, miss } = restored(this.setup, readReviewReply(reply, task.scene));
    if (miss) room.note({ type: "miss", agent: "checker", miss });
    const partial = isPartial(task, reply);
    const read = { version: task.scene.nextVersion - 1, gap: partial ? "cut" : undefined } as const;
    // People may make a version meanwhile, and on Switch only words can say which one was read.
    const heading = room.safeguards && read.version > 0 ? `Review of v${read.version}:\n` : "";
    if (text) await room.post(withWarning(heading + text, partial, room), { review: Object.assign({}, review, read) });
  }
}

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
    await room.post(withWarning(restored(this.setup, text), isPartial(task, reply), room));
  }

  private async hearLedger({ text, receipt }: Message, room: Room): Promise<void> {
    const posted = receipt?.draft && this.posted.shift();
    const { version = 0, cases } = receipt?.ticket ?? {};
    if (cases) await room.writeDocument(TICKET_DOCUMENT, writeBlock(version, cases));
    if (receipt?.draft !== "refused" || !posted) return;
    const overtaken = await isOvertaken(posted.task, room);
    if (posted.task.mending && !overtaken) return;
    room.note({ type: "mending" });
    if (overtaken) return this.answer(posted.request, room);
    await this.answer(posted.request, room, mendingOf(posted, this.setup.masker?.mask(text) ?? text, receipt.current));
  }
}

interface RoleFacts {
  /** What people call it in the room, after an @. */
  agent: AgentName;
  /** The scenario's step that asks it for its work. */
  step: "draft" | "review";
  create(setup: AgentSetup): Agent;
}

/** Each job that a model does. */
export const ROLES: Record<Role, RoleFacts> = {
  drafter: { agent: "baton", step: "draft", create: (setup) => new Drafter(setup) },
  checker: { agent: "checker", step: "review", create: (setup) => new Checker(setup) },
};

/** An agent for each role, by its name in the room. */
export function agentsFor(setups: Record<Role, AgentSetup>): Agents {
  return Object.fromEntries(Role.options.map((role) => [ROLES[role].agent, ROLES[role].create(setups[role])]));
}
