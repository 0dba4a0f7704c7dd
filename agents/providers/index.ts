import { InputError, Outage } from "../errors.js";
import { type Model, type ModelReply, type ModelRequest, ModelSettings, type Role, replyIn } from "../model.js";
import type { Api } from "./api.js";
import { baseUrlOf, type Endpoint, type Env, endpointOf, type Fetch, routingOf, type Vendor } from "./endpoint.js";
import type { LocalOptions } from "./local/index.js";
import { LOCAL, sourceOf } from "./local/name.js";
import { credentialsInEnv, redactorOf, withRedaction } from "./redact.js";

export const RULES = "rules";
export const NO_CHECKER = "none";
const ALL_SETTINGS = ModelSettings.keyof().options;

/** What a provider opens a model with. `model` is what follows the colon in its name. */
interface Opening {
  model: string;
  role: Role;
  settings: ModelSettings;
  env: Env;
  fetch?: Fetch | undefined;
  localOptions?: LocalOptions | undefined;
}

export interface Provider {
  /** How a user writes its name. */
  usage: string;
  /** It is code of Baton's own, so its answers are no calls and cost nothing. */
  noModel?: boolean;
  /** It may be named with no model, and then chooses its own. */
  modelOptional?: boolean;
  /** The settings that it takes. */
  settings?: readonly (keyof ModelSettings)[];
  /** For an HTTP API, the prefix of its environment variables. */
  vendor?: Vendor;
  /** Throws for a name that could not work. */
  check?(model: string): unknown;
  /** Loads the provider's code. */
  open(opening: Opening): Promise<Model>;
}

type ApiOf = (model: string, settings: ModelSettings, endpoint: Endpoint) => Api;

function httpProvider(usage: string, vendor: Vendor, load: () => Promise<ApiOf>): Provider {
  const open = async ({ model, role, settings, env, fetch }: Opening): Promise<Model> => {
    const endpoint = { ...endpointOf(vendor, role, env), fetch };
    const [{ apiModel }, apiOf] = await Promise.all([import("./api.js"), load()]);
    return apiModel(apiOf(model, settings, endpoint), model, endpoint);
  };
  return { usage, vendor, settings: ALL_SETTINGS, open };
}

function agentProvider(usage: string, name: "claudeCode" | "codex"): Provider {
  const open = async ({ model, settings, env }: Opening): Promise<Model> => {
    const agents = await import("./coding-agents.js");
    return agents.codingAgent(agents[name], model, settings, env);
  };
  return { usage, modelOptional: true, settings: ["effort"], open };
}

/** Every provider, by the word before the colon. To add one, add an entry here. */
export const PROVIDERS = new Map<string, Provider>(
  Object.entries({
    anthropic: httpProvider(
      "anthropic:MODEL",
      "ANTHROPIC",
      async () => (await import("./anthropic.js")).anthropicMessages,
    ),
    openai: httpProvider("openai:MODEL", "OPENAI", async () => (await import("./openai.js")).openaiChat),
    "openai-responses": httpProvider(
      "openai-responses:MODEL",
      "OPENAI",
      async () => (await import("./openai.js")).openaiResponses,
    ),
    "claude-code": agentProvider("claude-code[:MODEL]", "claudeCode"),
    codex: agentProvider("codex[:MODEL]", "codex"),
    [LOCAL]: {
      usage: "local:FILE.gguf",
      settings: ALL_SETTINGS,
      check: sourceOf,
      open: async ({ model, settings, env, localOptions }) =>
        (await import("./local/index.js")).local(model, settings, env, localOptions),
    },
    command: {
      usage: '"command:PROGRAM ARGS"',
      open: async ({ model, env }) => (await import("./command.js")).command(model, env),
    },
    [RULES]: { usage: RULES, noModel: true, open: async () => (await import("../rules/index.js")).rules },
    [NO_CHECKER]: {
      usage: NO_CHECKER,
      noModel: true,
      open: async () => async () => ({ text: "No findings", stop: "end" }),
    },
  } satisfies Record<string, Provider>),
);

/** A user's own model or agent. An agent may ignore the prompt and read `request.scene`. */
export type ModelFunction = (
  request: ModelRequest,
  signal: AbortSignal,
) => string | ModelReply | Promise<string | ModelReply>;

/** Whether an error is a mistake in the code, which no retry would mend. `fetch` reports a network failure as a TypeError too. */
function isBug(error: unknown): boolean {
  if (error instanceof TypeError) return !/^(?:fetch failed|failed to fetch|terminated)$/i.test(error.message);
  return error instanceof ReferenceError;
}

export function fromFunction(answer: ModelFunction, env: Env = process.env): Model {
  const model: Model = async (request, signal) => {
    let reply: unknown;
    try {
      reply = await answer(request, signal);
    } catch (error) {
      if (error instanceof Outage || error instanceof InputError || isBug(error)) throw error;
      throw new Outage(`The ${request.role} function failed: ${String(error)}`);
    }
    const data = replyIn(reply);
    if (!data) throw new InputError(`The ${request.role} function gave no reply. Return a string or { text, stop }.`);
    return data;
  };
  return withRedaction(model, credentialsInEnv(env));
}

export function providerOf(name: string): string {
  return name.split(":", 1)[0] ?? name;
}

/** False for Baton's own code, which every output labels as no model. */
export const needsModel = (name: string): boolean => !PROVIDERS.get(name)?.noModel;

/** The vendors whose APIs these models speak. */
export const vendorsOf = (...names: string[]): Vendor[] =>
  names.flatMap((name) => PROVIDERS.get(providerOf(name))?.vendor ?? []);

/** Those of the settings that this model takes. */
export function settingsFor(name: string, settings: ModelSettings): ModelSettings {
  const taken = PROVIDERS.get(providerOf(name))?.settings ?? [];
  return Object.fromEntries(taken.map((setting) => [setting, settings[setting]]));
}

const SETTING_NAMES = { maxTokens: "output cap", temperature: "temperature", effort: "effort" };

/** Splits `PROVIDER:MODEL`, and refuses a name or settings that could not work. */
export function readModelName(name: string, role: Role, settings: ModelSettings, env: Env): [string, string] {
  const provider = providerOf(name);
  const model = name.slice(provider.length + 1).trim();
  const looksSecret = /(?:api[-_]?key|token|secret|password)[= ]\S{8}/i.test(name);
  if (looksSecret || redactorOf(credentialsInEnv(env))(name) !== name) {
    throw new InputError(`The ${role}'s name holds a secret, and names are recorded. Pass it in the environment.`);
  }
  const { noModel, modelOptional, check } = PROVIDERS.get(provider) ?? {};
  check?.(model);
  const fits = (each: string): boolean => each !== NO_CHECKER || role === "checker";
  const wellFormed = name === provider ? noModel || modelOptional : !noModel && model !== "";
  if (!PROVIDERS.has(provider) || !fits(provider) || !wellFormed) {
    const usages = [...PROVIDERS].flatMap(([each, { usage }]) => (fits(each) ? [usage] : []));
    throw new InputError(`Unknown ${role} "${name}". Write ${usages.slice(0, -1).join(", ")} or ${usages.at(-1)}.`);
  }
  const taken = settingsFor(name, settings);
  const [refused] = Object.entries(settings).find(([key, value]) => value !== undefined && !(key in taken)) ?? [];
  if (refused) {
    const setting = SETTING_NAMES[refused as keyof ModelSettings];
    throw new InputError(`"${provider}" takes no ${setting}. Leave it out for the ${role}.`);
  }
  return [provider, model];
}

/** Names what answers a role's calls. */
export function endpointNameOf(name: string, role: Role, env: Env): string {
  const provider = providerOf(name);
  const [vendor] = vendorsOf(name);
  if (!vendor) return provider === "command" || provider === "function" ? name : provider;
  const url = baseUrlOf(vendor, role, env);
  return URL.canParse(url) ? new URL(url).origin + new URL(url).pathname + routingOf(vendor, role, env).join() : url;
}

/** Roles with the same server share a queue and a rate limit. */
export const serverNameOf = (name: string, role: Role, env: Env): string =>
  endpointNameOf(name, role, env).replace(/^(https?:\/\/[^/]+).*/, "$1");

/** The model of this name. Its code is loaded only now, and nothing that it returns or throws holds a credential. */
export async function openModel(
  name: string,
  role: Role,
  settings: ModelSettings,
  env: Env,
  fetch?: Fetch,
  localOptions?: LocalOptions,
): Promise<Model> {
  const [provider, model] = readModelName(name, role, settings, env);
  const { open, noModel, vendor } = PROVIDERS.get(provider) as Provider;
  const opened = await open({ model, role, settings, env, fetch, localOptions });
  if (noModel) return opened;
  return withRedaction(opened, vendor ? endpointOf(vendor, role, env).credentials : credentialsInEnv(env));
}
