import type { Role, Usage } from "../../agents/model.js";
import { costOf } from "../score/spend.js";
import type { Reader, RunEvent } from "./events.js";
import type { Limits, Manifest } from "./pins.js";

const WARN_AT = 0.8;

/** The run was told to stop: by a cap, by Ctrl-C, or by the loss of a lease. Nothing is lost. */
export class Halted extends Error {
  override readonly name = "Halted";
}

const CAPS = {
  maxCalls: { flag: "--max-calls", unit: "calls" },
  maxTokens: { flag: "--max-tokens", unit: "tokens" },
  maxCost: { flag: "--max-cost", unit: "in cost" },
  maxSeconds: { flag: "--max-seconds", unit: "seconds" },
} as const;
type Cap = keyof typeof CAPS;

export class CapReached extends Halted {
  constructor(
    message: string,
    readonly flag: string,
  ) {
    super(message);
  }
}

/** What the whole run has spent, across resumes. */
export class Budget implements Reader {
  private readonly spent = { maxCalls: 0, maxTokens: 0, maxCost: 0, maxSeconds: 0 };
  private readonly warned = new Set<Cap>();
  private unmetered = false;

  constructor(private readonly roles: Manifest["roles"]) {}

  add(event: RunEvent): void {
    if (event.type === "start") this.unmetered = false;
    if (event.type === "attempt") this.spent.maxCalls++;
    if (event.type !== "reply" || this.roles[event.role].model === "rules") return;
    const { usage, stop } = event.reply;
    if (usage) this.pay(event.role, usage);
    else this.unmetered ||= stop === "end";
  }

  private pay(role: Role, usage: Usage): void {
    const { price } = this.roles[role];
    this.spent.maxTokens += usage.input + usage.output;
    this.spent.maxCost += price ? costOf(usage, price) : 0;
  }

  /** Throws unless one more attempt may start. */
  admit(limits: Limits, elapsedMs: number, warn: (message: string) => void): void {
    this.spent.maxSeconds = elapsedMs / 1000;
    for (const cap of Object.keys(CAPS) as Cap[]) {
      const [limit, spent, { flag, unit }] = [limits[cap], this.spent[cap], CAPS[cap]];
      if (limit === undefined) continue;
      if (this.unmetered && (cap === "maxTokens" || cap === "maxCost")) {
        throw new Halted(`A reply came with no token counts, so ${flag} cannot be kept. Use --max-calls in a new run.`);
      }
      if (spent >= limit) throw new CapReached(`The budget of ${limit} ${unit} is spent.`, flag);
      // This attempt is a call too.
      if (spent + Number(cap === "maxCalls") >= limit * WARN_AT && !this.warned.has(cap)) {
        this.warned.add(cap);
        warn(`${WARN_AT * 100}% of the budget of ${limit} ${unit} is spent.`);
      }
    }
  }
}
