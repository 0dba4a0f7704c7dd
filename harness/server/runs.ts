import { Hono } from "hono";
import { z } from "zod";
import { readManifest } from "../record/folder.js";
import { writersOf } from "../record/lock.js";
import { comparisonViewOf } from "../report/data/comparison.js";
import { withWholeRequests } from "../report/data/detail.js";
import { FILTERS, pageOf, STATES } from "../report/data/rows.js";
import type { ServedRun } from "../report/data/run.js";
import { compare } from "../run/compare-folders.js";
import { replay } from "../run/replay.js";
import { requireMetric } from "../score/metrics.js";
import { bundleOf, folderNameOf } from "./bundle.js";
import { ApiError, parseRequest } from "./errors.js";
import type { RunList } from "./run-list.js";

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

  routes.get("/runs", (context) => context.json({ runs: runs.list() }));

  routes.get("/runs/:id", async (context) => {
    const id = context.req.param("id");
    // Asked first, so that a run said to be over has been read to its end.
    const running = writersOf(runs.dirOf(id)).length > 0;
    const run = await runs.open(id);
    const served = runs.baselineOf(run.dir, run.pins.manifest.gate);
    // A baseline that was recorded again is not the one that gave the run its verdict.
    const judgedBy = run.view().summary.comparison?.base.run;
    const baseline = served && judgedBy && readManifest(runs.dirOf(served)).run !== judgedBy ? undefined : served;
    return context.json({ id, running, seq: run.position.seq, baseline, ...run.view() } satisfies ServedRun);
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
    const [before, after] = [await runs.open(base), await runs.open(candidate)];
    return context.json(comparisonViewOf(await compare(before.dir, after.dir, options), before, after));
  });

  return routes;
}
