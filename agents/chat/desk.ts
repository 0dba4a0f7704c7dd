import { type Case, type CaseLine, fill, LANGUAGES, type LanguageTable, localAt, quoted } from "../../ledger/index.js";
import type { CheckerOutput, FindingKind, REMINDER } from "../findings.js";
import type { Scene, SceneMessage } from "../scene.js";
import { wordsOf } from "./lexicon.js";
import { type DeskNames, namesOf } from "./names.js";
import { Subjects } from "./subjects.js";
import { DAY, dateOf, instantAt, timeOf, type Wall, wallOf } from "./times.js";

/** A line of a ticket, in the terms that chat is read in. */
export interface Listed {
  line: Case;
  due?: Wall | undefined;
  channel?: string | undefined;
  waiting: string | null;
}

/** What `rules` and `stepwise` both know of a room before they read its chat, and how they write what they found. */
export class Desk {
  readonly names: DeskNames;
  readonly staff: string[];
  readonly zone: string;
  readonly now: Wall;
  readonly phrases: LanguageTable;
  /** The ticket in force. */
  readonly listed: Map<string, Listed>;

  constructor(readonly scene: Scene) {
    this.names = namesOf(scene);
    this.staff = scene.people.map(({ name }) => name);
    this.zone = scene.clock.zone;
    this.now = wallOf(scene.clock);
    this.phrases = LANGUAGES[scene.language];
    this.listed = new Map(scene.cases.map((line) => [line.id, this.termsOf(line)]));
  }

  newSubjects(): Subjects {
    const { names, staff, listed, scene, phrases } = this;
    return new Subjects({
      names,
      staff,
      listed: new Set(listed.keys()),
      examples: scene.ids,
      exactNames: phrases.namesAreWords,
    });
  }

  termsOf(line: Case): Listed {
    return {
      line,
      due: line.due === null ? undefined : wallOf(localAt(line.due, this.zone)),
      channel: this.names.channelOf(line.promise),
      waiting: this.names.parties.first(line.waiting) ?? line.waiting,
    };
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

  /** A promise as the ledger reads it. A bare time that lies far off would fall on another day. */
  writePromise(channel: string | undefined, due: Wall | undefined): string {
    const how = channel ?? this.phrases.answers.update;
    if (due === undefined) return how;
    const at = wallOf(localAt(instantAt(due, this.zone), this.zone));
    const near = dateOf(at) === dateOf(this.now) && Math.abs(at - this.now) < DAY / 2 - 60;
    return `${how} ${near ? "" : `${dateOf(at)} `}${timeOf(at)}`;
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
    return { case: id, kind, why: say(this.phrases.reasons[why], ...values), source: source ? cite(source) : "" };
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
