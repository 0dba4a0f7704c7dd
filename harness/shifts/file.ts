import { stringify } from "yaml";
import { quote } from "../../agents/scene.js";
import type { Scenario, Step } from "../scenario/schema.js";

const scalar = (value: unknown): string =>
  typeof value !== "string" || /^(?!(?:null|true|false)$)\p{L}[\p{L}\d-]*$/iu.test(value)
    ? String(value)
    : quote(value);

const flow = (fields: object): string =>
  `{ ${Object.entries(fields)
    .map(([key, value]) => `${key}: ${scalar(value)}`)
    .join(", ")} }`;

function entryOf(key: string, value: unknown): string[] {
  if (Array.isArray(value))
    return value.length === 0 ? [`${key}: []`] : [`${key}:`, ...value.map((item) => `  - ${flow(item)}`)];
  const lines = String(value).split("\n");
  return lines.length > 1 ? [`${key}: |-`, ...lines.map((line) => `  ${line}`)] : [`${key}: ${scalar(value)}`];
}

function stepLines(step: Step): string[] {
  if (step.say?.includes("\n") === false) return [`  - ${flow(step)}`];
  return Object.entries(step)
    .flatMap(([key, value]) => entryOf(key, value))
    .map((line, index) => `${index === 0 ? "  - " : "    "}${line}`);
}

/** A shift as a scenario file, with a message on each line. */
export function fileOf({ steps, ...head }: Scenario): string {
  return [
    "# Made by `baton shifts`. The chat is simulated, and the labels follow from the simulation.",
    `${stringify(head, { lineWidth: 0, aliasDuplicateObjects: false })}steps:`,
    ...steps.flatMap(stepLines),
    "",
  ].join("\n");
}
