import { z } from "zod";
import { InputError, type Warn } from "../../errors.js";
import type { Model, ModelReply, ModelRequest, ModelSettings } from "../../model.js";
import { parseJson } from "../../parse-json.js";
import type { Env } from "../endpoint.js";
import { type Loading, modelFile } from "./file.js";
import { type Loaded, loadOnce, localSettings } from "./load.js";
import { END_THINK } from "./prompt.js";
import { writeFreely, writeToFit } from "./write.js";

/** A small model that repeats itself would otherwise fill its context. */
const DEFAULT_MAX_TOKENS = { plain: 1024, thinking: 4096 };

const thinks = ({ effort }: ModelSettings): boolean => effort !== undefined && effort !== "none";

async function answer(
  { library, weights, prompter, cache, contextSize }: Loaded,
  settings: ModelSettings,
  request: ModelRequest,
  signal: AbortSignal,
): Promise<ModelReply> {
  signal.throwIfAborted();
  const thinking = thinks(settings);
  const { schema } = request;
  const prompt = prompter.tokens(request, thinking);
  // The library drops a prompt's first tokens when its context fills, so the last place stays empty.
  const room = contextSize - prompt.length - 1;
  const full =
    contextSize < weights.trainContextSize
      ? `the context holds ${contextSize}: raise BATON_LOCAL_CONTEXT`
      : `this model holds ${contextSize}`;
  const tooLong = `the prompt has ${prompt.length} tokens, and ${full}`;
  if (room <= 0) return { text: "", stop: "too_long", stopReason: tooLong };
  const cap = settings.maxTokens ?? DEFAULT_MAX_TOKENS[thinking ? "thinking" : "plain"];
  const limit = Math.min(cap, room);

  const sequence = await cache.take(prompt);
  const cached = sequence.nextTokenIndex;
  const writing = { library, weights, sequence, temperature: settings.temperature ?? 0, signal };
  const thought = thinking ? (await writeFreely(writing, prompt, limit, END_THINK)).tokens : [];
  const [before, left] = [[...prompt, ...thought], limit - thought.length];
  const { text, tokens, whole, confidence } = await (schema
    ? writeToFit(writing, before, left, schema)
    : writeFreely(writing, before, left));

  const usage = { input: prompt.length, output: thought.length + tokens.length, cached };
  // The grammar leaves a number's bounds open, and takes some broken byte sequences for one character.
  if (whole && schema && !z.fromJSONSchema(schema).safeParse(parseJson(text)).success) {
    return { text, stop: "unreadable", stopReason: "what it wrote does not fit the schema", usage };
  }
  if (whole) return { text: thinking ? text.trimStart() : text, stop: "end", usage, confidence };
  return { text, stop: "cut_off", stopReason: room < cap ? tooLong : `it reached the cap of ${cap} tokens`, usage };
}

export interface LocalOptions extends Loading {
  /** The hash that the file must have. */
  sha256?: string | undefined;
  onWarning?: Warn | undefined;
}

/** A GGUF model that runs in this process. */
export async function local(
  model: string,
  settings: ModelSettings,
  env: Env,
  options: LocalOptions = {},
): Promise<Model> {
  const wanted = localSettings(env);
  const file = await modelFile(model, env, options);
  if (options.sha256 !== undefined && options.sha256 !== file.sha256) {
    throw new InputError(
      `${file.path} is not the file that this run began with: its SHA-256 is ${file.sha256}, and was ${options.sha256}. Put that file back, or start a new run.`,
    );
  }
  const loaded = await loadOnce(file, wanted, options);
  if (thinks(settings) && !loaded.prompter.canThink) {
    throw new InputError(`The chat template in ${file.path} has no switch for thinking. Leave the effort out.`);
  }
  let warned = false;
  return async (request, signal) => {
    const reply = await loaded.calls.add(() => answer(loaded, settings, request, signal));
    if (reply.stop !== "end" && !warned) {
      warned = true;
      options.onWarning?.(`The ${request.role} gave no whole reply, because ${reply.stopReason}.`);
    }
    return reply;
  };
}
