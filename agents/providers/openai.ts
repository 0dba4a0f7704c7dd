import OpenAI, { APIError } from "openai";
import { z } from "zod";
import type { ModelSettings, Usage } from "../model.js";
import { type Api, clientOptions, ENDED_EARLY } from "./api.js";
import type { Endpoint } from "./endpoint.js";
import { withFixedSchema } from "./fixed-schema.js";

const count = z.number().nullish();
const InputDetails = z.object({ cached_tokens: count, cache_write_tokens: count }).nullish();
const OutputDetails = z.object({ reasoning_tokens: count }).nullish();

/** The Responses API's token counts. */
const Counts = z.object({
  input_tokens: z.number(),
  output_tokens: count,
  total_tokens: count,
  input_tokens_details: InputDetails,
  output_tokens_details: OutputDetails,
});
type Counts = z.infer<typeof Counts>;

/** Those of Chat Completions, read into the same form. */
const ChatCounts = z
  .object({
    prompt_tokens: z.number(),
    completion_tokens: count,
    total_tokens: count,
    prompt_tokens_details: InputDetails,
    /** DeepSeek and Moonshot count cached tokens here. */
    prompt_cache_hit_tokens: count,
    cached_tokens: count,
    completion_tokens_details: OutputDetails,
  })
  .transform(({ prompt_tokens_details: details, ...usage }) => ({
    input_tokens: usage.prompt_tokens,
    output_tokens: usage.completion_tokens,
    total_tokens: usage.total_tokens,
    input_tokens_details: {
      cache_write_tokens: details?.cache_write_tokens,
      cached_tokens: details?.cached_tokens ?? usage.prompt_cache_hit_tokens ?? usage.cached_tokens,
    },
    output_tokens_details: usage.completion_tokens_details,
  }));

const Part = z.object({
  type: z.string().default("text"),
  text: z.string().nullish(),
  refusal: z.string().nullish(),
  /** Gemini marks thinking this way. */
  thought: z.unknown().optional(),
});
type Part = z.infer<typeof Part>;

const ChatCompletion = z.object({
  choices: z.array(
    z
      .object({
        message: z
          .object({
            content: z.union([z.string(), z.array(Part)]).nullish(),
            refusal: z.string().nullish(),
            reasoning_content: z.unknown().optional(),
            reasoning: z.unknown().optional(),
            thinking: z.unknown().optional(),
          })
          .nullish(),
        finish_reason: z.string().nullish(),
        /** The older Completions API answers here, and its reply must not pass for an empty one. */
        text: z.string().nullish(),
      })
      .refine(({ message, text }) => message || !text),
  ),
  usage: ChatCounts.optional().catch(undefined),
});

const Response = z.object({
  status: z.string().default("completed"),
  incomplete_details: z.object({ reason: z.string().nullish() }).nullish(),
  output: z.array(z.object({ type: z.string(), phase: z.string().nullish(), content: z.array(Part).nullish() })),
  usage: Counts.optional().catch(undefined),
});

/** Some servers leave thinking out of the output's count. It then shows in the total, or exceeds the count. */
function usageOf(counts: Counts): Usage | undefined {
  const { input_tokens: counted, output_tokens: written, total_tokens: total, input_tokens_details: details } = counts;
  if (written == null && total == null) return undefined;
  // A gateway to Anthropic may leave the cached tokens out of the input's count.
  const cached = (details?.cached_tokens ?? 0) + (details?.cache_write_tokens ?? 0);
  const input = cached > counted ? counted + cached : counted;
  const visible = written ?? 0;
  const thinking = counts.output_tokens_details?.reasoning_tokens ?? 0;
  return {
    input,
    output: Math.max(thinking > visible ? visible + thinking : visible, (total ?? 0) - input),
    cached: details?.cached_tokens ?? undefined,
    cacheWrite: details?.cache_write_tokens ?? undefined,
  };
}

const isThinking = ({ type, thought }: Part): boolean => thought === true || /think|reason|summary/.test(type);
const isRefusal = ({ type }: Part): boolean => type === "refusal";
const answerIn = (parts: readonly Part[]): string =>
  parts.map((part) => (isThinking(part) ? "" : (part.text ?? part.refusal ?? ""))).join("");

class Client extends OpenAI {
  constructor(endpoint: Endpoint) {
    super({ ...clientOptions(endpoint), organization: null, project: null, adminAPIKey: null });
  }

  /** The SDK keeps only a body's `error`, and other servers put their words elsewhere. */
  protected override makeStatusError(
    status: number,
    body: object,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    return new APIError(status, body, text, headers);
  }
}

async function assembleChat(chunks: AsyncIterable<OpenAI.ChatCompletionChunk>): Promise<unknown> {
  const choice = { message: { content: "", refusal: "" }, finish_reason: ENDED_EARLY };
  let usage: unknown;
  for await (const chunk of chunks) {
    const { delta, finish_reason } = chunk.choices?.[0] ?? {};
    choice.message.content += delta?.content ?? "";
    choice.message.refusal += delta?.refusal ?? "";
    choice.finish_reason = finish_reason ?? choice.finish_reason;
    usage = chunk.usage ?? usage;
  }
  return { choices: [choice], usage };
}

/** Chat Completions, which most other servers speak too. */
export function openaiChat(
  model: string,
  settings: ModelSettings,
  endpoint: Endpoint,
): Api<OpenAI.ChatCompletionChunk> {
  const client = new Client(endpoint);
  const { atVendor } = endpoint;
  // Ollama ignores the newer name, OpenAI's reasoning models refuse the older, and some servers refuse the two together.
  let newerCap = atVendor;
  return {
    urlHint: "ends in /v1",
    create(request, signal) {
      // Other servers hold a small model to any schema at no cost.
      const { role, system, turns, schema } = atVendor ? withFixedSchema(request) : request;
      const body: OpenAI.ChatCompletionCreateParams = {
        model,
        messages: [{ role: "system", content: system }, ...turns],
        response_format: schema && { type: "json_schema", json_schema: { name: role, strict: true, schema } },
        max_tokens: newerCap ? undefined : settings.maxTokens,
        max_completion_tokens: newerCap ? settings.maxTokens : undefined,
        temperature: settings.temperature,
        reasoning_effort: settings.effort as OpenAI.ReasoningEffort | undefined,
        stream: atVendor || undefined,
        stream_options: atVendor ? { include_usage: true } : undefined,
      };
      return client.chat.completions.create(body, { signal });
    },
    assemble: assembleChat,
    adaptsTo(words) {
      const refusesOlderName =
        /\bmax_tokens\b/.test(words) && /unsupported|not supported|deprecated|instead/i.test(words);
      if (!refusesOlderName || settings.maxTokens === undefined) return false;
      newerCap = true;
      return true;
    },
    read(body) {
      const completion = ChatCompletion.safeParse(body).data;
      if (!completion) return undefined;
      const { choices, usage } = completion;
      const { content, refusal, reasoning_content, reasoning, thinking } = choices[0]?.message ?? {};
      const parts = Array.isArray(content) ? content : [{ type: "text", text: content }];
      const reasoningTokens = usage?.output_tokens_details?.reasoning_tokens;
      return {
        text: refusal || answerIn(parts),
        thought: Boolean(reasoning_content || reasoning || thinking || reasoningTokens) || parts.some(isThinking),
        finishReason: choices[0]?.finish_reason ?? undefined,
        hiddenReason: refusal || parts.some(isRefusal) ? "refusal" : undefined,
        usage: usage && usageOf(usage),
      };
    },
  };
}

async function assembleResponse(events: AsyncIterable<OpenAI.Responses.ResponseStreamEvent>): Promise<unknown> {
  let body: unknown = { status: ENDED_EARLY, output: [] };
  for await (const event of events) {
    if (event.type === "error") body = { error: event };
    else if (/^response\.(?:completed|incomplete|failed)$/.test(event.type) && "response" in event)
      body = event.response;
  }
  return body;
}

export function openaiResponses(
  model: string,
  settings: ModelSettings,
  endpoint: Endpoint,
): Api<OpenAI.Responses.ResponseStreamEvent> {
  const client = new Client(endpoint);
  return {
    urlHint: "ends in /v1",
    create(request, signal) {
      const { role, system, turns, schema } = withFixedSchema(request);
      const body: OpenAI.Responses.ResponseCreateParams = {
        model,
        instructions: system,
        // llama.cpp refuses an assistant's turn that has no type.
        input: turns.map((turn) => (turn.role === "assistant" ? { type: "message", ...turn } : turn)),
        // It would otherwise keep the team's chat.
        store: false,
        text: schema && { format: { type: "json_schema", name: role, strict: true, schema } },
        max_output_tokens: settings.maxTokens,
        temperature: settings.temperature,
        reasoning: settings.effort ? { effort: settings.effort as OpenAI.ReasoningEffort } : undefined,
        stream: endpoint.atVendor || undefined,
      };
      return client.responses.create(body, { signal });
    },
    assemble: assembleResponse,
    read(body) {
      const response = Response.safeParse(body).data;
      if (!response) return undefined;
      const { status, incomplete_details, output, usage } = response;
      // Commentary, such as "I will check the ticket.", is no part of the answer.
      const parts = output.flatMap(
        ({ type, phase, content }) => (type === "message" && phase !== "commentary" && content) || [],
      );
      // llama.cpp calls a reply completed even when the cap has cut it off.
      const capped = (usage?.output_tokens ?? 0) >= (settings.maxTokens ?? Number.POSITIVE_INFINITY);
      const incomplete = status === "incomplete" || capped ? "incomplete" : undefined;
      return {
        text: answerIn(parts),
        thought:
          output.some(({ type, phase }) => type === "reasoning" || phase === "commentary") || parts.some(isThinking),
        finishReason: incomplete_details?.reason ?? status,
        hiddenReason: parts.some(isRefusal) ? "refusal" : incomplete,
        usage: usage && usageOf(usage),
      };
    },
  };
}
