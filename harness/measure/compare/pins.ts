import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { stringify } from "yaml";
import { Role } from "../../../agents/model.js";
import { hashOf } from "../../hash.js";
import type { PinDifference } from "../record/comparison.js";
import { type Pins, TRACK_ROLES } from "../record/manifest.js";

/** All that a run's agents were given. */
type Inputs = Pins & { advisories?: ReadonlySet<string> };

export const ADVISORIES = "advisories";

const diffOf = (base: string, candidate: string): string =>
  createTwoFilesPatch("base", "candidate", base, candidate, undefined, undefined, {
    context: 1,
    headerOptions: FILE_HEADERS_ONLY,
  });

/** Each distinct edit of a desk, among the scenarios that both runs have. */
function deskDifferences(base: Pins, candidate: Pins): PinDifference[] {
  const desksIn = ({ scenarios }: Pins): Map<string, string> =>
    new Map(scenarios.map(({ hash, scenario }) => [hash, JSON.stringify({ ...scenario.desk, format: undefined })]));
  const before = desksIn(base);
  const edits = new Map<string, string[]>();
  for (const [hash, now] of desksIn(candidate)) {
    const was = before.get(hash) ?? now;
    if (was !== now) edits.set(was + now, [was, now]);
  }
  const differences = [...edits.values()].flatMap((sides) => {
    const [was = "", now = ""] = sides.map((desk) =>
      stringify(JSON.parse(desk), { sortMapEntries: true, lineWidth: 0 }),
    );
    return was === now ? [] : [{ what: "desk", base: hashOf(was), candidate: hashOf(now), diff: diffOf(was, now) }];
  });
  return [...new Map(differences.map((each) => [each.diff, each])).values()];
}

export function pinDifferences(base: Inputs, candidate: Inputs): PinDifference[] {
  const differing = (what: string, read: (inputs: Inputs) => unknown): PinDifference[] => {
    const [before, after] = [String(read(base) ?? "not set"), String(read(candidate) ?? "not set")];
    return before === after ? [] : [{ what, base: before, candidate: after }];
  };
  const ofRole = (role: Role): PinDifference[] => {
    const own = (what: string, read: (pin: Pins["manifest"]["roles"][Role]) => unknown): PinDifference[] =>
      differing(`${role} ${what}`, ({ manifest }) => read(manifest.roles[role])).map((each) => ({ ...each, role }));
    const both = (key: "source" | "server"): boolean =>
      [base, candidate].every(({ manifest }) => manifest.roles[role][key]);
    return [
      ...own("model", ({ model }) => model),
      ...own("function", ({ source }) => both("source") && source),
      ...own("server", ({ server }) => both("server") && server),
      ...own("model file", ({ sha256 }) => sha256),
      ...own("strategy", ({ strategy }) => strategy ?? "single"),
      ...(["maxTokens", "temperature", "effort"] as const).flatMap((name) =>
        own(name, ({ settings }) => settings[name]),
      ),
      ...own("prompt", ({ prompt }) => prompt.hash).map((each) => ({
        ...each,
        diff: diffOf(base.prompts[role], candidate.prompts[role]),
      })),
    ];
  };
  return [
    ...Role.options.flatMap(ofRole),
    ...deskDifferences(base, candidate),
    ...differing(ADVISORIES, ({ advisories = [] }) => [...advisories].sort().join("; ") || "none"),
    ...differing("repeat", ({ manifest }) => manifest.repeat),
    ...differing("Baton version", ({ manifest }) => manifest.baton),
  ];
}

/** The roles that may take the base's reply to an unchanged request. With no edit at all, the run is there to catch drift. */
export function rolesThatReuse(base: Pins, candidate: Pins): Role[] {
  const asked = candidate.manifest.tracks.flatMap((track) => TRACK_ROLES[track]);
  const differences = pinDifferences(base, candidate).filter(({ role, what }) =>
    role ? asked.includes(role) : what === "desk",
  );
  const isSameModel = (role: Role): boolean =>
    [base, candidate].every(({ manifest }) => manifest.roles[role].server) &&
    differences.every((each) => each.role !== role || /prompt|strategy/.test(each.what));
  return differences.length > 0 && !candidate.manifest.gate.fresh ? Role.options.filter(isSameModel) : [];
}

/** A forgotten prompt flag would otherwise pass an edit that never ran. */
export function sameTextNotes(base: Pins, candidate: Pins): string[] {
  return Role.options.flatMap((role) => {
    const [before, after] = [base.manifest.roles[role].prompt, candidate.manifest.roles[role].prompt];
    if (before.hash !== after.hash || before.name === after.name) return [];
    return `The ${role}'s prompts, ${before.name} and ${after.name}, have the same text. If you meant an edit, check --${role}-prompt.`;
  });
}
