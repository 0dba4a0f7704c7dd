import { describe, expect, test } from "vitest";
import { seeded } from "../../harness/hash.js";
import type { Count } from "../../harness/measure/record/scores.js";
import type { Rate } from "../../harness/measure/record/summary.js";
import { effectiveSize, rateOf } from "../../harness/measure/score/metrics.js";

const singles = (hits: number, of: number) => Array.from({ length: of }, (_, at): Count => [Number(at < hits), 1]);

/** The chance of at most `hits` in `of` draws. */
function atMost(hits: number, of: number, rate: number) {
  let [term, total] = [(1 - rate) ** of, 0];
  for (let k = 0; k <= hits; k++) {
    total += term;
    term *= ((of - k) / (k + 1)) * (rate / (1 - rate));
  }
  return total;
}

test.each([
  [1, 10],
  [31, 40],
  [100, 200],
])("%i of %i single trials leaves 2.5% of the binomial beyond each end", (hits, of) => {
  const { low, high } = rateOf(singles(hits, of)) as Rate;
  expect(1 - atMost(hits - 1, of, low)).toBeCloseTo(0.025, 5);
  expect(atMost(hits, of, high)).toBeCloseTo(0.025, 5);
});

test("an interval is never of zero width, and there is none with nothing to count", () => {
  expect(rateOf(singles(0, 20))).toMatchObject({ low: 0, high: expect.closeTo(1 - 0.025 ** (1 / 20), 6) });
  expect(rateOf(singles(20, 20))).toMatchObject({ low: expect.closeTo(0.025 ** (1 / 20), 6), high: 1 });
  expect(rateOf([])).toBeUndefined();
  expect(rateOf([[0, 0]])).toBeUndefined();
});

test("one scenario, however large, says next to nothing", () => {
  for (const hits of [1, 10, 500, 990, 999]) {
    const { low, high } = rateOf([[hits, 1000]]) as Rate;
    expect(high - low).toBeGreaterThan(0.97);
  }
});

test("unequal scenarios count for Kish's effective size", () => {
  expect(effectiveSize([1, 1, 4])).toBe(2);
  expect(
    rateOf([
      [1, 1],
      [1, 1],
      [4, 4],
    ]),
  ).toMatchObject({ hits: 6, of: 6, low: expect.closeTo(0.025 ** (1 / 2), 6) });
});

describe("95% intervals cover the truth at least 93% of the time", () => {
  const RUNS = 2000;
  const SIZES = {
    equal: () => 1,
    unequal: (at: number) => 1 + (at % 6),
    "a few large": (at: number) => (at % 10 === 0 ? 15 : 1),
  };
  const designs = Object.entries(SIZES).flatMap(([shape, sizeAt]) =>
    ["independent", "fully correlated"].map((repeats) => ({ shape, sizeAt, repeats })),
  );

  test.each(designs)("with $shape scenarios and $repeats repeats", ({ shape, sizeAt, repeats }) => {
    for (const count of [10, 30, 200]) {
      const sizes = Array.from({ length: count }, (_, at) => 2 * sizeAt(at));
      // With the sizes fixed, the interval depends on the total of hits alone.
      const intervals = new Map<number, Rate>();
      for (const truth of [0.05, 0.25, 0.5, 0.8, 0.98]) {
        const random = seeded(`${shape} ${repeats} ${count} ${truth}`);
        const hitsIn = (size: number) => {
          if (repeats !== "independent") return random() < truth ? size : 0;
          let hits = 0;
          for (let trial = 0; trial < size; trial++) if (random() < truth) hits++;
          return hits;
        };
        let covered = 0;
        for (let run = 0; run < RUNS; run++) {
          const hits = sizes.map(hitsIn);
          const total = hits.reduce((a, b) => a + b);
          const interval = intervals.get(total) ?? (rateOf(sizes.map((size, at) => [hits[at] ?? 0, size])) as Rate);
          intervals.set(total, interval);
          if (interval.low <= truth && truth <= interval.high) covered++;
        }
        expect(covered / RUNS, `${count} scenarios at ${truth}`).toBeGreaterThanOrEqual(0.93);
      }
    }
  });
});
