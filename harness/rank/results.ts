import { dirname, join, relative, sep } from "node:path";
import { rankRuns } from "../compare/ranking.js";
import { FILES, readPins } from "../record/folder.js";
import type { Ranking } from "../record/ranking.js";
import { readRecord } from "../record/reader.js";
import { writeReport } from "../report/html.js";
import { HELD_OUT } from "../scenario/schema.js";
import { HandoverMeter } from "../score/handover-spend.js";
import { Tally } from "../score/tally.js";

const POOLED = `These figures pool the held-out scenarios with those that prompts and "rules" were tuned on. Add --tag ${HELD_OUT} for the first alone.`;

/** Ranks runs of the pipeline track that exist. Each is named by its folder. */
export function rankFolders(dirs: readonly string[]): Ranking {
  const runs = [...new Set(dirs)].map((dir) => {
    const pins = readPins(dir);
    const [tally, meter] = [new Tally(pins), new HandoverMeter(pins.manifest.roles)];
    readRecord(dir, [tally, meter]);
    return { dir, tally, handover: meter.read() };
  });
  const ranking = rankRuns(runs);
  const held = new Set(runs[0]?.tally.pins.scenarios.map(({ scenario }) => scenario.tags.includes(HELD_OUT)));
  return held.size > 1 ? { ...ranking, warnings: [...ranking.warnings, POOLED] } : ranking;
}

/** Writes the ranking's page, with a link from each row to its run's report. */
export function writeRankingPage(file: string, ranking: Ranking): void {
  const linkTo = (dir: string): string =>
    relative(dirname(file), join(dir, FILES.report)).split(sep).map(encodeURIComponent).join("/");
  writeReport(file, { ranking: { ranking, links: ranking.rows.map(({ dir }) => `./${linkTo(dir)}`) } });
}
