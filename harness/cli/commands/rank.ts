import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Command, Option } from "commander";
import { InputError } from "../../../agents/errors.js";
import { Role } from "../../../agents/model.js";
import { jsonText } from "../../files.js";
import { RankLimits, RankOptions } from "../../measure/rank/pairs.js";
import {
  estimateRanking,
  type RankResult,
  rank,
  rankFolders,
  resumeRanking,
  writeRankingPage,
} from "../../measure/rank/rank.js";
import { RANKING_FILES, type Ranking } from "../../measure/record/ranking.js";
import { toTerminal } from "../../measure/report/text/pieces.js";
import { rankingCsv, rankingPieces } from "../../measure/report/text/ranking.js";
import { parseOptions } from "../../measure/run/options.js";
import { withDefaults } from "../defaults.js";
import { named, withHelpAll, withLimits, withModels } from "../flags.js";
import { showEstimate } from "../show.js";
import { endWith, io, tell, warn } from "../terminal.js";
import { renamedIn, watching } from "../watch.js";
import { withTrials } from "./run.js";

interface RankFlags extends Record<string, unknown> {
  json?: boolean;
  csv?: boolean;
  runs?: string[];
  report?: string;
}

function showRanking(ranking: Ranking & Partial<RankResult>, { json, csv, report }: RankFlags): void {
  io().stdout.write(json ? jsonText(ranking) : csv ? rankingCsv(ranking) : toTerminal(rankingPieces(ranking)));
  endWith(ranking.status);
  if (report !== undefined) {
    mkdirSync(dirname(report), { recursive: true });
    writeRankingPage(report, ranking);
  }
  const page = report ?? (ranking.dir && join(ranking.dir, RANKING_FILES.page));
  if (csv) ranking.warnings.forEach(warn);
  if (page && !json) tell(`Page: ${page}`);
  if (ranking.next) tell(`No verdict. ${ranking.stopped}`, `Nothing is lost. Go on with: ${ranking.next}`);
}

async function rankCommand(typedPaths: string[], typed: RankFlags): Promise<void> {
  const [paths, flags] = typed.runs ? [typedPaths, typed] : await withDefaults("rank", typedPaths, typed);
  if (flags.report !== undefined && !/\.html?$/i.test(flags.report)) {
    throw new InputError("--report takes the name of a page, like ranking.html.");
  }
  if (flags.runs) {
    const other = paths[0] ?? Object.keys(flags).find((name) => !["runs", "json", "csv", "report"].includes(name));
    if (other) throw new InputError(`--runs ranks runs that exist, so it takes no ${other}. Leave one of the two out.`);
    return showRanking(rankFolders(flags.runs), flags);
  }
  const ofRoles = Role.options.flatMap((role) => [
    [`${role}s`, flags[role]],
    [`${role}Prompts`, flags[`${role}Prompt`]],
    [`${role}Strategies`, flags[`${role}Strategy`]],
    [`${role}Prices`, flags[`${role}Price`]],
  ]);
  const given = { ...flags, ...Object.fromEntries(ofRoles), ...renamedIn(paths, flags) };
  const options = parseOptions(RankOptions.strip(), given);
  if (flags.dryRun) return showEstimate(await estimateRanking(options), flags);
  showRanking(await watching(undefined, Boolean(flags.json), (watch) => rank({ ...options, ...watch })), flags);
}

export async function resumeRankingCommand(dir: string, flags: RankFlags): Promise<void> {
  const limits = parseOptions(RankLimits.strip(), flags);
  const work = (watch: RankLimits): Promise<RankResult> => resumeRanking(dir, { ...limits, ...watch });
  showRanking(await watching(undefined, Boolean(flags.json), work), flags);
}

export function declare(program: Command): void {
  const example = "rank --tag test --drafter openai:small --drafter openai:large --checker openai:small";
  const ranking = named(program, "rank", example);
  withHelpAll(
    withLimits(withModels(withTrials(ranking).option("--runs <dirs...>", "rank these runs, and play none"), true))
      .optionsGroup("Output:")
      .option("--json", "print one JSON object")
      .addOption(new Option("--csv", "print the table as CSV").conflicts("json"))
      .option("--report <file>", "write the ranking's page here")
      .option("--out <dir>", "the folder for the pairs' runs (default: transcripts/<run id>)"),
  ).action(rankCommand);
}
