import { createHash, timingSafeEqual } from "node:crypto";
import type { Context, MiddlewareHandler } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { ApiError } from "./errors.js";

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

function urlOf(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

const hostOf = ({ req }: Context): URL | undefined => urlOf(`http://${req.header("host") ?? new URL(req.url).host}`);

/**
 * Keeps other sites out. Without a token the Host must be a loopback name, or a site could point its own name at this
 * machine (DNS rebinding). With one, any name will do, since that site would not have the token.
 */
export function sameSite(token: string | undefined): MiddlewareHandler {
  return (context, next) => {
    const host = hostOf(context);
    if (!host || (!token && !isLoopback(host.hostname))) {
      throw new ApiError(403, "bad_host", "Use 127.0.0.1 or localhost. Any other name needs a server with a token.");
    }
    const { req } = context;
    const origin = req.header("origin");
    // A browser sends no Origin when another site embeds an address, but says so here. Following a link is harmless.
    const foreign = /^(cross|same)-site$/.test(req.header("sec-fetch-site") ?? "");
    const link = req.method === "GET" && req.header("sec-fetch-dest") === "document";
    if ((origin !== undefined && urlOf(origin)?.host !== host.host) || (foreign && !link)) {
      throw new ApiError(403, "bad_origin", "Pages of other sites may not call this server.");
    }
    return next();
  };
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
const same = (given: string | undefined, wanted: string): boolean =>
  given !== undefined && timingSafeEqual(digest(given), digest(wanted));

/** Asks for the token, as a bearer or a cookie. A browser gets the cookie by opening any page with `?token=`. */
export function tokenRequired(token: string | undefined): MiddlewareHandler {
  if (!token) return (_, next) => next();
  const pass = digest(`cookie ${token}`).toString("hex");
  return async (context, next) => {
    const { req } = context;
    // Cookies ignore ports, and two servers on one host must not sign each other out.
    const cookie = `baton-${hostOf(context)?.port}`;
    if (req.method === "GET" && same(req.query("token"), token)) {
      setCookie(context, cookie, pass, { httpOnly: true, sameSite: "Lax", path: "/" });
      const url = new URL(req.url);
      url.searchParams.delete("token");
      return context.redirect(url.pathname.replace(/^\/+/, "/") + url.search, 303);
    }
    const bearer = /^Bearer (.+)$/i.exec(req.header("authorization") ?? "")?.[1];
    if (same(bearer, token) || same(getCookie(context, cookie), pass)) return next();
    throw new ApiError(401, "unauthorized", "Send Authorization: Bearer TOKEN or, in a browser, open /?token=TOKEN.");
  };
}
