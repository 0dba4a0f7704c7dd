import type { Fetch } from "./endpoint.js";

let undici: Promise<Pick<typeof import("undici"), "request">> | undefined;

/**
 * As much of `fetch` as the SDKs use for a call that does not stream. Node's own spends more CPU on web streams than
 * Baton does on a whole trial. Both go through the global dispatcher, so a proxy that is set there holds for either.
 */
export const leanFetch: Fetch = async (url, init = {}) => {
  undici ??= import("undici");
  const answer = await (await undici).request(String(url), {
    method: "POST",
    headers: { ...Object.fromEntries(init.headers as Headers), "accept-encoding": "identity" },
    body: init.body as string,
    signal: init.signal,
    // The deadline is the caller's.
    headersTimeout: 0,
    bodyTimeout: 0,
  });
  const text = await answer.body.text();
  // A redirect has reached no model yet, and `fetch` knows the rules for following one.
  if (answer.statusCode >= 300 && answer.statusCode < 400) return fetch(url, init);
  const head = new Response(null, { status: answer.statusCode, headers: answer.headers as Record<string, string> });
  return Object.assign(head, { text: async () => text, json: async () => JSON.parse(text) });
};
