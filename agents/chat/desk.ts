import {
  type Case,
  type CaseLine,
  type Clock,
  DAY_ENDS,
  fill,
  isProvisional,
  LANGUAGES,
  type LanguageTable,
  localAt,
  type Promised,
  quoted,
  readDue,
} from "../../ledger/index.js";
import type { CheckerOutput, FindingKind, REMINDER } from "../findings.js";
import type { Scene, SceneMessage } from "../scene.js";
import { wordsOf } from "./lexicon.js";
import { type DeskNames, namesOf } from "./names.js";
import type { Others } from "./promises.js";
import { Subjects } from "./subjects.js";
import { DAY, dateOf, dayAt, instantAt, isDay, timeOf, type Wall, wallOf } from "./times.js";

/** All that a case promises. */
export type Terms = Partial<Pick<Listed, "due" | "channel" | "others">>;

/** A line of a ticket, in the terms that chat is read in. */
export interface Listed {
  line: Case;
  /** The contact with the customer, and the other promises. */
  due?: Wall | undefined;
  channel?: string | undefined;
  others: Others;
  waiting: string | null;
}

/** What `rules` and `stepwise` both know of a room before they read its chat, and how they write what they found. */
export class Desk {
  readonly names: DeskNames;
  readonly staff: string[];
  readonly zone: string;
  readonly now: Wall;
  readonly clock: Clock;
  readonly phrases: LanguageTable;
  /** The ticket in force. */
  readonly listed: Map<string, Listed>;

  constructor(readonly scene: Scene) {
    this.names = namesOf(scene);
    this.staff = scene.people.map(({ name }) => name);
    this.zone = scene.clock.zone;
    this.now = wallOf(scene.clock);
    this.clock = { now: instantAt(this.now, this.zone), zone: this.zone, dayEnds: scene.clock.dayEnds };
    this.phrases = LANGUAGES[scene.language];
    this.listed = new Map(scene.cases.map((line) => [line.id, this.termsOf(line)]));
  }

  newSubjects(): Subjects {
    const { names, staff, listed, scene, phrases } = this;
    return new Subjects({ names, staff, listed, examples: scene.ids, exactNames: phrases.namesAreWords });
  }

  termsOf(line: Case): Listed {
    const contact = line.promises.find(({ text }) => !this.names.actionOf(text));
    const others = line.promises
      .filter((each) => each !== contact)
      .map((each) => [this.nameOf(each), this.dueOf(each)] as const);
    return {
      line,
      due: contact && this.dueOf(contact),
      channel: contact && this.names.channelOf(contact.text),
      others: new Map(others),
      waiting: this.names.parties.first(line.waiting) ?? line.waiting,
    };
  }

  private nameOf({ text }: Promised): string {
    return this.names.actionOf(text) ?? this.names.channelOf(text) ?? this.phrases.answers.update;
  }

  private dueOf({ due, day }: Promised): Wall | undefined {
    const local = due === null ? undefined : localAt(due, this.zone);
    return local && (day ? dayAt(local.date) : wallOf(local));
  }

  /** A day and the time at which it ends are one deadline. */
  sameDue(a: Wall | undefined, b: Wall | undefined): boolean {
    const time = this.scene.clock.dayEnds ?? DAY_ENDS;
    const exact = (wall?: Wall): Wall | undefined =>
      wall && isDay(wall) ? wallOf({ date: dateOf(wall), time }) : wall;
    return exact(a) === exact(b);
  }

  /** A deadline as a finding gives it. */
  show(due: Wall | undefined): string {
    if (due === undefined) return "-";
    if (isDay(due)) return dateOf(due);
    return dateOf(due) === dateOf(this.now) ? timeOf(due) : `${dateOf(due)} ${timeOf(due)}`;
  }

  sentAt({ time }: SceneMessage): Wall {
    return wallOf({ date: time.slice(0, -6) || this.scene.clock.date, time: time.slice(-5) });
  }

  holderOf(id: string): string | undefined {
    return this.scene.cases.find((each) => each.id === id)?.holder;
  }

  /** A party with no list behind it has many spellings, so one shared word is enough. */
  sameParty(heard: string | null, listed: string | null): boolean {
    const { parties } = this.names;
    if (heard === null || listed === null) return heard === listed;
    if (parties.first(heard) && parties.first(listed)) return parties.first(heard) === parties.first(listed);
    const words = wordsOf(listed.toLowerCase());
    return wordsOf(heard.toLowerCase())
      .slice(0, 2)
      .some((word) => words.includes(word));
  }

  /** A deadline as the ledger reads it. A bare time that lies far off would fall on another day. */
  private writeDue(due: Wall): string {
    if (isDay(due)) return dateOf(due);
    const at = wallOf(localAt(instantAt(due, this.zone), this.zone));
    const near = dateOf(at) === dateOf(this.now) && Math.abs(at - this.now) < DAY / 2 - 60;
    return `${near ? "" : `${dateOf(at)} `}${timeOf(at)}`;
  }

  /** A case's promise field. What is as the ticket has it keeps its words, and `whose` names a customer who has no id. */
  writePromises(id: string, { due, channel, others = new Map() }: Terms, whose?: string): string | null {
    const { answers } = this.phrases;
    const line = this.listed.get(id)?.line;
    const contact = due !== undefined || channel || (isProvisional(id) && others.size === 0);
    const all = [...(contact ? [[channel ?? answers.update, due] as const] : []), ...others];
    // Only the first may lack a deadline, or it would be read as a remark.
    const texts = all
      .sort(([, a], [, b]) => Number(b === undefined) - Number(a === undefined))
      .map(([name, at]) => {
        const same = line?.promises.find((each) => this.nameOf(each) === name && this.dueOf(each) === at);
        return same?.text ?? (at === undefined ? name : `${name} ${this.writeDue(at)}`);
      });
    const remark = line?.promise?.match(/; (\D+)$/)?.[1] ?? (whose && say(answers.whose, whose));
    const named =
      remark && isProvisional(id) && !texts.join().includes(remark) && "due" in readDue(remark, [], this.clock);
    return [...texts, ...(named ? [remark] : [])].join("; ") || null;
  }

  /** Where a ticket's line lacks one of the other promises, or has another deadline for it. */
  differencesIn(others: Others, listed: Listed, source: SceneMessage | undefined): CaseFault[] {
    const spare = [...listed.others].flatMap(([other, at]) => (others.has(other) ? [] : [at]));
    return [...others].flatMap(([name, due]): CaseFault[] => {
      const has = listed.others.has(name) || listed.channel === name;
      const written = listed.others.has(name) ? listed.others.get(name) : listed.due;
      if (due === undefined || (has && this.sameDue(due, written))) return [];
      const kind = !has && spare.some((each) => this.sameDue(each, due)) ? "wrong-channel" : "wrong-time";
      return [[kind, source, "differs", `${name} ${this.show(due)}`, listed.line.promise ?? "-"]];
    });
  }

  /** The facts of a case, for somebody who asked. */
  writeAnswer({ id, promise, waiting, owner, source }: CaseLine): string {
    const { answers } = this.phrases;
    const taker = this.holderOf(id) ?? owner;
    const parts = [
      promise ? `${answers.promised} ${promise}` : answers.no_time,
      waiting && `${answers.waiting} ${waiting}`,
      taker && `${answers.taken} ${taker}`,
    ];
    return say(source ? "{0}: {1} ({2})." : "{0}: {1}.", id, parts.filter(Boolean).join("; "), source ?? "");
  }

  writeFinding(id: string, [kind, source, why, ...values]: CaseFault): CheckerOutput["findings"][number] {
    const evidence = source && !source.agent ? say(' ("{0}")', quoted(source.text, 120)) : "";
    const reason = say(this.phrases.reasons[why], ...values);
    return { case: id, kind, why: reason + evidence, source: source ? cite(source) : "" };
  }
}

/** What is wrong with a case, the message that shows it, and the phrase that says why, with its values. */
export type CaseFault = [
  kind: FindingKind | typeof REMINDER,
  source: SceneMessage | undefined,
  why: keyof LanguageTable["reasons"],
  ...values: string[],
];

/** Fills a phrase for the room. The values may be users' text, so none can mention an agent or start a ticket. */
export function say(template: string, ...values: string[]): string {
  const safe = values.map((value) => quoted(value, 200).replaceAll("|", "/").replaceAll("[", "("));
  return fill(template, Object.fromEntries(safe.entries()));
}

export const cite = ({ number, from, time }: SceneMessage): string =>
  number ? `msg#${number}` : quoted(`${from} ${time}`);
