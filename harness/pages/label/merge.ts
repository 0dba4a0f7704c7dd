import type { CaseLine } from "../../../ledger/index.js";
import type { Entry } from "../../author/label/check.js";
import { FIELDS, idOf } from "./keys.js";

/** One thing that the page and the file have both changed, each in its own way. */
export interface Clash {
  what: string;
  yours: string;
  theirs: string;
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Joins what was typed on the page with what has been saved elsewhere since `base`, case by case and field by field. */
export function merged(
  base: Entry,
  yours: Entry,
  theirs: Entry,
  winner: "yours" | "theirs" = "yours",
): { entry: Entry; clashes: Clash[] } {
  const clashes: Clash[] = [];
  const pick = <T>(what: string, [was, mine, other]: T[], show: (value: T) => string): T => {
    if (same(was, mine)) return other as T;
    if (same(was, other) || same(mine, other)) return mine as T;
    clashes.push({ what, yours: show(mine as T), theirs: show(other as T) });
    return (winner === "yours" ? mine : other) as T;
  };
  const caseOf = (id: string, mine?: CaseLine): CaseLine[] => {
    const [was, other] = [base, theirs].map(({ cases }) => cases.find((line) => idOf(line.id) === id));
    if (!mine || !other) {
      const line = pick(id, [was, mine, other], (each) =>
        each ? Object.values(each).filter(Boolean).join(" | ") : "removed",
      );
      return line ? [line] : [];
    }
    const fields = FIELDS.slice(1).map((field) => [
      field,
      pick(`${id}, ${field}`, [was?.[field] ?? null, mine[field], other[field]], (text) => text ?? "-"),
    ]);
    return [{ ...mine, ...Object.fromEntries(fields) }];
  };
  const ids = new Set(yours.cases.map(({ id }) => idOf(id)));
  const cases = [
    ...yours.cases.flatMap((line) => caseOf(idOf(line.id), line)),
    ...theirs.cases.flatMap(({ id }) => (ids.has(id) ? [] : caseOf(id))),
  ];
  const has = (label: unknown) => (entry: Entry) => entry.labels.some((each) => same(each, label));
  const labels = [...yours.labels, ...theirs.labels.filter((label) => !has(label)(yours))].filter((label) =>
    pick("", [base, yours, theirs].map(has(label)), String),
  );
  return { entry: { cases, labels, must: pick("", [base.must, yours.must, theirs.must], String) }, clashes };
}
