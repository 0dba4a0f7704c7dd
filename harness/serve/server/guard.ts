import { createHash, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Context, Hono, MiddlewareHandler } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { z } from "zod";
import { InputError } from "../../../agents/errors.js";

/** Throw it from any route. The answer is `{ "error": { "code", "message" } }`. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  constructor(
    readonly status: ContentfulStatusCode,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function errorResponse(context: Context, { status, code, message }: ApiError): Response {
  return context.json({ error: { code, message } }, status, status === 401 ? { "WWW-Authenticate": "Bearer" } : {});
}

/** Parses a request's query or body. */
export function parseRequest<T>(schema: z.ZodType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join(".")}: ${message}` : message,
  );
  throw new ApiError(400, "bad_request", problems.join("; "));
}

/** Parses a request's JSON body. None counts as `{}`. */
export async function bodyOf<T>({ req }: Context, schema: z.ZodType<T>): Promise<T> {
  const value = (await req.text()) === "" ? {} : await req.json().catch(() => undefined);
  if (value === undefined) throw new ApiError(400, "bad_request", "The body is not JSON.");
  return parseRequest(schema, value);
}

function isLoopback(host: string): boolean {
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

const DEFAULT_PORT = 4780;

export interface ListenOptions {
  host?: string | undefined;
  /** 0 takes any free one. */
  port?: number | undefined;
  /** The one that the app was made with. */
  token?: string | undefined;
}

export async function listen(
  app: Hono,
  { host = "127.0.0.1", port = DEFAULT_PORT, token }: ListenOptions = {},
): Promise<{ server: Server; url: string }> {
  if (!token && !isLoopback(host)) {
    throw new InputError(
      `Other machines could reach "${host}", so it needs a token. Set BATON_TOKEN, or leave out --host.`,
    );
  }
  if (port > 65_535) throw new InputError(`There is no port ${port}. Choose one up to 65535.`);
  // Other code may share this process, so the global Request and Response are left as they are.
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  const address = host.replace(/^\[(.*)\]$/, "$1");
  try {
    await once(server.listen(port, address), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? "is in use" : `cannot be opened (${code})`;
    throw new InputError(
      `Port ${port} on ${host} ${cause}. Choose another with --port, or any free one with --port 0.`,
    );
  }
  const name = { "0.0.0.0": "127.0.0.1", "::": "[::1]" }[address] ?? (address.includes(":") ? `[${address}]` : address);
  return { server, url: `http://${name}:${(server.address() as AddressInfo).port}` };
}
