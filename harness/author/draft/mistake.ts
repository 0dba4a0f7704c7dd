import { InputError } from "../../../agents/errors.js";
import { FindingKind } from "../../../agents/findings.js";
import {
  CASE_FIELDS,
  CASE_ID,
  type CaseLine,
  caseLinesIn,
  type Ledger,
  listedOf,
  quoted,
  readCaseLine,
  writeBlock,
  writeCaseLine,
} from "../../../ledger/index.js";
import { playBack } from "../../measure/engine/playback.js";
import { checkScenario } from "../../scenario/check.js";
import { Label, type Scenario, type Step } from "../../scenario/schema.js";
import { someOf } from "../import/chat.js";
import { asHistory, askerOf, versionIn } from "./draft.js";

/** What was right, and where. With neither `right` nor `faults`, it is what people corrected in the room. */
export interface Mistake {
  /** Each is a case id and its right fields. */
  right?: string[] | undefined;
  /** Each is like `SR-1077:wrong-time`. An empty list says that the ticket was clean. */
  faults?: string[] | undefined;
  /** The drafter's version, or the end of the chat. The default is its last version. */
  where?: number | "end" | undefined;
}

async function ledgerAfter(chat: Scenario, end: number): Promise<Ledger> {
  const steps = [...asHistory(chat.steps.slice(0, end)), { from: askerOf(chat), review: [] }];
  const { branches } = await playBack({ ...chat, steps });
  return branches.get(steps.length - 1)?.truth as Ledger;
}

function corrected(lines: readonly CaseLine[], changes: readonly string[]): CaseLine[] {
  const cases = new Map(lines.map((line) => [line.id, line]));
  for (const change of changes) {
    const refuse = (why: string): InputError => new InputError(`--right "${quoted(change)}": ${why}`);
    const [written = "", ...cells] = change.split("|").map((cell) => cell.trim());
    const id = written.replace(/^#/, "").toUpperCase();
    const fields = new Map(cells.map((cell) => [cell.split(":", 1).join("").trim().toLowerCase(), cell]));
    if (CASE_ID.test(id) && cells.join().toLowerCase() === "closed") {
      if (!cases.delete(id)) throw refuse(`${id} is not on the ticket, which has: ${someOf([...cases.keys()], 20)}.`);
      continue;
    }
    const old = cases.get(id);
    const line = readCaseLine(
      [id, ...CASE_FIELDS.map((name) => fields.get(name) ?? `${name}: ${old?.[name] ?? "-"}`)].join("|"),
    );
    if (!line || cells.length === 0 || CASE_FIELDS.filter((name) => fields.has(name)).length < cells.length) {
      throw refuse(
        `Write the case and any of its fields (${CASE_FIELDS.join(", ")}), like "SR-1077 | promise: call 15:30", or "SR-1077 | closed".`,
      );
    }
    cases.set(id, line);
  }
  return [...cases.values()];
}

function labelOf(fault: string): Label {
  const [id, kind] = fault.trim().split(/\s*[:= ]\s*(.*)/);
  const { data } = Label.safeParse({ case: id, kind: kind?.toLowerCase() });
  if (data) return data;
  throw new InputError(
    `--fault "${quoted(fault)}": Write it like SR-1077:wrong-time. The kinds are: ${FindingKind.options.join(", ")}.`,
  );
}

const sameSet = (a: string[], b: string[]): boolean => a.toSorted().join("\n") === b.toSorted().join("\n");
const scoredIn = (lines: readonly CaseLine[]): string[] =>
  lines.map((line) => writeCaseLine({ ...line, source: null }).toLowerCase());
const keysOf = (labels: readonly Label[]): string[] => labels.map((label) => `${label.case} ${label.kind}`);

/** The position of the ticket in question, and of the drafter's next one. */
function spanOf({ steps }: Scenario, where: Mistake["where"]): { ticket: number; next: number } {
  if (where === "end") return { ticket: steps.length, next: steps.length };
  const versions = steps.map(({ draft }) => versionIn(draft));
  const ticket = versions.findLastIndex((version) => version !== undefined && version === (where ?? version));
  if (ticket < 0) {
    const known = versions.flatMap((version) => (version === undefined ? [] : [`v${version}`]));
    throw new InputError(
      known.length > 0
        ? `The drafter wrote no v${where} in this run. Give --ticket one of: ${known.slice(-20).join(", ")}.`
        : "The drafter wrote no ticket in this run. Say when it should have, like --at 14:52.",
    );
  }
  const next = versions.findIndex((version, index) => index > ticket && version !== undefined);
  return { ticket, next: next < 0 ? steps.length : next };
}

/** The step for a wrong review, and how many of the chat's steps come before it. */
function reviewStep(chat: Scenario, faults: string[], where: Mistake["where"]): [Step, number] {
  const { ticket, next } = spanOf(chat, where);
  const last = chat.steps.findLastIndex(({ review }, index) => review && index > ticket && index < next);
  const { at, review: given } = chat.steps[last] ?? {};
  const review = faults.map(labelOf);
  if (given && sameSet(keysOf(given), keysOf(review)))
    throw new InputError(
      "That is what the checker found, so it is no mistake. For another ticket's review, add --ticket.",
    );
  // A checker that gave no review owed one of the ticket as it was posted.
  return [{ ...(at && { at }), from: askerOf(chat), must: true, review }, last < 0 ? ticket + 1 : last];
}

/** The same for a wrong ticket. */
async function draftStep(chat: Scenario, { right, where }: Mistake): Promise<[Step, number]> {
  const { ticket, next } = spanOf(chat, where);
  const posted = chat.steps[ticket];
  const ledger = await ledgerAfter(chat, next);
  const inForce = [...listedOf(ledger).values()];
  const given = caseLinesIn(posted?.draft ?? "") ?? inForce;
  const lines = right ? corrected(given, right) : inForce;
  const version = versionIn(posted?.draft) ?? ledger.version + 1;
  if (sameSet(scoredIn(lines), scoredIn(given))) {
    const why = right
      ? "That is what the ticket says, so it is no mistake"
      : 'Nobody corrected this ticket in the room. Say what was right, like --right "SR-1077 | promise: call 15:30"';
    const block = writeBlock(posted ? version : ledger.version, given);
    throw new InputError(`${why}. For another version, add --ticket.\n${block}`);
  }
  const { at, from = askerOf(chat) } = posted ?? {};
  return [{ ...(at && { at }), from, must: true, draft: `${writeBlock(version, lines)}\n` }, ticket];
}

/** A live room's chat up to a mistake, then the right answer as a step that must pass. */
export async function testOf(chat: Scenario, mistake: Mistake): Promise<{ scenario: Scenario; warnings: string[] }> {
  const { faults, where } = mistake;
  const [step, before] = faults ? reviewStep(chat, faults, where) : await draftStep(chat, mistake);
  const title = `A live room's wrong ${step.review ? "review" : "ticket"}, on ${chat.date}`;
  const scenario = { ...chat, title, steps: [...asHistory(chat.steps.slice(0, before)), step] };
  const { errors, warnings } = checkScenario(scenario);
  if (errors[0]) throw new InputError(errors[0].message);
  return { scenario, warnings: warnings.map(({ message }) => message) };
}
