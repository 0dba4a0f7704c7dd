import { type CaseLine, caseLinesIn, listedOf, localAt } from "../../ledger/index.js";
import { hashOf } from "../hash.js";
import { basisOf, fingerprintAt } from "../scenario/reviewed.js";
import type { Label } from "../scenario/schema.js";
import { type ChatLine, chatOf } from "./chat.js";
import { faultsOf } from "./differences.js";
import { type Kind, lineOf, type Setting, type Spot, type State } from "./spots.js";

/** Another ticket for the same point. Null when that drafter gave none that the ledger records. */
export interface Opinion {
  name: string;
  cases: CaseLine[] | null;
}

export interface LabelView {
  id: string;
  kind: Kind;
  state: State;
  title: string;
  /** The file's. A save that names another is refused. */
  revision: string;
  /** Changes only when this label does, or the ticket that it is about. */
  stamp: string;
  at: string;
  chat: ChatLine[];
  /** A draft's ticket, or the one under review. */
  cases: CaseLine[];
  labels: Label[];
  must: boolean;
  /** What a checker proposed and does not count: for a draft, its findings; for a void review, the old labels. */
  doubts: Label[];
  /** For a draft, the drafters' tickets. For a fault, the right one. */
  others: Opinion[];
  /** The review comes straight after a confirmed draft, with nothing said between. */
  settled: boolean;
}

/** The labels of the review that follows a draft at once, if it has one. */
export function reviewAfter({ steps }: Spot["scenario"], draft: number): { labels: Label[]; stands: boolean } {
  const { review = [], ticket, unconfirmed, made_for } = steps[draft + 1] ?? {};
  const stands = !unconfirmed && (made_for ?? fingerprintAt(steps, draft + 1)) === fingerprintAt(steps, draft + 1);
  return { labels: ticket === undefined ? review : [], stands };
}

export const withoutRepeats = (labels: readonly Label[]): Label[] => [
  ...new Map(labels.map((label) => [`${label.case} ${label.kind}`, label])).values(),
];

function contentOf(
  { kind, state, step, scenario, index, isNew }: Spot,
  setting: Setting,
  opinions: Opinion[],
): Pick<LabelView, "cases" | "labels" | "doubts" | "others"> {
  if (kind === "draft") {
    const cases = (isNew ? opinions.find((each) => each.cases)?.cases : caseLinesIn(String(step.draft))) ?? [];
    const doubts = state === "open" ? reviewAfter(scenario, index).labels : [];
    return { cases, labels: [], doubts, others: opinions };
  }
  const { review = [] } = step;
  const [labels, doubts] = state === "void" ? [[], review] : [review, []];
  if (kind === "review")
    return { cases: [...listedOf(setting.ledger).values()].map(lineOf), labels, doubts, others: [] };

  const draft = basisOf(scenario.steps, index);
  const [cases = [], right] = [step.ticket, scenario.steps[draft]?.draft].map((text) => caseLinesIn(text ?? ""));
  if (!right) return { cases, labels, doubts, others: [] };
  const others = [{ name: "Right", cases: right }];
  if (state === "confirmed") return { cases, labels, doubts, others };
  // What is wrong even with the right ticket, such as a holder's lack of permission, is wrong with this one too.
  const after = reviewAfter(scenario, draft);
  const shared = after.stands ? after.labels.filter((label) => cases.some(({ id }) => id === label.case)) : [];
  const found = state === "void" ? faultsOf(cases, right, setting) : labels;
  return { cases, labels: withoutRepeats([...found, ...shared]), doubts: [], others };
}

export function viewOf(spot: Spot, setting: Setting, opinions: Opinion[]): LabelView {
  const { id, kind, state, file, scenario, index, step } = spot;
  const { date, time } = localAt(setting.clock.now, setting.clock.zone);
  const before = scenario.steps[index - 1];
  const about = kind === "draft" ? undefined : fingerprintAt(scenario.steps, index);
  return {
    id,
    kind,
    state,
    title: scenario.title ?? file.name,
    revision: file.revision,
    stamp: hashOf(JSON.stringify([step.draft, step.review, step.must, about])),
    at: `${date} ${time}`,
    must: step.must ?? false,
    chat: chatOf(setting),
    settled: kind === "review" && before?.draft !== undefined && !before.unconfirmed,
    ...contentOf(spot, setting, opinions),
  };
}
