import { type Document, isMap, isNode, isScalar, LineCounter, visit } from "yaml";
import type { z } from "zod";
import { InputError } from "../../agents/errors.js";
import { quoted } from "../../ledger/index.js";
import { readText } from "../files.js";
import { pasteHint, readYaml } from "./yaml.js";

const MAX_PROBLEMS = 10;

export type Path = readonly PropertyKey[];

export interface Problem {
  path: Path;
  message: string;
}

const KINDS: Record<string, string> = {
  string: "text (put it in quotes)",
  array: "a list, like [a, b]",
  object: "a mapping, like { key: value }",
  record: "a mapping, like { key: value }",
  boolean: "true or false",
};

/** Words zod's issue for the person who wrote the file. */
function problemsOf(issue: z.core.$ZodIssue, base: Path = []): Problem[] {
  const path = [...base, ...issue.path];
  const key = String(path.findLast((part) => typeof part === "string") ?? "The file");
  switch (issue.code) {
    case "unrecognized_keys":
      return issue.keys.map((name) => ({ path: [...path, name], message: `Unknown key "${name}". ${issue.message}` }));
    case "invalid_key":
      return issue.issues.flatMap((inner) => problemsOf(inner, path));
    case "invalid_union": {
      // The form that the writer meant is the one whose outer shape fits.
      const meant = issue.errors.find(
        (form) => !form.some(({ code, path }) => code === "invalid_type" && !path.length),
      );
      return (meant ?? issue.errors[0] ?? []).flatMap((inner) => problemsOf(inner, path));
    }
    case "invalid_value":
      if (issue.values.length === 1) break;
      return [
        {
          path,
          message: `Unknown ${key} ${quoted(String(JSON.stringify(issue.input)))}. Use one of: ${issue.values.join(", ")}.`,
        },
      ];
    case "invalid_type":
      if (!(issue.expected in KINDS)) break;
      if (issue.input === undefined) return [{ path, message: `"${key}" is missing. Add it.` }];
      if (issue.input === null)
        return [{ path, message: `${path.length > 0 ? `"${key}"` : key} is empty. Fill it in.` }];
      return [{ path, message: `${path.length > 0 ? `"${key}"` : key} must be ${KINDS[issue.expected]}.` }];
  }
  return [{ path, message: `${key}: ${issue.message}` }];
}

const knownKeys: z.core.$ZodErrorMap = (issue) =>
  issue.code === "unrecognized_keys" && issue.inst && "shape" in issue.inst
    ? `Use: ${Object.keys(issue.inst.shape as object).join(", ")}.`
    : undefined;

/** A YAML or JSON file that can name the line of anything wrong in it. */
export class YamlFile {
  private readonly lines = new LineCounter();
  private readonly document: Document;
  private readonly value: unknown;

  constructor(
    readonly file: string,
    private readonly text = readText(file),
  ) {
    ({ document: this.document, value: this.value } = readYaml(text, file, this.lines));
  }

  has(key: string): boolean {
    return Object.hasOwn(Object(this.value), key);
  }

  /** A warning for each unquoted text that is cut short by a `#` that was hardly meant as a comment. */
  cutTexts(): string[] {
    const warnings: string[] = [];
    visit(this.document, {
      Scalar: (_, { type, comment, range }) => {
        if (type !== "PLAIN" || !/^\d/.test(comment ?? "")) return;
        const place = `${this.file}:${this.lines.linePos(range?.[0] ?? 0).line}`;
        warnings.push(
          `${place}: "#${quoted(String(comment), 20)}" is read as a comment. Put the whole text in quotes.`,
        );
      },
    });
    return warnings;
  }

  parse<T>(schema: z.ZodType<T>): T {
    const result = schema.safeParse(this.value, { reportInput: true, error: knownKeys });
    if (result.success) return result.data;
    throw this.error(result.error.issues.flatMap((issue) => problemsOf(issue)));
  }

  describe({ path, message }: Problem): string {
    const line = this.lineOf(path);
    return `${this.file}:${line}: ${pasteHint(this.text, this.lines, line) ?? message}`;
  }

  error(problems: readonly Problem[]): InputError {
    const shown = problems.slice(0, MAX_PROBLEMS).map((problem) => this.describe(problem));
    const more = problems.length - shown.length;
    return new InputError([...new Set(shown), ...(more > 0 ? [`… and ${more} more.`] : [])].join("\n"));
  }

  /** The line of the key at this path, or of the nearest thing around it that exists. */
  private lineOf(path: Path): number {
    const { document } = this.whole;
    if (path.length === 0) return 1;
    const parent = document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
      : document.getIn(path, true);
    return isNode(node) && node.range ? this.lines.linePos(node.range[0]).line : this.lineOf(path.slice(0, -1));
  }
}
