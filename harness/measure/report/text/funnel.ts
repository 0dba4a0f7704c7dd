import type { Metrics, Rate } from "../../record/summary.js";

/** The way from a promise to its being dropped. `of` is what a stage's rate is a share of. */
const STAGES = [
  { metric: "pipeline.wrong", label: "drafted wrong", of: "promises" },
  { metric: "pipeline.caught", label: "caught by the checker", of: "those drafted wrong" },
  { metric: "pipeline.mended", label: "mended in the revision", of: "those drafted wrong" },
  { metric: "pipeline.broken", label: "broken by a false alarm or the revision", of: "those drafted right" },
  { metric: "pipeline.dropped", label: "dropped", of: "promises" },
];

type Stage = (typeof STAGES)[number] & { rate: Rate };

/** The funnel of these figures, if they have one. A stage with nothing to count is left out. */
export function funnelOf(metrics: Metrics): { promises: number; stages: Stage[] } | undefined {
  const promises = metrics["pipeline.dropped"]?.of;
  const stages = STAGES.flatMap((stage) => {
    const rate = metrics[stage.metric];
    return rate ? [{ ...stage, rate }] : [];
  });
  return promises === undefined ? undefined : { promises, stages };
}

export const inFunnel = (metric: string): boolean => STAGES.some((stage) => stage.metric === metric);
