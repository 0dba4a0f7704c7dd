import OpenAI from "openai";
import { z } from "zod";
import { type Model, type ModelReply, type ModelSettings, Outage } from "../model.js";
import { clientOf } from "./client.js";
import type { Endpoint } from "./endpoint.js";
import { type ApiFailure, errorIn, replyToFailure, replyToOddAnswer } from "./failures.js";

const Details = z.object({ cached_tokens: z.number().nullish(), cache_write_tokens: z.number().nullish() }).nullish();

const Completion = z.object({
  choices: z.array(
    z.object({
      message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
      finish_reason: z.string().nullish(),
    }),
  ),
  usage: z
    .object({ prompt_tokens: z.number(), completion_tokens: z.number(), prompt_tokens_details: Details })
    .optional()
    .catch(undefined),
});

const Part = z.object({ type: z.string(), text: z.string().optional(), refusal: z.string().optional() });
const Response = z.object({
  status: z.string().default("completed"),
  incomplete_details: z.object({ reason: z.string().optional() }).nullish(),
  output: z.array(z.object({ type: z.string(), content: z.array(Part).nullish() })),
  usage: z
    .object({ input_tokens: z.number(), output_tokens: z.number(), input_tokens_details: Details })
    .optional()
    .catch(undefined),
});

const STOPS: Record<string, ModelReply["stop"]> = {
  length: "cut_off",
  max_output_tokens: "cut_off",
  content_filter: "refused",
};

function usageOf(input: number, output: number, details: z.infer<typeof Details>): ModelReply["usage"] {
  return {
    input,
    output,
    cached: details?.cached_tokens ?? undefined,
    cacheWrite: details?.cache_write_tokens ?? undefined,
  };
}

/** Some compatible servers put an error's fields at the top of the body, where the SDK would drop them. */
class Client extends OpenAI {
  protected override makeStatusError(status: number, body: object, text: string | undefined, headers: Headers) {
    return super.makeStatusError(status, { error: body, ...body }, text, headers);
  }
}

function openai(endpoint: Endpoint): OpenAI {
  // The organisation and project belong to OpenAI's own service.
  const elsewhere = endpoint.baseURL ? { organization: null, project: null } : {};
  return clientOf(endpoint, (options) => new Client({ ...options, ...elsewhere }));
}

/** Chat Completions, which llama.cpp, Ollama and vLLM speak too. */
export function openaiChat(model: string, settings: ModelSettings, endpoint: Endpoint): Model {
  const client = openai(endpoint);
  return async ({ role, system, turns, schema }, signal) => {
    let body: unknown;
    try {
      body = await client.chat.completions.create(
        {
          model,
          messages: [{ role: "system", content: system }, ...turns],
          response_format: schema && { type: "json_schema", json_schema: { name: role, strict: true, schema } },
          max_completion_tokens: settings.maxTokens,
          temperature: settings.temperature,
          reasoning_effort: settings.effort as OpenAI.ReasoningEffort | undefined,
        },
        { signal },
      );
    } catch (error) {
      return replyToFailure(error as ApiFailure, model, endpoint);
    }
    const { choices: [choice] = [], usage } = Completion.safeParse(body).data ?? {};
    if (!choice) return replyToOddAnswer(body, model, endpoint, "ends in /v1");
    if (choice.finish_reason === "error" || choice.finish_reason === "abort") {
      throw new Outage(`The completion ended as "${choice.finish_reason}".`);
    }
    const { content, refusal } = choice.message;
    return {
      text: refusal || content || "",
      stop: refusal ? "refused" : (STOPS[choice.finish_reason ?? ""] ?? "end"),
      stopReason: choice.finish_reason ?? undefined,
      usage: usage ? usageOf(usage.prompt_tokens, usage.completion_tokens, usage.prompt_tokens_details) : undefined,
    };
  };
}

export function openaiResponses(model: string, settings: ModelSettings, endpoint: Endpoint): Model {
  const client = openai(endpoint);
  return async ({ role, system, turns, schema }, signal) => {
    let body: unknown;
    try {
      // `responses.create` throws a TypeError on any body that it did not expect.
      body = await client.post("/responses", {
        signal,
        body: {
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
        } satisfies OpenAI.Responses.ResponseCreateParamsNonStreaming,
      });
    } catch (error) {
      return replyToFailure(error as ApiFailure, model, endpoint);
    }
    const response = Response.safeParse(body).data;
    if (!response) return replyToOddAnswer(body, model, endpoint, "ends in /v1");
    const { status, incomplete_details, output, usage } = response;
    if (status !== "completed" && status !== "incomplete") {
      if (errorIn(body)) return replyToOddAnswer(body, model, endpoint, "ends in /v1");
      throw new Outage(`The response ended as "${status}".`);
    }
    const parts = output.flatMap(({ type, content }) => (type === "message" && content) || []);
    const stopReason = incomplete_details?.reason ?? status;
    // llama.cpp calls a reply completed even when the cap has cut it off.
    const capped = (usage?.output_tokens ?? 0) >= (settings.maxTokens ?? Number.POSITIVE_INFINITY);
    const stop = status === "completed" && !capped ? "end" : (STOPS[stopReason] ?? "cut_off");
    return {
      text: parts.map(({ text, refusal }) => text ?? refusal ?? "").join(""),
      stop: parts.some(({ type }) => type === "refusal") ? "refused" : stop,
      stopReason,
      usage: usage ? usageOf(usage.input_tokens, usage.output_tokens, usage.input_tokens_details) : undefined,
    };
  };
}
