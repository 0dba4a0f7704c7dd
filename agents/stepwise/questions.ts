import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { linesOf } from "../../ledger/index.js";
import { InputError } from "../errors.js";
import type { ModelReply } from "../model.js";
import { PACKAGE_ROOT } from "../package.js";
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

const NAMES = [
  "case",
  "news",
  "which",
  "time",
  "wish",
  "turn",
  "promise",
  "told",
  "over",
  "undo",
  "deed",
  "terms",
  "take",
  "give",
  "request",
  "rule",
  "exception",
] as const;
type SectionName = (typeof NAMES)[number];
type Sections = Partial<Record<SectionName, Section>>;

/** Splits a prompt at its `##` headings. Text under a heading that names no question, or under none, joins every section. */
export function sectionsOf(body: string): Sections {
  const found = new Map<string, string[]>();
  const common: string[] = [];
  let lines = common;
  for (const line of linesOf(body.replace(/<!--[\s\S]*?-->/g, ""))) {
    const heading = HEADING.exec(line)?.[1]?.toLowerCase();
    if (heading === undefined) lines.push(line);
    else if (NAMES.some((name) => name === heading)) {
      lines = found.get(heading) ?? [];
      found.set(heading, lines);
    } else lines = common;
  }
  if (found.size === 0) {
    throw new InputError(
      'The prompt has no section such as "## news". The stepwise strategy needs its questions: name no prompt, in a flag or in baton.yaml, or a copy of stepwise.md.',
    );
  }
  const shared = common.filter((line) => line.trim()).join("\n");
  return Object.fromEntries([...found].map(([name, own]) => [name, sectionOf(name, own, shared)]));
}

const SHIPPED = sectionsOf(readFileSync(join(PACKAGE_ROOT, "agents", "prompts", "stepwise.md"), "utf8"));

/** The answers that each field allows. A field with `"text"` takes any, and one with none is not asked. */
export type Form = Record<string, readonly string[] | "text" | undefined>;
type Answers = Partial<Record<string, string>>;

/** How likely the model must hold an answer for a finding to rest on it. Chosen on the `dev` scenarios. */
export const SURE = 0.7;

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
  private readonly sections: Sections;
  private count = 0;
  /** How likely the model held its last answer. */
  private confidence = 1;

  /** A question that the prompt leaves out is asked as Baton's own prompt words it. */
  constructor(
    prompt: string,
    private readonly call: Ask,
  ) {
    this.sections = { ...SHIPPED, ...sectionsOf(prompt) };
  }

  /** `values` fill the section's template, and must already be quoted where they are users' text. */
  async ask(name: SectionName, values: Record<string, string>, form: Form): Promise<Answers> {
    const { system, examples, template } = this.sections[name] as Section;
    this.confidence = 1;
    const content = template.replace(/\{(\w+)\}/g, (whole, key: string) => {
      if (Object.hasOwn(values, key)) return String(values[key]);
      const known = Object.keys(values).map((each) => `{${each}}`);
      throw new InputError(
        `The section "## ${name}" of the stepwise prompt has ${whole}. It can use ${known.join(", ")}.`,
      );
    });
    const fields = Object.entries(form).flatMap(([field, allowed]) =>
      allowed ? [{ field, choices: allowed === "text" ? undefined : [...new Set(allowed)] }] : [],
    );
    if (fields.every(({ choices }) => choices?.length === 1)) {
      // A question with one possible answer is not worth a call.
      return Object.fromEntries(fields.map(({ field, choices }) => [field, choices?.[0]]));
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
    const question = { system, turns, schema, choicesVary: true };
    const reply = await this.call(`${name}-${++this.count}-${hash}`, question, { reuse: true });
    if (reply.stop !== "end") throw new Unanswered(reply);

    this.confidence = reply.confidence ?? 1;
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

  /**
   * A question of one field, which is named like its section. It has no answer where the provider says that the model
   * held its choice less likely than `least`.
   */
  async choose<Choice extends string>(
    name: SectionName,
    values: Record<string, string>,
    choices: readonly Choice[],
    least = 0,
  ): Promise<Choice | undefined> {
    const answers = await this.ask(name, values, { [name]: choices });
    return this.confidence >= least ? (answers[name] as Choice) : undefined;
  }

  /** Whether the model answers yes to a question of yes or no. */
  async affirms(name: SectionName, values: Record<string, string>, least = 0): Promise<boolean> {
    return (await this.choose(name, values, ["yes", "no"], least)) === "yes";
  }
}
