import { promisify } from "node:util";
import { brotliDecompress, unzip } from "node:zlib";
import { ProxyAgent, request } from "undici";
import type { Endpoint } from "./endpoint.js";
import { proxyFor } from "./proxy.js";

const MAX_REPLY_MIB = 16;
const MAX_REPLY_BYTES = MAX_REPLY_MIB * 2 ** 20;
const TOO_LARGE = `the reply is over ${MAX_REPLY_MIB} MiB`;
const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 307, 308];
const JSON_HEADERS = { accept: "application/json", "content-type": "application/json", "user-agent": "baton" };
const UTF8 = new TextDecoder();
const DECOMPRESSORS = new Map([
  ["gzip", promisify(unzip)],
  ["deflate", promisify(unzip)],
  ["br", promisify(brotliDecompress)],
]);

export interface HttpReply {
  status: number;
  /** The names are in lower case. */
  headers: Record<string, string | string[] | undefined>;
  text: string;
}

interface Post {
  headers: Record<string, string>;
  body: string;
  signal: AbortSignal;
}

/** Each proxy has one pool of connections. */
const proxyAgents = new Map<string, ProxyAgent>();

function agentFor(uri: string): ProxyAgent {
  // Many proxies open tunnels to port 443 only, so plain HTTP is forwarded instead.
  const agent = proxyAgents.get(uri) ?? new ProxyAgent({ uri, proxyTunnel: false });
  proxyAgents.set(uri, agent);
  return agent;
}

async function readLimited(body: AsyncIterable<Uint8Array> | null): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_REPLY_BYTES) throw new Error(TOO_LARGE);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function decompress(bytes: Buffer, encoding: string): Promise<Buffer> {
  const decompressor = DECOMPRESSORS.get(encoding.toLowerCase());
  if (!decompressor || bytes.length === 0) return bytes;
  return decompressor(bytes, { maxOutputLength: MAX_REPLY_BYTES }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "ERR_BUFFER_TOO_LARGE" ? new Error(TOO_LARGE) : error;
  });
}

async function postOnce(url: URL, { headers, body, signal }: Post, { fetch, env }: Endpoint): Promise<HttpReply> {
  if (fetch) {
    const reply = await fetch(url.href, {
      method: "POST",
      headers: new Headers(headers),
      body,
      signal,
      redirect: "manual",
    });
    const text = UTF8.decode(await readLimited(reply.body));
    return { status: reply.status, headers: Object.fromEntries(reply.headers), text };
  }
  const proxy = proxyFor(url, env);
  const reply = await request(url, {
    method: "POST",
    headers: { ...headers, "accept-encoding": "gzip, br" },
    body,
    signal,
    dispatcher: proxy ? agentFor(proxy) : undefined,
    // The caller's deadline is the only one, since a slow model can be silent for over five minutes.
    headersTimeout: 0,
    bodyTimeout: 0,
  });
  const bytes = await decompress(await readLimited(reply.body), String(reply.headers["content-encoding"]));
  return { status: reply.statusCode, headers: reply.headers, text: UTF8.decode(bytes) };
}

/** Posts JSON, with undici or the user's `fetch`, and reads the whole reply. */
export async function postJson(url: URL, json: object, endpoint: Endpoint, signal: AbortSignal): Promise<HttpReply> {
  const body = JSON.stringify(json);
  let target = url;
  for (let redirects = 0; ; redirects++) {
    // undici's own redirects would carry a key in a custom header to another server.
    const headers = target.origin === url.origin ? { ...JSON_HEADERS, ...endpoint.headers } : JSON_HEADERS;
    const reply = await postOnce(target, { headers, body, signal }, endpoint);
    const { location } = reply.headers;
    if (!REDIRECTS.includes(reply.status) || typeof location !== "string") return reply;
    if (redirects === MAX_REDIRECTS) throw new Error(`over ${MAX_REDIRECTS} redirects`);
    target = new URL(location, target);
  }
}
