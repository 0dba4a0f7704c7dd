import { join } from "node:path";
import { type EvalOptions, evaluate, type ModelFunction, type ModelRequest } from "../../harness/index.js";
import { folder } from "../support.js";

const ticket = (n: number, time = "16:00") =>
  `[BATON v1]\nSR-${n} | promise: call ${time} | waiting: L2 | owner: ? | source: Ha 14:40\nOK-${n} | promise: - | waiting: L2 | owner: ? | source: Ha 14:40`;

/** One draft and one review. SR-n has a fault at the review, and OK-n has none. */
export const scenario = (n: number, more: object = {}) =>
  JSON.stringify({
    format: 1,
    date: "2026-11-06",
    desk: { zone: "UTC", people: { Ha: "outgoing" }, channels: { call: [] } },
    steps: [
      { at: "14:40", from: "Ha", say: `SR-${n} and OK-${n} are with L2. We call SR-${n} at 16:00.` },
      { from: "Ha", draft: ticket(n), expect: { result: "recorded" } },
      { from: "Ha", say: `SR-${n} has moved to 15:00.` },
      { from: "Ha", review: [{ case: `SR-${n}`, kind: "wrong-time" }] },
    ],
    ...more,
  });

/** The same story with nothing wrong at its review, as a corrected import is. */
export function cleanScenario(n: number) {
  const { steps } = JSON.parse(scenario(n));
  return scenario(n, { steps: [...steps.slice(0, 2), { from: "Ha", review: [] }] });
}

/** A right review of either story, planted or not, from the text of the request. */
export function reviewOf(prompt: string): string {
  const n = /(\d+) are with L2/.exec(prompt)?.[1];
  const due = prompt.includes("has moved to 15:00") ? "15:00" : "16:00";
  const promises = new Map(
    [...prompt.matchAll(/((?:SR|OK)-\d+) \| promise: ([^|]*) \|/g)].map(([, id, text]) => [id, text]),
  );
  const real = [`SR-${n}`, `OK-${n}`];
  const findings = [
    ...real.filter((id) => !promises.has(id)).map((id) => `- ${id} [missing-case]: left out`),
    ...[...promises.keys()].filter((id) => !real.includes(id)).map((id) => `- ${id} [invented-case]: never mentioned`),
    ...(promises.get(`SR-${n}`)?.includes(due) === false ? [`- SR-${n} [wrong-time]: it is due at ${due}`] : []),
  ];
  return findings.join("\n") || "No findings";
}

/** A folder of scenarios, numbered from `first`. */
export const corpus = (size: number, first = 0) =>
  folder(Object.fromEntries(Array.from({ length: size }, (_, n) => [`s${first + n}.json`, scenario(first + n)])));

export const numberOf = ({ scene }: ModelRequest) => Number(/SR-(\d+)/.exec(String(scene.messages[0]?.text))?.[1]);

type On = (n: number) => boolean;
export const all: On = () => true;
export const none: On = () => false;

/** Scripted agents, right on the scenarios that the test picks. */
export const drafter =
  (right: On): ModelFunction =>
  (request) =>
    ticket(numberOf(request), right(numberOf(request)) ? "16:00" : "17:00");

export const checker =
  (finds: On, alarms: On = none): ModelFunction =>
  (request) => {
    const n = numberOf(request);
    const findings = [finds(n) && `- SR-${n} [wrong-time]: moved`, alarms(n) && `- OK-${n} [wrong-time]: moved`];
    return findings.filter(Boolean).join("\n") || "No findings";
  };

/** A drafter that is down on some scenarios, with a deadline too short for a retry. */
export const failing = (on: On, message = "down"): EvalOptions => ({
  timeout: 0.2,
  drafter: (request, signal) => {
    if (on(numberOf(request))) throw new Error(message);
    return drafter(all)(request, signal);
  },
});

/** Evaluates the tracks whose agent is given. */
export function run(scenarios: string, options: EvalOptions) {
  const tracks: EvalOptions["tracks"] = [];
  if (options.drafter) tracks.push("extraction");
  if (options.checker) tracks.push("detection");
  return evaluate({ paths: [scenarios], tracks, out: join(folder(), "run"), ...options });
}
