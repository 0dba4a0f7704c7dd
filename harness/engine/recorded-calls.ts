import { LRUCache } from "lru-cache";
import type { ModelReply, ModelRequest } from "../../agents/model.js";
import { type Brief, briefed } from "../record/brief.js";
import type { Reader, ReplyEvent, RunEvent } from "../record/events.js";
import type { Limits } from "../record/manifest.js";
import type { Stored } from "../record/texts.js";

export interface Call extends Pick<ReplyEvent, "trial" | "call" | "step" | "name" | "mending" | "brief"> {
  request: ModelRequest;
  /** The call may reuse the reply to an identical request that was made in the same scope. */
  reuseScope?: string | undefined;
}

/** Gives a call its reply, from the record or from a model. */
export type Serve = (call: Call) => Promise<ModelReply>;

/** Enough for the questions about a long shift, in a few megabytes. */
const MAX_REUSABLE = 20_000;

/** What the record already holds. Replay and resume both serve its replies while they last. */
export class RecordedCalls implements Reader {
  readonly done = new Set<string>();
  /** The texts of requests, by hash. Without `keepAll`, only the hashes are kept. */
  readonly texts = new Map<string, Stored>();
  /** The replies that a later call may take, by their key. */
  readonly reusable = new LRUCache<string, Promise<ModelReply>>({ maxSize: MAX_REUSABLE, sizeCalculation: () => 1 });
  limits: Limits | undefined;
  /** The brief that new steps begin with. */
  brief: Brief | undefined;
  private readonly briefs = new Map<number, Brief>();
  /** For each trial under way, the brief that each of its steps began with. */
  private readonly begun = new Map<string, Map<number | undefined, number>>();
  private readonly replies = new Map<string, ReplyEvent[]>();

  /** A resume needs only the replies of trials that have no score yet. */
  constructor(private readonly keepAll: boolean) {}

  add(event: RunEvent): void {
    this.follow(event);
    if (event.type === "start") this.limits = event.limits;
    else if (event.type === "reply") {
      if (!this.replies.get(event.trial)?.push(event)) this.replies.set(event.trial, [event]);
      if (event.key && event.reply.stop === "end") this.reusable.set(event.key, Promise.resolve(event.reply));
    } else if (event.type === "result" && event.error === undefined) {
      this.done.add(event.trial);
      if (!this.keepAll) this.replies.delete(event.trial);
    }
  }

  /** The part of `add` that a run needs of its own new events too. */
  follow(event: RunEvent): void {
    if (event.type === "text") this.texts.set(event.hash, this.keepAll ? event.text : "");
    else if (event.type === "parts") this.texts.set(event.hash, this.keepAll ? event.parts : "");
    else if (event.type === "brief") {
      this.brief = event;
      this.briefs.set(event.version, event);
    } else if ((event.type === "attempt" || event.type === "reply") && event.brief !== undefined) {
      this.begun.set(event.trial, (this.begun.get(event.trial) ?? new Map()).set(event.step, event.brief));
    } else if (event.type === "result" && event.error === undefined) this.begun.delete(event.trial);
  }

  /** The brief that this call's step began with, if it has begun. */
  briefOf({ trial, step }: Call): Brief | undefined {
    return this.briefs.get(this.begun.get(trial)?.get(step) ?? 0);
  }

  /** The reply that was recorded for this call, once. */
  take({ trial, step, name, request }: Call): ReplyEvent | undefined {
    const recorded = this.replies.get(trial) ?? [];
    // Matched by place, not by wording, so that a run outlives a change in the layout of requests.
    // Replies with no name are from agents that made one call at a time, so their order is their place.
    const at = recorded.findIndex(
      (each) => each.step === step && each.role === request.role && (each.name ?? name) === name,
    );
    return at < 0 ? undefined : recorded.splice(at, 1)[0];
  }

  /** Gives the recorded replies while they last, and then turns to `beyond`. */
  serve(beyond: Serve, onServed?: (call: Call, recorded: ReplyEvent) => void): Serve {
    return async (call) => {
      const found = this.take(call);
      if (!found) return beyond(call);
      onServed?.({ ...call, request: briefed(call.request, this.briefs.get(found.brief ?? 0)) }, found);
      return found.reply;
    };
  }
}
