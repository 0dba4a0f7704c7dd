import { createHash, randomBytes } from "node:crypto";
import type { Store } from "../store/store.js";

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
}

// Only the hash is stored, so the store gives nobody a token.
const digestOf = (token: string): string => createHash("sha256").update(token).digest("hex");

/** Drops what has expired, and grants a free scope to the waiter that came first. */
function settle(store: Store, scope: string): void {
  for (const { holder, granted } of store.all<Row>(
    "DELETE FROM leases WHERE scope = ? AND expires <= ? RETURNING *",
    scope,
    store.now(),
  )) {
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
    const sql = "INSERT INTO leases (scope, holder, token_hash, ttl, expires) VALUES (?, ?, ?, ?, ?)";
    store.run(sql, scope, holder, digestOf(token), ttlMs, store.now() + ttlMs);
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
    return row ? (row.granted ? "held" : "waiting") : "lost";
  });
}

/** Compare and delete: false, and nothing changes hands, unless the token is live. */
export function release(store: Store, scope: string, token: string): boolean {
  return store.change(() => {
    settle(store, scope);
    const row = store.get<Row>(
      "DELETE FROM leases WHERE scope = ? AND token_hash = ? RETURNING *",
      scope,
      digestOf(token),
    );
    if (row) store.log(row.granted ? "lease.released" : "lease.abandoned", scope, { holder: row.holder });
    settle(store, scope);
    return row !== undefined;
  });
}

export function holds(store: Store, token: string): boolean {
  return Boolean(
    store.get("SELECT 1 FROM leases WHERE token_hash = ? AND granted AND expires > ?", digestOf(token), store.now()),
  );
}

/** Whether a lease is still the token's: it is live, or it ran out and nobody has asked for the scope since. */
export function isUntaken(store: Store, token: string): boolean {
  return Boolean(store.get("SELECT 1 FROM leases WHERE token_hash = ? AND granted", digestOf(token)));
}

/** Renews a lease that is untaken, even if it ran out. */
export function extend(store: Store, token: string): boolean {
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
