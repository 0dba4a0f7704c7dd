import { type CaseLine, type Clock, type Ledger, readBlock, writeBlock } from "../../../ledger/index.js";
import { type Branch, type PlayedScript, playBack } from "../../measure/engine/playback.js";
import type { RoomEvent } from "../../measure/record/room-events.js";
import { basisOf, isVoid } from "../../scenario/reviewed.js";
import type { Scenario, Step } from "../../scenario/schema.js";
import { hasLabels, scriptedAgent } from "../../scenario/steps.js";
import { askerOf } from "../draft/draft.js";
import type { OpenFile } from "./folder.js";
import { type Kind, kindOf } from "./identity.js";

export type State = "open" | "void" | "confirmed";

/** A step that holds a label. */
export interface LabelSite {
  id: string;
  kind: Kind;
  state: State;
  file: OpenFile;
  /** The file's, with one more draft at its end if it has no label at all. */
  scenario: Scenario;
  index: number;
  step: Step;
  /** The step is not in the file yet. */
  isNew: boolean;
}

export function versionOf(text: string | undefined): number {
  const block = readBlock(text ?? "");
  return block && "version" in block ? block.version : 0;
}

/** The scenario, with one more draft at its end if it has no label at all. */
export function withDraftToLabel(scenario: Scenario): Scenario {
  const { steps } = scenario;
  if (hasLabels(steps) || steps.every(scriptedAgent)) {
    return scenario;
  }
  const version = Math.max(0, ...steps.filter(scriptedAgent).map(({ say }) => versionOf(say))) + 1;
  const step = { from: askerOf(scenario), unconfirmed: true, draft: writeBlock(version, []) };
  return { ...scenario, steps: [...steps, step] };
}

/** A file's labels, in the order of work: each draft, the review that follows at once, and its wrong tickets. */
export function sitesIn(file: OpenFile): LabelSite[] {
  const scenario = withDraftToLabel(file.scenario);
  const { steps } = scenario;
  const sites = [...file.named.names].map(([index, name]): LabelSite => {
    const step = steps[index] as Step;
    const [id, kind] = [`${file.name}#${name}`, kindOf(step) as Kind];
    const state = isVoid(steps, index) ? "void" : step.unconfirmed ? "open" : "confirmed";
    return { id, kind, state, file, scenario, index, step, isNew: index === file.scenario.steps.length };
  });
  const rank = ({ kind, index }: LabelSite): number =>
    kind === "fault" ? Math.max(index, basisOf(steps, index)) + 1.5 : index;
  return sites.sort((a, b) => rank(a) - rank(b) || a.index - b.index);
}

/** The room as it stood at a label. */
export interface Setting {
  log: RoomEvent[];
  /** Before the step. */
  ledger: Ledger;
  clock: Clock;
  desk: Scenario["desk"];
}

const stories = new WeakMap<OpenFile, Promise<PlayedScript>>();

export async function settingOf({ file, scenario, index }: LabelSite): Promise<Setting> {
  const story = stories.get(file) ?? playBack(scenario);
  stories.set(file, story);
  const { log, branches } = await story;
  const { ledger, room } = (branches.get(index) as Branch).playback;
  const end = log.findIndex((event) => event.type === "step" && event.step === index);
  return { log: log.slice(0, end), ledger, clock: room.clock, desk: scenario.desk };
}

export const lineOf = ({ id, promise, waiting, owner, source }: CaseLine): CaseLine => ({
  id,
  promise,
  waiting,
  owner,
  source,
});
