import { type CaseLine, type EditSaid, freeProvisionalId, isProvisional, promisedTimes } from "../../ledger/index.js";
import type { Scene, SceneMessage } from "../scene.js";
import { DAY, dateOf, type Wall, wallOf } from "../text/when.js";
import { stemsOf } from "../text/words.js";
import { channelsIn, type Terms } from "./facts.js";
import { Subjects } from "./subjects.js";
import type * as say from "./words.js";

/** A case as the chat last left it. */
export interface HeardCase extends Terms {
  id: string;
  closed: boolean;
  waiting?: string | null;
  /** Whether the chat gave a new party after the ticket in force was written. */
  waitingMoved?: boolean;
  owner?: string;
  /** The promise before its last change, for a take-back. */
  before?: Terms;
  /** How each person said that they would make the contact. */
  plans: Map<string, { channel: say.Channel; source: SceneMessage }>;
  sentences: string[];
  raised?: SceneMessage;
  source?: SceneMessage;
}

/** A ticket's promise, with a bare time placed on its day as the ledger places it. */
export function termsOf({ promise }: CaseLine, written: Wall): Terms {
  const text = promise ?? "";
  const time = promisedTimes(text)[0]?.time;
  const date = /\d{4}-\d\d-\d\d/.exec(text)?.[0];
  const due = time ? wallOf(date ?? dateOf(written), time) : Number.NaN;
  const shift = date ? 0 : due - written < -DAY / 2 ? DAY : due - written > 20 * 60 ? -DAY : 0;
  return { due: Number.isNaN(due) ? undefined : due + shift, channel: channelsIn(text)[0] };
}

/** A promise with no case id goes by a key that no id can be, until a ticket or the chat names it. */
const UNNAMED = "?";

export const isUnnamed = ({ id }: HeardCase): boolean => id.startsWith(UNNAMED);

/** The cases heard of so far, and the id that each goes by. */
export class Cases {
  readonly cases = new Map<string, HeardCase>();
  readonly subjects: Subjects;
  private keys = 0;

  constructor(
    protected readonly scene: Scene,
    listed: ReadonlySet<string>,
  ) {
    this.subjects = new Subjects(new Set(scene.people.flatMap(({ name }) => stemsOf(name))), listed);
  }

  open(id: string, known: Partial<HeardCase>): void {
    this.cases.set(id, { closed: false, plans: new Map(), sentences: [], ...known, id });
    this.subjects.add(id);
  }

  protected openUnnamed(raised: SceneMessage): HeardCase {
    const id = `${UNNAMED}${++this.keys}`;
    const each: HeardCase = { id, closed: false, plans: new Map(), sentences: [], raised, source: raised };
    this.cases.set(id, each);
    return each;
  }

  /** Gives each promise with no id the provisional id that these lines of a ticket have for it. */
  nameByTicket(lines: readonly CaseLine[], written: Wall): void {
    const listed = lines.filter(({ id }) => isProvisional(id));
    const sameTime = (each: HeardCase, line: CaseLine): boolean =>
      !this.cases.get(line.id)?.raised && termsOf(line, written).due === each.due;
    for (const fits of [sameTime, (_: HeardCase, { id }: CaseLine) => !this.cases.has(id)]) {
      for (const each of this.unnamed().filter(({ closed }) => !closed)) {
        const line = listed.find((line) => fits(each, line));
        if (line) this.rename(each, line.id);
      }
    }
  }

  /** Gives the next provisional ids to the promises that no ticket has had. */
  nameRest(listed: ReadonlySet<string>): void {
    for (const each of this.unnamed()) {
      if (each.closed) this.cases.delete(each.id);
      else
        this.rename(
          each,
          freeProvisionalId((id) => this.cases.has(id) || listed.has(id)),
        );
    }
  }

  /** A person's edit replaces what the chat had said of the case. */
  follow({ id, line }: EditSaid, said: Wall): void {
    if (line) this.nameByTicket([line], said);
    if (!this.cases.has(id)) this.open(id, { waiting: line?.waiting });
    const terms = line && { ...termsOf(line, said), before: undefined, source: undefined };
    Object.assign(this.cases.get(id) as HeardCase, { closed: !line, ...terms });
  }

  private unnamed(): HeardCase[] {
    return [...this.cases.values()].filter(isUnnamed);
  }

  private rename(each: HeardCase, id: string): void {
    this.subjects.rename(each.id, id);
    this.cases.delete(each.id);
    this.cases.set(id, Object.assign(each, { id }));
  }

  /** "Mr Haddad is SR-9 now" gives a promise its real id. */
  protected nameByChat(sentence: string): void {
    const [id, second] = this.subjects.idsIn(sentence).filter((each) => !this.cases.has(each));
    const [meant = "", another] = this.subjects.named(sentence);
    const each = this.cases.get(meant);
    if (!id || second || !each || another || !(isProvisional(meant) || isUnnamed(each))) return;
    this.rename(each, id);
    // Its provisional id is spent, and whoever still lists it lists a closed case.
    if (isProvisional(meant)) this.cases.set(meant, { id: meant, closed: true, plans: new Map(), sentences: [] });
  }
}
