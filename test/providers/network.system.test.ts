import { once } from "node:events";
import type { RequestListener, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { Outage } from "../../agents/errors.js";
import type { Model } from "../../agents/model.js";
import type { Env } from "../../agents/providers/endpoint.js";
import { openModel } from "../../agents/providers/index.js";
import { APIS, close, completion, listen, never, queueOf, request } from "./fixtures.js";
import { eventsFor } from "./streams.js";

const JSON_TYPE = { "content-type": "application/json" };
const MEBIBYTE = Buffer.alloc(2 ** 20, " ");
const BOMB = gzipSync(Buffer.alloc(17 * 2 ** 20));
afterEach(() => vi.useRealTimers());

const CLIENTS = APIS.flatMap((api) => [
  { ...api, client: "the user's fetch", send: ((...args) => fetch(...args)) as typeof fetch },
  { ...api, client: "undici", send: undefined },
]);

describe.each(CLIENTS)("$provider with $client", ({ provider, base, hello, send }) => {
  const modelAt = (origin: string): Promise<Model> =>
    openModel(`${provider}:m`, "drafter", {}, { BATON_DRAFTER_BASE_URL: origin + base }, send);

  async function serve(listener: RequestListener) {
    const { server, origin } = await listen(listener);
    onTestFinished(() => close(server));
    return { server, model: await modelAt(origin) };
  }

  test.each<[string, RequestListener]>([
    ["headers", () => {}],
    ["body", (_, reply) => reply.writeHead(200, JSON_TYPE).write("{")],
  ])("the deadline ends a wait for the %s, and closes the socket", async (what, listener) => {
    const fetched = vi.spyOn(globalThis, "fetch");
    onTestFinished(() => fetched.mockRestore());
    const { server, model } = await serve(listener);
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const call = queueOf({ deadlineMs: 2000 }).call(model, request, () => {});
    const [, reply] = (await once(server, "request")) as [unknown, ServerResponse];
    if (what === "body") await fetched.mock.results[0]?.value;
    const closed = once(reply, "close");
    vi.advanceTimersByTime(2000);
    await expect(call).rejects.toThrow("No answer within 2 s. Raise --timeout");
    await closed;
  });

  test.each<[string, RequestListener]>([
    ["a socket reset before the headers", ({ socket }) => socket.resetAndDestroy()],
    ["a socket closed in the body", (_, reply) => reply.writeHead(200, JSON_TYPE).write("{", () => reply.destroy())],
    ["a 200 of broken JSON", (_, reply) => reply.writeHead(200, JSON_TYPE).end('{"id":')],
  ])("%s is an outage, and the retry is answered", async (_, fault) => {
    const listener = vi.fn<RequestListener>((_, reply) => reply.writeHead(200, JSON_TYPE).end(JSON.stringify(hello)));
    const { model } = await serve(listener.mockImplementationOnce(fault));
    const queue = queueOf({ retry: { attempts: 2, backoffMs: 0, maxRetryAfterMs: 0 } });
    expect((await queue.call(model, request, () => {})).reply.text).toBe("Hello");
    expect(listener).toHaveBeenCalledTimes(2);
  });

  test.each([
    ["text/html", "<html>Sign in</html>"],
    ["text/plain", ""],
    ["application/json", "null"],
    ["application/json", '{"ok":true}'],
  ])("a 200 of %s holding %j points at the URL", async (type, body) => {
    const { model } = await serve((_, reply) => reply.writeHead(200, { "content-type": type }).end(body));
    const call = model(request, never());
    await expect(call).rejects.toThrow(Outage);
    await expect(call).rejects.toThrow("The answer was not this API's. Check BATON_DRAFTER_BASE_URL");
  });

  test("a proxy's error page is an outage that quotes it", async () => {
    const { model } = await serve((_, reply) => reply.writeHead(502).end("Bad gateway"));
    const outage = { name: "Outage", message: expect.stringContaining("502 Bad gateway") };
    await expect(model(request, never())).rejects.toMatchObject(outage);
  });

  test("a 429 keeps its Retry-After", async () => {
    const { model } = await serve((_, reply) => reply.writeHead(429, { ...JSON_TYPE, "retry-after": "7" }).end("{}"));
    await expect(model(request, never())).rejects.toMatchObject({ detail: { rateLimited: true, retryAfterMs: 7000 } });
  });

  test("a redirect is followed with the same body, and the key stays behind", async () => {
    const seen: { body: string; key?: string }[] = [];
    const { server, origin } = await listen(async (asked, reply) => {
      seen.push({ body: await text(asked), key: asked.headers.authorization });
      reply.writeHead(200, JSON_TYPE).end(`\ufeff${JSON.stringify(hello)}`);
    });
    onTestFinished(() => close(server));
    const { model } = await serve(({ url }, reply) => reply.writeHead(308, { location: origin + url }).end());
    expect((await model(request, never())).text).toBe("Hello");
    expect(seen).toEqual([{ body: expect.stringContaining("Bàn giao ca sáng"), key: undefined }]);
  });

  test("a server that closes each socket as it accepts it is an outage", async () => {
    const { server, model } = await serve(() => {});
    server.on("connection", (socket) => socket.destroy());
    await expect(model(request, AbortSignal.timeout(20_000))).rejects.toThrow(/ECONNRESET|EPIPE|other side closed/);
  });

  test("a closed port is an outage that names the cause and the variable", async () => {
    const { server, origin } = await listen();
    const model = await modelAt(origin);
    await close(server);
    const call = model(request, never());
    await expect(call).rejects.toThrow(Outage);
    await expect(call).rejects.toThrow(/ECONNREFUSED.*BATON_DRAFTER_BASE_URL/);
  });

  test.each([
    ["gzip", gzipSync],
    ["br", brotliCompressSync],
  ])("a reply in %s is read", async (encoding, compress) => {
    const { model } = await serve((_, reply) =>
      reply.writeHead(200, { "content-encoding": encoding }).end(compress(JSON.stringify(hello))),
    );
    expect((await model(request, never())).text).toBe("Hello");
  });

  test.each<[string, RequestListener]>([
    ["an endless reply", (_, reply) => reply.on("drain", () => reply.write(MEBIBYTE)).write(MEBIBYTE)],
    [
      "a small reply that unpacks to a huge one",
      (_, reply) => reply.writeHead(200, { "content-encoding": "gzip" }).end(BOMB),
    ],
  ])("%s is an outage at the size limit", async (_, listener) => {
    const { model } = await serve(listener);
    await expect(model(request, never())).rejects.toMatchObject({
      name: "Outage",
      message: expect.stringContaining("over 16 MiB"),
    });
  });

  test("a loop of redirects ends", async () => {
    const { model } = await serve(({ url }, reply) => reply.writeHead(307, { location: url }).end());
    await expect(model(request, never())).rejects.toThrow("over 5 redirects");
  });
});

async function started(listener: RequestListener) {
  const listening = await listen(listener);
  onTestFinished(() => close(listening.server));
  return listening;
}
const says =
  (content: string): RequestListener =>
  (_, reply) =>
    reply.end(JSON.stringify(completion({ message: { content } })));
const call = async (env: Env, signal = never()) => (await openModel("openai:m", "drafter", {}, env))(request, signal);

test("the HTTP client's own time limits do not end a slow call", async () => {
  const before = getGlobalDispatcher();
  setGlobalDispatcher(new Agent({ headersTimeout: 1, bodyTimeout: 1 }));
  onTestFinished(() => setGlobalDispatcher(before));
  const { origin } = await started((_, reply) => {
    setTimeout(() => reply.write(" "), 1600);
    setTimeout(() => reply.end(JSON.stringify(completion())), 3200);
  });
  expect((await call({ OPENAI_BASE_URL: origin })).text).toBe("Hello");
});

test("a call that is given up before it has a connection is never sent", async () => {
  const listener = vi.fn(says("Hello"));
  const { origin } = await started(listener);
  const [stop, model] = [
    new AbortController(),
    await openModel("openai:m", "drafter", {}, { OPENAI_BASE_URL: origin }),
  ];
  const dropped = model(request, stop.signal);
  stop.abort();
  await expect(dropped).rejects.toThrow("aborted");
  await model(request, never());
  expect(listener).toHaveBeenCalledOnce();
});

test("a key in a custom header does not follow a redirect to another server", async () => {
  const listener = vi.fn(says("Hello"));
  const other = await started(listener);
  const { origin } = await started((_, reply) => reply.writeHead(307, { location: other.origin }).end());
  await call({ OPENAI_BASE_URL: origin, OPENAI_CUSTOM_HEADERS: "api-key: made-up-0123" });
  expect(Object.keys(listener.mock.calls[0]?.[0].headers ?? {})).toEqual(expect.arrayContaining(["content-type"]));
  expect(listener.mock.calls[0]?.[0].headers).not.toHaveProperty("api-key");
});

describe.each(APIS)("$provider at its vendor's host", ({ provider, vendor, path, hello }) => {
  /** The calls of this model reach only the listener. */
  async function modelWith(listener: RequestListener) {
    const { origin } = await started(listener);
    const toLoopback: typeof fetch = (url, init) => fetch(origin + new URL(String(url)).pathname, init);
    return openModel(`${provider}:m`, "drafter", {}, { [`${vendor}_API_KEY`]: "dummy" }, toLoopback);
  }
  const SSE = { "content-type": "text/event-stream" };

  test("a long call through a relay that drops idle connections is one streamed request", async () => {
    const listener = vi.fn<RequestListener>(async (asked, reply) => {
      // The relay passes only a call that is never silent.
      if (!JSON.parse(await text(asked)).stream) return asked.socket.destroy();
      reply.writeHead(200, SSE);
      for (const event of eventsFor(path, hello)) await new Promise((sent) => reply.write(`: alive\n\n${event}`, sent));
      reply.end();
    });
    expect((await queueOf().call(await modelWith(listener), request, () => {})).reply.text).toBe("Hello");
    expect(listener).toHaveBeenCalledOnce();
  });

  test("a socket that is reset in a stream is an outage", async () => {
    const begun = eventsFor(path, hello).slice(0, -1).join("");
    const model = await modelWith((_, reply) => reply.writeHead(200, SSE).write(begun, () => reply.destroy()));
    await expect(model(request, never())).rejects.toThrow(Outage);
  });

  test("a stream that is given up gives no reply", async () => {
    const stop = new AbortController();
    const begun = eventsFor(path, hello).slice(0, -1).join("");
    const model = await modelWith((_, reply) =>
      reply.writeHead(200, SSE).write(begun, () => setTimeout(() => stop.abort(), 20)),
    );
    await expect(model(request, stop.signal)).rejects.toThrow("aborted");
  });
});

describe("a proxy", () => {
  test.each([
    ["HTTP_PROXY", "", "proxy"],
    ["http_proxy", "localhost", "proxy"],
    ["HTTP_PROXY", "127.0.0.1:1", "proxy"],
    ["HTTP_PROXY", "localhost, 127.0.0.1", "direct"],
    ["HTTP_PROXY", "*", "direct"],
    ["HTTPS_PROXY", "", "direct"],
  ])("in %s, with NO_PROXY=%j, leaves a plain call to go by %s", async (variable, NO_PROXY, route) => {
    const [target, proxy] = [await started(says("direct")), await started(says("proxy"))];
    expect((await call({ OPENAI_BASE_URL: target.origin, [variable]: proxy.origin, NO_PROXY })).text).toBe(route);
  });

  test("in HTTPS_PROXY is asked for a tunnel, with its own password and without the key", async () => {
    const [target, proxy] = [await started(says("direct")), await started(says("proxy"))];
    const asked = once(proxy.server, "connect").then(([connect, socket]) => {
      socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
      return connect;
    });
    const env = {
      OPENAI_BASE_URL: target.origin.replace("http", "https"),
      HTTPS_PROXY: proxy.origin.replace("//", "//me:word@"),
    };
    await expect(call(env)).rejects.toThrow("Proxy response (502)");
    const { url, headers } = await asked;
    expect([url, headers["proxy-authorization"], headers.authorization]).toEqual([
      new URL(target.origin).host,
      `Basic ${btoa("me:word")}`,
      undefined,
    ]);
  });

  test("that is not an HTTP one is refused before any call", async () => {
    const env = { OPENAI_BASE_URL: "http://127.0.0.1:9", HTTP_PROXY: "socks5://127.0.0.1:9" };
    await expect(openModel("openai:m", "drafter", {}, env)).rejects.toThrow(
      "HTTP_PROXY is not the URL of an HTTP proxy",
    );
  });
});
