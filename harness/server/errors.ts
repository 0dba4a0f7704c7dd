import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { z } from "zod";

/** Throw it from any route. The answer is `{ "error": { "code", "message" } }`. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  constructor(
    readonly status: ContentfulStatusCode,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function errorResponse(context: Context, { status, code, message }: ApiError): Response {
  return context.json({ error: { code, message } }, status, status === 401 ? { "WWW-Authenticate": "Bearer" } : {});
}

/** Parses a request's query or body. */
export function parseRequest<T>(schema: z.ZodType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join(".")}: ${message}` : message,
  );
  throw new ApiError(400, "bad_request", problems.join("; "));
}

/** Parses a request's JSON body. None counts as `{}`. */
export async function bodyOf<T>({ req }: Context, schema: z.ZodType<T>): Promise<T> {
  const value = (await req.text()) === "" ? {} : await req.json().catch(() => undefined);
  if (value === undefined) throw new ApiError(400, "bad_request", "The body is not JSON.");
  return parseRequest(schema, value);
}
