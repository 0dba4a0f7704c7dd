import type { Endpoint } from "./endpoint.js";
import { patient } from "./http.js";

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
