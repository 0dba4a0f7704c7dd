import type { Metrics } from "../../record/summary.js";

/** One stage of the way from a promise to its being dropped. */
export interface FunnelStage {
  metric: string;
  label: string;
  /** What its rate is a share of. */
  of: string;
  /** Whether it adds to the dropped promises or takes from them. */
  tone: "bad" | "good";
}

const STAGES: FunnelStage[] = [
  { metric: "pipeline.wrong", label: "drafted wrong", of: "promises", tone: "bad" },
  { metric: "pipeline.caught", label: "caught by the checker", of: "those drafted wrong", tone: "good" },
  { metric: "pipeline.mended", label: "mended in the revision", of: "those drafted wrong", tone: "good" },
  {
    metric: "pipeline.broken",
    label: "broken by a false alarm or the revision",
    of: "those drafted right",
    tone: "bad",
  },
  { metric: "pipeline.dropped", label: "dropped", of: "promises", tone: "bad" },
];

/** The funnel of these figures, if they have one. A stage with nothing to count has no rate. */
export function funnelOf(metrics: Metrics): { promises: number; stages: FunnelStage[] } | undefined {
  const promises = metrics["pipeline.dropped"]?.of;
  return promises === undefined ? undefined : { promises, stages: STAGES };
}

export const inFunnel = (metric: string): boolean => STAGES.some((stage) => stage.metric === metric);
