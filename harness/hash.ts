import { createHash } from "node:crypto";

/** A long text may come in pieces, so that it need not be in memory whole. */
export function hashOf(text: string | Iterable<string>): string {
  const hash = createHash("sha256");
  for (const piece of typeof text === "string" ? [text] : text) hash.update(piece);
  return hash.digest("hex").slice(0, 16);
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
