import { CAP_NAMES, CAPS, type Spent } from "../engine/budget.js";
import type { Limits } from "../record/manifest.js";
import type { Summary } from "../record/summary.js";
import { sum } from "../score/rate.js";
import type { GateOptions } from "./lesson-runs.js";

export function spentBy({ roles, elapsedMs }: Summary): Spent {
  const spends = Object.values(roles).map(({ spend }) => spend);
  return {
    maxCalls: sum(spends.map(({ calls }) => calls)),
    maxTokens: sum(spends.map(({ tokens }) => (tokens ? tokens.input + tokens.output : 0))),
    maxCost: sum(spends.map(({ cost = 0 }) => cost)),
    maxSeconds: elapsedMs / 1000,
  };
}

/** For work that the cap with this flag stopped: the flag with a value that allows as much again as was spent. */
export function raised(flag: string | undefined, spent: Spent): string | undefined {
  const cap = CAP_NAMES.find((each) => CAPS[each].flag === flag);
  return cap && `${flag} ${Number((2 * spent[cap]).toPrecision(2)) || 100}`;
}

/** The caps that have been changed since a run pinned them. */
export function changedCaps(now: Pick<GateOptions, keyof Limits>, pinned: Limits): GateOptions {
  return Object.fromEntries(CAP_NAMES.filter((cap) => now[cap] !== pinned[cap]).map((cap) => [cap, now[cap]]));
}
