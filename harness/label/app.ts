import type { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { z } from "zod";
import { MAX_FILE_BYTES, TOO_LARGE } from "../files.js";
import { API, guardedApp } from "../server/app.js";
import { ApiError, bodyOf } from "../server/errors.js";
import { pageRoutes } from "../server/page.js";
import { Entry } from "./check.js";
import type { LabelSession } from "./session.js";

const Revised = z.object({ revision: z.string() });
const LABEL = `${API}/labels/:id`;

const tooLarge = (): never => {
  throw new ApiError(413, "too_large", `The request is ${TOO_LARGE}.`);
};

/** The page and its routes, behind the viewer's guards. A route that writes answers with the new queue. */
export function labelApp(session: LabelSession, token?: string): Hono {
  return guardedApp({ token })
    .use(bodyLimit({ maxSize: MAX_FILE_BYTES, onError: tooLarge }))
    .get(`${API}/labels`, (context) => context.json(session.queue()))
    .get(LABEL, async (context) => context.json(await session.view(context.req.param("id"))))
    .post(`${LABEL}/check`, async (context) =>
      context.json(await session.check(context.req.param("id"), await bodyOf(context, Entry))),
    )
    .put(LABEL, async (context) => {
      const { revision, ...entry } = await bodyOf(context, Entry.extend(Revised.shape));
      await session.confirm(context.req.param("id"), revision, entry);
      return context.json(session.queue());
    })
    .delete(LABEL, async (context) => {
      session.drop(context.req.param("id"), (await bodyOf(context, Revised)).revision);
      return context.json(session.queue());
    })
    .route("/", pageRoutes("/", "label"));
}
