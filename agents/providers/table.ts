import { type Model, ModelSettings, type Role } from "../model.js";
import type { Api } from "./api.js";
import { type Endpoint, type Env, endpointOf, type Fetch, type Vendor } from "./endpoint.js";
import type { LocalOptions } from "./local/index.js";
import { LOCAL, sourceOf } from "./local/name.js";
import { credentialsInEnv, withRedaction } from "./redact.js";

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
  /** Loads the provider's code. Nothing that the model returns or throws may hold a credential. */
  open(opening: Opening): Promise<Model>;
}

type ApiOf = (model: string, settings: ModelSettings, endpoint: Endpoint) => Api;

function httpProvider(usage: string, vendor: Vendor, load: () => Promise<ApiOf>): Provider {
  const open = async ({ model, role, settings, env, fetch }: Opening): Promise<Model> => {
    const endpoint = { ...endpointOf(vendor, role, env), fetch };
    const [{ apiModel }, apiOf] = await Promise.all([import("./api.js"), load()]);
    return withRedaction(apiModel(apiOf(model, settings, endpoint), model, endpoint), endpoint.credentials);
  };
  return { usage, vendor, settings: ALL_SETTINGS, open };
}

function agentProvider(usage: string, name: "claudeCode" | "codex"): Provider {
  const open = async ({ model, settings, env }: Opening): Promise<Model> => {
    const agents = await import("./coding-agents.js");
    return withRedaction(agents.codingAgent(agents[name], model, settings, env), credentialsInEnv(env));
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
      open: async ({ model, settings, env, localOptions }) => {
        const { local } = await import("./local/index.js");
        return withRedaction(await local(model, settings, env, localOptions), credentialsInEnv(env));
      },
    },
    command: {
      usage: '"command:PROGRAM ARGS"',
      open: async ({ model, env }) =>
        withRedaction((await import("./command.js")).command(model, env), credentialsInEnv(env)),
    },
    [RULES]: { usage: RULES, noModel: true, open: async () => (await import("../rules/index.js")).rules },
    [NO_CHECKER]: {
      usage: NO_CHECKER,
      noModel: true,
      open: async () => async () => ({ text: "No findings", stop: "end" }),
    },
  } satisfies Record<string, Provider>),
);
