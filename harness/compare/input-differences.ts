import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { Role } from "../../agents/model.js";
import type { PinDifference } from "../record/comparison.js";
import type { Pins } from "../record/manifest.js";

/** All that a run's agents were given. */
export type Inputs = Pins & { advisories: ReadonlySet<string> };

export const ADVISORIES = "advisories";

export function pinDifferences(base: Inputs, candidate: Inputs): PinDifference[] {
  const differing = (what: string, read: (inputs: Inputs) => unknown): PinDifference[] => {
    const [before, after] = [String(read(base) ?? "not set"), String(read(candidate) ?? "not set")];
    return before === after ? [] : [{ what, base: before, candidate: after }];
  };
  const ofRole = (role: Role): PinDifference[] => [
    ...differing(`${role} model`, ({ manifest }) => manifest.roles[role].model),
    ...([base, candidate].every(({ manifest }) => manifest.roles[role].source)
      ? differing(`${role} function`, ({ manifest }) => manifest.roles[role].source)
      : []),
    ...differing(`${role} model file`, ({ manifest }) => manifest.roles[role].sha256),
    ...differing(`${role} strategy`, ({ manifest }) => manifest.roles[role].strategy ?? "single"),
    ...(["maxTokens", "temperature", "effort"] as const).flatMap((setting) =>
      differing(`${role} ${setting}`, ({ manifest }) => manifest.roles[role].settings[setting]),
    ),
    ...differing(`${role} prompt`, ({ manifest }) => manifest.roles[role].prompt.hash).map((difference) => ({
      ...difference,
      diff: createTwoFilesPatch(
        "base",
        "candidate",
        base.prompts[role],
        candidate.prompts[role],
        undefined,
        undefined,
        {
          context: 1,
          headerOptions: FILE_HEADERS_ONLY,
        },
      ),
    })),
  ];
  return [
    ...Role.options.flatMap(ofRole),
    ...differing(ADVISORIES, ({ advisories }) => [...advisories].sort().join("; ") || "none"),
    ...differing("repeat", ({ manifest }) => manifest.repeat),
    ...differing("Baton version", ({ manifest }) => manifest.baton),
  ];
}

/** A forgotten prompt flag would otherwise pass an edit that never ran. */
export function sameTextNotes(base: Pins, candidate: Pins): string[] {
  return Role.options.flatMap((role) => {
    const [before, after] = [base.manifest.roles[role].prompt, candidate.manifest.roles[role].prompt];
    return before.hash === after.hash && before.name !== after.name
      ? [
          `The ${role}'s prompts, ${before.name} and ${after.name}, have the same text. If you meant an edit, check --${role}-prompt.`,
        ]
      : [];
  });
}
