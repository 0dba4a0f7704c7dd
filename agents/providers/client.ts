import type { Endpoint } from "./endpoint.js";

interface HttpDispatcher {
  dispatch(options: object, handler: unknown): boolean;
}

/** Node's fetch gives up after five silent minutes, which a slow model can need. This lifts that for our calls only. */
const patient: HttpDispatcher = {
  dispatch(options, handler) {
    const shared: HttpDispatcher = Reflect.get(globalThis, Symbol.for("undici.globalDispatcher.1"));
    return shared.dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);
  },
};

/** Retries and the deadline are the caller's. */
const OPTIONS = {
  maxRetries: 0,
  timeout: 2 ** 31 - 1,
  logLevel: "off",
  fetchOptions: { dispatcher: patient as never },
} as const;

type ClientOptions = typeof OPTIONS & Pick<Endpoint, "fetch"> & { apiKey: string; baseURL: string | undefined };

/** Builds either SDK's client. */
export function clientOf<Client>(endpoint: Endpoint, build: (options: ClientOptions) => Client): Client {
  const { env } = process;
  // Both constructors read the vendor's custom headers from the environment, and have no option against it.
  if (endpoint.ownServer) process.env = {};
  try {
    return build({ ...OPTIONS, apiKey: endpoint.key, baseURL: endpoint.baseURL, fetch: endpoint.fetch });
  } finally {
    process.env = env;
  }
}
