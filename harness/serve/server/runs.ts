import { existsSync } from "node:fs";
import { join } from "node:path";
import { pipeline, Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { Hono } from "hono";
import { packTar } from "modern-tar/fs";
import { z } from "zod";
import { FILES, readManifest, writersOf } from "../../measure/record/folder.js";
import { comparisonViewOf } from "../../measure/report/data/comparison.js";
import { withWholeRequests } from "../../measure/report/data/detail.js";
import { FILTERS, pageOf, STATES } from "../../measure/report/data/rows.js";
import type { ComparisonView, ServedRun } from "../../measure/report/data/run.js";
import { compare, replay } from "../../measure/run/replay.js";
import { requireMetric } from "../../measure/score/metrics.js";
import { ApiError, parseRequest } from "./guard.js";
import type { RunList } from "./run-list.js";

/** The server's own user and modes are no client's business. */
const NOBODYS = { uid: 0, gid: 0, mode: 0o644 };

/** A name that is safe in a header and in any file system. */
const folderNameOf = (id: string): string =>
  id
    .replace(/[^\w.-]+/g, "-")
    .slice(-64)
    .replace(/^[.-]+/, "") || "run";

/** A run's own files, and no others from its folder, as a .tar.gz of one folder. */
function bundleOf(dir: string, folder: string): ReadableStream {
  // A running record is cut at its present size. Its readers leave out a last line that has no end.
  const archive = packTar(
    Object.values(FILES)
      .filter((name) => existsSync(join(dir, name)))
      .map((name) => ({ type: "file", source: join(dir, name), target: `${folder}/${name}`, ...NOBODYS })),
  );
  // A failure destroys the gzip stream, which breaks off the download.
  return Readable.toWeb(pipeline(archive, createGzip(), () => {})) as ReadableStream;
}

const MAX_PAGE = 1000;

const TrialsQuery = z.strictObject({
  ...Object.fromEntries(FILTERS.map((filter) => [filter, z.string().optional()])),
  state: z.enum(STATES).optional(),
  offset: z.coerce.number().int().min(0).optional(),
  limit: z.coerce.number().int().min(1).max(MAX_PAGE).optional(),
});

const CompareQuery = z.strictObject({
  base: z.string(),
  candidate: z.string(),
  metric: z.string().optional(),
  margin: z.coerce.number().positive().max(1).optional(),
  allowUndetermined: z.stringbool().optional(),
});

/** Recorded runs. Ids go in a path as one URL-encoded segment. Nothing here writes, or calls a model. */
export function runRoutes(runs: RunList): Hono {
  const routes = new Hono();

  routes.get("/runs", async (context) => context.json({ runs: await runs.list() }));

  const isRunning = (id: string): boolean => writersOf(runs.dirOf(id)).length > 0;
  const served = async (id: string): Promise<ServedRun> => {
    // Asked first, so that a run said to be over has been read to its end.
    const running = isRunning(id);
    const run = await runs.open(id);
    const view = run.view(running);
    const [seq, progress, folder] = [run.position.seq, run.progress(), runs.folderOf(run.dir)];
    const summary = await runs.judged(run.dir, view);
    const baseline = runs.baselineOf(run.dir, view);
    return { id, running, seq, progress, folder, baseline, ...view, summary, verdict: summary.outcome.cause };
  };

  routes.get("/runs/:id", async (context) => context.json(await served(context.req.param("id"))));

  routes.get("/runs/:id/comparison", async (context) => {
    const { id, baseline, summary } = await served(context.req.param("id"));
    if (!summary.comparison) throw new ApiError(404, "no_comparison", "This run has no verdict against a baseline.");
    const base = baseline === undefined ? undefined : await runs.open(baseline).catch(() => undefined);
    const view = comparisonViewOf(summary.comparison, base, await runs.open(id));
    return context.json({ ...view, ids: { base: baseline, candidate: id } } satisfies ComparisonView);
  });

  routes.get("/runs/:id/trials", async (context) => {
    const query = parseRequest(TrialsQuery, context.req.query());
    return context.json(pageOf((await runs.open(context.req.param("id"))).rows(), query));
  });

  routes.get("/runs/:id/trials/:trial", async (context) => {
    const { id, trial } = context.req.param();
    const details = withWholeRequests((await runs.open(id)).details([trial]));
    if (details.trials.length === 0) throw new ApiError(404, "no_such_trial", "The run's record has no such trial.");
    return context.json(details);
  });

  routes.get("/runs/:id/replay", async (context) => {
    const { dir: _, next: __, ...result } = await replay(runs.dirOf(context.req.param("id")));
    return context.json(result);
  });

  routes.get("/runs/:id/bundle", (context) => {
    const id = context.req.param("id");
    const [dir, folder] = [runs.dirOf(id), folderNameOf(id)];
    readManifest(dir);
    const headers = {
      "Content-Type": "application/gzip",
      "Content-Disposition": `attachment; filename="${folder}.tar.gz"`,
    };
    // Nobody reads the body of a HEAD, so its file would stay open.
    return new Response(context.req.method === "HEAD" ? null : bundleOf(dir, folder), { headers });
  });

  routes.get("/compare", async (context) => {
    const { base, candidate, ...options } = parseRequest(CompareQuery, context.req.query());
    try {
      if (options.metric !== undefined) requireMetric(options.metric);
    } catch (error) {
      throw new ApiError(400, "bad_request", (error as Error).message);
    }
    const running = [base, candidate].filter(isRunning);
    const [before, after] = [await runs.open(base), await runs.open(candidate)];
    const view = comparisonViewOf(await compare(before.dir, after.dir, options), before, after);
    const line = `No verdict yet: ${running.join(" and ")} ${running.length > 1 ? "are" : "is"} still running. These figures are of the scenarios that have ended.`;
    const pending = running.length > 0 ? { running: true, line } : {};
    return context.json({ ...view, ids: { base, candidate }, ...pending } satisfies ComparisonView);
  });

  return routes;
}
