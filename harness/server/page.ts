import { Hono } from "hono";
import { NOT_BUILT, viewerPage } from "../report/html.js";
import { ApiError } from "./errors.js";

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
