import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  LineCounter,
  parseDocument,
  type Tags,
  visit,
} from "yaml";
import type { z } from "zod";
import { InputError } from "../../agents/errors.js";
import { quoted } from "../../ledger/index.js";
import { MAX_FILE_BYTES, readText, TOO_LARGE } from "../files.js";

const MAX_ALIASES = 1_000;
const MAX_NESTING = 50;
const TOO_DEEP = `This is nested over the limit of ${MAX_NESTING} levels. Check the brackets and the indentation.`;

type Refuse = (offset: number | undefined, message: string) => never;

/** Numbers are read as text, so that the case id 0042 keeps its zeros. */
const withoutNumbers = (tags: Tags): Tags =>
  tags.filter((tag) => typeof tag === "string" || !/:(?:int|float)$/.test(tag.tag));

/** Refuses repeated keys, and aliases that would blow the file up. The library's own checks take quadratic time. */
function check(document: Document, refuse: Refuse): void {
  const sizes = new Map<string, number>();
  let aliases = 0;
  const sizeOf = (node: unknown, depth = 0): number => {
    if (isPair(node)) return sizeOf(node.key, depth) + sizeOf(node.value, depth);
    if (!isNode(node)) return 0;
    const at = node.range?.[0];
    if (depth > MAX_NESTING) refuse(at, TOO_DEEP);
    if (isAlias(node)) {
      if (++aliases > MAX_ALIASES)
        refuse(at, `This is over the limit of ${MAX_ALIASES} aliases. Write the values out.`);
      return (
        sizes.get(node.source) ??
        refuse(at, `*${node.source} is an alias with no finished anchor above it. If it is text, put it in quotes.`)
      );
    }
    // An alias inside its own anchor would never end.
    if (node.anchor) sizes.delete(node.anchor);
    let size = isScalar(node) ? String(node.value ?? "").length + 1 : 1;
    const keys = new Set<unknown>();
    for (const item of isCollection(node) ? node.items : []) {
      if (isPair(item) && isScalar(item.key)) {
        const { value, range } = item.key;
        if (keys.has(value)) refuse(range?.[0], `The key "${String(value)}" is here twice. Keep one.`);
        keys.add(value);
      }
      size += sizeOf(item, depth + 1);
      if (size > MAX_FILE_BYTES) refuse(at, `With its aliases written out, this is ${TOO_LARGE}. Use fewer.`);
    }
    if (node.anchor) sizes.set(node.anchor, size);
    return size;
  };
  sizeOf(document.contents);
}

/** What copying from a web page or a chat broke on this line, which the parser's own words would not tell. */
function pasteHint(text: string, lines: LineCounter, line: number): string | undefined {
  const [written = ""] = text.slice(lines.lineStarts[line - 1]).split("\n", 1);
  if (written.startsWith("```")) return "This line is a code fence. Remove it, and the one that closes it.";
  if (/^\s*(?:\[BATON v|\S+ \| promise:)/i.test(written))
    return 'A ticket goes below "draft: |", with the bar, and indented.';
  return /^[ -]*(?:\w+:)?\u00a0/.test(written) ? "This line has no-break spaces. Type plain ones instead." : undefined;
}

/** Parses YAML within the limits, in time that grows with its length. */
export function readYaml(text: string, file: string, lines: LineCounter): { document: Document; value: unknown } {
  const refuse: Refuse = (offset, message) => {
    const { line } = lines.linePos(offset ?? 0);
    throw new InputError(`${file}:${line}: ${pasteHint(text, lines, line) ?? message}`);
  };
  const document = parseDocument(text, {
    customTags: withoutNumbers,
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "error",
    lineCounter: lines,
  });
  const [error] = [...document.errors, ...document.warnings];
  if (error?.code === "RESOURCE_EXHAUSTION") refuse(error.pos[0], TOO_DEEP);
  if (error?.code === "MULTIPLE_DOCS")
    refuse(error.pos[0], "A second document starts here. Give it a file of its own.");
  if (error) {
    refuse(
      error.pos[0],
      `${error.message}. Check the indentation, and put quotes around text that starts with @ or [, or holds a colon.`,
    );
  }
  check(document, refuse);
  try {
    return { document, value: document.toJS({ maxAliasCount: -1 }) };
  } catch (error) {
    return refuse(0, `${(error as Error).message}. Check each "<<" and each tag.`);
  }
}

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
    case "invalid_value": {
      if (issue.values.length === 1) break;
      const given = quoted(String(JSON.stringify(issue.input)));
      return [{ path, message: `Unknown ${key} ${given}. Use one of: ${issue.values.join(", ")}.` }];
    }
    case "invalid_type": {
      if (!(issue.expected in KINDS)) break;
      if (issue.input === undefined) return [{ path, message: `"${key}" is missing. Add it.` }];
      const fault = issue.input === null ? "is empty. Fill it in" : `must be ${KINDS[issue.expected]}`;
      return [{ path, message: `${path.length > 0 ? `"${key}"` : key} ${fault}.` }];
    }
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
    // A visit to every node is slow, and few files need one.
    if (!/#\d/.test(this.text)) return [];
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
    const { document } = this;
    if (path.length === 0) return 1;
    const parent = document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
      : document.getIn(path, true);
    return isNode(node) && node.range ? this.lines.linePos(node.range[0]).line : this.lineOf(path.slice(0, -1));
  }
}
