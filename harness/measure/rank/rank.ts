import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { InputError } from "../../../agents/errors.js";
import { shellWord } from "../../../agents/shell.js";
import { jsonText, writeWhole } from "../../files.js";
import { HELD_OUT } from "../../scenario/schema.js";
import { rankRuns } from "../compare/ranking.js";
import { spentIn } from "../engine/budget.js";
import { openModels } from "../engine/model-calls.js";
import { loadPrograms } from "../engine/programs.js";
import { FILES, lockRun, parseStored, readManifest, readPins, refuseIfUsed, writePins } from "../record/folder.js";
import { Manifest } from "../record/manifest.js";
import { holdsRanking, RANKING_FILES, type Ranking, RankingPlan } from "../record/ranking.js";
import { readRecord } from "../record/reader.js";
import { writeReport } from "../report/html.js";
import { dryRun, type Estimate, sumOfEstimates } from "../run/dry-run.js";
import { pinModelFiles } from "../run/model-files.js";
import { limitsOf, parseOptions, whyStopped } from "../run/options.js";
import { resumeRun } from "../run/run.js";
import { HandoverMeter } from "../score/spend.js";
import { Tally } from "../score/tally.js";
import { type Pair, pinPairs, RankLimits, RankOptions } from "./pairs.js";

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
  const links = ranking.rows.map(({ dir }) => (existsSync(join(dir, FILES.report)) ? `./${linkTo(dir)}` : ""));
  writeReport(file, { ranking: { ranking, links } });
}

export interface RankResult extends Ranking {
  dir: string;
  /** Why it ended before every pair had. */
  stopped?: string | undefined;
  /** The command that goes on with it. */
  next?: string | undefined;
}

function readPlan(dir: string): RankingPlan {
  const file = join(dir, RANKING_FILES.plan);
  if (!holdsRanking(dir)) throw new InputError(`${dir} holds no ranking (no ${RANKING_FILES.plan}). Name its folder.`);
  return parseStored(RankingPlan, readFileSync(file, "utf8"), () => file);
}

/** Plays the pairs in turn, under one budget. If it stops, it says why and how to go on. */
async function playPairs(
  dirs: readonly string[],
  options: RankLimits,
  command: string,
): Promise<Pick<RankResult, "stopped" | "next">> {
  const spent = dirs.map((dir) => spentIn(dir));
  const warned = new Set<string>();
  const onWarning = (message: string): void => {
    if (!warned.has(message)) options.onWarning?.(message);
    warned.add(message);
  };
  for (const [at, dir] of dirs.entries()) {
    const onProgress = (done: number, total: number): void =>
      options.onProgress?.(at * total + done, dirs.length * total);
    const partOf = { command, spentByOthers: spent.toSpliced(at, 1) };
    const result = await resumeRun(dir, { ...options, onProgress, onWarning }, { partOf });
    // The later pairs may be waiting for this one's drafts, or for the same server.
    if (result.next) return { next: result.next, stopped: whyStopped(result) };
    spent[at] = spentIn(dir);
  }
  return {};
}

/** Goes on with a ranking. Caps that are given replace its own. */
export async function resumeRanking(dir: string, given: RankLimits = {}): Promise<RankResult> {
  const options = parseOptions(RankLimits, given);
  const stored = readPlan(dir);
  const release = lockRun(dir);
  try {
    const plan = { ...stored, limits: limitsOf(options, stored.limits) };
    writeWhole(join(dir, RANKING_FILES.plan), jsonText(plan));
    const dirs = plan.pairs.map((name) => join(dir, name));
    const ending = await playPairs(dirs, { ...options, ...plan.limits }, `baton resume ${shellWord(dir)}`);
    const ranking = rankFolders(dirs);
    writeWhole(join(dir, RANKING_FILES.result), jsonText(ranking));
    writeRankingPage(join(dir, RANKING_FILES.page), ranking);
    return { ...ranking, dir, ...ending };
  } finally {
    release();
  }
}

const inputsOf = ({ roles, scenarios, repeat }: Manifest): string =>
  JSON.stringify([Manifest.shape.roles.parse(roles), scenarios, repeat]);

function requireSamePairs(dir: string, pairs: readonly Pair[]): void {
  const stored = readPlan(dir).pairs.map((name) => inputsOf(readManifest(join(dir, name))));
  if (String(stored) === String(pairs.map(({ pins }) => inputsOf(pins.manifest)))) return;
  throw new InputError(`${dir} holds another ranking, and Baton never overwrites one. Choose another --out.`);
}

/** Runs the pipeline track for each pair of a drafter and a checker. The same call again goes on where it stopped. */
export async function rank(given: RankOptions = {}): Promise<RankResult> {
  const options = parseOptions(RankOptions, given);
  const { dir, pairs } = await pinPairs(options);
  for (const { pins } of pairs) await pinModelFiles(pins.manifest, options);
  if (holdsRanking(dir)) requireSamePairs(dir, pairs);
  else {
    // A fault in the last pair's prompt or key should not wait until the others have been paid for.
    for (const { name, pins } of pairs) {
      for (const folder of [dir, join(dir, name)]) refuseIfUsed(folder);
      await loadPrograms(pins);
      await (await openModels(pins.manifest.roles, options, limitsOf(options))).close();
    }
    mkdirSync(dir, { recursive: true });
    for (const { name, pins } of pairs) writePins(join(dir, name), pins);
    const plan: RankingPlan = { format: 1, pairs: pairs.map(({ name }) => name), limits: limitsOf(options) };
    writeWhole(join(dir, RANKING_FILES.plan), jsonText(plan));
  }
  return resumeRanking(dir, RankLimits.strip().parse(options));
}

/** What a ranking would ask for. Shared drafts count once. */
export async function estimateRanking(given: RankOptions): Promise<Estimate> {
  const { pairs } = await pinPairs(parseOptions(RankOptions, given));
  const estimates: Estimate[] = [];
  for (const { pins } of pairs) estimates.push(await dryRun(pins));
  return sumOfEstimates(estimates);
}
