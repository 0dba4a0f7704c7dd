import {
  type Document,
  isAlias,
  isCollection,
  isNode,
  isPair,
  isScalar,
  type LineCounter,
  parseDocument,
  type Tags,
} from "yaml";
import { InputError } from "../../agents/errors.js";
import { MAX_FILE_BYTES, TOO_LARGE } from "../files.js";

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
export function pasteHint(text: string, lines: LineCounter, line: number): string | undefined {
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
