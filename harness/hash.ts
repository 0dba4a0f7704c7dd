import { createHash } from "node:crypto";

export function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}

/** Numbers in [0, 1) that depend on the seed alone (a Lehmer generator, multiplier 48271). */
export function seeded(seed: string | number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = (createHash("sha256").update(String(seed)).digest().readUInt32BE() % (modulus - 1)) + 1;
  return () => {
    state = (state * 48271) % modulus;
    return (state - 1) / (modulus - 1);
  };
}

export function shuffled<T>(items: readonly T[], random: () => number): T[] {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}
