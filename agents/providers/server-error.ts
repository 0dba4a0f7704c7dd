import { z } from "zod";
import type { HttpReply } from "./http.js";

/** These fields quote the prompt or the output, whose words say nothing of the fault. */
const QUOTING = new Set(["input", "flagged_input", "failed_generation", "@type", "request_id", "user_id", "links"]);
const MAX_DEPTH = 8;

export interface ServerError {
  status: number;
  /** What the table of faults may match. */
  words: string;
  /** What the user is shown. */
  said: string;
  retryAfterMs: number | undefined;
}

function stringsIn(value: unknown, depth = 0): string[] {
  if (typeof value === "string") return value ? [value] : [];
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return [];
  return Object.entries(value).flatMap(([key, part]) => (QUOTING.has(key) ? [] : stringsIn(part, depth + 1)));
}

function retryAfterMs({ headers, text }: HttpReply): number | undefined {
  const after = String(headers["retry-after"] ?? "");
  const waits = [
    Number.parseFloat(String(headers["retry-after-ms"])),
    after === "" ? Number.NaN : Number(after) * 1000,
    Date.parse(after) - Date.now(),
    // Gemini names the wait in the body, which a gateway may pass on as a quoted string.
    Number(/retryDelay[\\"]+:\s*[\\"]+([\d.]+)s/.exec(text)?.[1]) * 1000,
  ];
  return waits.find((wait) => wait >= 0);
}

const Status = z.coerce.number().int().min(400).max(599).optional().catch(undefined);
const Coded = z.object({ code: Status, status: Status, status_code: Status });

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

/** The error that a server reports, if any, in whatever shape. `body` is the reply's JSON, if it is JSON. */
export function serverErrorIn(reply: HttpReply, body: unknown): ServerError | undefined {
  const failed = reply.status >= 300;
  const error = failed ? (body ?? reply.text) : errorWithin(body);
  if (error === undefined) return undefined;
  const named = Coded.safeParse(error).data;
  const said = [...new Set(stringsIn(error))].join("; ");
  return {
    status: failed ? reply.status : (named?.code ?? named?.status ?? named?.status_code ?? 200),
    // A web page comes from a proxy or a firewall, which knows nothing of the model.
    words: said.trimStart().startsWith("<") ? "" : said,
    said: `HTTP ${reply.status} ${said}`.trim(),
    retryAfterMs: retryAfterMs(reply),
  };
}
