import { z } from "zod";
import {
  CaseLine,
  inTicketForm,
  MAX_CASES,
  readCase,
  readCaseLine,
  showDue,
  writeBlock,
  writeCaseLine,
} from "../../../ledger/index.js";
import { checkScenario, whyRefused } from "../../scenario/check.js";
import { Label, type Step } from "../../scenario/schema.js";
import { versionIn } from "../draft/draft.js";
import { type About, messagesAbout, otherIds } from "./chat.js";
import type { Setting } from "./labels.js";
import { type Differences, differencesOf, type LabelView, type OpenLabel, publishAlone } from "./view.js";

/** What a person has made of a label: the cases of a draft, or the faults of a review. */
export const Entry = z.object({
  cases: z.array(CaseLine).max(MAX_CASES),
  labels: z.array(Label).max(MAX_CASES),
  must: z.boolean(),
});
export type Entry = z.infer<typeof Entry>;

export interface Checked {
  /** For each row: its id and due time as the ledger reads them, or why the ledger refuses it. */
  rows: { id: string; due?: string | undefined; problem?: string | undefined }[];
  /** These stop it from being confirmed. */
  errors: string[];
  warnings: string[];
  /** Ids that the chat or another ticket has, and this one lacks. */
  absent: string[];
  about: Record<string, About>;
  /** The messages that give a time and belong to no id. */
  loose: number[];
  /** From each of the other tickets. */
  differences: Differences[];
}

const isBlank = (line: CaseLine): boolean => Object.values(line).every((field) => !field?.trim());

/** People type as they speak, so a promise that the ledger would refuse is put in the ticket's form, if it can be. */
function typedLine(typed: CaseLine, { ledger, clock }: Setting): CaseLine {
  const line = readCaseLine(writeCaseLine(typed)) ?? typed;
  if (!("cause" in readCase(line, ledger.cases.get(line.id), clock))) return line;
  const promise = inTicketForm(line.promise ?? "", undefined, clock);
  return typeof promise === "string" ? { ...line, promise } : line;
}

/** The entry's ticket. A line that is as it was keeps its own spacing. */
export function ticketText({ site: { step }, setting }: OpenLabel, { cases }: Entry): string {
  const written = new Map<string, string>();
  for (const text of String(step.draft).split("\n")) {
    const line = readCaseLine(text);
    if (line) written.set(writeCaseLine(line), text);
  }
  const lines = cases.filter((line) => !isBlank(line)).map((line) => typedLine(line, setting));
  return writeBlock(Math.max(versionIn(step.draft) ?? 0, setting.ledger.version + 1), lines)
    .split("\n")
    .map((text) => written.get(text) ?? text)
    .join("\n");
}

function checkRow(line: CaseLine, setting: Setting): Checked["rows"][number] {
  if (isBlank(line)) return { id: "" };
  const id = readCaseLine(writeCaseLine(line))?.id;
  if (!id) return { id: "", problem: "Give it an id of letters, digits and hyphens, like SR-1077, or NEW-1." };
  const answer = publishAlone(typedLine(line, setting), setting);
  if (answer.ledger.version === 0) return { id, problem: whyRefused(answer).replace(/^On its line \d+[,:]? */, "") };
  const dues = answer.ledger.cases.get(id)?.promises.flatMap((promise) => showDue(promise, setting.clock) ?? []);
  return { id, due: dues?.join("; ") || undefined };
}

/** A ticket that is confirmed as right has no fault of its own. Two kinds can be the holder's instead. */
function contradictions({ settled }: LabelView, { labels }: Entry): Pick<Checked, "errors" | "warnings"> {
  const found: ReturnType<typeof contradictions> = { errors: [], warnings: [] };
  const so = "This ticket is confirmed as right at this point, so";
  for (const { case: id, kind } of settled ? labels : []) {
    if (kind === "wrong-channel") found.warnings.push(`${so} ${id} is ${kind} only if its holder plans another one.`);
    else if (kind !== "no-permission")
      found.errors.push(`${so} ${id} cannot be ${kind}. Remove the fault, or go back and correct the ticket.`);
  }
  return found;
}

/** Checks an entry as `baton validate` would check the file with it. */
export function checkEntry(open: OpenLabel, entry: Entry): Checked {
  const { site, view, setting } = open;
  const { scenario, index, kind } = site;
  const cases = kind === "draft" ? entry.cases : view.cases;
  const rows = cases.map((line) => checkRow(line, setting));
  for (const [at, row] of rows.entries()) {
    if (row.id && rows.findIndex(({ id }) => id === row.id) < at) row.problem = "This case is here twice. Keep one.";
  }
  const refused = rows.flatMap(({ id, problem }, at) => (problem ? [`${id || `Row ${at + 1}`}: ${problem}`] : []));
  const change: Partial<Step> =
    kind === "draft" ? { draft: ticketText(open, entry) } : { review: entry.labels, made_for: undefined };
  const found = checkScenario({ ...scenario, steps: scenario.steps.with(index, { ...site.step, ...change }) });

  const { chat } = setting;
  const ids = rows.map(({ id }) => id).filter(Boolean);
  const elsewhere = [view.cases, ...view.others.map((other) => other.cases ?? [])].flat();
  const labelled = [...view.labels, ...view.doubts].map((label) => label.case);
  const known = [...ids, ...elsewhere.map(({ id }) => id), ...labelled];
  // A new label comes last, so that no row moves under the person who gives it.
  const all = new Set([...known, ...otherIds(chat, known), ...entry.labels.map((label) => label.case)]);
  const absent = [...all].filter((id) => !ids.includes(id));
  const sourceOf = (id: string): string =>
    (cases[rows.findIndex((row) => row.id === id)] ?? elsewhere.find((line) => line.id === id))?.source ?? "";
  const { people, parties, channels } = scenario.desk;
  const taken = [...Object.keys(people), ...Object.entries({ ...parties, ...channels }).flat(2)];
  const about = messagesAbout(new Map([...ids, ...absent].map((id) => [id, sourceOf(id)])), chat, taken);
  const placed = new Set(Object.values(about).flatMap(({ places }) => places));
  const contradicted = contradictions(view, entry);
  return {
    rows,
    errors: [...(refused.length > 0 ? refused : found.errors.map(({ message }) => message)), ...contradicted.errors],
    warnings: [
      ...found.warnings.flatMap(({ path, message }) => (path[1] === index ? [message] : [])),
      ...contradicted.warnings,
    ],
    absent,
    about,
    loose: chat.flatMap(({ givesTime }, place) => (givesTime && !placed.has(place) ? [place] : [])),
    differences: view.others.map((other) => (other.cases ? differencesOf(cases, other.cases, setting) : {})),
  };
}
