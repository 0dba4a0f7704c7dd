import { writeWhole } from "../files.js";
import type { ReportData } from "../view/run.js";
import { viewerPage } from "./html.js";

/** False when the viewer is not built, as when the source is run as it stands. The run's other outputs do not need it. */
export function writeReport(file: string, data: ReportData): boolean {
  const page = viewerPage(data);
  if (page) writeWhole(file, page.html);
  return page !== undefined;
}
