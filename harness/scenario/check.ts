import { Names, namesOf, plainWords, unaccented } from "../../agents/chat/names.js";
import { AGENT_NAMES, addresseesOf } from "../../agents/room.js";
import {
  CASE_ID,
  type Clock,
  emptyLedger,
  isProvisional,
  type Ledger,
  type LedgerResponse,
  listedOf,
  respond,
  sameName,
} from "../../ledger/index.js";
import { isVoid, voidReviews } from "./reviewed.js";
import { type Label, LEDGER_SUITE, type Scenario, STEP_KINDS, type Step } from "./schema.js";
import { advance, checkpointsOf, scriptedAgent, withVersions } from "./steps.js";
import type { Path, Problem } from "./yaml.js";

/** People cite a case by the end of its id too, so that is all that is compared. */
export const tailOf = (id: string): string => id.slice(-3).toUpperCase();

/** The end of each word that could be a case id. */
export const tailsIn = (text: string): string[] => (text.match(/[a-z\d]+(?:-[a-z\d]+)*/gi) ?? []).map(tailOf);

/** Whether at most `edits` insertions, deletions, changes or swaps of neighbours turn one text into the other. */
function within(a: string, b: string, edits: number): boolean {
  if (a === b) return true;
  if (edits === 0 || Math.abs(a.length - b.length) > edits) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const rest = (skipA: number, skipB: number): boolean => within(a.slice(at + skipA), b.slice(at + skipB), edits - 1);
  return rest(1, 0) || rest(0, 1) || rest(1, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && rest(2, 2));
}

/** For a text that names nothing in the vocabulary, the words in it that nearly do. `chat` is what people have said. */
function misspelling(text: string | null, names: Names, chat: string): { written: string; meant: string } | undefined {
  if (text === null || names.first(text) !== undefined) return undefined;
  const words = plainWords(text).split(" ");
  for (const meant of Object.entries(names.vocabulary).flat(2)) {
    const term = plainWords(meant);
    const size = term.split(" ").length;
    const edits = term.length < 3 ? 0 : term.length < 7 ? 1 : 2;
    for (let at = 0; term && at < words.length; at++) {
      const written = words.slice(at, at + size).join(" ");
      const near = unaccented(written) === unaccented(term) || within(written, term, edits);
      // Short words are often a letter apart, as "next" and "text" are, so one that people used is taken as meant.
      if (near && !(term.length < 5 && ` ${plainWords(chat)} `.includes(` ${written} `))) return { written, meant };
    }
  }
  return undefined;
}

export interface Problems {
  errors: Problem[];
  /** Labels that look wrong against the chat or the known-correct tickets. A rehearsal ignores labels, so they stop nothing. */
  warnings: Problem[];
}

function doubtAbout({ case: id, kind }: Label, ledger: Ledger): string | undefined {
  const listed = listedOf(ledger).has(id);
  if (listed !== (kind === "missing-case")) return undefined;
  return `${id} is ${listed ? "on" : "not on"} the ticket in force, so it cannot be ${kind}. Check the id and the kind.`;
}

/** What the ledger makes of a ticket from the drafter. */
export function publish(ledger: Ledger, text: string, clock: Clock): LedgerResponse {
  const from = { id: "baton", name: "baton", kind: "agent" } as const;
  return respond(ledger, { text, from, addressed: false }, { ...clock, drafter: from.id, language: "en" });
}

/** The ledger's reply, without what only a room could act on. */
export function whyRefused({ reply = "Start it with [BATON v1].", events: [event] }: LedgerResponse): string {
  const fault = event?.type === "TicketRefused" ? event.fault : undefined;
  const oddId =
    fault?.cause === "bad_line" && !CASE_ID.test(String(fault.text.split("|", 1)[0]).trim().replace(/^#/, ""));
  const why = reply.replace(/^Ticket not recorded: (?:line (\d+))?/, (_, line) => (line ? `On its line ${line}` : ""));
  return why.replace(/ Nothing changed\..*/, oddId ? " An id is letters, digits and hyphens." : "");
}

/** The keys of a step that do not go with its others, each with why. */
function misplacedKeys(step: Step): [key: keyof Step, message: string][] {
  const labelled = step.draft !== undefined || step.review !== undefined;
  const personSays = step.say !== undefined && !scriptedAgent(step);
  const rules: [keyof Step, allowed: boolean, string][] = [
    ["verbatim", personSays, 'Only a person\'s "say" can be verbatim.'],
    ["must", labelled, 'Only a "draft" or a "review" takes "must". Any other step fails a run by its "expect".'],
    ["facts", labelled, 'Only a "draft" or a "review" has "facts".'],
    ["unconfirmed", labelled, 'Only a "draft" or a "review" can be unconfirmed.'],
    [
      "expect",
      !(labelled && step.unconfirmed),
      'A checkpoint would score this unconfirmed label. Check the label, then remove "unconfirmed".',
    ],
    ["ticket", step.review !== undefined, 'Only a "review" can have "ticket".'],
    ["made_for", step.review !== undefined, 'Only a "review" can have "made_for".'],
    ["expect", step.ticket === undefined, 'A review with a "ticket" takes no checkpoint.'],
  ];
  return rules.flatMap(([key, allowed, message]) => (step[key] && !allowed ? [[key, message]] : []));
}

/** What the schema cannot see: who speaks, the order of times, and whether the ledger takes each known-correct ticket. */
export function checkScenario(scenario: Scenario): Problems {
  const found: Problems = { errors: [], warnings: voidReviews(scenario) };
  const { desk } = scenario;
  const people = Object.keys(desk.people);
  const known = (name: string, path: Path, others: readonly string[] = []): void => {
    if (people.includes(name) || others.includes(name.replace(/^@/, "").toLowerCase())) return;
    const message = `Unknown person "${name}". Add them to the desk's people, or use: ${people.join(", ")}.`;
    found.errors.push({ path, message });
  };
  for (const [agent, allowed] of Object.entries(scenario.room?.policy ?? {})) {
    if (Array.isArray(allowed)) for (const name of allowed) known(name, ["room", "policy", agent], AGENT_NAMES);
  }

  let clock: Clock | undefined;
  let ledger = emptyLedger;
  let chat = "";
  const versions: number[] = [];
  const channels = new Names(desk.channels, true);
  const parties = new Names(desk.parties, true);
  const cited = new Set([desk.instructions, ...Object.values(desk.documents)].flatMap(tailsIn));
  for (const [index, step] of scenario.steps.entries()) {
    const error = (message: string, ...path: Path): void => {
      found.errors.push({ path: ["steps", index, ...path], message });
    };
    const warn = (message: string, ...path: Path): void => {
      found.warnings.push({ path: ["steps", index, ...path], message });
    };
    const requireCited = (id: string, ...path: Path): void => {
      // The ledger suite's tickets stand for themselves: no model is asked to write them.
      if (cited.has(tailOf(id)) || isProvisional(id) || scenario.tags.includes(LEDGER_SUITE)) return;
      cited.add(tailOf(id));
      warn(`Nobody has mentioned ${id} by here, so no agent could know of it. Check the id.`, ...path);
    };
    if (STEP_KINDS.filter((kind) => step[kind] !== undefined).length !== 1) {
      error(`A step needs exactly one of: ${STEP_KINDS.join(", ")}.`);
    }
    const agent = scriptedAgent(step);
    for (const [key, message] of misplacedKeys(step)) error(message, key);
    if (!agent) known(step.from, ["steps", index, "from"]);
    else if (step.say === undefined)
      error(`An agent can only be "from" on a say step. Use: ${people.join(", ")}.`, "from");
    for (const { holders = {} } of checkpointsOf(step)) {
      for (const name of Object.values(holders)) if (name !== null) known(name, ["steps", index, "expect"]);
    }
    const labels = (step.review ?? []).map((label) => `${label.case} ${label.kind}`);
    if (new Set(labels).size < labels.length) error("A fault is labelled twice. Remove one.", "review");

    const moved = advance(clock, step.at, scenario);
    if (typeof moved === "string") {
      error(moved, "at");
      break;
    }
    clock = moved;

    for (const tail of tailsIn(step.say ?? step.ask ?? "")) cited.add(tail);
    if (!agent) chat += `\n${step.say ?? ""}`;
    // People's edits make versions too, and their claims decide what safeguards keep open.
    const commands = !agent && !step.verbatim && addresseesOf(step.say ?? "", "").includes("ledger");
    const text = step.draft ?? (agent === "baton" || commands ? withVersions(step.say ?? "", versions) : undefined);
    if (text !== undefined) {
      const setting = { ...clock, safeguards: desk.safeguards, actionOf: namesOf(desk).actionOf };
      const from = { id: step.from, name: step.from, kind: "human", role: desk.people[step.from] } as const;
      const answer = commands
        ? respond(ledger, { text, from, addressed: true }, { ...setting, drafter: "", language: "en" })
        : publish(ledger, text, setting);
      if (answer.ledger.version > ledger.version) versions.push(answer.ledger.version);
      else if (step.draft !== undefined) {
        error(`The ledger refuses this known-correct ticket. ${whyRefused(answer)}`, "draft");
      }
      ledger = answer.ledger;
      for (const { id, owner, promise, waiting } of step.draft === undefined ? [] : listedOf(ledger).values()) {
        requireCited(id, "draft");
        const slips = { channel: misspelling(promise, channels, chat), party: misspelling(waiting, parties, chat) };
        for (const [field, slip] of Object.entries(slips)) {
          if (!slip) continue;
          const message = `The desk has no ${field} "${slip.written}", so ${id} is not scored on one. Write "${slip.meant}", or add the word to the desk.`;
          warn(message, "draft");
        }
        if (owner === null || people.some((name) => sameName(name, owner))) continue;
        const message = `The owner of ${id}, "${owner}", is not one of the desk's people. Check it against: ${people.join(", ")}.`;
        warn(message, "draft");
      }
    }
    const own = step.ticket === undefined ? undefined : publish(ledger, step.ticket, clock);
    if (own?.ledger === ledger) error(`The ledger refuses this ticket. ${whyRefused(own)}`, "ticket");
    for (const [position, label] of isVoid(scenario.steps, index) ? [] : (step.review ?? []).entries()) {
      if (label.kind === "missing-case") requireCited(label.case, "review", position);
      const message = doubtAbout(label, own?.ledger ?? ledger);
      if (message) warn(message, "review", position);
    }
  }
  return found;
}
