import type { Dice } from "./dice.js";
import { fill, type List, type Slots, TEST_ONLY, type Wording } from "./wording.js";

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
