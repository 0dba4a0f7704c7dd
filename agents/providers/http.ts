import { Agent, type Dispatcher, ProxyAgent, fetch as undiciFetch } from "undici";
import { type Env, type Fetch, proxyFor } from "./endpoint.js";

const MAX_REPLY_MIB = 16;
const MAX_BYTES = MAX_REPLY_MIB * 2 ** 20;
const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 307, 308];
/** The only headers that follow a redirect to another server. Any other may hold a key. */
const HARMLESS = ["accept", "content-type", "range", "user-agent"];
/** The caller's deadline is the only one, since a slow model can be silent for over five minutes. */
const PATIENT = { headersTimeout: 0, bodyTimeout: 0 };

/** One pool of connections for each proxy, and one for direct calls. */
const pools = new Map<string | undefined, Dispatcher>();

function poolFor(uri: string | undefined): Dispatcher {
  // Many proxies open tunnels to port 443 only, so plain HTTP is forwarded instead.
  const pool = pools.get(uri) ?? (uri ? new ProxyAgent({ uri, proxyTunnel: false, ...PATIENT }) : new Agent(PATIENT));
  pools.set(uri, pool);
  return pool;
}

/** A `fetch` that goes through the environment's proxies, or through the user's own, and keeps keys at their server. */
export function fetchWith(env: Env, own?: Fetch): Fetch {
  // Node's own fetch cannot take this package's pools.
  const send = (url: URL, init: object): Promise<Response> =>
    own?.(url.href, init) ??
    (undiciFetch as unknown as Fetch)(url, { dispatcher: poolFor(proxyFor(url, env)), ...init } as object);
  return async (input, init = {}) => {
    const first = new URL(String(input));
    const harmless = (): Headers =>
      new Headers([...new Headers(init.headers)].filter(([name]) => HARMLESS.includes(name)));
    for (let [url, redirects] = [first, 0]; redirects <= MAX_REDIRECTS; redirects++) {
      const headers = url.origin === first.origin ? init.headers : harmless();
      const reply = await send(url, Object.assign({}, init, { headers, redirect: "manual" }));
      const location = reply.headers.get("location");
      if (!REDIRECTS.includes(reply.status) || !location || init.redirect === "manual") return reply;
      void reply.body?.cancel();
      url = new URL(location, url);
    }
    throw new Error(`over ${MAX_REDIRECTS} redirects`);
  };
}

/** Counts a reply after it is decompressed, so that a small one cannot unpack to a huge one. */
export function withSizeLimit(fetch: Fetch): Fetch {
  return async (input, init) => {
    const reply = await fetch(input, init);
    const { headers } = reply;
    // A plain reply cannot outgrow the length that it declares.
    if (!headers.has("content-encoding") && Number(headers.get("content-length") ?? Infinity) <= MAX_BYTES)
      return reply;
    let bytes = 0;
    const counter = new TransformStream<Uint8Array>({
      transform(chunk, controller) {
        bytes += chunk.length;
        if (bytes > MAX_BYTES) throw new Error(`the reply is over ${MAX_REPLY_MIB} MiB`);
        controller.enqueue(chunk);
      },
    });
    return reply.body ? new Response(reply.body.pipeThrough(counter), reply) : reply;
  };
}

/** What lies behind "fetch failed" or "Connection error", such as ECONNREFUSED. */
export function networkCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return (cause instanceof Error && networkCause(cause)) || error.message;
}
