import { z } from "zod";
import type { Usage } from "../../agents/model.js";
import type { ReplyEvent } from "../run/events.js";
import type { Price } from "../run/pins.js";

export function costOf({ input, output, cached = 0, cacheWrite = 0 }: Usage, price: Price): number {
  const fresh = (input - cached - cacheWrite) * price.input;
  const cache = cached * (price.cached ?? price.input) + cacheWrite * (price.cacheWrite ?? price.input);
  return (fresh + cache + output * price.output) / 1e6;
}

export const Spend = z.object({
  /** Attempts, so retries count. */
  calls: z.number(),
  replies: z.number(),
  /** Absent when a provider reported no counts: a part would pass for the whole. */
  tokens: z.object({ input: z.number(), output: z.number(), cached: z.number(), cacheWrite: z.number() }).optional(),
  cost: z.number().optional(),
  latencyMs: z.object({ p50: z.number(), p90: z.number(), p99: z.number() }).optional(),
});
export type Spend = z.infer<typeof Spend>;

/** Adds up one role's calls. */
export class Meter {
  calls = 0;
  private unmetered = false;
  private readonly tokens = { input: 0, output: 0, cached: 0, cacheWrite: 0 };
  private readonly latencies: number[] = [];

  add({ reply: { usage, stop }, ms }: ReplyEvent): void {
    this.latencies.push(ms);
    // A request that was turned away has no counts, and costs nothing.
    this.unmetered ||= !usage && stop !== "too_long" && stop !== "refused";
    for (const part of ["input", "output", "cached", "cacheWrite"] as const) this.tokens[part] += usage?.[part] ?? 0;
  }

  read(price: Price | undefined): Spend {
    const sorted = Float64Array.from(this.latencies).sort();
    const rank = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
    const tokens = this.unmetered ? undefined : { ...this.tokens };
    return {
      calls: this.calls,
      replies: sorted.length,
      tokens,
      cost: tokens && price && costOf(tokens, price),
      latencyMs: sorted.length > 0 ? { p50: rank(0.5), p90: rank(0.9), p99: rank(0.99) } : undefined,
    };
  }
}
