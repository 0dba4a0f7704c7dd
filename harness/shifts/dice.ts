import { seeded, shuffled } from "../random.js";

/** Choices that depend on the seed alone. */
export class Dice {
  private readonly random: () => number;

  constructor(seed: string) {
    this.random = seeded(seed);
  }

  chance(probability: number): boolean {
    return this.random() < probability;
  }

  /** A whole number, with both ends included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new Error("There is nothing to pick from.");
    return items[this.between(0, items.length - 1)] as T;
  }

  shuffle<T>(items: readonly T[]): T[] {
    return shuffled(items, this.random);
  }

  /** The items in a random order, in which heavier ones tend to come first. */
  byWeight<T extends { weight: number }>(items: readonly T[]): T[] {
    return items
      .map((item) => ({ item, key: -Math.log(1 - this.random()) / item.weight }))
      .sort((a, b) => a.key - b.key)
      .map(({ item }) => item);
  }
}
