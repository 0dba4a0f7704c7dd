import { diffArrays } from "diff";
import type { Step } from "../../scenario/schema.js";
import type { OpenFile } from "./folder.js";

/** A `fault` is a review of a wrong ticket of its own. */
export type Kind = "draft" | "review" | "fault";

export function kindOf({ draft, review, ticket }: Step): Kind | undefined {
  if (draft !== undefined) return "draft";
  return review && (ticket === undefined ? "review" : "fault");
}

const wordsOf = (step: Step | undefined): Set<string> => new Set(JSON.stringify(step).match(/[\w:-]+/g));

/** The names that outlive an edit: those of steps that are as they were, or else of the likest step that went from there. */
function carriedOver(before: OpenFile, steps: readonly Step[]): Map<number, string> {
  const old = before.scenario.steps;
  const names = new Map<number, string>();
  const asTexts = (list: readonly Step[]): string[] => list.map((step) => JSON.stringify(step));
  let [from, to, gone] = [0, 0, [] as number[]];
  for (const { added, removed, count } of diffArrays(asTexts(old), asTexts(steps))) {
    const places = (start: number): number[] => Array.from({ length: count }, (_, at) => start + at);
    const free = new Set(added ? places(to) : []);
    for (const was of added ? gone.filter((at) => before.names.has(at)) : []) {
      const [kind, words] = [kindOf(old[was] as Step), wordsOf(old[was])];
      const likeness = (at: number): number => [...wordsOf(steps[at])].filter((word) => words.has(word)).length;
      const [likest] = [...free]
        .filter((at) => kindOf(steps[at] as Step) === kind)
        .sort((a, b) => likeness(b) - likeness(a));
      if (likest !== undefined && free.delete(likest)) names.set(likest, String(before.names.get(was)));
    }
    for (const was of added || removed ? [] : places(from)) {
      if (before.names.has(was)) names.set(was - from + to, String(before.names.get(was)));
    }
    gone = removed ? places(from) : [];
    [from, to] = [from + (added ? 0 : count), to + (removed ? 0 : count)];
  }
  return names;
}

/** Names each label, like `draft-2`. A label keeps its name through any edit of its file, so no save lands on another. */
export function labelNames(steps: readonly Step[], before?: OpenFile): Map<number, string> {
  const names = before ? carriedOver(before, steps) : new Map<number, string>();
  const taken = new Set(before?.names.values());
  let drafts = 0;
  for (const [index, step] of steps.entries()) {
    const kind = kindOf(step);
    if (kind === "draft") drafts++;
    const series = kind === "fault" ? `fault-${drafts + 1}` : kind;
    for (let number = 1; kind && !names.has(index); number++) {
      if (!taken.has(`${series}-${number}`)) names.set(index, `${series}-${number}`);
      taken.add(`${series}-${number}`);
    }
  }
  return names;
}
