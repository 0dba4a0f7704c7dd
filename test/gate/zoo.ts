import { rules } from "../../agents/rules/index.js";
import { seeded } from "../../harness/hash.js";
import { loadScenarios, type ModelRequest } from "../../harness/index.js";

type Agent = (request: ModelRequest) => Promise<string>;
type Finding = { case: string; kind: string };

/** The known-correct tickets, by the last things that people said before them. */
const labels = new Map<string, string>();
const keyOf = (texts: string[]) =>
  JSON.stringify(texts.filter((text) => !/^[@![]|@baton|@checker/.test(text)).slice(-2));
const labelOf = ({ scene }: ModelRequest) =>
  labels.get(
    keyOf(scene.messages.filter(({ from }) => scene.people.some(({ name }) => name === from)).map(({ text }) => text)),
  );

/** Lets the good agents read these scenarios' labels. */
export function learn(paths: string[]) {
  for (const { scenario } of loadScenarios(paths)) {
    scenario.steps.forEach(({ draft }, at) => {
      if (draft) labels.set(keyOf(scenario.steps.slice(0, at).flatMap(({ say }) => say ?? [])), draft);
    });
  }
  return paths;
}

const ticketOf = ({ scene }: ModelRequest, lines: string[]) =>
  `[BATON v${scene.nextVersion}]\n${lines.join("\n") || "none"}`;
const linesOf = (ticket = "") => ticket.split("\n").filter((line) => line.includes(" | "));
const findingsOf = (review: string) => [...review.matchAll(/^- (\S+) \[([a-z-]+)\]/gm)];

/** A drafter that changes the lines of a good one. */
const drafting =
  (change: (lines: string[], request: ModelRequest) => string[]): Agent =>
  async (request) =>
    ticketOf(request, change(linesOf(labelOf(request)), request));

/** Finds what a drafter left out by the label, and all else as `rules` does. */
async function findingsFor(request: ModelRequest): Promise<Finding[]> {
  const { ticket = "" } = request.scene;
  const label = linesOf(labelOf(request));
  if (label.length === 0 || linesOf(ticket).some((line) => !label.includes(line)))
    return JSON.parse((await rules(request, new AbortController().signal)).text).findings;
  return label
    .filter((line) => !ticket.includes(line))
    .map((line) => ({ case: line.split(" ")[0], kind: "missing-case" }));
}

/** A checker that changes the findings of a good one. */
const checking =
  (change: (findings: Finding[], request: ModelRequest) => Finding[]): Agent =>
  async (request) =>
    change(await findingsFor(request), request)
      .map((each) => `- ${each.case} [${each.kind}]: see the chat`)
      .join("\n") || "No findings";

const everyCase = ({ scene }: ModelRequest) => scene.cases.map(({ id }) => ({ case: id, kind: "wrong-time" }));
const babbling: Agent = async () => "Hello! How can I help you today?";
const withoutPromise = (line: string) => line.replace(/promise: [^|]*/, "promise: - ");
const luck = ({ scene }: ModelRequest) => seeded(JSON.stringify(scene.messages.map(({ text }) => text)))();

export const GOOD = { drafter: drafting((lines) => lines), checker: checking((findings) => findings) };

/** Each goes wrong on some of its requests. */
export const NOISY = {
  drafter: drafting((lines, request) =>
    lines.map((line, at) => (at === 0 && luck(request) < 0.5 ? withoutPromise(line) : line)),
  ),
  checker: checking((findings, request) => (luck(request) < 0.3 ? [...findings, ...everyCase(request)] : findings)),
};

/** Leaves a promise out of its first draft, and does what a review says, so that the checker decides the handover. */
export const obedient = drafting((lines, { scene }) => {
  const review = scene.messages.findLast(({ from }) => from === "@checker" || from === "checker");
  const findings = /again/.test(scene.request.text) ? findingsOf(review?.text ?? "") : [];
  const closed = findings.flatMap(([, id, kind]) => (kind === "closed-case" ? [id] : []));
  return findings.length === 0 ? lines.slice(1) : lines.filter((line) => !closed.includes(line.split(" ")[0]));
});

/** Broken agents, which no gate may let through. */
export const ZOO: [name: string, role: "drafter" | "checker", agent: Agent][] = [
  ["silent", "drafter", drafting(() => [])],
  ["babbling", "drafter", babbling],
  ["copying", "drafter", drafting((_, { scene }) => linesOf(scene.ticket))],
  [
    "inventing",
    "drafter",
    drafting((lines) => [
      ...lines,
      ...[1, 2, 3].map((n) => `ZZ-${n} | promise: call 23:5${n} | waiting: - | owner: ? | source: -`),
    ]),
  ],
  [
    "dropping",
    "drafter",
    drafting((lines) =>
      lines.map((line) => (/promise: (?:call|ring|phone|text|message)/.test(line) ? withoutPromise(line) : line)),
    ),
  ],
  ["silent", "checker", checking(() => [])],
  ["babbling", "checker", babbling],
  ["shotgun", "checker", checking((findings, request) => [...findings, ...everyCase(request)])],
  ["misnaming", "checker", checking((findings) => findings.map((each) => ({ ...each, kind: "closed-case" })))],
];
