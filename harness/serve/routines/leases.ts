import { createHash, randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Halted } from "../../measure/engine/budget.js";
import { isStoreFailure, type Store } from "../store/store.js";

export type LeaseState = "held" | "waiting" | "lost";

export interface LeaseRow {
  scope: string;
  holder: string;
  state: Exclude<LeaseState, "lost">;
  expires: number;
}

interface Row {
  place: number;
  holder: string;
  granted: number;
  expires: number;
}

// Only the hash is stored, so the store gives nobody a token.
const digestOf = (token: string): string => createHash("sha256").update(token).digest("hex");

/** Drops what has expired, and grants a free scope to the waiter that came first. */
function settle(store: Store, scope: string): void {
  const sql = "DELETE FROM leases WHERE scope = ? AND expires <= ? RETURNING *";
  for (const { holder, granted } of store.all<Row>(sql, scope, store.now())) {
    store.log(granted ? "lease.expired" : "lease.abandoned", scope, { holder });
  }
  const first = store.get<Row>("SELECT * FROM leases WHERE scope = ? ORDER BY place LIMIT 1", scope);
  if (!first || first.granted) return;
  store.run("UPDATE leases SET granted = 1 WHERE place = ?", first.place);
  store.log("lease.granted", scope, { holder: first.holder });
}

/** Takes the scope, or a place in its queue. Both last `ttlMs`, unless renewed. */
export function acquire(
  store: Store,
  scope: string,
  holder: string,
  ttlMs: number,
): { token: string; state: LeaseState } {
  const token = randomBytes(24).toString("base64url");
  return store.change(() => {
    settle(store, scope);
    store.insert("leases", { scope, holder, token_hash: digestOf(token), ttl: ttlMs, expires: store.now() + ttlMs });
    store.log("lease.requested", scope, { holder });
    return { token, state: renew(store, scope, token) };
  });
}

/** Keeps a lease or a place in the queue alive. An expired one is never revived. */
export function renew(store: Store, scope: string, token: string): LeaseState {
  return store.change(() => {
    settle(store, scope);
    const sql = "UPDATE leases SET expires = ? + ttl WHERE scope = ? AND token_hash = ? RETURNING *";
    const row = store.get<Row>(sql, store.now(), scope, digestOf(token));
    if (!row) return "lost";
    return row.granted ? "held" : "waiting";
  });
}

/** Compare and delete: false, and nothing changes hands, unless the token is live. */
export function release(store: Store, scope: string, token: string): boolean {
  return store.change(() => {
    settle(store, scope);
    const sql = "DELETE FROM leases WHERE scope = ? AND token_hash = ? RETURNING *";
    const row = store.get<Row>(sql, scope, digestOf(token));
    if (row) store.log(row.granted ? "lease.released" : "lease.abandoned", scope, { holder: row.holder });
    settle(store, scope);
    return row !== undefined;
  });
}

/** With `untilTaken`, a lease that ran out still counts, as long as nobody has asked for the scope since. */
function holds(store: Store, token: string, untilTaken = false): boolean {
  const row = store.get<Row>("SELECT * FROM leases WHERE token_hash = ? AND granted", digestOf(token));
  return row !== undefined && (untilTaken || row.expires > store.now());
}

/** Renews a lease that nobody has taken, even if it ran out. */
function extend(store: Store, token: string): boolean {
  const sql = "UPDATE leases SET expires = ? + ttl WHERE token_hash = ? AND granted";
  return store.run(sql, store.now(), digestOf(token)).changes > 0;
}

/** Live holders and waiters, each scope in its order. */
export function leasesIn(store: Store): LeaseRow[] {
  const state = "CASE WHEN granted THEN 'held' ELSE 'waiting' END AS state";
  return store.all(
    `SELECT scope, holder, ${state}, expires FROM leases WHERE expires > ? ORDER BY scope, place`,
    store.now(),
  );
}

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
    this.verify((_, token) => holds(this.store, token, this.options.untilTaken));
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
