import type { FindingKind } from "../../agents/findings.js";
import { type CaseLine, findTimes, promisedTimes, readBlock, writeBlock } from "../../ledger/index.js";
import { seeded, shuffled } from "../random.js";
import type { RoomEvent } from "../record/room-events.js";
import { ledgerEventsIn } from "../record/room-events.js";
import type { Scenario, Vocabulary } from "../scenario/schema.js";
import { firstNamed } from "../scenario/vocabulary.js";
import { tellStory } from "./story.js";

/** A scenario that ends at a review which was clean, until one fault was planted in the ticket. */
export interface Plant {
  step: number;
  kind: FindingKind;
  scenario: Scenario;
}

interface Material {
  lines: CaseLine[];
  /** What people have said so far. */
  chat: string[];
  desk: Scenario["desk"];
  random(): number;
}

/** The ways to plant one kind of fault on a line, best first. Each gives the faulty case's id and the new ticket. */
type Planter = (line: CaseLine, material: Material) => [string, CaseLine[]][];

const changing = (line: CaseLine, lines: CaseLine[], change: Partial<CaseLine>): [string, CaseLine[]] => [
  line.id,
  lines.map((each) => (each === line ? { ...line, ...change } : each)),
];

/** The desk's other names, those that the conversation uses first. */
function otherNames(right: string, vocabulary: Vocabulary, { chat, random }: Material): string[] {
  const spoken = chat.flatMap((text) => firstNamed(text, vocabulary) ?? []);
  const names = new Set([...shuffled(spoken, random), ...shuffled(Object.keys(vocabulary), random)]);
  return [...names].filter((name) => name !== right);
}

/** The text with the word that names `name` replaced. */
function renamed(text: string, name: string, other: string, vocabulary: Vocabulary): string | undefined {
  const term = [name, ...(vocabulary[name] ?? [])]
    .sort((a, b) => b.length - a.length)
    .find((word) => text.toLowerCase().includes(word.toLowerCase()));
  if (term === undefined) return undefined;
  const at = text.toLowerCase().indexOf(term.toLowerCase());
  const result = text.slice(0, at) + other + text.slice(at + term.length);
  return firstNamed(result, vocabulary) === other ? result : undefined;
}

const PLANTERS: Partial<Record<FindingKind, Planter>> = {
  "wrong-time": (line, { lines, chat, random }) => {
    const promise = line.promise ?? "";
    const [right] = promisedTimes(promise);
    if (!right?.time) return [];
    const spoken = chat.flatMap((text) => findTimes(text).flatMap(({ time }) => time ?? []));
    const hourLater = `${String((Number(right.time.slice(0, 2)) + 1) % 24).padStart(2, "0")}${right.time.slice(2)}`;
    return [...new Set([...shuffled(spoken, random), hourLater])]
      .filter((time) => time !== right.time)
      .map((time) => changing(line, lines, { promise: promise.replaceAll(right.text, time) }));
  },
  "wrong-channel": (line, material) => {
    const { channels } = material.desk;
    const right = firstNamed(line.promise, channels);
    if (!right) return [];
    return otherNames(right, channels, material)
      .flatMap((other) => renamed(line.promise ?? "", right, other, channels) ?? [])
      .map((promise) => changing(line, material.lines, { promise }));
  },
  "wrong-waiting": (line, material) => {
    const { parties } = material.desk;
    const right = firstNamed(line.waiting, parties);
    if (!right) return [];
    return otherNames(right, parties, material)
      .filter((other) => !firstNamed(line.waiting, { [other]: parties[other] ?? [] }))
      .map((waiting) => changing(line, material.lines, { waiting }));
  },
  "missing-case": (line, { lines }) => (lines.length > 1 ? [[line.id, lines.filter((each) => each !== line)]] : []),
  "invented-case": (line, { lines, chat, random }) => {
    const id = line.id.replace(/\d(?=(?:\D*\d){0,2}\D*$)/g, () => String(Math.floor(random() * 10)));
    const known = [...chat, ...lines.map((each) => each.id)].some((text) => text.toUpperCase().includes(id.slice(-4)));
    if (known) return [];
    // Fields from different lines, so that it is no line's twin.
    const [{ waiting, source } = line] = shuffled(lines, random);
    const invented = { id, promise: line.promise, waiting, owner: null, source };
    return [[id, lines.toSpliced(Math.floor(random() * (lines.length + 1)), 0, invented)]];
  },
};

/** What the ledger decided and announced. A plant that changes any of it would give itself away. */
function verdictsOf(log: readonly RoomEvent[]): string {
  const fields = ["type", "result", "stale", "closed", "omitted", "complete", "urgent"];
  const warnings = log.flatMap((event) =>
    event.type === "message" && event.message.from.name === "ledger" ? [event.message.text.match(/\(R[35]\)/g)] : [],
  );
  return JSON.stringify([ledgerEventsIn(log), warnings], fields);
}

async function plantsAt(parent: Scenario, step: number, seed: string): Promise<Plant[]> {
  const steps = parent.steps.slice(0, step + 1).map(({ expect: _, ...rest }) => rest);
  const { log } = await tellStory({ ...parent, steps });
  const written = log.findLastIndex(({ type }) => type === "document");
  const [document, marker] = [log[written], log.findLast(({ type }, at) => type === "step" && at < written)];
  const block = document?.type === "document" && readBlock(document.content);
  if (!block || !("cases" in block) || marker?.type !== "step") return [];
  // A plant takes the ticket's values for the right ones.
  if (steps[marker.step]?.unconfirmed) return [];
  // A person's later word on the ticket could undo the plant.
  if (ledgerEventsIn(log.slice(written)).some((event) => "cases" in event)) return [];

  const material: Material = {
    lines: block.cases.map(({ fields }) => fields),
    chat: log.flatMap((event) =>
      event.type === "message" && event.message.from.kind === "human" ? [event.message.text] : [],
    ),
    desk: parent.desk,
    random: seeded(`${seed} ${step}`),
  };
  const plants: Plant[] = [];
  for (const [kind, planter] of Object.entries(PLANTERS) as [FindingKind, Planter][]) {
    for (const [id, lines] of shuffled(material.lines, material.random).flatMap((line) => planter(line, material))) {
      const planted = steps.map((each, index) => {
        if (index === step) return { ...each, review: [{ case: id, kind }] };
        if (index !== marker.step) return each;
        return { ...each, [each.draft === undefined ? "say" : "draft"]: writeBlock(block.version, lines) };
      });
      const scenario = { ...parent, steps: planted };
      if (verdictsOf((await tellStory(scenario)).log) !== verdictsOf(log)) continue;
      plants.push({ step, kind, scenario });
      break;
    }
  }
  return plants;
}

/** For each clean review, at most one plant of each kind. The same scenario and seed give the same plants. */
export async function plantsOf(scenario: Scenario, seed: string): Promise<Plant[]> {
  const plants: Plant[] = [];
  for (const [step, { review, ticket, unconfirmed }] of scenario.steps.entries()) {
    if (review?.length === 0 && !ticket && !unconfirmed) plants.push(...(await plantsAt(scenario, step, seed)));
  }
  return plants;
}
