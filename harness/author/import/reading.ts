import { isContact } from "../../../agents/chat/mask.js";
import { InputError, type Warn } from "../../../agents/errors.js";
import { AGENT_NAMES } from "../../../agents/room.js";
import { folded, plain, quoted, sameName } from "../../../ledger/index.js";
import { grouped } from "../../format.js";
import { type Desk, MAX_MESSAGE_LENGTH } from "../../scenario/schema.js";
import { Count, clean, MAX_MESSAGES, type Reason, type SourceMessage, someOf, tooMany } from "./chat.js";
import type { Input } from "./input.js";

const MAX_NAME_LENGTH = 80;
/** An agent's name would script that agent, and the other two cannot be keys of a YAML mapping. */
const RESERVED = new Set([...AGENT_NAMES, "__proto__", "<<"]);

const tidy = (name: string): string => plain(clean(name.slice(0, 4 * MAX_NAME_LENGTH)).replaceAll("\n", " ")).trim();

/** Gives each sender of a chat one name that a desk accepts, and that nobody else has. */
export class Namer {
  private readonly names = new Map<string, string>();
  /** How many senders have asked for each name. */
  private readonly taken = new Map<string, number>();
  private readonly withId = new Set<string>();
  private unnamed = 0;

  constructor(
    private readonly deskPeople: readonly string[],
    private readonly masking: boolean,
  ) {}

  /** `id` tells people apart, where the source has one. Of `known`, the first is shown, unless the desk has another. */
  nameOf(id: string | null | undefined, ...known: (string | null | undefined)[]): string {
    const already = id ? this.knownAs(id) : undefined;
    if (already !== undefined) return already;
    const aliases = known.map((name) => tidy(name ?? "").replace(/^[~@] ?/, "")).filter(Boolean);
    // Somebody who has an id in one file and only a name in another is one person.
    const byName = `name ${aliases[0]?.toLowerCase()}`;
    const key = id ? `id ${id}` : byName;
    const same = id && this.withId.has(byName) ? undefined : this.names.get(byName);
    const name = same ?? this.unique(this.onDesk(aliases) ?? this.shown(aliases));
    this.names.set(key, name);
    if (id) this.withId.add(byName);
    if (!this.names.has(byName)) this.names.set(byName, name);
    return name;
  }

  knownAs(id: string): string | undefined {
    return this.names.get(`id ${id}`);
  }

  private onDesk(aliases: readonly string[]): string | undefined {
    const alike = this.deskPeople.filter((person) => aliases.some((alias) => sameName(alias, person)));
    return alike.find((person) => aliases.includes(person)) ?? (alike.length === 1 ? alike[0] : undefined);
  }

  private shown(aliases: readonly string[]): string {
    const alias = aliases.find((each) => !(this.masking && isContact(each)));
    if (alias === undefined) return `Person ${++this.unnamed}`;
    const name = clean(alias.replaceAll("@", " at ").slice(0, MAX_NAME_LENGTH)).trim();
    return RESERVED.has(name.toLowerCase()) ? `${name} (chat)` : name;
  }

  private unique(name: string): string {
    const count = (this.taken.get(name) ?? 0) + 1;
    this.taken.set(name, count);
    return count === 1 ? name : this.unique(`${name} ${count}`);
  }
}

/** A format that import reads. */
export interface Source {
  /** `start` is the beginning of the file's text. */
  fits(start: string, input: Input): boolean;
  /** Hands each of the file's entries to `reading`, as a message or as one that is skipped. */
  read(input: Input, reading: Reading): Promise<void> | void;
}

export const sameChannel = (a: string, b: string): boolean =>
  folded(a).replace(/^#/, "") === folded(b).replace(/^#/, "");

/** What the sources have found so far. Every entry passes through here, so none goes uncounted. */
export class Reading {
  readonly count = new Count();
  /** The messages of each file. */
  readonly files: { name: string; messages: SourceMessage[] }[] = [];
  /** Messages that are not imported, though a reply may quote them. */
  readonly context: SourceMessage[] = [];
  /** The time zones that the export gives its speakers. */
  readonly zones = new Set<string>();
  readonly channels = new Set<string>();
  /** A live room's own. */
  desk: Desk | undefined;
  private readonly gathered = new Map<(values: string) => string, Set<string>>();
  private readonly settled = new Set<unknown>();
  private messages: SourceMessage[] = [];
  private total = 0;

  constructor(
    readonly inputs: readonly Input[],
    readonly namer: Namer,
    readonly warn: Warn,
    private readonly limit: number,
    /** `--channel`. */
    readonly channel: string | undefined,
  ) {}

  begin({ name }: Input): void {
    this.messages = [];
    this.files.push({ name, messages: this.messages });
    this.count.files++;
  }

  add(said: SourceMessage): void {
    const { channel } = this;
    if (said.channel) this.channels.add(said.channel);
    if (said.text.length > 2 * MAX_MESSAGE_LENGTH) throw tooLong(said);
    said.text = clean(said.text).trim();
    if (channel !== undefined && said.channel && !sameChannel(channel, said.channel)) this.skip("channel");
    else if (said.text === "" && said.change !== "delete") this.skip("empty");
    else {
      this.expect(1);
      this.count.read++;
      this.total++;
      this.messages.push(said);
    }
  }

  skip(reason: Reason, count = 1): void {
    this.count.read += count;
    this.count.leaveOut(reason, count);
  }

  /** Refuses at once when this many more messages would pass the limit. */
  expect(more: number): void {
    const { limit } = this;
    // Files may overlap, so the exact count of a single scenario has to wait until they are joined.
    const slack = limit === MAX_MESSAGES && this.inputs.length > 1 ? 2 : 1;
    if (this.total + more > limit * slack) throw tooMany(limit, String(this.files.at(-1)?.name));
  }

  /** Whether an entry of this type is somebody's words. If not, it is skipped. */
  isSpeech(type: string, known: { speech: RegExp; notice: RegExp }): boolean {
    const key = type.normalize("NFKC").toLowerCase().replace(/\W/g, "");
    if (known.speech.test(key)) return true;
    if (!known.notice.test(key)) this.gather(unknownTypes, `"${quoted(type, 40)}"`);
    this.skip(known.notice.test(key) ? "notice" : "unknown");
    return false;
  }

  /** Adds to a warning that is given once, however many files have cause for it. */
  gather(warning: (values: string) => string, value: string): void {
    this.gathered.set(warning, (this.gathered.get(warning) ?? new Set()).add(value));
  }

  /** Says that some file shows the warning to be needless. */
  settle(warning: (values: string) => string): void {
    this.settled.add(warning);
  }

  end(): void {
    for (const [warning, values] of this.gathered)
      if (!this.settled.has(warning)) this.warn(warning(someOf([...values])));
  }
}

const unknownTypes = (types: string): string => `Left out the messages of unknown type ${types}.`;

export const tooLong = ({ place }: SourceMessage): InputError =>
  new InputError(`${place}: This message is over the limit of ${grouped(MAX_MESSAGE_LENGTH)} characters. Shorten it.`);
