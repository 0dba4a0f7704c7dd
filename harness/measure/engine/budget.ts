import type { Warn } from "../../../agents/errors.js";
import { forEachRole, Role } from "../../../agents/model.js";
import { needsModel } from "../../../agents/providers/index.js";
import type { Reader, RunEvent } from "../record/events.js";
import { readManifest } from "../record/folder.js";
import type { Limits, Manifest } from "../record/manifest.js";
import { readRecord } from "../record/reader.js";
import { sum } from "../score/metrics.js";
import { costOf, Meter } from "../score/spend.js";

const WARN_AT = 0.8;
/** A sum of prices can fall a hair short of the cap that it equals. */
const ROUNDING = 1 + 1e-12;

/** The run was told to stop: by a cap, by Ctrl-C, or by the loss of a lease. Nothing is lost. */
export class Halted extends Error {
  override readonly name = "Halted";
}

export const CAPS = {
  maxCalls: { flag: "--max-calls", unit: "calls" },
  maxTokens: { flag: "--max-tokens", unit: "tokens" },
  maxCost: { flag: "--max-cost", unit: "in cost" },
  maxSeconds: { flag: "--max-seconds", unit: "seconds" },
} as const;
/** In place of a number, this removes a cap from a run that is resumed. */
export const NO_CAP = "none";
export type Cap = keyof typeof CAPS;
export const CAP_NAMES = Object.keys(CAPS) as Cap[];

/** Once a cap is reached no call starts, and those in flight finish. `flag` is the cap to raise, if that would help. */
export class CapReached extends Halted {
  constructor(
    message: string,
    readonly flag?: string,
  ) {
    super(message);
  }
}

const spentOf = (cap: Cap, limit: number): CapReached =>
  new CapReached(`The budget of ${limit} ${CAPS[cap].unit} is spent.`, CAPS[cap].flag);

export type Spent = Record<Cap, number>;

export const totalOf = (parts: readonly Spent[]): Spent =>
  Object.fromEntries(CAP_NAMES.map((cap) => [cap, sum(parts.map((part) => part[cap]))])) as Spent;

/** What the whole run has spent, across resumes. */
export class Budget implements Reader {
  private readonly meters = forEachRole(() => new Meter());
  private readonly warned = new Set<Cap>();
  /** A wait for a lease is no work, so it spends no seconds. */
  private waitedMs = 0;
  private waitingSince: number | undefined;

  /** `others` is what further runs under the same caps have spent. */
  constructor(
    private readonly roles: Manifest["roles"],
    private readonly others: readonly Spent[] = [],
  ) {}

  add(event: RunEvent, t: number): void {
    this.waitedMs += t - (this.waitingSince ?? t);
    this.waitingSince = event.type === "lease" && event.state === "waiting" ? t : undefined;
    if ("role" in event && needsModel(this.roles[event.role].model)) this.meters[event.role].add(event);
  }

  spent(elapsedMs: number): Spent {
    const own = Role.options.map((role): Spent => {
      const [{ calls, tokens }, { price }] = [this.meters[role], this.roles[role]];
      const maxCost = price ? costOf(tokens, price) : 0;
      return { maxCalls: calls, maxTokens: tokens.input + tokens.output, maxCost, maxSeconds: 0 };
    });
    const total = totalOf([...this.others, ...own]);
    return { ...total, maxSeconds: total.maxSeconds + (elapsedMs - this.waitedMs) / 1000 };
  }

  /** Why no call may start until a cap is removed, if that is so. */
  unkeepable(limits: Limits): string | undefined {
    const flags = (["maxTokens", "maxCost"] as const).flatMap((cap) => (limits[cap] ? [CAPS[cap].flag] : []));
    if (flags.length === 0 || !Role.options.some((role) => this.meters[role].unmetered)) return undefined;
    const without = flags.map((flag) => `${flag} ${NO_CAP}`).join(" ");
    return `A reply came with no token counts, so ${flags.join(" and ")} cannot be kept. Resume with ${without}, and use --max-calls.`;
  }

  /** Throws unless one more attempt may start. */
  admit(limits: Limits, elapsedMs: number, warn: Warn): void {
    const [spent, unkeepable] = [this.spent(elapsedMs), this.unkeepable(limits)];
    if (unkeepable) throw new CapReached(unkeepable);
    for (const cap of CAP_NAMES) {
      const limit = limits[cap];
      if (limit === undefined) continue;
      if (spent[cap] * ROUNDING >= limit) throw spentOf(cap, limit);
      // This attempt is a call too.
      if ((spent[cap] + Number(cap === "maxCalls")) * ROUNDING >= limit * WARN_AT) this.warnOf(cap, limit, warn);
    }
  }

  /** Time also passes while no attempt asks to start, as in a wait for a rate limit. Returns the end of the watch. */
  watchClock({ maxSeconds }: Limits, elapsedMs: number, warn: Warn, onCap: (cap: CapReached) => void): () => void {
    if (maxSeconds === undefined) return () => {};
    const at = (share: number, act: () => void): NodeJS.Timeout =>
      setTimeout(act, Math.max(0, 1000 * (maxSeconds * share - this.spent(elapsedMs).maxSeconds)));
    const timers = [
      at(WARN_AT, () => this.warnOf("maxSeconds", maxSeconds, warn)),
      at(1, () => onCap(spentOf("maxSeconds", maxSeconds))),
    ];
    return () => timers.forEach(clearTimeout);
  }

  private warnOf(cap: Cap, limit: number, warn: Warn): void {
    if (this.warned.has(cap)) return;
    this.warned.add(cap);
    warn(`${WARN_AT * 100}% of the budget of ${limit} ${CAPS[cap].unit} is spent.`);
  }
}

/** What the record in a folder has spent. */
export function spentIn(dir: string, roles: Manifest["roles"] = readManifest(dir).roles): Spent {
  const budget = new Budget(roles);
  return budget.spent(readRecord(dir, [budget]).t);
}
