import type { Warn } from "../../agents/errors.js";
import type { Role, Usage } from "../../agents/model.js";
import { needsModel } from "../../agents/providers/index.js";
import type { Reader, RunEvent } from "../record/events.js";
import type { Limits, Manifest } from "../record/manifest.js";
import { sum } from "../score/rate.js";
import { costOf, isUnmetered } from "../score/spend.js";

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

/** What the whole run has spent, across resumes. */
export class Budget implements Reader {
  readonly spent: Spent = { maxCalls: 0, maxTokens: 0, maxCost: 0, maxSeconds: 0 };
  private readonly warned = new Set<Cap>();
  private readonly othersMs: number;
  private unmetered = false;
  /** A wait for a lease is no work, so it spends no seconds. */
  private waitedMs = 0;
  private waitingSince: number | undefined;

  /** `others` is what further runs under the same caps have spent. */
  constructor(
    private readonly roles: Manifest["roles"],
    others: readonly Spent[] = [],
  ) {
    for (const cap of CAP_NAMES) this.spent[cap] = sum(others.map((each) => each[cap]));
    this.othersMs = 1000 * this.spent.maxSeconds;
  }

  add(event: RunEvent, t: number): void {
    this.waitedMs += t - (this.waitingSince ?? t);
    this.waitingSince = event.type === "lease" && event.state === "waiting" ? t : undefined;
    if (event.type === "start") this.unmetered = false;
    if (event.type === "attempt") this.spent.maxCalls++;
    if (event.type !== "reply" || event.reused || event.shared || !needsModel(this.roles[event.role].model)) return;
    if (event.reply.usage) this.pay(event.role, event.reply.usage);
    this.unmetered ||= isUnmetered(event.reply);
  }

  private pay(role: Role, usage: Usage): void {
    const { price } = this.roles[role];
    this.spent.maxTokens += usage.input + usage.output;
    this.spent.maxCost += price ? costOf(usage, price) : 0;
  }

  /** Throws unless one more attempt may start. */
  admit(limits: Limits, elapsedMs: number, warn: Warn): void {
    this.spent.maxSeconds = this.workedMs(elapsedMs) / 1000;
    for (const cap of CAP_NAMES) {
      const limit = limits[cap];
      if (limit === undefined) continue;
      if (this.unmetered && (cap === "maxTokens" || cap === "maxCost")) {
        const { flag } = CAPS[cap];
        throw new CapReached(
          `A reply came with no token counts, so ${flag} cannot be kept. Use --max-calls in a new run.`,
        );
      }
      if (this.spent[cap] * ROUNDING >= limit) throw spentOf(cap, limit);
      // This attempt is a call too.
      if ((this.spent[cap] + Number(cap === "maxCalls")) * ROUNDING >= limit * WARN_AT) this.warnOf(cap, limit, warn);
    }
  }

  /** Time also passes while no attempt asks to start, as in a wait for a rate limit. Returns the end of the watch. */
  watchClock({ maxSeconds }: Limits, elapsedMs: number, warn: Warn, onCap: (cap: CapReached) => void): () => void {
    if (maxSeconds === undefined) return () => {};
    const at = (share: number, act: () => void): NodeJS.Timeout =>
      setTimeout(act, Math.max(0, maxSeconds * 1000 * share - this.workedMs(elapsedMs)));
    const timers = [
      at(WARN_AT, () => this.warnOf("maxSeconds", maxSeconds, warn)),
      at(1, () => onCap(spentOf("maxSeconds", maxSeconds))),
    ];
    return () => timers.forEach(clearTimeout);
  }

  private workedMs(elapsedMs: number): number {
    return this.othersMs + elapsedMs - this.waitedMs;
  }

  private warnOf(cap: Cap, limit: number, warn: Warn): void {
    if (this.warned.has(cap)) return;
    this.warned.add(cap);
    warn(`${WARN_AT * 100}% of the budget of ${limit} ${CAPS[cap].unit} is spent.`);
  }
}
