import { z } from "zod";
import type { Language } from "../../../ledger/index.js";
import { bundled } from "../../files.js";
import { YamlFile } from "../../scenario/yaml.js";
import type { Dice } from "./calendar.js";

/** The kinds of event. */
const Kind = z.enum([
  "opened",
  "reopened",
  "closed",
  "waitsOn",
  "waitsOnCustomer",
  "waitsOnNobody",
  "promised",
  "promisedTime",
  "promisedChannel",
  "timeAdded",
  "notPromised",
  "corrected",
  "kept",
  "moved",
  "delayed",
  "broughtForward",
  "movedADay",
  "moveUndone",
  "actionPromised",
  "actionMoved",
  "channelChanged",
  "channelUndone",
  "rerouted",
  "reroutedToCustomer",
  "unblocked",
  "taken",
  "takenOver",
  "givenUp",
  "restricted",
  "unrestricted",
  "planned",
  "planDropped",
  "restated",
  "estimated",
  "whatIfTime",
  "moveRefused",
  "whatIfChannel",
  "whatIfParty",
  "notClosed",
  "disowned",
  "seen",
  "requested",
  "maybeTaken",
  "asked",
  "noNews",
  "timedTalk",
  "talk",
]);
export type Kind = z.infer<typeof Kind>;

/** The lists under `say`: the parts of a sentence, and then one for each kind of event. */
const List = z.enum([
  "clockPadded",
  "clockAfterNoon",
  "clockTwelve",
  "clockOnTheHour",
  "clockQuarterPast",
  "clockHalfPast",
  "clockQuarterTo",
  "today",
  "namedToday",
  "afterMidnight",
  "tomorrow",
  "onWeekday",
  "atTime",
  "fromNow",
  "caseById",
  "caseByTail",
  "caseByCustomer",
  "whoById",
  "whoByTail",
  "whoByCustomer",
  "about",
  "late",
  ...Kind.options,
]);
export type List = z.infer<typeof List>;

const texts = z.array(z.string()).min(1);
const table = z.record(z.string(), z.string());
const vocabulary = z.record(z.string(), z.array(z.string()));
const Contact = z.tuple([z.string(), z.string()]);
/** What a customer is promised ("a call"), and what the desk then does ("call them"). */
export type Contact = z.infer<typeof Contact>;

const Wording = z.strictObject({
  instructions: z.string(),
  documents: table,
  parties: vocabulary,
  channels: vocabulary,
  customerWords: texts,
  contacts: z.record(z.string(), Contact),
  otherContact: Contact,
  actions: texts,
  someCustomer: z.string(),
  /** Each name goes with any title of its group. */
  customers: z.array(z.strictObject({ titles: texts, names: texts })),
  topics: texts,
  typos: table,
  time: z.strictObject({ weekdays: texts, hours: texts, halves: table, parts: table, spans: table }),
  say: z.record(List, texts),
});
export type Wording = z.infer<typeof Wording>;

/** Starts a wording that only shifts tagged `test` may use. */
export const TEST_ONLY = "(test) ";

export function loadWording(language: Language): Wording {
  return new YamlFile(bundled("agents", "wording", `${language}.yaml`)).parse(Wording);
}

/** Slots are functions, so that only those in the wording are worked out. */
export type Slots = Record<string, () => string | undefined>;

/** What a slot puts in is never searched for slots, so a desk's names may hold braces. */
export function fill(template: string, slots: Slots): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = slots[name]?.();
    if (value === undefined) throw new Error(`The wording "${template}" has a slot {${name}} that nothing fills.`);
    return value;
  });
}

/** Deals out one shift's wordings. None of a list comes twice until all of it has come once. */
export class Phrasebook {
  private readonly decks = new Map<List, string[]>();

  constructor(
    readonly wording: Wording,
    private readonly heldOut: boolean,
    readonly dice: Dice,
  ) {}

  draw(list: List): string {
    let deck = this.decks.get(list);
    if (!deck?.length) {
      const allowed = this.wording.say[list].filter((text) => this.heldOut || !text.startsWith(TEST_ONLY));
      deck = this.dice.shuffle(allowed.map((text) => text.replace(TEST_ONLY, "")));
      this.decks.set(list, deck);
    }
    return String(deck.pop());
  }

  say(list: List, slots: Slots): string {
    return fill(this.draw(list), slots);
  }

  /** Now and then misspells a word of a wording. Its slots are still empty, so no fact is touched. */
  mistype(template: string): string {
    const { typos } = this.wording;
    if (!this.dice.chance(0.25)) return template;
    return template.replace(/\{\w+\}|[\p{L}']+/gu, (word) =>
      Object.hasOwn(typos, word) && this.dice.chance(0.6) ? String(typos[word]) : word,
    );
  }
}
