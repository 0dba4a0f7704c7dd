import { isDeepStrictEqual } from "node:util";
import { type CaseLine, caseLinesIn, writeBlock } from "../../ledger/index.js";
import { basisOf, fingerprintAt } from "../scenario/reviewed.js";
import type { Label, Step } from "../scenario/schema.js";
import { type Entry, ticketText } from "./check.js";
import { faultsOf } from "./differences.js";
import { type Setting, type Spot, versionOf } from "./spots.js";
import type { LabelView } from "./view.js";
import { YamlEditor } from "./yaml-editor.js";

const STEPS = ["steps"];

/** The wrong ticket as a review for the checker, if it has a fault that a checker is asked to find. */
function faultStep(draft: Step, wrong: readonly CaseLine[], setting: Setting): Step | undefined {
  const right = caseLinesIn(String(draft.draft)) ?? [];
  const review = faultsOf(wrong, right, setting);
  if (review.length === 0) return undefined;
  // No kind of fault is a wrong owner, so one left in would be an error with no label.
  const lines = wrong.map((line) => ({ ...line, owner: (right.find(({ id }) => id === line.id) ?? line).owner }));
  const ticket = writeBlock(versionOf(draft.draft), lines);
  const step = { ...(draft.at ? { at: draft.at } : {}), from: draft.from, unconfirmed: true, ticket, review };
  return { ...step, made_for: fingerprintAt([step, draft], 0) };
}

function confirmDraft(editor: YamlEditor, spot: Spot, view: LabelView, entry: Entry, setting: Setting): void {
  const { index, isNew, scenario } = spot;
  const { steps } = scenario;
  const draft = ticketText(spot, entry, setting);
  const step = { ...spot.step, draft };
  const resting = [...steps.keys()].filter((at) => steps[at]?.review && basisOf(steps, at) === index);
  if (isNew) {
    const { from } = step;
    const made_for = fingerprintAt([step, { from, review: [] }], 1);
    editor.insertAfter(STEPS, index - 1, { from, ...(entry.must ? { must: true } : {}), draft });
    editor.insertAfter(STEPS, index, { from, unconfirmed: true, review: [], made_for });
  } else {
    editor.set(["steps", index], "unconfirmed", undefined);
    if (isDeepStrictEqual(caseLinesIn(draft), view.cases)) return;
    editor.set(["steps", index], "draft", draft);
    // A review with no fingerprint yet was made for the ticket as it was.
    for (const at of resting.filter((each) => !steps[each]?.made_for)) {
      editor.set(["steps", at], "made_for", fingerprintAt(steps, at));
    }
  }
  // An empty table that no drafter filled is nobody's mistake.
  const drafted = !isNew || view.others.some(({ cases }) => cases);
  const offered = resting.some((at) => steps[at]?.ticket !== undefined);
  const fault = drafted && !offered && index > 0 && faultStep(step, view.cases, setting);
  if (fault) editor.insertAfter(STEPS, index - 1, fault);
}

function confirmReview(editor: YamlEditor, { index, step, scenario }: Spot, labels: readonly Label[]): void {
  const [path, old] = [["steps", index], step.review ?? []];
  const lacks = (list: readonly Label[], label: Label): boolean => !list.some((each) => isDeepStrictEqual(each, label));
  // One at a time, so that a label which stays keeps its comment.
  for (const [at, label] of labels.filter((each) => lacks(old, each)).entries()) {
    editor.insertAfter([...path, "review"], old.length + at - 1, label);
  }
  for (const [at, label] of [...old.entries()].reverse()) {
    if (lacks(labels, label)) editor.removeItem([...path, "review"], at);
  }
  editor.set(path, "unconfirmed", undefined);
  const fingerprint = fingerprintAt(scenario.steps, index);
  if (step.made_for !== fingerprint) editor.set(path, "made_for", fingerprint);
}

/** The file's text with this label confirmed as the entry has it. */
export function confirmed(spot: Spot, view: LabelView, entry: Entry, setting: Setting): string {
  const editor = new YamlEditor(spot.file.raw, spot.file.path);
  if (entry.must !== view.must && !spot.isNew) editor.set(["steps", spot.index], "must", entry.must || undefined);
  if (spot.kind === "draft") confirmDraft(editor, spot, view, entry, setting);
  else confirmReview(editor, spot, entry.labels);
  return editor.text;
}

/** The file's text without this step. */
export function dropped({ file, index, step, scenario }: Spot): string {
  const editor = new YamlEditor(file.raw, file.path);
  const next = scenario.steps[index + 1];
  if (step.at && next && !next.at) editor.set(["steps", index + 1], "at", step.at);
  editor.removeItem(STEPS, index);
  return editor.text;
}
