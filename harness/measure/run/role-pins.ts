import { basename } from "node:path";
import { InputError, type Warn } from "../../../agents/errors.js";
import { type ModelSettings, Role } from "../../../agents/model.js";
import { ROLES } from "../../../agents/participants/roles.js";
import { STRATEGIES } from "../../../agents/participants/strategies.js";
import { readPrompt } from "../../../agents/program.js";
import { namedUrlOf } from "../../../agents/providers/endpoint.js";
import {
  endpointNameOf,
  type ModelFunction,
  needsModel,
  RULES,
  readModelName,
  vendorsOf,
} from "../../../agents/providers/index.js";
import { bundled, readText } from "../../files.js";
import { hashOf } from "../../hash.js";
import { strategyPin } from "../engine/programs.js";
import type { Manifest, Price, RolePin } from "../record/manifest.js";
import type { EvalOptions, ResumeOptions } from "./options.js";

/** Whether a prompt option picks one of Baton's own, and so is no path. */
export const isShipped = (prompt: string | undefined): prompt is "text" | "json" | undefined =>
  prompt === undefined || prompt === "text" || prompt === "json";

export const shippedPrompt = (role: Role, output = "text"): string =>
  bundled("agents", "prompts", output === "stepwise" ? "stepwise.md" : `${role}.${output}.md`);

function pinModel(own: string | ModelFunction, role: Role): Pick<RolePin, "model" | "source"> {
  if (typeof own === "string") return { model: own };
  const name = own.name || role;
  return { model: `function:${name}`, source: hashOf(`${name}\n${own}`) };
}

/** Refuses to go on with another function. A run that pinned no source is held to the name alone. */
export function requireSameFunctions({ roles }: Manifest, options: ResumeOptions): void {
  for (const role of Role.options) {
    const own = options[role];
    if (typeof own !== "function") continue;
    const pinned = roles[role];
    const given = pinModel(own, role);
    if (given.model === pinned.model && given.source === (pinned.source ?? given.source)) continue;
    const other = given.model === pinned.model ? "a function with other source code" : given.model;
    throw new InputError(
      `This run's ${role} is ${pinned.model}, and you gave ${other}. Resume with the same one, or start a new run.`,
    );
  }
}

/** What a user chose for one role. */
interface RoleChoice {
  model?: EvalOptions["drafter"];
  strategy?: EvalOptions["drafterStrategy"];
  prompt?: string | undefined;
  settings?: ModelSettings | undefined;
  price?: Price | undefined;
}

export const choiceIn = (options: EvalOptions, role: Role): RoleChoice => ({
  model: options[role],
  strategy: options[`${role}Strategy`],
  prompt: options[`${role}Prompt`],
  settings: options[`${role}Settings`],
  price: options[`${role}Price`],
});

/** Baton cannot see the code behind a command or a function, so they get none, and their replies are never reused. */
export const serverPin = (model: string, role: Role): string | undefined =>
  needsModel(model) && !/^(?:command|function):/.test(model)
    ? hashOf(endpointNameOf(model, role, process.env))
    : undefined;

/**
 * Warns, and gives true, if a role's server is not the one that its run began with. It refuses a move to a vendor that
 * comes from an unset variable, also for a run whose calls were `queued`, since only its workers knew their server.
 */
export function checkServer(role: Role, { model, server }: RolePin, warn: Warn, queued = false): boolean {
  const moved = server !== undefined && server !== serverPin(model, role);
  const why = `The ${role}'s server is not the one that this run began with, or has other custom headers.`;
  const unset = vendorsOf(model).find((vendor) => !namedUrlOf(vendor, role, process.env));
  const fix = `${unset}_BASE_URL, so that the chat goes where you mean.`;
  if (unset && queued) throw new InputError(`Workers have made this run's calls. Add --queue, or set ${fix}`);
  if (unset && moved) throw new InputError(`${why} Set ${fix}`);
  if (moved) warn(`${why} Its rates may mix two models.`);
  return moved;
}

/** A role's pin, with the text of its prompt. */
export interface PinnedRole {
  pin: RolePin;
  text: string;
}

export function pinRole(role: Role, choice: RoleChoice, warn: Warn = () => {}): PinnedRole {
  const { model: chosen = RULES, strategy = "single", prompt: named, settings = {}, price } = choice;
  if (typeof chosen === "string") readModelName(chosen, role, settings, process.env);
  const { model, source } = pinModel(chosen, role);
  const { defaultPrompt, takesRules } = STRATEGIES[typeof strategy === "string" ? strategy : "single"];
  if (!needsModel(model) && !takesRules) {
    throw new InputError(`The ${strategy} strategy asks a model, and "${model}" is none. Name one with --${role}.`);
  }
  const file = isShipped(named) ? shippedPrompt(role, named ?? defaultPrompt) : named;
  const text = readText(file);
  const { body } = readPrompt(text, file);
  const other = Object.values(ROLES).find(
    ({ agent }) => agent !== ROLES[role].agent && body.includes(`You are @${agent}`),
  )?.agent;
  if (other) warn(`The ${role}'s prompt, ${file}, says "You are @${other}". Check that it is the right file.`);
  if (!needsModel(model) && file === named) {
    warn(
      `The ${role} is "${model}", which reads no prompt. To try ${file}, name a model (--${role}, or "model" in a routine).`,
    );
  }
  const pin = {
    model,
    source,
    server: serverPin(model, role),
    settings,
    hash: hashOf(JSON.stringify([model, settings])),
    strategy: strategy === "single" ? undefined : strategyPin(strategy),
    prompt: { name: basename(file), hash: hashOf(text) },
    price,
  };
  return { pin, text };
}
