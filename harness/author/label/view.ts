import type { FindingKind } from "../../../agents/findings.js";
import {
  CaseLine,
  caseLinesIn,
  emptyLedger,
  type Ledger,
  type LedgerResponse,
  listedOf,
  localAt,
  writeBlock,
} from "../../../ledger/index.js";
import type { CaseScore, Field } from "../../measure/record/scores.js";
import { scoreDraft } from "../../measure/score/extraction.js";
import { publish } from "../../scenario/check.js";
import { basisOf, fingerprintAt, isVoid } from "../../scenario/reviewed.js";
import type { Label } from "../../scenario/schema.js";
import { distinctLabels } from "../import/write.js";
import { type ChatLine, namesCase } from "./chat.js";
import type { Kind } from "./identity.js";
import type { LabelSite, Setting, State } from "./labels.js";

/** For each case that differs, the fields that do. `case` says that only one of the tickets has it. */
export type Differences = Record<string, (Field | "case")[]>;

/** What the ledger makes of one line here. It is shown only that case, so that a long ticket costs no more for each line. */
export function publishAlone(line: CaseLine, { ledger, clock }: Setting): LedgerResponse {
  const known = ledger.cases.get(line.id.trim().replace(/^#/, "").toUpperCase());
  const before = { ...emptyLedger, cases: new Map(known ? [[known.id, known]] : []) };
  return publish(before, writeBlock(1, [line]), clock);
}

/** The cases as the ledger reads them here. A line that it refuses is left out. */
function recorded(lines: readonly CaseLine[], setting: Setting, prefix: string): Ledger["cases"] {
  const read = lines.map((line) => publishAlone(line, setting).events[0]);
  const cases = read.flatMap((event) => (event?.type === "TicketRecorded" ? event.cases : []));
  return new Map(cases.map((each) => [prefix + each.id, { ...each, id: prefix + each.id }]));
}

/** By the scorer's own rules, so that "ring at 4pm" is no different from "call 16:00". */
function scored(drafted: readonly CaseLine[], right: readonly CaseLine[], setting: Setting, prefix = ""): CaseScore[] {
  const [cases, truth] = [recorded(drafted, setting, prefix), recorded(right, setting, prefix)];
  return scoreDraft({ cases, mended: false }, truth, undefined, setting.desk, setting.clock).cases;
}

export function differencesOf(one: readonly CaseLine[], other: readonly CaseLine[], setting: Setting): Differences {
  const differences: Differences = {};
  // Both ways, since a channel is scored only where the right side names one.
  for (const { expected, actual, wrong, ...each } of [...scored(one, other, setting), ...scored(other, one, setting)]) {
    // The scorer adds a remark to a provisional id that the two tickets give to different promises.
    const id = each.id.replace(/ .*/, "");
    const fields = expected && actual ? wrong : (["case"] as const);
    if (fields.length > 0) differences[id] = [...new Set([...(differences[id] ?? []), ...fields])];
  }
  return differences;
}

/** A wrong owner is no fault that a checker is asked to find. */
const KINDS: Partial<Record<Field, FindingKind>> = {
  due: "wrong-time",
  channel: "wrong-channel",
  waiting: "wrong-waiting",
};

/** What a checker should say of the wrong ticket, given the right one. */
export function faultsOf(wrong: readonly CaseLine[], right: readonly CaseLine[], setting: Setting): Label[] {
  const { chat } = setting;
  // A corrected row is still the same promise, so a prefix keeps the scorer from pairing provisional ids by time.
  return scored(wrong, right, setting, "X").flatMap(({ expected, actual, wrong: fields, ...each }): Label[] => {
    const id = each.id.slice(1);
    if (!actual) return [{ case: id, kind: "missing-case" }];
    if (!expected)
      return [{ case: id, kind: chat.some((line) => namesCase(line, id)) ? "closed-case" : "invented-case" }];
    return fields.flatMap((field) => KINDS[field] ?? []).map((kind) => ({ case: id, kind }));
  });
}

/** Another ticket for the same point. Null when that drafter gave none that the ledger records. */
export interface Opinion {
  name: string;
  cases: CaseLine[] | null;
  /** Nobody named its drafter, so it fills an empty table and is no second opinion. */
  unnamed?: boolean;
}

export interface LabelView {
  id: string;
  kind: Kind;
  state: State;
  title: string;
  /** The file's. A save that names another is refused. */
  revision: string;
  /** Of the ticket that a review is about. What was typed for another ticket no longer holds. */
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

/** A label with all that is needed to check and confirm it. */
export interface OpenLabel {
  site: LabelSite;
  setting: Setting;
  view: LabelView;
}

/** The labels of the review that follows a draft at once, if it has one. */
function reviewAfter({ steps }: LabelSite["scenario"], draft: number): { labels: Label[]; stands: boolean } {
  const { review = [], ticket, unconfirmed } = steps[draft + 1] ?? {};
  return { labels: ticket === undefined ? review : [], stands: !unconfirmed && !isVoid(steps, draft + 1) };
}

function contentOf(
  { kind, state, step, scenario, index, isNew }: LabelSite,
  setting: Setting,
  opinions: Opinion[],
): Pick<LabelView, "cases" | "labels" | "doubts" | "others"> {
  if (kind === "draft") {
    const cases = (isNew ? opinions.find((each) => each.cases)?.cases : caseLinesIn(String(step.draft))) ?? [];
    const doubts = state === "open" ? reviewAfter(scenario, index).labels : [];
    return { cases, labels: [], doubts, others: opinions.filter(({ unnamed }) => !unnamed) };
  }
  const { review = [] } = step;
  const [labels, doubts] = state === "void" ? [[], review] : [review, []];
  if (kind === "review")
    return {
      cases: [...listedOf(setting.ledger).values()].map((each) => CaseLine.parse(each)),
      labels,
      doubts,
      others: [],
    };

  const draft = basisOf(scenario.steps, index);
  const [cases = [], right] = [step.ticket, scenario.steps[draft]?.draft].map((text) => caseLinesIn(text ?? ""));
  if (!right) return { cases, labels, doubts, others: [] };
  const others = [{ name: "Right", cases: right }];
  if (state === "confirmed") return { cases, labels, doubts, others };
  // What is wrong even with the right ticket, such as a holder's lack of permission, is wrong with this one too.
  const after = reviewAfter(scenario, draft);
  const shared = after.stands ? after.labels.filter((label) => cases.some(({ id }) => id === label.case)) : [];
  const found = state === "void" ? faultsOf(cases, right, setting) : labels;
  return { cases, labels: distinctLabels([...found, ...shared]), doubts: [], others };
}

export function viewOf(site: LabelSite, setting: Setting, opinions: Opinion[]): LabelView {
  const { id, kind, state, file, scenario, index, step } = site;
  const { date, time } = localAt(setting.clock.now, setting.clock.zone);
  const before = scenario.steps[index - 1];
  return {
    id,
    kind,
    state,
    title: scenario.title ?? file.name,
    revision: file.revision,
    stamp: kind === "draft" ? "" : fingerprintAt(scenario.steps, index),
    at: `${date} ${time}`,
    must: step.must ?? false,
    chat: setting.chat,
    settled: kind === "review" && before?.draft !== undefined && !before.unconfirmed,
    ...contentOf(site, setting, opinions),
  };
}

/**
 * The proposal, with the lines of a ticket that a person confirmed earlier, for the cases of which nothing has been said
 * since. Undefined when that changes nothing.
 */
export function carriedInto(
  proposal: readonly CaseLine[],
  setting: Setting,
  earlier: string,
  then: Setting,
): Opinion | undefined {
  const [since, today] = [then, setting].map(({ clock }) => localAt(clock.now, clock.zone));
  const chat = setting.chat.filter(({ agent }) => !agent);
  const news = chat.filter(({ date, time }) => `${date} ${time}` > `${since?.date} ${since?.time}`);
  const isQuiet = (id: string): boolean =>
    chat.some((line) => namesCase(line, id)) && !news.some((line) => namesCase(line, id));
  const carried = [...recorded(caseLinesIn(earlier) ?? [], then, "").values()]
    .filter(({ id }) => isQuiet(id))
    .map((each) => {
      // A bare time would now mean today's.
      const dated = each.promises.map(({ text, due }) => {
        const { date } = localAt(due ?? setting.clock.now, setting.clock.zone);
        return date === today?.date || text.includes(date) ? text : text.replace(/\b\d\d?:\d\d\b/, `${date} $&`);
      });
      return { ...CaseLine.parse(each), promise: dated.join("; ") || null };
    });
  const cases = [...carried, ...proposal.filter(({ id }) => !isQuiet(id))];
  const differs = Object.keys(differencesOf(proposal, cases, setting)).length > 0;
  return differs ? { name: "the shift before", cases } : undefined;
}
