import { InputError, Outage } from "../errors.js";
import type { Model, ModelReply, ModelRequest, Usage } from "../model.js";
import type { Endpoint } from "./endpoint.js";
import { type Evidence, type Verdict, verdictOn } from "./faults.js";
import { postJson } from "./http.js";
import { type ServerError, serverErrorIn } from "./server-error.js";

/** A token is about four characters of English and fewer of most else, so a whole prompt stays well under this. */
const MAX_CHARACTERS_PER_TOKEN = 7;

/** A reply in terms that all the APIs share. */
export interface Completion {
  /** The answer alone, without the thinking that the server gave apart from it. */
  text: string;
  thought: boolean;
  finishReason: string | undefined;
  /** Why it really stopped, where the finish reason hides that. */
  hiddenReason?: "refusal" | "incomplete" | undefined;
  usage: Usage | undefined;
}

/** All that differs between the APIs. */
export interface Api {
  path: string;
  /** Completes the sentence "Check the URL, which …". */
  urlHint: string;
  bodyOf(request: ModelRequest): object;
  /** Gives nothing for a body that is not this API's. */
  read(body: unknown): Completion | undefined;
  /** Whether the server turned down the request's form, and `bodyOf` now writes the form that it asked for. */
  adaptsTo?(errorWords: string): boolean;
}

function rootCause(error: Error): Error {
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return cause instanceof Error ? rootCause(cause) : error;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function evidenceOf({ text, thought, finishReason, hiddenReason, usage }: Completion): Evidence {
  const instead = thought ? "thinking" : usage?.output ? "tokens" : "nothing";
  return { finishReason: `${finishReason ?? ""} ${hiddenReason ?? ""}`, onlyHeld: text.trim() ? undefined : instead };
}

function seemsCut({ system, turns }: ModelRequest, usage: Usage | undefined): boolean {
  const characters = turns.reduce((sum, { content }) => sum + content.length, system.length);
  return !!usage?.input && characters > usage.input * MAX_CHARACTERS_PER_TOKEN;
}

/** A model behind an HTTP API. It returns an answer or a miss, and throws for an outage or a wrong setting. */
export function apiModel(api: Api, model: string, endpoint: Endpoint): Model {
  const { baseURL, keyVariable, urlVariable } = endpoint;
  const url = new URL(baseURL);
  url.pathname = url.pathname.replace(/\/+$/, "") + api.path;

  const send = async (request: ModelRequest, signal: AbortSignal): Promise<{ body: unknown; error?: ServerError }> => {
    const http = await postJson(url, api.bodyOf(request), endpoint, signal).catch((failure: unknown) => {
      signal.throwIfAborted();
      const cause = failure instanceof Error ? rootCause(failure).message || failure.message : String(failure);
      throw new Outage(`No usable answer from ${url.origin} (${cause}). Check that it is up, and ${urlVariable}.`);
    });
    const body = parseJson(http.text);
    return { body, error: serverErrorIn(http, body) };
  };
  const messageOf = ({ message }: Verdict, { role }: ModelRequest): string => {
    const names: Record<string, string> = { server: url.origin, model, key: keyVariable, url: urlVariable, role };
    return message.replace(/\{(\w+)\}/g, (_, name: string) => String(names[name]));
  };

  return async (request, signal) => {
    const first = await send(request, signal);
    const { body, error } = first.error && api.adaptsTo?.(first.error.words) ? await send(request, signal) : first;
    const completion = api.read(body);
    let verdict: Verdict | undefined;
    if (error) verdict = verdictOn({ error: { ...error, namesWait: error.retryAfterMs !== undefined } });
    else if (completion) verdict = verdictOn(evidenceOf(completion));
    else throw new Outage(`The answer was not this API's. Check ${urlVariable}, which ${api.urlHint}.`);

    const { text = "", usage, finishReason } = completion ?? {};
    const reply: ModelReply = { text, stop: "end", stopReason: error ? `HTTP ${error.status}` : finishReason, usage };
    if (seemsCut(request, usage)) reply.promptCut = true;
    if (!verdict) return reply;
    const cause = messageOf(verdict, request);
    if (verdict.fault === "model") return { ...reply, stop: verdict.stop, cause, serverSaid: error?.said };
    const message = `${cause} (${error?.said ?? `finish reason: ${finishReason ?? "none"}`})`;
    if (verdict.fault === "setting") throw new InputError(message);
    throw new Outage(message, { rateLimited: verdict.rateLimited ?? false, retryAfterMs: error?.retryAfterMs });
  };
}
