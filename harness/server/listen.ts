import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { InputError } from "../../agents/errors.js";
import { isLoopback } from "./guard.js";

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
