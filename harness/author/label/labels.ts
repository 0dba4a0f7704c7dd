import { type Clock, type Ledger, writeBlock } from "../../../ledger/index.js";
import { type Branch, type PlayedScript, playBack } from "../../measure/engine/playback.js";
import { basisOf, isVoid } from "../../scenario/reviewed.js";
import type { Scenario, Step } from "../../scenario/schema.js";
import { hasLabels, scriptedAgent } from "../../scenario/steps.js";
import { askerOf, versionIn } from "../draft/draft.js";
import { type ChatLine, chatOf } from "./chat.js";
import type { OpenFile } from "./folder.js";
import { type Kind, kindOf } from "./identity.js";

export type State = "open" | "void" | "confirmed";

/** A step that holds a label. */
export interface LabelSite {
  id: string;
  kind: Kind;
  state: State;
  file: OpenFile;
  scenario: Scenario;
  index: number;
  step: Step;
  /** The step is not in the file yet. */
  isNew: boolean;
}

/** The scenario, with one more draft at its end if it has no label at all. */
export function withDraftToLabel(scenario: Scenario): Scenario {
  const { steps } = scenario;
  if (hasLabels(steps) || steps.every(scriptedAgent)) return scenario;
  const version = Math.max(0, ...steps.filter(scriptedAgent).map(({ say }) => versionIn(say) ?? 0)) + 1;
  const step = { from: askerOf(scenario), unconfirmed: true, draft: writeBlock(version, []) };
  return { ...scenario, steps: [...steps, step] };
}

/** A file's labels, in the order of work: each draft, the review that follows at once, and its wrong tickets. */
export function sitesIn(file: OpenFile): LabelSite[] {
  const { scenario } = file;
  const { steps } = scenario;
  const sites = [...file.names].map(([index, name]): LabelSite => {
    const step = steps[index] as Step;
    const [id, kind] = [`${file.name}#${name}`, kindOf(step) as Kind];
    const state = isVoid(steps, index) ? "void" : step.unconfirmed ? "open" : "confirmed";
    return { id, kind, state, file, scenario, index, step, isNew: file.hasNewDraft && index === steps.length - 1 };
  });
  const rank = ({ kind, index }: LabelSite): number =>
    kind === "fault" ? Math.max(index, basisOf(steps, index)) + 1.5 : index;
  return sites.sort((a, b) => rank(a) - rank(b) || a.index - b.index);
}

/** The room as it stood at a label. */
export interface Setting {
  chat: ChatLine[];
  /** Before the step. */
  ledger: Ledger;
  clock: Clock;
  desk: Scenario["desk"];
}

const playbacks = new WeakMap<OpenFile, Promise<PlayedScript>>();

export async function settingOf({ file, scenario, index }: LabelSite): Promise<Setting> {
  const played = playbacks.get(file) ?? playBack(scenario);
  playbacks.set(file, played);
  const { log, branches } = await played;
  const { ledger, room } = (branches.get(index) as Branch).playback;
  const end = log.findIndex((event) => event.type === "step" && event.step === index);
  return { chat: chatOf(log.slice(0, end), room.clock.zone), ledger, clock: room.clock, desk: scenario.desk };
}
