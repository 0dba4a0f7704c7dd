import type { CurveAxis, CurveMeasure, Curves } from "../../record/summary.js";

// The terminal and the viewer both take their words from here.

export const CURVES_TITLE = "Where accuracy falls";
export const CURVES_NOTE = "Generated chat is narrower than a team's own, so figures on yours may be lower.";

export const AXIS_NAMES: Record<CurveAxis, string> = {
  size: "messages in the shift",
  back: "messages since the fact",
  changes: "times the fact changed",
};

export const MEASURE_NAMES: Record<CurveMeasure, string> = {
  facts_right: "drafter: facts right",
  flagged: "checker: faults flagged",
  false_alarm: "checker: false alarms",
};

/** The axes that have any point, in the order to show them. */
export const axesIn = (curves: Curves): CurveAxis[] =>
  (Object.keys(AXIS_NAMES) as CurveAxis[]).filter((axis) => curves[axis].length > 0);

export const measuresIn = (curves: Curves): CurveMeasure[] =>
  (Object.keys(MEASURE_NAMES) as CurveMeasure[]).filter((measure) => curves.back.some((point) => point[measure]));
