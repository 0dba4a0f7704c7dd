import { AGENT_NAMES } from "../../agents/room.js";
import { plain, sameName } from "../../ledger/index.js";
import { clean } from "./clean.js";
import { isContact } from "./mask.js";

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
