import { z } from "zod";
import { InputError, type ModelReply, Outage } from "../model.js";
import type { Endpoint } from "./endpoint.js";

/** What both SDKs put on their errors. */
export interface ApiFailure extends Error {
  status?: number;
  headers?: Headers;
  error?: unknown;
}

const OUT_OF_MONEY = /insufficient_quota|credit_balance_exhausted|(?:spend|usage)_limit_(?:exceeded|reached)/;
/** Anthropic's 400 has only prose. A passing 429 may use the same words. */
const OUT_OF_MONEY_PROSE = /credit balance|usage limits/i;
const TOO_LONG =
  /context[_ ](?:length|window|size|limit)|maximum model length|prompt is too long|too many tokens|request_too_large/i;
const FILTERED = /content_filter|content_policy_violation|invalid_prompt/;

function retryAfterMs(headers: Headers | undefined): number | undefined {
  const after = headers?.get("retry-after") ?? "";
  const waits = [
    Number.parseFloat(headers?.get("retry-after-ms") ?? ""),
    after === "" ? Number.NaN : Number(after) * 1000,
    Date.parse(after) - Date.now(),
  ];
  return waits.find((wait) => wait >= 0);
}

const rootCause = (error: Error): Error => {
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return cause instanceof Error ? rootCause(cause) : error;
};

/** Sorts a failed call into the model's miss (returned), an outage, or something that the user must mend (thrown). */
export function replyToFailure(failure: ApiFailure, model: string, endpoint: Endpoint): ModelReply {
  const { status } = failure;
  const where = endpoint.baseURL ? new URL(endpoint.baseURL).origin : "the provider";
  if (status === undefined) {
    const cause = rootCause(failure);
    throw new Outage(
      `No usable answer from ${where} (${cause.message || failure.message}). Check that it is up, and ${endpoint.urlVariable}.`,
    );
  }
  const said = failure.message;
  const details = `${said} ${JSON.stringify(failure.error)}`;
  if (status === 402 || OUT_OF_MONEY.test(details) || (status === 400 && OUT_OF_MONEY_PROSE.test(details))) {
    throw new InputError(
      `The quota behind ${endpoint.keyVariable} is used up. Add credit or raise its limit. (${said})`,
    );
  }
  if (status === 401 || status === 403) {
    throw new InputError(`The key was refused by ${where}. Set ${endpoint.keyVariable} to a valid key. (${said})`);
  }
  if (status === 408 || status === 409 || status === 429 || status >= 500) {
    const detail = { rateLimited: status === 429, retryAfterMs: retryAfterMs(failure.headers) };
    throw new Outage(`The call to ${where} failed: ${said}`, detail);
  }
  if (status === 413 || TOO_LONG.test(details)) return { text: "", stop: "too_long", stopReason: `HTTP ${status}` };
  if (FILTERED.test(details)) return { text: "", stop: "refused", stopReason: `HTTP ${status}` };
  throw new InputError(
    status === 404
      ? `The model "${model}" was not found at ${where}. Check its name, and ${endpoint.urlVariable}. (${said})`
      : `The request for "${model}" was refused by ${where}. Check the model's name and settings. (${said})`,
  );
}

const WithError = z.object({ error: z.looseObject({ message: z.string(), code: z.unknown().optional() }) });

export const errorIn = (body: unknown): z.infer<typeof WithError>["error"] | undefined =>
  WithError.safeParse(body).data?.error;

/** Sorts a 200 that holds no reply. Gateways and the Responses API report failures that way. */
export function replyToOddAnswer(body: unknown, model: string, endpoint: Endpoint, urlHint: string): ModelReply {
  const error = errorIn(body);
  if (!error) throw new Outage(`The answer was not this API's. Check ${endpoint.urlVariable}, which ${urlHint}.`);
  const details = JSON.stringify(error);
  let status = 500;
  if (typeof error.code === "number" && error.code >= 400) status = error.code;
  else if (details.includes("rate_limit")) status = 429;
  else if (TOO_LONG.test(details) || FILTERED.test(details)) status = 400;
  return replyToFailure({ name: "Error", message: error.message, status, error }, model, endpoint);
}
