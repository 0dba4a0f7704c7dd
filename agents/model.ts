import { z } from "zod";
import { Miss } from "./room.js";
import { Scene } from "./scene.js";

export const Role = z.enum(["drafter", "checker"]);
export type Role = z.infer<typeof Role>;

/** Sent only when the user asks for them. */
export const ModelSettings = z.strictObject({
  maxTokens: z.int().positive().optional(),
  temperature: z.number().min(0).max(2).optional(),
  effort: z.string().min(1).optional(),
});
export type ModelSettings = z.infer<typeof ModelSettings>;

export const ModelRequest = z.object({
  role: Role,
  system: z.string(),
  turns: z.array(z.object({ role: z.enum(["user", "assistant"]), content: z.string() })),
  /** The JSON Schema that the reply must follow, under a prompt with `output: json`. */
  schema: z.record(z.string(), z.unknown()).optional(),
  /** The lists of answers in `schema` change from call to call. */
  choicesVary: z.boolean().optional(),
  /** What `system` and the first turn were written from. */
  scene: Scene,
});
export type ModelRequest = z.infer<typeof ModelRequest>;

/** `input` is the whole prompt, `cached` and `cacheWrite` are parts of it, and `output` includes reasoning. */
export const Usage = z.object({
  input: z.number(),
  output: z.number(),
  cached: z.number().optional(),
  cacheWrite: z.number().optional(),
});
export type Usage = z.infer<typeof Usage>;

export const ModelReply = z.object({
  text: z.string(),
  stop: z.enum(["end", ...Miss.options]),
  /** The provider's own word for why it stopped. */
  stopReason: z.string().optional(),
  /** For a miss, what went wrong, as a sentence for the user. */
  cause: z.string().optional(),
  /** For a miss that came as an error, the server's own words. */
  serverSaid: z.string().optional(),
  /** A credential was taken out of `text`. */
  redacted: z.boolean().optional(),
  /** The server counted far fewer prompt tokens than were sent. */
  promptCut: z.boolean().optional(),
  /** For a choice among listed answers, how likely the model held this one, where its provider can tell. */
  confidence: z.number().optional(),
  usage: Usage.optional(),
});
export type ModelReply = z.infer<typeof ModelReply>;

/** The reply that a user's own code returned, as its text or whole. */
export const replyIn = (returned: unknown): ModelReply | undefined =>
  typeof returned === "string" ? { text: returned, stop: "end" } : ModelReply.safeParse(returned).data;

/** One attempt at a call. Retries, deadlines and budgets belong to the caller. */
export type Model = (request: ModelRequest, signal: AbortSignal) => Promise<ModelReply>;

export function forEachRole<T>(make: (role: Role) => T): Record<Role, T> {
  return Object.fromEntries(Role.options.map((role) => [role, make(role)])) as Record<Role, T>;
}
