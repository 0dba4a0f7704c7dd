import { type Finding, FindingKind } from "../../agents/findings.js";
import type { Label } from "../scenario/schema.js";

/** The findings as labels. Undefined when one names no known kind, since leaving it out would call its case clean. */
export function labelsOf(findings: readonly Finding[]): Label[] | undefined {
  const labels = new Map<string, Label>();
  for (const finding of findings) {
    const { data: kind } = FindingKind.safeParse(finding.kind);
    if (!kind) return undefined;
    labels.set(`${finding.case} ${kind}`, { case: finding.case, kind });
  }
  return [...labels.values()];
}
