import { z } from "zod";
import type { ModelSettings, Usage } from "../model.js";
import type { Api } from "./api.js";
import type { Endpoint } from "./endpoint.js";

const count = z.number().nullish();
const InputDetails = z.object({ cached_tokens: count, cache_write_tokens: count }).nullish();
const OutputDetails = z.object({ reasoning_tokens: count }).nullish();
type Count = z.infer<typeof count>;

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
  usage: z
    .object({
      prompt_tokens: z.number(),
      completion_tokens: count,
      total_tokens: count,
      prompt_tokens_details: InputDetails,
      completion_tokens_details: OutputDetails,
    })
    .optional()
    .catch(undefined),
});

const Response = z.object({
  status: z.string().default("completed"),
  incomplete_details: z.object({ reason: z.string().nullish() }).nullish(),
  output: z.array(z.object({ type: z.string(), content: z.array(Part).nullish() })),
  usage: z
    .object({
      input_tokens: z.number(),
      output_tokens: count,
      total_tokens: count,
      input_tokens_details: InputDetails,
      output_tokens_details: OutputDetails,
    })
    .optional()
    .catch(undefined),
});

interface Counts {
  input: number;
  written: Count;
  total: Count;
  reasoning: Count;
  details: z.infer<typeof InputDetails>;
}

/** Some servers leave thinking out of the output's count. It then shows in the total, or exceeds the count. */
function usageOf({ input, written, total, reasoning, details }: Counts): Usage | undefined {
  if ((written ?? total ?? undefined) === undefined) return undefined;
  const [visible, thinking] = [written ?? 0, reasoning ?? 0];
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

/** Chat Completions, which most other servers speak too. */
export function openaiChat(model: string, settings: ModelSettings, { atVendor }: Endpoint): Api {
  // Ollama ignores the newer name, OpenAI's reasoning models refuse the older, and some servers refuse the two together.
  let capField = atVendor ? "max_completion_tokens" : "max_tokens";
  return {
    path: "/chat/completions",
    urlHint: "ends in /v1",
    bodyOf: ({ role, system, turns, schema }) => ({
      model,
      messages: [{ role: "system", content: system }, ...turns],
      response_format: schema && { type: "json_schema", json_schema: { name: role, strict: true, schema } },
      [capField]: settings.maxTokens,
      temperature: settings.temperature,
      reasoning_effort: settings.effort,
    }),
    adaptsTo(words) {
      const refusesOlderName =
        /\bmax_tokens\b/.test(words) && /unsupported|not supported|deprecated|instead/i.test(words);
      if (!refusesOlderName || settings.maxTokens === undefined) return false;
      capField = "max_completion_tokens";
      return true;
    },
    read(body) {
      const completion = ChatCompletion.safeParse(body).data;
      if (!completion) return undefined;
      const { choices, usage } = completion;
      const { content, refusal, reasoning_content, reasoning, thinking } = choices[0]?.message ?? {};
      const parts = Array.isArray(content) ? content : [{ type: "text", text: content }];
      const reasoningTokens = usage?.completion_tokens_details?.reasoning_tokens;
      return {
        text: refusal || answerIn(parts),
        thought: Boolean(reasoning_content || reasoning || thinking || reasoningTokens) || parts.some(isThinking),
        finishReason: choices[0]?.finish_reason ?? undefined,
        hiddenReason: refusal || parts.some(isRefusal) ? "refusal" : undefined,
        usage:
          usage &&
          usageOf({
            input: usage.prompt_tokens,
            written: usage.completion_tokens,
            total: usage.total_tokens,
            reasoning: reasoningTokens,
            details: usage.prompt_tokens_details,
          }),
      };
    },
  };
}

export function openaiResponses(model: string, settings: ModelSettings): Api {
  return {
    path: "/responses",
    urlHint: "ends in /v1",
    bodyOf: ({ role, system, turns, schema }) => ({
      model,
      instructions: system,
      // llama.cpp refuses an assistant's turn that has no type.
      input: turns.map((turn) => (turn.role === "assistant" ? { type: "message", ...turn } : turn)),
      // It would otherwise keep the team's chat.
      store: false,
      text: schema && { format: { type: "json_schema", name: role, strict: true, schema } },
      max_output_tokens: settings.maxTokens,
      temperature: settings.temperature,
      reasoning: settings.effort ? { effort: settings.effort } : undefined,
    }),
    read(body) {
      const response = Response.safeParse(body).data;
      if (!response) return undefined;
      const { status, incomplete_details, output, usage } = response;
      const parts = output.flatMap(({ type, content }) => (type === "message" && content) || []);
      // llama.cpp calls a reply completed even when the cap has cut it off.
      const capped = (usage?.output_tokens ?? 0) >= (settings.maxTokens ?? Number.POSITIVE_INFINITY);
      const incomplete = status === "incomplete" || capped ? "incomplete" : undefined;
      return {
        text: answerIn(parts),
        thought: output.some(({ type }) => type === "reasoning") || parts.some(isThinking),
        finishReason: incomplete_details?.reason ?? status,
        hiddenReason: parts.some(isRefusal) ? "refusal" : incomplete,
        usage:
          usage &&
          usageOf({
            input: usage.input_tokens,
            written: usage.output_tokens,
            total: usage.total_tokens,
            reasoning: usage.output_tokens_details?.reasoning_tokens,
            details: usage.input_tokens_details,
          }),
      };
    },
  };
}
