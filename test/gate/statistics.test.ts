import { expect, test } from "vitest";
import { seeded } from "../../harness/hash.js";
import {
  ALPHA,
  type Change,
  changeOf,
  jointP,
  type Pair,
  scenariosNeeded,
  signFlipP,
} from "../../harness/measure/compare/change.js";
import { familyOf, judgeScores } from "../../harness/measure/compare/judgement.js";
import type { Count } from "../../harness/measure/record/scores.js";

const times = <T>(length: number, make: (index: number) => T): T[] => Array.from({ length }, (_, index) => make(index));
const change = (pairs: Pair[]) => changeOf(pairs, ALPHA) as Change;
// With no headline, the one metric is judged by the exact test, which is quick enough to repeat.
const verdict = (pairs: Pair[]) =>
  judgeScores(
    pairs.map(({ base, candidate }) => ({
      base: { "extraction.exact": base },
      candidate: { "extraction.exact": candidate },
    })),
    { headlines: [], metric: "extraction.exact" },
  )?.verdict;

function bruteForce(differences: number[]): number {
  const total = (signs: number) =>
    Math.abs(differences.reduce((sum, each, index) => sum + ((signs >> index) & 1 ? -each : each), 0));
  const totals = times(2 ** differences.length, total);
  return totals.filter((each) => each >= total(0) - 1e-9).length / totals.length;
}

test("the sign-flip test agrees with trying every flip", () => {
  const random = seeded("flips");
  for (let round = 0; round < 400; round++) {
    const repeats = 1 + (round % 6);
    const draw = () => (Math.floor(random() * (2 * repeats + 1)) - repeats) / repeats;
    const differences = times(1 + Math.floor(random() * 10), draw);
    expect(signFlipP(differences), String(differences)).toBeCloseTo(bruteForce(differences), 10);
  }
});

test.each([3, 20, 300])("%i gains and as many losses are no evidence", (half) => {
  expect(signFlipP(times(2 * half, (index) => (index < half ? 1 : -1)))).toBeCloseTo(1, 10);
});

test("beyond the exact limit, p stays close to the binomial's", () => {
  let [chance, tail] = [2 ** -500, 0];
  for (let losses = 0; losses <= 228; losses++) {
    tail += chance;
    chance *= (500 - losses) / (losses + 1);
  }
  expect(signFlipP(times(500, (index) => (index < 228 ? -1 : 1)))).toBeCloseTo(2 * tail, 3);
});

test("the interval is never of zero width, and repeats of agreeing scenarios do not narrow it", () => {
  const agreeing = (scenarios: number, repeats: number) =>
    change(times(scenarios, () => ({ base: [repeats, repeats], candidate: [repeats, repeats] })));
  for (const scenarios of [1, 2, 10, 40, 1000]) {
    // The exact bound on a share of which none was seen.
    expect(agreeing(scenarios, 1).high).toBeGreaterThan(0.99 * (1 - 0.025 ** (1 / scenarios)));
    expect(agreeing(scenarios, 50).low).toBeCloseTo(agreeing(scenarios, 1).low, 10);
  }
});

test("the scenarios said to be needed are enough for the test to speak", () => {
  const three = change(times(3, () => ({ base: [1, 1], candidate: [0, 1] })));
  for (const alpha of [ALPHA, ALPHA / 2, ALPHA / 3]) {
    expect(signFlipP(times(scenariosNeeded(three, -0.9, alpha), () => -1))).toBeLessThanOrEqual(alpha);
  }
});

/** The share of seeded comparisons that end in one of these verdicts. */
function share(verdicts: string[], scenarios: number, pair: (random: () => number) => Pair): number {
  const random = seeded(`${verdicts} ${scenarios}`);
  const runs = times(1000, () => verdict(times(scenarios, () => pair(random))));
  return runs.filter((each) => verdicts.includes(each)).length / runs.length;
}

const count = (random: () => number, rate: number, of: number): Count => [
  times(of, random).filter((draw) => draw < rate).length,
  of,
];

test.each([
  [8, 1],
  [20, 1],
  [20, 5],
  [80, 2],
])("two runs of one noisy agent differ at most one time in 20: %i scenarios, %i trials each", (scenarios, trials) => {
  const even = (random: () => number) => ({ base: count(random, 0.6, trials), candidate: count(random, 0.6, trials) });
  const uneven = (random: () => number) => {
    const [rate, of] = [random(), trials * (1 + Math.floor(random() * 3))];
    return { base: count(random, rate, of), candidate: count(random, rate, of) };
  };
  expect(share(["regressed", "improved"], scenarios, even)).toBeLessThanOrEqual(0.05);
  expect(share(["regressed", "improved"], scenarios, uneven)).toBeLessThanOrEqual(0.05);
});

test("a drop from 0.6 to 0.4 on 80 scenarios with two trials each is caught at least 80% of the time", () => {
  const drop = (random: () => number) => ({ base: count(random, 0.6, 2), candidate: count(random, 0.4, 2) });
  expect(share(["regressed"], 80, drop)).toBeGreaterThanOrEqual(0.8);
});

test.each([20, 40, 100])("a loss as large as the margin seldom passes: %i scenarios", (scenarios) => {
  const noisy = (random: () => number) => ({ base: count(random, 0.6, 2), candidate: count(random, 0.5, 2) });
  const broken = (random: () => number): Pair => ({ base: [2, 2], candidate: [random() < 0.1 ? 0 : 2, 2] });
  expect(share(["unchanged", "improved"], scenarios, noisy)).toBeLessThanOrEqual(0.05);
  expect(share(["unchanged", "improved"], scenarios, broken)).toBeLessThanOrEqual(0.05);
});

test("the joint test of a gain and its loss is the two-sided test, and copies of a claim cost no power", () => {
  const random = seeded("joint");
  for (let round = 0; round < 50; round++) {
    const gains = times(2 + (round % 9), () => Math.floor(random() * 5) - 1);
    const losses = gains.map((each) => -each);
    expect(Math.min(...jointP([gains, losses], ALPHA))).toBeCloseTo(bruteForce(gains), 10);
    expect(jointP([gains, losses, gains], ALPHA).slice(0, 2)).toEqual(jointP([gains, losses], ALPHA));
  }
});

test("a scenario that did not move is no evidence, though the runs' denominators differ", () => {
  const same = times(11, (): Pair => ({ base: [6, 6], candidate: [6, 6] }));
  expect(changeOf([...same, { base: [6, 6], candidate: [6, 7] }], ALPHA)?.p).toBe(1);

  const random = seeded("invented");
  const precision = (): Pair["base"] => [6, 6 + Number(random() < 0.06)];
  const noisy = () => times(12, () => ({ base: precision(), candidate: precision() }));
  expect(times(300, () => changeOf(noisy(), ALPHA)?.p).filter((p) => p <= ALPHA).length).toBeLessThanOrEqual(15);
});

test.each([8, 11])(
  "with every headline and harm judged, %i scenarios of one noisy agent get a false verdict at most 5% of the time",
  (scenarios) => {
    const headlines = ["extraction.exact", "detection.exact", "planted.exact", "pipeline.safe"];
    const random = seeded(`family ${scenarios}`);
    // Metrics that move on their own are the worst case for a test of many.
    const scores = () => Object.fromEntries(familyOf(headlines).map((metric) => [metric, count(random, 0.7, 3)]));
    const verdicts = times(
      300,
      () =>
        judgeScores(
          times(scenarios, () => ({ base: scores(), candidate: scores() })),
          { headlines },
        )?.verdict,
    );
    const wrong = verdicts.filter((each) => each === "regressed" || each === "improved").length;
    // 22 of 300 is the upper end of what a true 5% gives by chance.
    expect([wrong <= 22, verdicts.includes("undetermined")]).toEqual([true, true]);
  },
  60_000,
);
