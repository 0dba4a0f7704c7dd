import Anthropic from "@anthropic-ai/sdk";
import { z } from "zod";
import type { Model, ModelReply, ModelSettings } from "../model.js";
import { clientOf } from "./client.js";
import type { Endpoint } from "./endpoint.js";
import { type ApiFailure, replyToFailure, replyToOddAnswer } from "./failures.js";

/** This API requires a cap, and reasoning counts toward it. */
const DEFAULT_MAX_TOKENS = 8192;

const count = z.number().nullish();
const Answer = z.object({
  content: z.array(z.object({ type: z.string(), text: z.string().optional() })),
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

const STOPS: Record<string, ModelReply["stop"]> = {
  max_tokens: "cut_off",
  model_context_window_exceeded: "cut_off",
  pause_turn: "cut_off",
  refusal: "refused",
  schema_enforcement_failed: "unreadable",
};

export function anthropic(model: string, settings: ModelSettings, endpoint: Endpoint): Model {
  const client = clientOf(endpoint, (options) => new Anthropic({ ...options, authToken: null }));
  const { maxTokens = DEFAULT_MAX_TOKENS, temperature, effort } = settings;
  return async ({ system, turns, schema }, signal) => {
    const format = schema && { type: "json_schema", schema };
    // The SDK's types have no temperature, but older models and local servers take one.
    const params = {
      model,
      max_tokens: maxTokens,
      system: [{ type: "text", text: system, cache_control: { type: "ephemeral" } }],
      messages: turns,
      output_config: format || effort ? { format, effort } : undefined,
      temperature,
    } as Anthropic.MessageCreateParamsNonStreaming;
    let body: unknown;
    try {
      body = await client.messages.create(params, { signal });
    } catch (error) {
      return replyToFailure(error as ApiFailure, model, endpoint);
    }
    const answer = Answer.safeParse(body).data;
    if (!answer) return replyToOddAnswer(body, model, endpoint, "has no /v1");
    const { content, stop_reason, usage } = answer;
    const cached = usage?.cache_read_input_tokens ?? 0;
    const cacheWrite = usage?.cache_creation_input_tokens ?? 0;
    return {
      text: content.map(({ type, text }) => (type === "text" && text) || "").join(""),
      stop: STOPS[stop_reason ?? ""] ?? "end",
      stopReason: stop_reason ?? undefined,
      usage: usage && {
        input: usage.input_tokens + cached + cacheWrite,
        output: usage.output_tokens,
        cached,
        cacheWrite,
      },
    };
  };
}
