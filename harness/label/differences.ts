import type { FindingKind } from "../../agents/findings.js";
import { type CaseLine, type Ledger, writeBlock } from "../../ledger/index.js";
import type { CaseScore, Field } from "../record/scores.js";
import { publish } from "../scenario/check.js";
import type { Label } from "../scenario/schema.js";
import { scoreDraft } from "../score/extraction.js";
import { chatOf, namesCase } from "./chat.js";
import type { Setting } from "./spots.js";

/** For each case that differs, the fields that do. `case` says that only one of the tickets has it. */
export type Differences = Record<string, (Field | "case")[]>;

/** The cases as the ledger reads them here. A line that it refuses is left out. */
function recorded(lines: readonly CaseLine[], { ledger, clock }: Setting, prefix: string): Ledger["cases"] {
  const read = (line: CaseLine) => publish(ledger, writeBlock(ledger.version + 1, [line]), clock).events[0];
  const cases = lines.map(read).flatMap((event) => (event?.type === "TicketRecorded" ? event.cases : []));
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
  const chat = chatOf(setting);
  // A corrected row is still the same promise, so a prefix keeps the scorer from pairing provisional ids by time.
  return scored(wrong, right, setting, "X").flatMap(({ expected, actual, wrong: fields, ...each }): Label[] => {
    const id = each.id.slice(1);
    if (!actual) return [{ case: id, kind: "missing-case" }];
    if (!expected)
      return [{ case: id, kind: chat.some((line) => namesCase(line, id)) ? "closed-case" : "invented-case" }];
    return fields.flatMap((field) => KINDS[field] ?? []).map((kind) => ({ case: id, kind }));
  });
}
