import { linesOf } from "../../ledger/index.js";
import { InputError } from "../errors.js";
import type { Question } from "../program.js";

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
