import type { ClientOptions as AnthropicOptions } from "@anthropic-ai/sdk";
import type { ClientOptions as OpenAIOptions } from "openai";
import { fill } from "../../ledger/index.js";
import { InputError, Outage } from "../errors.js";
import type { Model, ModelReply, ModelRequest, Usage } from "../model.js";
import { parseJson } from "../parse-json.js";
import { type Endpoint, parseHeaders } from "./endpoint.js";
import { type Evidence, type Fault, faultOf } from "./faults.js";
import { fetchWith, networkCause, withSizeLimit } from "./http.js";
import { type HttpReply, type ServerError, serverErrorIn } from "./server-error.js";

/** A token is about four characters of English and fewer of most else, so a whole prompt stays well under this. */
const MAX_CHARACTERS_PER_TOKEN = 7;
/** The finish reason of a stream that has none. The table of faults takes it for an outage. */
export const ENDED_EARLY = "error: the stream ended early";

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

/** A call of either SDK. */
interface SdkCall extends PromiseLike<unknown> {
  asResponse(): Promise<Response>;
}

/** All that differs between the APIs. `Event` is the SDK's type for a part of a stream. */
export interface Api<Event = never> {
  /** Completes the sentence "Check the URL, which …". */
  urlHint: string;
  /** Makes the call through the SDK. It asks for a stream at the vendor's own host, since other servers' are loose. */
  create(request: ModelRequest, signal: AbortSignal): SdkCall;
  /** The body that a plain call would have got. */
  assemble(events: AsyncIterable<Event>): Promise<unknown>;
  /** Gives nothing for a body that is not this API's. */
  read(body: unknown): Completion | undefined;
  /** Whether the server turned down the request's form, and `create` now writes the form that it asked for. */
  adaptsTo?(errorWords: string): boolean;
}

type ClientOptions = AnthropicOptions & OpenAIOptions;

/** The options that both SDKs take. Retries and deadlines are the caller's, and a log would hold the chat. */
export function clientOptions({ vendor, baseURL, key, headers, env, fetch }: Endpoint): ClientOptions {
  // Each SDK reads these by itself, and would send them to any server. A null takes one out.
  const unasked = Object.keys(parseHeaders(process.env[`${vendor}_CUSTOM_HEADERS`])).map((name) => [name, null]);
  return {
    baseURL: baseURL.origin + baseURL.pathname.replace(/\/+$/, ""),
    apiKey: key,
    defaultQuery: Object.fromEntries(baseURL.searchParams),
    defaultHeaders: { ...Object.fromEntries(unasked), ...headers },
    fetch: withSizeLimit(fetchWith(env, fetch)),
    maxRetries: 0,
    timeout: 2 ** 31 - 1,
    logLevel: "off",
  };
}

/** What a server answered, if an SDK's error is about that. One from within a stream has no status. */
function replyIn(failure: unknown): HttpReply | undefined {
  const { status, headers = new Headers(), error, message } = failure as Partial<HttpReply & Error & { error: object }>;
  if (status === undefined)
    return error && { status: 200, headers, body: "error" in Object(error) ? error : { error } };
  return { status, headers, body: error ?? String(message).replace(/^\d+ (?:status code \(no body\))?/, "") };
}

function evidenceOf({ text, thought, finishReason, hiddenReason, usage }: Completion): Evidence {
  const instead = thought ? "thinking" : usage?.output ? "tokens" : "nothing";
  const hidden = finishReason === ENDED_EARLY ? "" : (hiddenReason ?? "");
  return { finishReason: `${finishReason ?? ""} ${hidden}`, onlyHeld: text.trim() ? undefined : instead };
}

function seemsCut({ system, turns }: ModelRequest, usage: Usage | undefined): boolean {
  const characters = turns.reduce((sum, { content }) => sum + content.length, system.length);
  return !!usage?.input && characters > usage.input * MAX_CHARACTERS_PER_TOKEN;
}

/** The server's answer as far as it got, and what broke it off. A stream that fails has been paid for up to there. */
type Received = { http?: HttpReply; failure?: unknown };
type Answer = { completion: Completion | undefined; error: ServerError | undefined };

/** A model behind an HTTP API. It returns an answer or a miss, and throws for an outage or a wrong setting. */
export function apiModel(api: Api, model: string, endpoint: Endpoint): Model {
  const { baseURL, atVendor, keyVariable, urlVariable } = endpoint;

  const receive = async (call: SdkCall): Promise<Received> => {
    let failure: unknown;
    async function* events(): AsyncIterable<never> {
      try {
        yield* (await call) as AsyncIterable<never>;
      } catch (error) {
        failure = error;
      }
    }
    // The body is read here, since the SDKs' own readers refuse what loose servers send.
    const response = await call.asResponse();
    const { status, headers } = response;
    const streamed = atVendor && headers.get("content-type")?.includes("event-stream");
    const body = streamed ? await api.assemble(events()) : parseJson(await response.text());
    return { http: { status, headers, body }, failure };
  };
  const send = async (request: ModelRequest, signal: AbortSignal): Promise<Answer> => {
    const { http, failure } = await receive(api.create(request, signal)).catch((failure): Received => ({ failure }));
    // An aborted stream just ends.
    signal.throwIfAborted();
    const completion = api.read(http?.body);
    const answered = failure === undefined ? http : replyIn(failure);
    if (answered) return { completion, error: serverErrorIn(answered, model) };
    const message = `No usable answer from ${baseURL.origin} (${networkCause(failure)}). Check that it is up, and ${urlVariable}.`;
    throw new Outage(message, { usage: completion?.usage });
  };
  const messageOf = ({ message }: Fault, { role }: ModelRequest): string =>
    fill(message, { server: baseURL.origin, model, key: keyVariable, url: urlVariable, hint: api.urlHint, role });

  return async (request, signal) => {
    const first = await send(request, signal);
    const { completion, error } =
      first.error && api.adaptsTo?.(first.error.words) ? await send(request, signal) : first;
    let fault: Fault | undefined;
    if (error) fault = faultOf({ error });
    else if (completion) fault = faultOf(evidenceOf(completion));
    else throw new Outage(`The answer was not this API's. Check ${urlVariable}, which ${api.urlHint}.`);

    const { text = "", usage, finishReason } = completion ?? {};
    const reply: ModelReply = { text, stop: "end", stopReason: error ? `HTTP ${error.status}` : finishReason, usage };
    if (seemsCut(request, usage)) reply.promptCut = true;
    // An answer takes tokens both ways, so a server that counts none for one of them has not counted.
    if (!fault) return usage?.input && usage.output ? reply : { ...reply, usage: undefined };
    const cause = messageOf(fault, request);
    if (fault.whose === "model") return { ...reply, stop: fault.stop, cause, serverSaid: error?.said };
    const said = `${cause} (${error?.said ?? `finish reason: ${finishReason ?? "none"}`})`;
    // Outages are counted by their words, so only an error that stops the run names its request.
    if (fault.whose === "setting") throw new InputError(error?.id ? `${said} Request id: ${error.id}` : said);
    throw new Outage(said, { rateLimited: fault.rateLimited ?? false, retryAfterMs: error?.retryAfterMs, usage });
  };
}
