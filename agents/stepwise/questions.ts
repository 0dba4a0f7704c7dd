import { createHash } from "node:crypto";
import { z } from "zod";
import { linesOf } from "../../ledger/index.js";
import { InputError } from "../errors.js";
import type { ModelReply } from "../model.js";
import type { Ask, Question } from "../program.js";
import { jsonIn } from "../replies/json.js";

/** One question's wording. The last `Q:`, which has no `A:`, is the template of what is really asked. */
export interface Section {
  system: string;
  examples: Question["turns"];
  template: string;
}

const HEADING = /^##\s+(.*\S)\s*$/;
const TURN = /^([QA]): ?(.*)$/;

function sectionOf(name: string, lines: string[], common: string): Section {
  const [prose, turns]: [string[], Question["turns"]] = [[], []];
  for (const line of lines) {
    const [, mark, content = ""] = TURN.exec(line) ?? [];
    const [role, last] = [mark === "Q" ? "user" : "assistant", turns.at(-1)] as const;
    if (!mark) prose.push(line);
    else if (last?.role === role) last.content += `\n${content}`;
    else turns.push({ role, content });
  }
  const template = turns.pop();
  if (template?.role !== "user" || turns[0]?.role === "assistant") {
    throw new InputError(
      `The section "## ${name}" of the stepwise prompt must have pairs of "Q:" and "A:" lines, and then a last "Q:" with no "A:".`,
    );
  }
  return { system: `${prose.join("\n").trim()}\n${common}`.trim(), examples: turns, template: template.content };
}

/** Splits a prompt at its `##` headings. Text under any other heading than `names`, or under none, joins every section. */
export function sectionsOf<Name extends string>(body: string, names: readonly Name[]): Record<Name, Section> {
  const found = new Map<string, string[]>();
  const common: string[] = [];
  let lines = common;
  for (const line of linesOf(body.replace(/<!--[\s\S]*?-->/g, ""))) {
    const heading = HEADING.exec(line)?.[1]?.toLowerCase();
    if (heading === undefined) lines.push(line);
    else if (names.some((name) => name === heading)) {
      lines = found.get(heading) ?? [];
      found.set(heading, lines);
    } else lines = common;
  }
  const missing = names.filter((name) => !found.has(name)).map((name) => `"## ${name}"`);
  if (missing.length > 0) {
    throw new InputError(
      `The prompt lacks ${missing.join(", ")}. The stepwise strategy needs a section for each question: start from a copy of its own prompt.`,
    );
  }
  const shared = common.filter((line) => line.trim()).join("\n");
  const sections = names.map((name) => [name, sectionOf(name, found.get(name) ?? [], shared)]);
  return Object.fromEntries(sections);
}

const READING = ["case", "news", "terms", "which", "time", "wish", "turn", "take"] as const;
export const SECTIONS = {
  drafter: [...READING, "request"],
  checker: [...READING, "rule", "exception"],
} as const;
export type SectionName = (typeof SECTIONS)[keyof typeof SECTIONS][number];

/** The answers that each field allows. A field with `"text"` takes any. */
export type Form<Field extends string> = Partial<Record<Field, readonly string[] | "text">>;
type Answers<Field extends string> = Partial<Record<Field, string>>;

/** A question had no usable answer, so the whole task is the agent's miss. */
export class Unanswered extends Error {
  constructor(readonly reply: ModelReply) {
    super(`The model's reply was ${reply.stop}.`);
  }
}

const Answer = z.record(z.string(), z.unknown());
const folded = (text: string): string => text.normalize("NFC").trim().toLowerCase();

/** Puts the questions of one task to the model, one at a time. */
export class Questions {
  private readonly sections: Partial<Record<SectionName, Section>>;
  private count = 0;

  constructor(
    role: keyof typeof SECTIONS,
    prompt: string,
    private readonly call: Ask,
  ) {
    this.sections = sectionsOf<SectionName>(prompt, SECTIONS[role]);
  }

  /** `values` fill the section's template, and must already be quoted where they are users' text. */
  async ask<Field extends string>(
    name: SectionName,
    values: Record<string, string>,
    form: Form<Field>,
  ): Promise<Answers<Field>> {
    const { system, examples, template } = this.sections[name] as Section;
    const content = template.replace(/\{(\w+)\}/g, (whole, key: string) => {
      if (Object.hasOwn(values, key)) return String(values[key]);
      const known = Object.keys(values).map((each) => `{${each}}`);
      throw new InputError(
        `The section "## ${name}" of the stepwise prompt has ${whole}. It can use ${known.join(", ")}.`,
      );
    });
    const fields = (Object.entries(form) as [Field, Form<Field>[Field]][]).flatMap(([field, allowed]) =>
      allowed ? [{ field, choices: allowed === "text" ? undefined : [...new Set<string>(allowed)] }] : [],
    );
    if (fields.every(({ choices }) => choices?.length === 1)) {
      // A question with one possible answer is not worth a call.
      return Object.fromEntries(fields.map(({ field, choices }) => [field, choices?.[0]])) as Answers<Field>;
    }
    const schema = {
      type: "object",
      properties: Object.fromEntries(
        fields.map(({ field, choices }) => [field, { type: "string", ...(choices && { enum: choices }) }]),
      ),
      required: fields.map(({ field }) => field),
      additionalProperties: false,
    };
    const turns = [...examples, { role: "user" as const, content }];
    // The name holds the question's hash, so that no record can give it the reply to another question.
    const hash = createHash("sha256")
      .update(JSON.stringify([content, schema]))
      .digest("hex")
      .slice(0, 6);
    const reply = await this.call(
      `${name}-${++this.count}-${hash}`,
      { system, turns, schema, choicesVary: true },
      { reuse: true },
    );
    if (reply.stop !== "end") throw new Unanswered(reply);

    const answer = jsonIn(reply.text, Answer);
    const read = fields.map(({ field, choices }) => {
      const given = answer?.[field];
      const text = typeof given === "string" || typeof given === "number" ? String(given) : undefined;
      const value = choices && text !== undefined ? choices.find((choice) => folded(choice) === folded(text)) : text;
      if (value === undefined) throw new Unanswered({ ...reply, stop: "unreadable" });
      return [field, value];
    });
    return Object.fromEntries(read);
  }

  /** A question of one field, which is named like its section. */
  async choose<Choice extends string>(
    name: SectionName,
    values: Record<string, string>,
    choices: readonly Choice[],
  ): Promise<Choice> {
    return (await this.ask(name, values, { [name]: choices }))[name] as Choice;
  }
}
