import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { Hono } from "hono";
import { expect, onTestFinished, test, vi } from "vitest";
import { createApp } from "../../harness/serve/server/app.js";
import { listen } from "../../harness/serve/server/guard.js";
import { baton, folder } from "../support.js";
import { serve } from "./fixtures.js";

const TOKEN = "made-up-token";

async function start(token?: string, app = createApp({ root: folder(), token })) {
  const { server, url } = await listen(app, { port: 0, token });
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, url };
}

/** Unlike fetch, this sends whatever Host it is given. The socket always goes to `url`. */
async function ask(url: string, path: string, headers: Record<string, string> = {}, method = "GET") {
  const [response] = (await once(request(url + path, { method, headers }).end(), "response")) as [IncomingMessage];
  const body = await text(response);
  const code = body.startsWith("{") ? JSON.parse(body).error?.code : undefined;
  return { status: response.statusCode, headers: response.headers, body, code };
}

test("the server binds to 127.0.0.1, and answers /healthz", async () => {
  const { server, url } = await start();
  expect(server.address()).toMatchObject({ address: "127.0.0.1" });
  expect(await ask(url, "/healthz")).toMatchObject({ status: 200, body: '{"ok":true}' });
});

test("without a token, only a loopback name is accepted as the Host", async () => {
  const { url } = await start();
  for (const host of ["localhost:4780", "127.0.0.1", "[::1]:4780"]) {
    expect((await ask(url, "/api/v1/runs", { host })).status, host).toBe(200);
  }
  for (const host of ["other.example", "localhost.other.example", "127.0.0.1.other.example"]) {
    for (const path of ["/", "/api/v1/runs"]) {
      expect(await ask(url, path, { host }), host).toMatchObject({ status: 403, code: "bad_host" });
    }
  }
});

test("another site's page may link to the server, and do nothing else", async () => {
  const { url } = await start();
  const refused = { status: 403, code: "bad_origin" };
  expect((await ask(url, "/api/v1/runs", { origin: url })).status).toBe(200);
  for (const origin of ["https://other.example", "http://127.0.0.1:1", "null"]) {
    expect(await ask(url, "/api/v1/runs", { origin }), origin).toMatchObject(refused);
    expect(await ask(url, "/api/v1/routines/nightly/fire", { origin }, "POST"), origin).toMatchObject(refused);
  }
  const from = (dest: string) => ask(url, "/", { "sec-fetch-site": "cross-site", "sec-fetch-dest": dest });
  expect(await from("iframe")).toMatchObject(refused);
  const page = await from("document");
  expect(page.status).toBe(200);
  expect(page.headers["content-security-policy"]).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
});

test("an address that other machines could reach is refused without a token, before anything is bound", async () => {
  // Were the check gone, the port's own check would stop it, with other words.
  const port = 70_000;
  for (const host of ["0.0.0.0", "::", "192.0.2.1", "localhost.other.example", ""]) {
    await expect(listen(new Hono(), { host, port }), host).rejects.toThrow("needs a token");
  }
  expect(await baton(["serve", ".", "--host", "0.0.0.0", "--port", String(port)])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Set BATON_TOKEN"),
  });
});

test("with a token, everything but /healthz asks for it, under any name", async () => {
  const url = await serve(["."], { env: { BATON_TOKEN: TOKEN } });
  expect((await ask(url, "/healthz")).status).toBe(200);
  for (const path of ["/", "/api/v1/runs", "/api/v1/routines", "/?token=wrong"]) {
    expect(await ask(url, path, { authorization: "Bearer wrong" }), path).toMatchObject({ status: 401 });
  }
  expect((await ask(url, "/api/v1/runs", { authorization: `Bearer ${TOKEN}`, host: "baton.example" })).status).toBe(
    200,
  );

  const { status, headers } = await ask(url, `/?token=${TOKEN}`);
  const [cookie = ""] = headers["set-cookie"] ?? [];
  expect([status, headers.location]).toEqual([303, "/"]);
  expect(cookie).toContain("HttpOnly");
  expect(cookie).not.toContain(TOKEN);
  const signedIn = { cookie: cookie.split(";")[0] };
  expect((await ask(url, "/api/v1/runs", signedIn)).status).toBe(200);
  expect((await ask(url, "/api/v1/runs", { ...signedIn, origin: "https://other.example" })).code).toBe("bad_origin");
});

test("a port in use is named, with the way out", async () => {
  const port = Number(new URL((await start()).url).port);
  await expect(listen(new Hono(), { port })).rejects.toThrow(/is in use.*--port 0/);
});

test("a failure of the server's own goes to its log, and not to the client", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const app = createApp({ root: folder() }).get("/fails", () => {
    throw new Error("private detail");
  });
  const answer = await ask((await start(undefined, app)).url, "/fails");
  expect(answer).toMatchObject({ status: 500, code: "internal", body: expect.not.stringContaining("private") });
  expect(log).toHaveBeenCalledWith(expect.stringContaining("private detail"));
});
