import { Document, isMap, isScalar, isSeq, Scalar, visit, type YAMLMap } from "yaml";
import { type Finding, FindingKind } from "../../../agents/findings.js";
import { FINGERPRINT_NOTE, PROPOSAL_NOTE, withFingerprints } from "../../scenario/reviewed.js";
import type { Desk, Label, Scenario } from "../../scenario/schema.js";

const HOW_TO_LABEL = `
# To measure the agents on this chat, add steps like these wherever a ticket is due:
#  - from: NAME
#    draft: |
#      [BATON v1]
#      CASE-1 | promise: call 15:30 | waiting: WHO | owner: ? | source: NAME 14:40
#  - { from: NAME, review: [] } # or each fault: [{ case: CASE-1, kind: wrong-time }]
`;

const isEmpty = (value: unknown): boolean =>
  value === "" || (typeof value === "object" && Object.keys(value ?? {}).length === 0);

const ROLES_NOTE = " Check the roles, which a chat does not give: outgoing, incoming or lead.";

const filledIn = (desk: Desk): object =>
  Object.fromEntries(Object.entries(desk).filter(([, value]) => !isEmpty(value)));

function yamlOf(document: Document, guessed: readonly string[]): string {
  visit(document, {
    Pair(_, { key, value }, path) {
      const [name, parent] = [isScalar(key) && key.value, path.at(-1) as YAMLMap];
      if (isSeq(value) && name !== "steps") value.flow = true;
      if (name === "people" && isMap(value) && guessed.length > 0) {
        value.commentBefore = ROLES_NOTE;
      }
      if (!isScalar(value) || !isSeq(path.at(-2))) return;
      if (name === "unconfirmed") value.comment = PROPOSAL_NOTE;
      if (name === "made_for") value.comment = FINGERPRINT_NOTE;
      const oneLine = !String(value.value).includes("\n");
      if (name === "at" || (name === "say" && oneLine)) value.type = Scalar.QUOTE_DOUBLE;
      if (name === "say") parent.flow = oneLine;
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedMinMultiLineLength: Infinity });
}

const documentOf = (value: object): Document => new Document(value, { aliasDuplicateObjects: false });

export const writeDesk = (desk: Desk, guessed: readonly string[]): string =>
  yamlOf(documentOf({ format: 2, ...filledIn(desk) }), guessed);

/**
 * A scenario as a file for people to edit. With `deskFile`, it names that file and holds no desk. `comments` stand
 * above the steps of those positions.
 */
export function writeScenario(
  { format, title, date, desk, steps }: Scenario,
  guessed: readonly string[],
  deskFile?: string,
  comments: ReadonlyMap<number, string> = new Map(),
): string {
  const document = documentOf({
    format,
    title,
    date,
    desk: deskFile ?? filledIn(desk),
    steps: withFingerprints(steps),
  });
  for (const [index, comment] of comments) (document.getIn(["steps", index]) as YAMLMap).commentBefore = ` ${comment}`;
  return yamlOf(document, guessed) + (steps.some(({ draft, must }) => draft || must) ? "" : HOW_TO_LABEL);
}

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
