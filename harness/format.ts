/** Never rounds to 0% or 100% what is not. */
export function percent(rate: number): string {
  const whole = Math.round(rate * 100);
  if (whole === 0 && rate > 0) return "<1%";
  return whole === 100 && rate < 1 ? ">99%" : `${whole}%`;
}

export function interval({ low, high }: { low: number; high: number }): string {
  return `${Math.floor(low * 100)}–${Math.ceil(high * 100)}`;
}

export function withInterval(rate: { rate: number; low: number; high: number }): string {
  return `${percent(rate.rate)} [${interval(rate)}]`;
}

export function signedPoints(change: number): string {
  return `${change < 0 ? "−" : "+"}${Math.abs(change * 100).toFixed(1)}`;
}

export function grouped(value: number): string {
  return Math.round(value).toLocaleString("en-US");
}

export function plural(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function skippedLabels(count: number): string {
  return `Skipped ${plural(count, "unconfirmed label")}. To score a label, confirm it with baton label, or check it and remove its "unconfirmed: true".`;
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  return ms < 120_000 ? `${(ms / 1000).toFixed(1)} s` : `${(ms / 60_000).toFixed(1)} min`;
}

export function money(cost: number): string {
  // A cheap model's cost keeps two digits.
  return cost.toFixed(cost >= 1 ? 2 : cost > 0 ? Math.min(12, Math.max(4, 1 - Math.floor(Math.log10(cost)))) : 4);
}

export function modelLabel(model: string, short = false): string {
  if (model === "none") return "no checker";
  return model === "rules" ? `rules (no model${short ? "" : ": the rule-based baseline"})` : model;
}

export function castOf(models: Record<string, string>): string {
  return Object.entries(models)
    .map(([role, model]) => `${role}: ${modelLabel(model)}`)
    .join("; ");
}

/** The level of the judged metrics' intervals, where it is not the usual 95%. */
export function judgedLevel(confidence: number): string | undefined {
  return confidence > 0.951 ? `${Number((confidence * 100).toFixed(1))}% where judged` : undefined;
}

export function utcMinute(at: number): string {
  return `${new Date(at).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

export function runLabel({ run, models }: { run: string; models: Record<string, string> }): string {
  return [run, castOf(models)].filter(Boolean).join("; ");
}
