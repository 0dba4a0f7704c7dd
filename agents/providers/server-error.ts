import { z } from "zod";

/** These fields quote the prompt or the output, whose words say nothing of the fault. */
const QUOTING = new Set(["input", "flagged_input", "failed_generation", "@type", "request_id", "user_id", "links"]);
/** Some servers quote the request or the output within their message too. */
const ECHO = /(?:'input':|input_value=|(?<=parse input at pos \d+):).*/s;
const CODE_FIELD = /^(?:code|type|error_code)$/;
const MAX_DEPTH = 8;

export interface HttpReply {
  status: number;
  headers: Headers;
  /** Its JSON, or the text of an error that is no JSON. */
  body: unknown;
}

export interface ServerError {
  /** The HTTP status. Inside a 200 it is the status that the error names, or else 200. */
  status: number;
  /** Its codes and types, which are more certain than its prose. */
  codes: string;
  /** All its messages and codes, for the table of faults to match. */
  words: string;
  /** What the user is shown. */
  said: string;
  retryAfterMs: number | undefined;
  /** What the vendor's support knows the request by. */
  id: string | undefined;
}

/** A model's name is no evidence: "acme-safety-8b was not found" becomes "model was not found". */
export function withoutName(words: string, model: string): string {
  const name = model.replace(/[^\w]/g, "\\$&");
  return name ? words.replace(new RegExp(`(?<![\\w-])${name}(?![\\w-])`, "gi"), "model") : words;
}

/** Each text in an error, with the name of its field. */
function stringsIn(value: unknown, field = "", depth = 0): [field: string, text: string][] {
  if (typeof value === "string") return value ? [[field, value]] : [];
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return [];
  return Object.entries(value).flatMap(([key, part]) => (QUOTING.has(key) ? [] : stringsIn(part, key, depth + 1)));
}

function retryAfterMs({ headers, body }: HttpReply): number | undefined {
  const after = headers.get("retry-after") ?? "";
  const waits = [
    Number.parseFloat(String(headers.get("retry-after-ms"))),
    after === "" ? Number.NaN : Number(after) * 1000,
    Date.parse(after) - Date.now(),
    // Gemini names the wait in the body, which a gateway may pass on as a quoted string.
    Number(/retryDelay[\\"]+:\s*[\\"]+([\d.]+)s/.exec(JSON.stringify(body))?.[1]) * 1000,
  ];
  return waits.find((wait) => wait >= 0);
}

const Status = z.coerce.number().int().min(400).max(599).optional().catch(undefined);
const Coded = z.object({
  code: Status,
  status: Status,
  status_code: Status,
  request_id: z.string().optional().catch(undefined),
});

/** The part of a 200 that reports an error. Gateways and the Responses API report failures that way. */
function errorWithin(body: unknown): unknown {
  if (Array.isArray(body)) return errorWithin(body[0]);
  if (typeof body !== "object" || body === null) return undefined;
  const { error, choices, content, output, message, detail, promptFeedback } = body as Record<string, unknown>;
  if (error && (stringsIn(error).length > 0 || Coded.safeParse(error).data?.code)) return error;
  if (choices)
    return Array.isArray(choices) && choices[0]?.error ? errorWithin({ error: choices[0].error }) : undefined;
  if (content || output) return undefined;
  return typeof message === "string" || detail ? body : promptFeedback;
}

/** The error that a server reports of a call to this model, if any, in whatever shape. */
export function serverErrorIn(reply: HttpReply, model: string): ServerError | undefined {
  const { status, headers, body } = reply;
  const error = status >= 300 ? body : errorWithin(body);
  if (error === undefined) return undefined;
  const named = Coded.safeParse(error).data;
  const strings = stringsIn(error);
  const said = [...new Set(strings.map(([, text]) => text))].join("; ");
  return {
    status: status >= 300 ? status : (named?.code ?? named?.status ?? named?.status_code ?? 200),
    codes: strings.flatMap(([field, text]) => (CODE_FIELD.test(field) ? [text] : [])).join(" "),
    // A web page comes from a proxy or a firewall, which knows nothing of the model.
    words: /^\s*<\D/.test(said) ? "" : withoutName(strings.map(([, text]) => text.replace(ECHO, "")).join("; "), model),
    said: `HTTP ${status} ${said}`.trim(),
    retryAfterMs: retryAfterMs(reply),
    id: headers.get("request-id") ?? headers.get("x-request-id") ?? named?.request_id,
  };
}
