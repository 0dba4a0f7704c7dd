import { z } from "zod";
import type { ModelSettings } from "../model.js";
import type { Api } from "./api.js";

/** This API requires a cap, and reasoning counts toward it. */
const DEFAULT_MAX_TOKENS = 8192;

const count = z.number().nullish();
const Message = z.object({
  content: z.array(z.object({ type: z.string(), text: z.string().nullish() })).nullable(),
  stop_reason: z.string().nullish(),
  usage: z
    .object({
      input_tokens: z.number(),
      output_tokens: z.number(),
      cache_read_input_tokens: count,
      cache_creation_input_tokens: count,
    })
    .optional()
    .catch(undefined),
});

export function anthropicMessages(model: string, settings: ModelSettings): Api {
  const { maxTokens = DEFAULT_MAX_TOKENS, temperature, effort } = settings;
  return {
    path: "/v1/messages",
    urlHint: "has no /v1",
    bodyOf: ({ system, turns, schema }) => ({
      model,
      max_tokens: maxTokens,
      system: [{ type: "text", text: system, cache_control: { type: "ephemeral" } }],
      messages: turns,
      output_config: schema || effort ? { format: schema && { type: "json_schema", schema }, effort } : undefined,
      temperature,
    }),
    read(body) {
      const message = Message.safeParse(body).data;
      if (!message) return undefined;
      const { stop_reason, usage } = message;
      const parts = message.content ?? [];
      const cached = usage?.cache_read_input_tokens ?? 0;
      const cacheWrite = usage?.cache_creation_input_tokens ?? 0;
      return {
        text: parts.map(({ type, text }) => (type === "text" && text) || "").join(""),
        thought: parts.some(({ type }) => type.includes("thinking")),
        finishReason: stop_reason ?? undefined,
        usage: usage && {
          input: usage.input_tokens + cached + cacheWrite,
          output: usage.output_tokens,
          cached,
          cacheWrite,
        },
      };
    },
  };
}
