import type { Fetch } from "./endpoint.js";

interface HttpDispatcher {
  dispatch(options: object, handler: object): boolean;
}

/**
 * The connection pool under Node's fetch, or the proxy that has been set in its place. Node's fetch gives up after five
 * silent minutes, which a slow model can need. This lifts that for our calls only.
 */
export const patient: HttpDispatcher = {
  dispatch(options, handler) {
    const shared: HttpDispatcher = Reflect.get(globalThis, Symbol.for("undici.globalDispatcher.1"));
    return shared.dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);
  },
};

const UTF8 = new TextDecoder();

interface Answer {
  status: number;
  headers: [string, string][];
  text: string;
}

function post({ origin, pathname, search }: URL, { headers, body, signal }: RequestInit): Promise<Answer> {
  const sent = { ...Object.fromEntries(headers as Headers), "accept-encoding": "identity" };
  const [answer, chunks] = [{ status: 0, headers: [] as Answer["headers"] }, [] as Buffer[]];
  return new Promise((resolve, reject) => {
    let hangUp: (() => void) | undefined;
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => {
      reject(signal.reason);
      hangUp?.();
    });
    patient.dispatch(
      { origin, path: pathname + search, method: "POST", headers: sent, body },
      {
        onConnect: (abort: () => void) => {
          hangUp = abort;
          if (signal?.aborted) abort();
        },
        onHeaders: (status: number, raw: Buffer[]) => {
          answer.status = status;
          for (let at = 0; at < raw.length; at += 2) {
            answer.headers.push([String(raw[at]), String(raw[at + 1]?.toString("latin1"))]);
          }
          return true;
        },
        onData: (chunk: Buffer) => chunks.push(chunk) > 0,
        onComplete: () => resolve({ ...answer, text: UTF8.decode(Buffer.concat(chunks)) }),
        onError: reject,
      },
    );
  });
}

/**
 * As much of `fetch` as the SDKs use for a call that does not stream. Node's own spends more CPU on web streams than
 * the SDK and the network take together.
 */
export const leanFetch: Fetch = async (url, init = {}) => {
  const { status, headers, text } = await post(new URL(url as string), init);
  // A redirect has reached no model yet, and `fetch` knows the rules for following one.
  if (status >= 300 && status < 400) return fetch(url, init);
  return Object.assign(new Response(null, { status, headers }), {
    text: async () => text,
    json: async () => JSON.parse(text),
  });
};
