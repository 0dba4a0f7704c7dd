import { statSync } from "node:fs";
import { join } from "node:path";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { InputError } from "../../../agents/errors.js";
import { FILES, readManifest } from "../../measure/record/folder.js";
import { NOT_BUILT, viewerPage } from "../../measure/report/html.js";
import { printable } from "../../measure/report/text/pieces.js";
import { ApiError, errorResponse, sameSite, tokenRequired } from "./guard.js";
import { RunList } from "./run-list.js";
import { runRoutes } from "./runs.js";

/** The viewer. Its views are in the address's fragment, so one page serves them all. Other pages go by their name. */
export function pageRoutes(
  path: "/" | "/room" = "/",
  name: "served" | "label" | "room" = "served",
  language = "en",
): Hono {
  return new Hono().get(path, (context) => {
    const page = viewerPage(undefined, name, language);
    if (!page) throw new ApiError(503, "viewer_not_built", NOT_BUILT);
    return context.html(page.html, 200, { "Content-Security-Policy": `${page.policy}; frame-ancestors 'none'` });
  });
}

export const API = "/api/v1";

export interface AppOptions {
  /** The folder that holds the runs. */
  root: string;
  routineRuns?: string | undefined;
  token?: string | undefined;
  /** Routes that check credentials of their own, and so need no token. */
  open?: Hono;
}

const HEADERS = {
  "Cache-Control": "no-store",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

/** Routes added to the app later, as by `app.route(API, routes)`, are behind the same guards and share its errors. */
export function guardedApp({ token, open }: Omit<AppOptions, "root">, shown = (message: string) => message): Hono {
  const app = new Hono();
  app.use(async (context, next) => {
    await next();
    for (const [name, value] of Object.entries(HEADERS)) context.res.headers.set(name, value);
  });
  app.use(sameSite(token));
  app.get("/healthz", (context) => context.json({ ok: true }));
  if (open) app.route("/", open);
  app.use(tokenRequired(token));

  app.notFound((context) => errorResponse(context, new ApiError(404, "not_found", "There is no such route.")));
  app.onError((error, context) => {
    if (error instanceof ApiError) return errorResponse(context, error);
    if (error instanceof HTTPException)
      return errorResponse(context, new ApiError(error.status, "bad_request", error.message));
    if (error instanceof InputError) {
      return errorResponse(context, new ApiError(422, "bad_input", shown(error.message)));
    }
    console.error(printable(String(error.stack ?? error)));
    return errorResponse(context, new ApiError(500, "internal", "The server failed. Its log has the cause."));
  });
  return app;
}

/** A live room makes its record its owner's alone, and a server with no token answers every user of the machine. */
function holdsPrivateChat(dir: string): boolean {
  return (statSync(join(dir, FILES.manifest)).mode & 0o004) === 0 && readManifest(dir).tracks.includes("live");
}

export function createApp(options: AppOptions): Hono {
  const runs = new RunList(options.root, options.routineRuns);
  return guardedApp(options, (message) => runs.withoutRoot(message))
    .use(`${API}/runs/:id/*`, (context, next) => {
      if (options.token || !holdsPrivateChat(runs.dirOf(context.req.param("id")))) return next();
      throw new ApiError(
        403,
        "private_run",
        "This is a live room's chat. Open its report.html, or serve it with BATON_TOKEN set.",
      );
    })
    .route(API, runRoutes(runs))
    .route("/", pageRoutes());
}
