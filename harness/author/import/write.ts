import { Document, isMap, isScalar, isSeq, Scalar, visit, type YAMLMap } from "yaml";
import { z } from "zod";
import { type Finding, FindingKind } from "../../../agents/findings.js";
import { FINGERPRINT_NOTE, PROPOSAL_NOTE, withFingerprints } from "../../scenario/reviewed.js";
import type { Desk, Label, Scenario } from "../../scenario/schema.js";

type Comments = readonly [step: number, text: string][];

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

/** `comments` stand above the steps of those positions. */
function yamlOf(content: object, guessed: readonly string[], comments: Comments = []): string {
  const document = new Document(content, { aliasDuplicateObjects: false });
  for (const [index, comment] of comments) (document.getIn(["steps", index]) as YAMLMap).commentBefore = ` ${comment}`;
  visit(document, {
    Pair(_, { key, value }, path) {
      const [name, parent] = [isScalar(key) && key.value, path.at(-1) as YAMLMap];
      if (isSeq(value) && name !== "steps") value.flow = true;
      if (name === "people" && isMap(value) && guessed.length > 0) value.commentBefore = ROLES_NOTE;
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

export const writeDesk = (desk: Desk, guessed: readonly string[]): string =>
  yamlOf({ format: 2, ...filledIn(desk) }, guessed);

/** A scenario as a file for people to edit. With `deskFile`, it names that file and holds no desk. */
export function writeScenario(
  { format, title, date, desk, steps }: Scenario,
  guessed: readonly string[],
  deskFile?: string,
  comments?: Comments,
): string {
  const content = { format, title, date, desk: deskFile ?? filledIn(desk), steps: withFingerprints(steps) };
  return yamlOf(content, guessed, comments) + (steps.some(({ draft, must }) => draft || must) ? "" : HOW_TO_LABEL);
}

export const distinctLabels = (labels: readonly Label[]): Label[] => [
  ...new Map(labels.map((label) => [`${label.case} ${label.kind}`, label])).values(),
];

const KnownFindings = z.array(z.object({ case: z.string(), kind: FindingKind })).transform(distinctLabels);

/** The findings as labels. Undefined when one names no known kind, since leaving it out would call its case clean. */
export const labelsOf = (findings: readonly Finding[]): Label[] | undefined => KnownFindings.safeParse(findings).data;
