// What the gate can and cannot see: a seeded simulation of a noisy drafter, judged by the real statistics. No model is involved.
// Usage: npm run gate-power [-- --runs 500]
import { parseArgs } from "node:util";
import { seeded } from "../dist/harness/hash.js";
import { ALPHA } from "../dist/harness/measure/compare/change.js";
import { earlyAlpha, SequentialTest } from "../dist/harness/measure/compare/early-stop.js";
import { familyOf, judgeScores } from "../dist/harness/measure/compare/judgement.js";

const runs = Number(parseArgs({ options: { runs: { type: "string", default: "500" } } }).values.runs);
const HEADLINE = "extraction.exact";
const SLIPS = ["valid", "recall", "precision", "due", "channel", "waiting"];

/** One ticket of three cases. A wrong one has one slip, of any kind. */
function ticket(rate, random) {
  const slip = random() < rate ? undefined : SLIPS[Math.floor(random() * SLIPS.length)];
  const lost = (name) => (slip === "valid" ? 3 : Number(slip === name || slip === "recall"));
  const fields = ["recall", "due", "channel"].map((name) => [`extraction.${name}`, [3 - lost(name), 3]]);
  return {
    [HEADLINE]: [Number(!slip), 1],
    "extraction.valid": [Number(slip !== "valid"), 1],
    "extraction.precision": [3 - lost("recall"), 3 - lost("recall") + Number(slip === "precision")],
    ...Object.fromEntries(fields),
  };
}

/** How often one of these verdicts comes, by the joint test and by the headline alone. */
function simulate(scenarios, from, to, ...verdicts) {
  const random = seeded(`${scenarios} ${from} ${to}`);
  const seen = [0, 0];
  for (let run = 0; run < runs; run++) {
    const scored = Array.from({ length: scenarios }, () => ({
      base: ticket(from, random),
      candidate: ticket(to, random),
    }));
    [{ headlines: [HEADLINE] }, { headlines: [], metric: HEADLINE }].forEach((standard, at) => {
      seen[at] += Number(verdicts.includes(judgeScores(scored, standard).verdict));
    });
  }
  const [joint, alone] = seen.map((count) => Math.round((100 * count) / runs));
  return `${joint}% (${alone}%)`;
}

const rateOf = ([hits, of]) => hits / of;

/** How often `--stop-early` ends a run of this many scenarios, and after how many it does so in the median. */
function simulateEarly(scenarios, from, to) {
  const random = seeded(`early ${scenarios} ${from} ${to}`);
  const family = familyOf([HEADLINE]);
  const stops = [];
  for (let run = 0; run < runs; run++) {
    const looks = new SequentialTest(family.length);
    const totals = family.map(() => 0);
    for (let played = 1; played <= scenarios; played++) {
      const [base, candidate] = [ticket(from, random), ticket(to, random)];
      const gains = family.map((metric) => rateOf(candidate[metric]) - rateOf(base[metric]) || 0);
      looks.add(...gains);
      for (const [at, gain] of gains.entries()) totals[at] += gain;
      if (looks.p <= earlyAlpha(ALPHA) && totals[looks.leader] < 0) {
        stops.push(played);
        break;
      }
    }
  }
  const median = stops.sort((a, b) => a - b)[Math.floor(stops.length / 2)];
  return `${((100 * stops.length) / runs).toFixed(1)}%${median ? `, after ${median}` : ""}`;
}

const CELLS = [
  [0.6, 0.6, "regressed", "improved"],
  [0.9, 0.9, "undetermined"],
  [0.6, 0.5, "unchanged", "improved"],
  [0.6, 0.4, "regressed"],
  [0.6, 0.2, "regressed"],
  [0.6, 0.8, "improved"],
];
const row = (cells) => console.log(`| ${cells.join(" | ")} |`);
row(["Scenarios", ...CELLS.map(([from, to, ...verdicts]) => `${from} → ${to}: \`${verdicts.join("` or `")}\``)]);
row(Array(CELLS.length + 1).fill("--:"));
for (const scenarios of [10, 20, 40, 80, 160]) row([scenarios, ...CELLS.map((cell) => simulate(scenarios, ...cell))]);
console.log(`\nSimulated: ${runs} comparisons a cell. In brackets, the headline judged alone.`);

const FALLS = [0.9, 0.7, 0.5];
console.log("\nRuns that --stop-early ends, and the median number of scenarios that those played:\n");
row(["Scenarios", ...FALLS.map((to) => `0.9 → ${to}`)]);
row(Array(FALLS.length + 1).fill("--:"));
for (const scenarios of [40, 160]) row([scenarios, ...FALLS.map((to) => simulateEarly(scenarios, 0.9, to))]);
