import { z } from "zod";
import { LANGUAGES } from "../../ledger/index.js";
import type { ModelReply, Role } from "../model.js";
import { CheckerOutput, DrafterOutput } from "../output.js";
import type { Task } from "../program.js";
import type { Prompt } from "../prompt.js";
import type { Message, Room } from "../room.js";
import { type Scene, sceneOf, writeDesk, writeRoom } from "../scene.js";

/** What the drafter and the checker each think with. */
export interface AgentSetup {
  prompt: Prompt;
  /** Runs the role's program on a task, with recorded calls. */
  run(task: Task): Promise<ModelReply>;
}

function schemaOf(output: z.ZodType): Record<string, unknown> {
  const { $schema: _, ...schema } = z.toJSONSchema(output);
  return schema;
}

const SCHEMAS = { drafter: schemaOf(DrafterOutput), checker: schemaOf(CheckerOutput) };

/** The task of answering a message, from the room as it stands. */
export async function taskFor(role: Role, setup: AgentSetup, message: Message, room: Room): Promise<Task> {
  const { prompt } = setup;
  const scene = sceneOf(await room.read(), message, room);
  const question: Task["question"] = {
    system: `${prompt.body}\n\n${writeDesk(scene)}`,
    turns: [{ role: "user", content: prompt.closing ? `${writeRoom(scene)}\n\n${prompt.closing}` : writeRoom(scene) }],
    schema: prompt.output === "json" ? SCHEMAS[role] : undefined,
  };
  return { role, scene, prompt, question };
}

/** An answer as it is posted, with a warning when it rests on a part of the chat. */
export const postOf = (text: string, { unread, language }: Scene): string =>
  unread ? `${LANGUAGES[language].notices.unread}\n${text}` : text;
