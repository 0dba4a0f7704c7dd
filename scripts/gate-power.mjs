// What the gate can and cannot see: a seeded simulation of one metric, judged by the real statistics. No model is involved.
// Usage: npm run gate-power [-- --headlines 2 --margin 0.05 --runs 2000]
import { parseArgs } from "node:util";
import { seeded } from "../dist/harness/hash.js";
import { ALPHA, changeOf, DEFAULT_MARGIN, verdictOf } from "../dist/harness/measure/compare/change.js";
import { earlyAlpha, SequentialTest } from "../dist/harness/measure/compare/early-stop.js";

const text = { type: "string" };
const { values } = parseArgs({ options: { headlines: text, margin: text, runs: text } });
const [headlines, margin, runs] = [values.headlines ?? 1, values.margin ?? DEFAULT_MARGIN, values.runs ?? 2000].map(
  Number,
);
if (![headlines, runs].every((count) => Number.isInteger(count) && count > 0) || !(margin > 0 && margin <= 1)) {
  console.error("--headlines and --runs take a whole number above 0, and --margin a rate like 0.05.");
  process.exit(2);
}
const alpha = ALPHA / headlines;

/** How often each verdict comes, when every trial passes by chance at its run's rate. */
function simulate(scenarios, repeats, from, to) {
  const random = seeded(`${scenarios} ${repeats} ${from} ${to}`);
  const count = (rate) => [Array.from({ length: repeats }, random).filter((draw) => draw < rate).length, repeats];
  const seen = { regressed: 0, undetermined: 0, improved: 0, unchanged: 0 };
  for (let run = 0; run < runs; run++) {
    const pairs = Array.from({ length: scenarios }, () => ({ base: count(from), candidate: count(to) }));
    seen[verdictOf("extraction.exact", changeOf(pairs, alpha), alpha, margin)]++;
  }
  return (...verdicts) => `${((100 * verdicts.reduce((total, each) => total + seen[each], 0)) / runs).toFixed(1)}%`;
}

/** Calls that are open when a run stops are paid for too. This is the default concurrency, less the one that ended. */
const IN_FLIGHT = 3;

/** As `simulate` under --stop-early, with one call a scenario: how often it ends `regressed`, and its median calls. */
function simulateEarly(scenarios, from, to) {
  const random = seeded(`early ${scenarios} ${from} ${to}`);
  const ends = Array.from({ length: runs }, () => {
    const [looks, pairs] = [new SequentialTest(), []];
    let total = 0;
    while (pairs.length < scenarios) {
      const [base, candidate] = [from, to].map((rate) => Number(random() < rate));
      pairs.push({ base: [base, 1], candidate: [candidate, 1] });
      looks.add(candidate - base);
      total += candidate - base;
      if (total < 0 && looks.p <= earlyAlpha(alpha))
        return { regressed: true, calls: Math.min(scenarios, pairs.length + IN_FLIGHT) };
    }
    return {
      regressed: verdictOf("extraction.exact", changeOf(pairs, alpha), alpha, margin) === "regressed",
      calls: scenarios,
    };
  });
  const share = ((100 * ends.filter(({ regressed }) => regressed).length) / runs).toFixed(1);
  return { regressed: `${share}%`, calls: ends.map(({ calls }) => calls).sort((a, b) => a - b)[Math.floor(runs / 2)] };
}

const row = (cells) => console.log(`| ${cells.join(" | ")} |`);
const head = [
  "Scenarios",
  "Repeats",
  "0.6 → 0.6 `regressed` or `improved`",
  "0.6 → 0.6 `undetermined`",
  "0.9 → 0.9 `undetermined`",
  "0.6 → 0.5 `unchanged` or `improved`",
  "0.6 → 0.5 `regressed`",
  "0.6 → 0.4 `regressed`",
  "0.6 → 0.2 `regressed`",
];
row(head);
row(head.map(() => "--:"));
for (const scenarios of [10, 20, 40, 80, 160, 320]) {
  for (const repeats of [1, 2, 5]) {
    const [same, small, medium, large] = [0.6, 0.5, 0.4, 0.2].map((to) => simulate(scenarios, repeats, 0.6, to));
    const steady = simulate(scenarios, repeats, 0.9, 0.9);
    row([
      scenarios,
      repeats,
      same("regressed", "improved"),
      same("undetermined"),
      steady("undetermined"),
      small("unchanged", "improved"),
      ...[small, medium, large].map((drop) => drop("regressed")),
    ]);
  }
}

const falls = [
  [0.5, 0.5],
  [0.9, 0.9],
  [0.9, 0.7],
  [0.9, 0.5],
];
const earlyHead = ["Scenarios", ...falls.map(([from, to]) => `${from} → ${to} \`regressed\`, median calls`)];
console.log("\nWith --stop-early:\n");
row(earlyHead);
row(earlyHead.map(() => "--:"));
for (const scenarios of [40, 160, 320]) {
  const cells = falls.map((fall) => simulateEarly(scenarios, ...fall));
  row([scenarios, ...cells.map(({ regressed, calls }) => `${regressed}, ${calls}`)]);
}
console.log(`\nSimulated: ${runs} comparisons a cell, margin ${margin}, tests at ${Number(alpha.toFixed(4))}.`);
