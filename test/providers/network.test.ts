import { once } from "node:events";
import type { RequestListener, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { type Model, Outage } from "../../agents/model.js";
import { leanFetch } from "../../agents/providers/http.js";
import { openModel } from "../../agents/providers/index.js";
import { APIS, close, laneOf, listen, never, request } from "./fixtures.js";

const JSON_TYPE = { "content-type": "application/json" };
afterEach(() => vi.useRealTimers());

const CLIENTS = APIS.flatMap((api) => [
  { ...api, client: "the global fetch", send: ((...args) => fetch(...args)) as typeof fetch },
  { ...api, client: "the lean one", send: leanFetch },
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
    const call = laneOf({ deadlineMs: 2000 }).call(model, request, () => {});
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
    const lane = laneOf({ retry: { attempts: 2, backoffMs: 0, maxRetryAfterMs: 0 } });
    expect((await lane.call(model, request, () => {})).reply.text).toBe("Hello");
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

  test("Node's own five-minute limits are lifted", async () => {
    const { model } = await serve((_, reply) => reply.writeHead(200, JSON_TYPE).end(JSON.stringify(hello)));
    await model(request, never());
    const dispatch = vi.spyOn(Reflect.get(globalThis, Symbol.for("undici.globalDispatcher.1")), "dispatch");
    onTestFinished(() => dispatch.mockRestore());
    await model(request, never());
    expect(dispatch.mock.calls[0]?.[0]).toMatchObject({ headersTimeout: 0, bodyTimeout: 0 });
  });
});

test("a call that is given up before it has a connection is never sent", async () => {
  const listener = vi.fn<RequestListener>((_, reply) => reply.end());
  const { server, origin } = await listen(listener);
  onTestFinished(() => close(server));
  const [stop, init] = [new AbortController(), { headers: new Headers(), body: "{}" }];
  const call = leanFetch(`${origin}/dropped`, { ...init, signal: stop.signal });
  stop.abort();
  await expect(call).rejects.toThrow("aborted");
  await leanFetch(`${origin}/kept`, init);
  expect(listener.mock.calls.map(([{ url }]) => url)).toEqual(["/kept"]);
});
