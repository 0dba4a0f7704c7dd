import { setTimeout as sleep } from "node:timers/promises";
import { Halted } from "../engine/budget.js";
import { isStoreFailure, type Store } from "../store/store.js";
import { acquire, extend, holds, isUntaken, type LeaseState, leasesIn, release, renew } from "./leases.js";

const POLL_MS = 200;

export interface HeldLeasesOptions {
  holder: string;
  ttlMs: number;
  /** A lease that ran out, in a pause or on a full disk, is lost only if someone else asks for it. */
  untilTaken?: boolean;
  /** `behind` is the holder that it waits for. */
  onChange(scope: string, state: LeaseState | "released", behind?: string): void;
  onLost(error: unknown): void;
}

/** The leases of one piece of work: waits for them, keeps them alive, and gives them back. */
export class HeldLeases {
  private readonly held = new Map<string, string>();
  private readonly renewal: NodeJS.Timeout;
  private lost: Halted | undefined;

  constructor(
    private readonly store: Store,
    private readonly options: HeldLeasesOptions,
  ) {
    this.renewal = setInterval(() => {
      try {
        this.verify((scope, token) =>
          options.untilTaken ? extend(store, token) : renew(store, scope, token) === "held",
        );
      } catch (error) {
        if (!(options.untilTaken && isStoreFailure(error))) options.onLost(error);
      }
    }, options.ttlMs / 3).unref();
  }

  /**
   * Takes them in one fixed order, so two runs never wait for each other. Baton's own scopes, which have a colon, come
   * first: a routine that waits for a shared scope is then under way, and its next slots are skipped.
   */
  async take(scopes: readonly string[], signal: AbortSignal): Promise<void> {
    const { store, options } = this;
    const ordered = [...new Set(scopes)].sort().sort((a, b) => Number(b.includes(":")) - Number(a.includes(":")));
    for (const scope of ordered) {
      let lease = acquire(store, scope, options.holder, options.ttlMs);
      if (lease.state === "waiting")
        options.onChange(scope, "waiting", leasesIn(store).find((each) => each.scope === scope)?.holder);
      try {
        while (lease.state !== "held") {
          await sleep(Math.min(POLL_MS, options.ttlMs / 3));
          signal.throwIfAborted();
          lease.state = renew(store, scope, lease.token);
          if (lease.state === "lost") lease = acquire(store, scope, options.holder, options.ttlMs);
        }
      } catch (error) {
        release(store, scope, lease.token);
        throw error;
      }
      this.held.set(scope, lease.token);
      options.onChange(scope, "held");
    }
  }

  /** Throws if a lease has passed on. It asks the store, since a process that was paused does not know. */
  check(): void {
    this.verify((_, token) => (this.options.untilTaken ? isUntaken : holds)(this.store, token));
  }

  letLapse(): void {
    clearInterval(this.renewal);
  }

  release(): void {
    this.letLapse();
    const released = [...this.held].filter(([scope, token]) => release(this.store, scope, token));
    this.held.clear();
    for (const [scope] of released) this.options.onChange(scope, "released");
  }

  private verify(isHeld: (scope: string, token: string) => boolean): void {
    for (const [scope, token] of this.held) {
      if (isHeld(scope, token)) continue;
      this.held.delete(scope);
      this.lost ??= new Halted(`The lease on "${scope}" has expired, and may be another's by now.`);
      this.options.onChange(scope, "lost");
    }
    if (this.lost) throw this.lost;
  }
}
