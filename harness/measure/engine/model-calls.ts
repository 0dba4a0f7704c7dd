import { setImmediate } from "node:timers/promises";
import { InputError, Outage, type Warn } from "../../../agents/errors.js";
import { forEachRole, type Model, type ModelReply, type ModelRequest, Role } from "../../../agents/model.js";
import { type Answered, CallQueue, type CallQueueOptions, inTurn } from "../../../agents/providers/call-queue.js";
import type { Fetch } from "../../../agents/providers/endpoint.js";
import {
  fromFunction,
  type ModelFunction,
  needsModel,
  openModel,
  providerOf,
  serverNameOf,
} from "../../../agents/providers/index.js";
import type { Loading } from "../../../agents/providers/local/file.js";
import { isLocal } from "../../../agents/providers/local/name.js";
import type { Dispatcher } from "../../../agents/providers/queue.js";
import { serverOf } from "../../../agents/providers/redis.js";
import { hashOf } from "../../hash.js";
import type { ReplyEvent, RunEvent, Trial } from "../record/events.js";
import { type Limits, type Manifest, type RolePin, TRACK_ROLES } from "../record/manifest.js";
import { storeRequest } from "../record/store-request.js";
import type { TextEvent } from "../record/texts.js";
import type { Call, RecordedCalls, Serve } from "./programs.js";

export interface Models extends Record<Role, Model> {
  /** Lets go of the queue, if there is one. It may be called twice. */
  close(): Promise<void>;
}

/** Refuses a cap that could not hold for these models. */
export function checkCaps(roles: Manifest["roles"], { maxCost, maxTokens }: Limits): void {
  for (const role of Role.options) {
    const { model, price } = roles[role];
    if (providerOf(model) === "command" && (maxCost ?? maxTokens) !== undefined) {
      throw new InputError("A command reports no tokens, so a cap on tokens or cost could not hold. Use --max-calls.");
    }
    if (needsModel(model) && maxCost !== undefined && !price) {
      throw new InputError(`--max-cost needs prices. Start the run with --${role}-price IN,OUT, for a million tokens.`);
    }
  }
}

/** How the caller wants the pinned models reached, with what it named or passed for each role this time. */
interface ModelChoices extends Loading, Partial<Record<Role, string | ModelFunction | undefined>> {
  queue?: string | undefined;
  fetch?: Fetch | undefined;
  signal?: AbortSignal | undefined;
  onWarning?: Warn | undefined;
}

export async function openModels(
  roles: Manifest["roles"],
  options: ModelChoices,
  limits: Limits,
  wanted: readonly Role[] = Role.options,
): Promise<Models> {
  const { queue, signal, onWarning: warn = () => {} } = options;
  const server = queue === undefined ? undefined : serverOf(queue, process.env);
  let dispatcher: Dispatcher | undefined;
  const close = async (): Promise<void> => dispatcher?.close();

  const open = async (role: Role): Promise<Model> => {
    const { model, settings, sha256 } = roles[role];
    const own = options[role];
    if (own !== undefined && (typeof own === "string" ? own !== model : providerOf(model) !== "function"))
      throw new InputError(`This run's ${role} is ${model}. Start a new run for another.`);
    if (providerOf(model) === "function") {
      if (typeof own === "function") return fromFunction(own);
      throw new InputError(`This run's ${role} is a function. Resume it from code: resume(dir, { ${role} }).`);
    }
    if (!server || !needsModel(model) || isLocal(model)) {
      return openModel(model, role, settings, process.env, options.fetch, { ...options, sha256 });
    }
    const { Dispatcher } = await import("../../../agents/providers/queue.js");
    dispatcher ??= await Dispatcher.open(server, { timeoutMs: limits.timeout * 1000, signal, warn });
    return dispatcher.model(model, settings);
  };
  try {
    const models = { close } as Models;
    for (const role of wanted) models[role] = await open(role);
    if (server && !dispatcher) warn("--queue is not used, since this run names no model that a worker could run.");
    return models;
  } catch (error) {
    await close();
    throw error;
  }
}

/** One pool of trials for each server. A trial goes by the first role that it asks. */
export function poolsFor({ roles }: Manifest): ((trial: Trial) => boolean)[] {
  const servers = forEachRole((role) => serverNameOf(roles[role].model, role, process.env));
  return [...new Set(Object.values(servers))].map(
    (server) => (trial) => servers[TRACK_ROLES[trial.track][0] ?? "drafter"] === server,
  );
}

export interface ModelCallOptions extends Pick<CallQueueOptions, "abort" | "halt" | "giveUpOnInputError"> {
  roles: Manifest["roles"];
  models: Models;
  limits: Limits;
  recordedCalls: RecordedCalls;
  /** The run whose first drafts this one takes, in place of asking for its own. */
  drafts?: RecordedCalls | undefined;
  /** The baseline's reply to the same request, where it may be reused. */
  fromBase?: ((call: Call) => ModelReply | undefined) | undefined;
  /** Throws when the budget allows no further attempt. */
  admit(): void;
  append(event: RunEvent): void;
}

/**
 * Whose earlier replies a role may reuse. One model file at temperature 0 would tell both roles the same, while any other
 * model may give the checker a second opinion.
 */
export function answererOf(role: Role, { model, sha256, settings }: RolePin): string {
  return isLocal(model) && !settings.temperature ? JSON.stringify([sha256 ?? model, settings]) : role;
}

/** Calls the models, and records each reply before anything acts on it. */
export function modelCalls(options: ModelCallOptions): Serve {
  const { roles, models, limits, abort, halt, giveUpOnInputError, recordedCalls, append } = options;
  const { concurrency, rpm, timeout } = limits;
  const queues = new Map<string, CallQueue>();
  const queueOf = forEachRole((role) => {
    const server = serverNameOf(roles[role].model, role, process.env);
    const settings = { concurrency, rpm, deadlineMs: timeout * 1000, abort, halt, giveUpOnInputError };
    const queue = queues.get(server) ?? new CallQueue(settings);
    queues.set(server, queue);
    return queue;
  });
  const keep = (event: TextEvent): void => {
    if (!recordedCalls.texts.has(event.hash)) append(event);
  };
  const stored = (request: ModelRequest): Pick<ReplyEvent, "request" | "unread"> => ({
    request: storeRequest(request, keep),
    unread: request.scene.unread,
  });

  const send = async ({ request, reuseScope: _, ...call }: Call, key?: string): Promise<ModelReply> => {
    const { role } = request;
    const { trial, step, name, brief } = call;
    const onAttempt = (): void => {
      options.admit();
      append({ type: "attempt", trial, role, step: brief && step, brief });
    };
    const onOutage = ({ detail: { usage } }: Outage): void => usage && append({ type: "outage", trial, role, usage });
    const queued = (): Promise<Answered> =>
      queueOf[role].call(models[role], request, onAttempt, onOutage).catch((error: unknown) => {
        if (error instanceof Outage)
          append({ type: "unanswered", trial, step, name, role, request: storeRequest(request, keep) });
        throw error;
      });
    const answered: Answered = !needsModel(roles[role].model)
      ? { reply: await models[role](request, abort), ms: 0 }
      : await (isLocal(roles[role].model) ? inTurn(queued) : queued());
    append({ type: "reply", ...call, role, key, ...stored(request), ...answered });
    // The request that has taken this call's place goes out before the reply is read and scored.
    await setImmediate();
    return answered.reply;
  };

  return async (asked) => {
    const { request, reuseScope, ...call } = asked;
    const draft = request.role === "drafter" && options.drafts?.take(asked);
    if (draft) {
      append({ ...draft, ...call, shared: true, ...stored(request) });
      recordedCalls.keepForReuse(draft);
      return draft.reply;
    }
    const reuse = ({ usage: _, ...reply }: ModelReply, fromBase?: true): ModelReply => {
      append({ type: "reply", ...call, role: request.role, reused: true, fromBase, ...stored(request), reply, ms: 0 });
      return reply;
    };
    const known = options.fromBase?.(asked);
    if (known) return reuse(known, true);
    if (reuseScope === undefined) return send(asked);
    const { role, system, turns, schema } = request;
    const key = hashOf(JSON.stringify([reuseScope, answererOf(role, roles[role]), system, turns, schema]));
    const earlier = recordedCalls.reusable.get(key);
    if (earlier) return reuse(await earlier);
    const sent = send(asked, key);
    recordedCalls.reusable.set(key, sent);
    const forget = (): void => void recordedCalls.reusable.delete(key);
    void sent.then(({ stop }) => stop === "end" || forget(), forget);
    return sent;
  };
}
