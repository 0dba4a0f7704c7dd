import {
  InputError,
  type Model,
  ModelReply,
  type ModelRequest,
  type ModelSettings,
  Outage,
  type Role,
} from "../model.js";
import { type Env, endpointOf, type Fetch, redactorOf } from "./endpoint.js";

export const RULES = "rules";

/** A user's own model or agent. An agent may ignore the prompt and read `request.scene`. */
export type ModelFunction = (
  request: ModelRequest,
  signal: AbortSignal,
) => string | ModelReply | Promise<string | ModelReply>;

export function fromFunction(answer: ModelFunction): Model {
  return async (request, signal) => {
    let reply: unknown;
    try {
      reply = await answer(request, signal);
    } catch (error) {
      if (error instanceof Outage || error instanceof InputError) throw error;
      throw new Outage(`The ${request.role} function failed: ${String(error)}`);
    }
    if (typeof reply === "string") return { text: reply, stop: "end" };
    const { data } = ModelReply.safeParse(reply);
    if (!data) throw new InputError(`The ${request.role} function gave no reply. Return a string or { text, stop }.`);
    return data;
  };
}

export function providerOf(name: string): string {
  return name.split(":", 1)[0] ?? name;
}

/** Splits `PROVIDER:MODEL`, and refuses a name or settings that could not work. */
export function readModelName(name: string, role: Role, settings: ModelSettings, env: Env): [string, string] {
  const provider = providerOf(name);
  const model = name.slice(provider.length + 1).trim();
  if (redactorOf(env)(name) !== name || /(?:api[-_]?key|token|secret|password)[= ]\S{8}/i.test(name)) {
    throw new InputError(`The ${role}'s name holds a secret, and names are recorded. Pass it in the environment.`);
  }
  const api = ["anthropic", "openai", "openai-responses"].includes(provider);
  if (name !== RULES && !(model && (api || provider === "command"))) {
    throw new InputError(
      `Unknown ${role} "${name}". Write anthropic:MODEL, openai:MODEL, openai-responses:MODEL, "command:PROGRAM ARGS" or rules.`,
    );
  }
  if (!api && Object.values(settings).some((value) => value !== undefined)) {
    throw new InputError(`"${provider}" takes no output cap, temperature or effort. Leave them out for the ${role}.`);
  }
  return [provider, model];
}

/** The model of this name. Its SDK is loaded only now. */
export async function openModel(
  name: string,
  role: Role,
  settings: ModelSettings,
  env: Env,
  fetch?: Fetch,
): Promise<Model> {
  const [provider, model] = readModelName(name, role, settings, env);
  if (provider === RULES) return (await import("../rules/index.js")).rules;
  if (provider === "command") return (await import("./command.js")).command(model, env);
  const endpoint = { ...endpointOf(provider === "anthropic" ? "ANTHROPIC" : "OPENAI", role, env), fetch };
  if (provider === "anthropic") return (await import("./anthropic.js")).anthropic(model, settings, endpoint);
  const { openaiChat, openaiResponses } = await import("./openai.js");
  return (provider === "openai" ? openaiChat : openaiResponses)(model, settings, endpoint);
}
