import { type ReplyEvent, storyOf, type TrialResult, type UnansweredEvent } from "../../record/events.js";
import type { PinnedScenario } from "../../record/manifest.js";
import type { Anomaly, CheckpointResult } from "../../record/scores.js";
import { hashesIn, type LookUp, type Stored, textOf, turnsOf } from "../../record/texts.js";
import { allProblemsOf } from "../../score/problems.js";
import { type Kept, stateOf } from "./collector.js";
import { type Moment, momentsOf, withMarks } from "./moments.js";
import { type About, placeOf, type State } from "./rows.js";

/** `moment` is its place in the whole conversation, the story included. A checkpoint never reached has none. */
type Placed<T> = T & { moment?: number | undefined };

export interface TrialDetail extends Pick<TrialResult, "draft" | "review" | "promises"> {
  trial: string;
  about: About;
  state: State;
  problems: string[];
  /** Each person's role. */
  people: Record<string, string>;
  /** The conversation is the first `length` moments of this story, and then `moments`. */
  story?: { id: string; length: number } | undefined;
  moments: Moment[];
  checkpoints: Placed<CheckpointResult>[];
  anomalies: Placed<Anomaly>[];
  /** The known-correct ticket, at a draft. */
  truth?: string | undefined;
  /** Requests are hashes of `texts`. */
  calls: Omit<ReplyEvent, "type" | "trial">[];
  unanswered?: UnansweredEvent | undefined;
  /** The checkpoints that an outage kept from being judged. They are not among `checkpoints`. */
  unjudged: number;
  /** The review could not be read, so it cleared no case. */
  unread: boolean;
}

/** Trials, with what they share written once. */
export interface Details {
  trials: TrialDetail[];
  stories: Record<string, Moment[]>;
  texts: Record<string, Stored>;
}

const found = (index: number): number | undefined => (index < 0 ? undefined : index);

function detailOf(
  { trial, log, calls, marks, story, result, unanswered }: Kept,
  pinned: PinnedScenario,
  stories: Details["stories"],
): TrialDetail {
  const { title, tags, desk, steps } = pinned.scenario;
  const place = placeOf(trial);
  const step = place.step === undefined ? undefined : place.step - 1;
  const id = storyOf(pinned.name);
  if (story) stories[id] ??= momentsOf(story, desk.zone);
  const told = story ? (stories[id] ?? []).filter((moment) => step === undefined || Number(moment.step) < step) : [];
  const branch = story?.findIndex((event) => event.type === "step" && event.step === step) ?? -1;
  const moments = withMarks(momentsOf(log, desk.zone, story?.slice(0, branch + 1)), marks);
  const whole = [...told, ...moments];
  const reached = new Set((story ?? log).flatMap((event) => (event.type === "step" ? [event.step] : [])));
  // A reminder comes as the clock moves on, after the step has been judged.
  const endOf = (step: number): number | undefined =>
    reached.has(step)
      ? found(whole.findLastIndex((moment) => Number(moment.step) <= step && moment.kind !== "reminder" && moment.who))
      : undefined;
  const problems = result ? allProblemsOf(result) : [];
  const { checkpoints = [], counts = {} } = result ?? {};
  const brokeAt = result?.error === undefined ? Number.POSITIVE_INFINITY : Math.max(0, ...reached);
  const judged = checkpoints.filter(({ step, passed }) => passed || step < brokeAt);
  return {
    trial,
    about: { name: pinned.name, title, tags },
    state: result ? stateOf(result, problems) : "open",
    problems,
    people: desk.people,
    story: story && { id, length: told.length },
    moments,
    unjudged: checkpoints.length - judged.length,
    unread: counts[`${place.track}.valid`]?.[0] === 0,
    unanswered,
    checkpoints: judged.map((checkpoint) => ({ ...checkpoint, moment: endOf(checkpoint.step) })),
    anomalies: (result?.anomalies ?? []).map((anomaly) => ({
      ...anomaly,
      moment: found(told.length + moments.findLastIndex(({ event, who }) => who && event <= anomaly.event)),
    })),
    draft: result?.draft,
    review: result?.review,
    promises: result?.promises,
    truth: step === undefined ? undefined : steps[step]?.draft,
    calls: calls.map(({ type: _, trial: __, ...shown }) => shown),
  };
}

export function detailsOf(kept: readonly Kept[], scenarios: readonly PinnedScenario[]): Details {
  const byName = new Map(scenarios.map((pinned) => [pinned.name, pinned]));
  const stories: Details["stories"] = {};
  const trials = kept.flatMap((each) => {
    // A live room's log need not be named after its desk, which is the only one pinned.
    const pinned = byName.get(placeOf(each.trial).scenario) ?? scenarios[0];
    return pinned ? [detailOf(each, pinned, stories)] : [];
  });
  return { trials, stories, texts: Object.fromEntries(kept.flatMap(({ texts }) => [...texts])) };
}

/** The same with every turn listed and every text whole, so that a client of the server has nothing to join. */
export function withWholeRequests({ trials, stories, texts }: Details): Details {
  const lookUp: LookUp = (hash) => texts[hash];
  const listing = <Call extends Pick<ReplyEvent, "request">>(call: Call): Call => {
    const { system, schema } = call.request;
    return { ...call, request: { system, turns: turnsOf(call.request, lookUp) ?? [], schema } };
  };
  const listed = trials.map((trial) => ({
    ...trial,
    calls: trial.calls.map(listing),
    unanswered: trial.unanswered && listing(trial.unanswered),
  }));
  const asked = listed.flatMap(({ calls, unanswered }) => (unanswered ? [...calls, unanswered] : calls));
  const hashes = new Set(asked.flatMap(({ request }) => hashesIn(request)));
  const whole = [...hashes].map((hash) => [hash, textOf(hash, lookUp)]).filter(([, text]) => text !== undefined);
  return { trials: listed, stories, texts: Object.fromEntries(whole) };
}
