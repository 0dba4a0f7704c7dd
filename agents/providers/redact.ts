import { InputError, Outage } from "../errors.js";
import type { Model, ModelReply } from "../model.js";
import { credentialsIn, type Env, parseHeaders } from "./endpoint.js";

const MAX_LINE_LENGTH = 700;
const KEPT_TAIL = 250;

const NAMED_AS_CREDENTIAL = /(?:(?:API|ACCESS|SECRET|PRIVATE|ADMIN|AUTH)_?KEY|TOKEN|SECRET|PASSWORD)$|BEARER_TOKEN/i;
/** A variable such as CACHE_KEY or SORT_KEY counts only when its value looks generated. */
const LOOKS_GENERATED = /^(?=.*\d)(?=.*[a-z])\S{16,}$/i;
const DATE = /^\d{4}-\d\d-\d\d(?:[T ][\d:.+Z-]+)?$/;

/** The credentials that a program or a function could use. It has the whole environment, and does not say what it reads. */
export function credentialsInEnv(env: Env): string[] {
  return Object.entries(env).flatMap(([name, text = ""]) => {
    if (name.endsWith("_CUSTOM_HEADERS")) return credentialsIn(Object.entries(parseHeaders(text)));
    const value = text.trim();
    const url = /_(?:URL|PROXY)$/i.test(name) && URL.canParse(value) ? new URL(value) : undefined;
    if (url) return [url.password, ...credentialsIn(url.searchParams)];
    const counts = NAMED_AS_CREDENTIAL.test(name) || (/KEY$/i.test(name) && LOOKS_GENERATED.test(value));
    return counts && !DATE.test(value) ? [value] : [];
  });
}

export function redactorOf(credentials: readonly string[]): (text: string) => string {
  const secrets = credentials
    // A placeholder such as "dummy" or "password" is also a word that a reply may use.
    .filter((value) => value.length >= (/^[a-z]+$/i.test(value) ? 12 : 8))
    .flatMap((value) => [...new Set([value, encodeURIComponent(value)])])
    // One secret may hold another.
    .sort((a, b) => b.length - a.length);
  return (text) => secrets.reduce((shown, secret) => shown.replaceAll(secret, "[redacted]"), text);
}

/** One short line that is safe to print. It keeps both ends, because a program's last words tend to be the cause. */
function toShortLine(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (line.length <= MAX_LINE_LENGTH) return line;
  return `${line.slice(0, MAX_LINE_LENGTH - KEPT_TAIL - 3)} … ${line.slice(-KEPT_TAIL)}`;
}

/** Takes credentials out of all that a model returns or throws. A reply whose text is changed is marked. */
export function withRedaction(model: Model, credentials: readonly string[]): Model {
  const redact = redactorOf(credentials);
  // Shortening comes second, or it could leave half a secret.
  const clean = (text: string): string => toShortLine(redact(text));
  return async (request, signal) => {
    let reply: ModelReply;
    try {
      reply = { ...(await model(request, signal)) };
    } catch (error) {
      if (!(error instanceof Outage || error instanceof InputError)) throw error;
      const message = clean(error.message);
      if (message === error.message) throw error;
      throw error instanceof Outage ? new Outage(message, error.detail) : new InputError(message);
    }
    for (const field of ["stopReason", "cause", "serverSaid"] as const) {
      const value = reply[field];
      if (value) reply[field] = clean(value);
    }
    const text = redact(reply.text);
    return text === reply.text ? reply : { ...reply, text, redacted: true };
  };
}
