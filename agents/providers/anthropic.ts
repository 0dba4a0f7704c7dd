import Anthropic from "@anthropic-ai/sdk";
import { z } from "zod";
import { InputError } from "../errors.js";
import type { ModelSettings } from "../model.js";
import { type Api, clientOptions, ENDED_EARLY } from "./api.js";
import type { Endpoint } from "./endpoint.js";
import { withFixedSchema } from "./fixed-schema.js";

/** This API requires a cap. Thinking counts toward it, and some models think unasked. */
const DEFAULT_MAX_TOKENS = 32_000;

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

async function assemble(events: AsyncIterable<Anthropic.RawMessageStreamEvent>): Promise<unknown> {
  const content: { type: string; text?: string }[] = [];
  let usage = {};
  let reason: string | null = null;
  for await (const event of events) {
    if (event.type === "message_start") usage = event.message.usage;
    else if (event.type === "content_block_start") content.push(event.content_block);
    else if (event.type === "content_block_delta" && event.delta.type === "text_delta") {
      content.push({ type: "text", text: event.delta.text });
    } else if (event.type === "message_delta") {
      reason = event.delta.stop_reason;
      // Its counts are running totals, and null where they have not changed.
      usage = { ...usage, ...Object.fromEntries(Object.entries(event.usage ?? {}).filter(([, n]) => n !== null)) };
    } else if (event.type === "message_stop") return { content, usage, stop_reason: reason };
  }
  return { content, usage, stop_reason: ENDED_EARLY };
}

export function anthropicMessages(
  model: string,
  { maxTokens = DEFAULT_MAX_TOKENS, temperature, effort }: ModelSettings,
  endpoint: Endpoint,
): Api<Anthropic.RawMessageStreamEvent> {
  if (endpoint.atVendor && temperature !== undefined) {
    throw new InputError(`Anthropic's API takes no temperature. Leave it out for anthropic:${model}.`);
  }
  const client = new Anthropic({ ...clientOptions(endpoint), authToken: null });
  return {
    urlHint: "has no /v1",
    create(request, signal) {
      const { system, turns, schema } = withFixedSchema(request);
      const format = schema && ({ type: "json_schema", schema } as const);
      // Other servers that speak this API still take a temperature.
      const body: Anthropic.MessageCreateParams & { temperature: number | undefined } = {
        model,
        max_tokens: maxTokens,
        system: [{ type: "text", text: system, cache_control: { type: "ephemeral" } }],
        messages: turns,
        output_config: format || effort ? { format, effort: effort as Anthropic.OutputConfig["effort"] } : undefined,
        temperature,
        stream: endpoint.atVendor || undefined,
      };
      return client.messages.create(body, { signal });
    },
    assemble,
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
