import { paramsOf } from "../place.js";

export const API = "/api/v1";

/** Asks the server that sent the page. A refusal is thrown with the server's words, and its code as the cause. */
export async function ask<T>(path: string, query: object = {}, init: RequestInit = {}): Promise<T> {
  const response = await fetch(`${API}${path}?${paramsOf(query)}`, init).catch(() => {
    throw new Error("The server does not answer. What you see may be out of date.");
  });
  const body = await response.json().catch(() => undefined);
  if (response.ok && body) return body;
  throw new Error(body?.error?.message ?? `The server answered ${response.status}.`, { cause: body?.error?.code });
}
