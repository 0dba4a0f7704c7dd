import { parse } from "yaml";
import { z } from "zod";
import { InputError } from "./errors.js";
import type { ModelReply, ModelRequest, Role } from "./model.js";
import type { Scene } from "./scene.js";

const MAX_FRONT_MATTER = 10_000;
const TOO_LONG = `The front matter is over the limit of ${MAX_FRONT_MATTER} characters. Move the text below it.`;
const NOT_UNDERSTOOD =
  'The front matter is not understood. Between two "---" lines, write "output: text" or "output: json", and "closing: TEXT" if you like.';
/** The first line of a front matter. */
const SETTING = /^\s*(?:output: *["']?(?:text|json)["']? *$|closing:)/i;

const Output = z.enum(["text", "json"]);
const FrontMatter = z.strictObject({
  output: z.string().trim().toLowerCase().pipe(Output).default("text"),
  /** Follows the chat. A small model heeds what it read last. */
  closing: z.string().trim().optional(),
});

export interface Prompt extends z.infer<typeof FrontMatter> {
  body: string;
}

const isFence = (line = ""): boolean => line.trim() === "---";

function matterOf(head: string): z.infer<typeof FrontMatter> | undefined {
  try {
    const entries = Object.entries(parse(head, { logLevel: "error" }) ?? {});
    return FrontMatter.parse(Object.fromEntries(entries.map(([key, value]) => [key.toLowerCase(), value])));
  } catch {
    return undefined;
  }
}

/** Reads a prompt file's text. `file` is for the error message. */
export function readPrompt(text: string, file: string): Prompt {
  const refuse = (index: number, message: string): InputError => new InputError(`${file}:${index + 1}: ${message}`);
  const lines = text.split("\n");
  const first = lines.findIndex((line) => line.trim() !== "");
  const opened = Boolean(lines[first]?.trimStart().startsWith("---"));
  const end = opened ? lines.findIndex((line, index) => index > first && line.trimEnd() === "---") : -1;
  const head = end < 0 ? "" : lines.slice(first + 1, end).join("\n");
  if (head.length > MAX_FRONT_MATTER) throw refuse(first, TOO_LONG);
  const matter = opened && (end < 0 || !isFence(lines[first])) ? undefined : matterOf(`${head}\n`);
  if (!matter) throw refuse(first, NOT_UNDERSTOOD);
  // Below a title it would be sent as words, and its setting lost.
  const late = lines.findIndex((line, index) => isFence(line) && SETTING.test(lines[index + 1] ?? ""));
  if (!opened && late >= 0) throw refuse(late, "The front matter must come first. Move it above the title.");

  const body = lines
    .slice(end + 1)
    .join("\n")
    .trim();
  if (body === "") throw refuse(0, 'The prompt is empty. Run "baton init" for one to edit.');
  return { ...matter, body };
}

/** What a model is asked in one call. Turns alternate, and the user's comes first. */
export type Question = Pick<ModelRequest, "system" | "turns" | "schema" | "choicesVary">;

export interface AskOptions {
  /** An earlier reply of this agent to the very same question may be given again, at no cost. */
  reuse?: boolean;
}

/**
 * Makes one recorded call to the agent's model. `name` must be the same each time that the task is played, and differ
 * from the names of the task's other calls: resume and replay find a reply by it, however the calls finish.
 */
export type Ask = (name: string, question: Question, options?: AskOptions) => Promise<ModelReply>;

/** One message that an agent has to answer. */
export interface Task {
  role: Role;
  /** The room as data. `scene.request` is the message to answer. */
  scene: Scene;
  prompt: Prompt;
  /** The whole task as one question, which is all that the `single` strategy asks. A mending has the refusal in it. */
  question: Question;
  /** Set when the ledger refused the drafter's ticket, and this is its one try to mend it. */
  mending?: { reply: string; refusal: string };
}

/** An agent. What it returns is read like a model's reply: a ticket block, findings, an answer, or their JSON. */
export type AgentProgram = (task: Task, ask: Ask) => Promise<string | ModelReply>;
