import { isDeepStrictEqual } from "node:util";
import { type Document, isCollection, isMap, isNode, isPair, isScalar, isSeq, LineCounter, type Node } from "yaml";
import { InputError } from "../../../agents/errors.js";
import { FINGERPRINT_NOTE, PROPOSAL_NOTE } from "../../scenario/reviewed.js";
import { type Path, readYaml } from "../../scenario/yaml.js";

type Splice = [from: number, to: number, text: string];
type Collection = { flow?: boolean; items: unknown[] };
type Container = Record<PropertyKey, unknown> & unknown[];

const OWN_NOTES = ["", `#${PROPOSAL_NOTE}`, `#${FINGERPRINT_NOTE}`];
const NOTES: Record<string, string> = { unconfirmed: ` #${PROPOSAL_NOTE}`, made_for: ` #${FINGERPRINT_NOTE}` };

/** A copy in which aliases share nothing, and a block's last line end does not count. */
const copyOf = (value: unknown): Container =>
  JSON.parse(JSON.stringify(value, (_, each) => (typeof each === "string" ? each.trim() : each)));

/**
 * Changes a YAML or JSON text in place. The library's own writer would reflow the whole file, so this splices the few
 * characters that change. Each change is parsed again, and refused unless it changed just what was meant.
 */
export class YamlEditor {
  private document!: Document;
  private value!: Container;
  private readonly lineEnd: string;
  private readonly json: boolean;

  constructor(
    public text: string,
    private readonly file: string,
  ) {
    this.lineEnd = /\r\n|\r|\n/.exec(text)?.[0] ?? "\n";
    this.json = /^\uFEFF?\s*\{\s*"/.test(text);
    this.parse();
  }

  /** Sets a key of the mapping at `path`. Undefined removes it. */
  set(path: Path, key: string, value: unknown): void {
    const map = this.nodeAt(path, isMap);
    const index = map.items.findIndex((pair) => isScalar(pair.key) && pair.key.value === key);
    if (value === undefined) {
      this.change(path, (parent) => delete parent[key], index < 0 ? [] : this.removal(map, index));
    } else {
      const old = map.items[index]?.value;
      const splice = isNode(old) ? this.replacement(old, value) : this.addition(map, key, value);
      this.change(path, (parent) => Object.assign(parent, { [key]: value }), [splice]);
    }
  }

  /** Puts an item into the list at `path`, after the one at `index`. */
  insertAfter(path: Path, index: number, value: object): void {
    const list = this.nodeAt(path, isSeq);
    const item = list.items[index];
    let splice: Splice;
    if (item === undefined) splice = this.replacement(list, [value]);
    else if (list.flow) splice = [this.endOf(item), this.endOf(item), this.separator(item) + this.flow(value)];
    else {
      const [at, column] = [this.endOfLine(this.endOf(item)), this.columnOf(this.startOf(list))];
      splice = [at, at, `${this.newLine(column)}- ${this.block(value, column + 2)}`];
    }
    this.change(path, (parent) => parent.splice(index + 1, 0, value), [splice]);
  }

  removeItem(path: Path, index: number): void {
    const list = this.nodeAt(path, isSeq);
    const splices = this.removal(list, index);
    if (!list.flow && list.items.length === 1) {
      const key = this.nodeAt(path.slice(0, -1), isMap).items.find(({ value }) => value === list)?.key;
      const at = this.text.indexOf(":", this.endOf(key)) + 1;
      splices.unshift([at, at, " []"]);
    }
    this.change(path, (parent) => parent.splice(index, 1), splices);
  }

  private parse(): void {
    // The parser knows no line that ends in a lone CR. This keeps every offset.
    const { document, value } = readYaml(this.text.replace(/\r(?!\r?\n)/g, "\n"), this.file, new LineCounter());
    [this.document, this.value] = [document, copyOf(value)];
  }

  private refuse(): never {
    throw new InputError(
      `${this.file}: This step is written in a way that cannot be changed in place, as with an alias or an anchor. Nothing was written. Write it out in an editor.`,
    );
  }

  private nodeAt<T>(path: Path, is: (node: unknown) => node is T): T {
    const node = this.document.getIn(path, true);
    return is(node) ? node : this.refuse();
  }

  private change(path: Path, mutate: (parent: Container) => unknown, splices: Splice[]): void {
    const meant = this.value;
    mutate(path.reduce((parent, key) => parent[key] as Container, meant));
    for (const [from, to, text] of splices.toReversed()) {
      this.text = this.text.slice(0, from) + text + this.text.slice(to);
    }
    try {
      if (splices.length > 0) this.parse();
      else this.value = copyOf(this.document.toJS({ maxAliasCount: -1 }));
    } catch {
      this.refuse();
    }
    if (!isDeepStrictEqual(this.value, copyOf(meant))) this.refuse();
  }

  private startOf(node: unknown): number {
    return isPair(node) ? this.startOf(node.key) : Number((node as Node).range?.[0]);
  }

  /** Just after its last character, before any comment. */
  private endOf(node: unknown): number {
    if (isPair(node)) return this.endOf(node.value ?? node.key);
    if (isCollection(node) && !node.flow) return this.endOf(node.items.at(-1));
    return this.text.slice(0, (node as Node).range?.[1]).trimEnd().length;
  }

  private columnOf(at: number): number {
    return at - 1 - Math.max(this.text.lastIndexOf("\n", at - 1), this.text.lastIndexOf("\r", at - 1));
  }

  private endOfLine(at: number): number {
    return at + this.text.slice(at).search(/[\r\n]|$/);
  }

  private before(at: number): string {
    return this.text.slice(at - this.columnOf(at), at);
  }

  private newLine(column: number): string {
    return this.lineEnd + " ".repeat(column);
  }

  /** What goes between this item of a flow collection and a new one. */
  private separator(item: unknown): string {
    const before = this.before(this.startOf(item));
    return before.trim() === "" ? `,${this.lineEnd}${before}` : ", ";
  }

  private flow(value: unknown): string {
    if (Array.isArray(value)) return `[${value.map((each) => this.flow(each)).join(", ")}]`;
    if (value && typeof value === "object") {
      const pairs = Object.entries(value).map(([key, each]) => `${this.flow(key)}: ${this.flow(each)}`);
      return `{ ${pairs.join(", ")} }`;
    }
    const plain = typeof value === "string" && /^(?!(?:true|false|null)$)[a-z][\w-]*$/i.test(value);
    return plain && !this.json ? value : JSON.stringify(value);
  }

  /** A mapping that starts at this column. One with no ticket in it, like a label, takes one line. */
  private block(value: object, column: number): string {
    if (!("from" in value)) return this.flow(value);
    const pairs = Object.entries(value).map(([key, each]) =>
      typeof each === "string" && each.includes("\n")
        ? [`${key}: |`, ...each.split("\n")].join(this.newLine(column + 2))
        : `${key}: ${this.flow(each)}${NOTES[key] ?? ""}`,
    );
    return pairs.join(this.newLine(column));
  }

  private replacement(old: Node, value: unknown): Splice {
    const [start, end] = [this.startOf(old), this.endOf(old)];
    if (!isScalar(old) || !old.type?.startsWith("BLOCK")) return [start, end, this.flow(value)];
    const header = this.endOfLine(start);
    const first = header + this.text.slice(header).search(/\S/);
    // Lines are joined in a folded block, unless an empty one parts them.
    const joint = (old.type === "BLOCK_FOLDED" ? this.lineEnd : "") + this.newLine(this.columnOf(first));
    return [first, end, String(value).split("\n").join(joint)];
  }

  private addition(map: Collection, key: string, value: unknown): Splice {
    const [last, pair] = [map.items.at(-1), `${this.flow(key)}: ${this.flow(value)}`];
    if (map.flow) return [this.endOf(last), this.endOf(last), this.separator(last) + pair];
    const at = this.endOfLine(this.endOf(last));
    return [at, at, this.newLine(this.columnOf(this.startOf(last))) + pair + (NOTES[key] ?? "")];
  }

  /** The span of an item of a flow collection with one comma, or with all the space inside if it is the only one. */
  private withComma(parent: Collection, index: number): [from: number, to: number] {
    const { items } = parent;
    if (index > 0) return [this.endOf(items[index - 1]), this.endOf(items[index])];
    if (items.length > 1) return [this.startOf(items[0]), this.startOf(items[1])];
    return [this.startOf(parent) + 1, this.endOf(parent) - 1];
  }

  /** Takes out an item or a pair. A comment beside it stays, unless it is Baton's own note on that line. */
  private removal(parent: Collection, index: number): Splice[] {
    const { items } = parent;
    const [start, end] = [this.startOf(items[index]), this.endOf(items[index])];
    if (parent.flow) {
      const [from, to] = this.withComma(parent, index);
      if (!(this.text.slice(from, start) + this.text.slice(end, to)).includes("#")) return [[from, to, ""]];
      return [[start, end + Number(/^(?:\s*,)?/.exec(this.text.slice(end))?.[0].length), ""]];
    }
    const from = isSeq(parent) ? this.text.lastIndexOf("-", start - 1) : start;
    const to = this.endOfLine(end);
    const comment = this.text.slice(end, to).trim();
    if (!OWN_NOTES.includes(comment)) return [[from, to, comment]];
    // The first key of an item shares its line with the dash, so what follows moves up.
    if (this.before(from).trim() !== "") return [[from, to + this.text.slice(to).search(/\S/), ""]];
    const lineStart = from - this.columnOf(from);
    return [[lineStart - (this.text.endsWith("\r\n", lineStart) ? 2 : 1), to, ""]];
  }
}
