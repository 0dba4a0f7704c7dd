import { z } from "zod";
import { reviewIn } from "../../../agents/switch/attached.js";
import { StoredEvent } from "../../../ledger/index.js";
import { contentHash } from "../../scenario/steps.js";
import { RecordLine } from "./events.js";
import { Manifest, type PinnedScenario, REVISION } from "./manifest.js";

// Here what an earlier release stored in a run becomes today's form. The files are never rewritten.

/** The first release pinned no revision. */
export const StoredManifest = z.preprocess((stored: object) => ({ revision: 1, ...stored }), Manifest);

interface OldEvent {
  type?: string;
  name?: string;
  log?: string;
  scenario?: string;
  mending?: boolean;
  request?: { turns?: unknown[] };
  events?: { type?: string; event?: unknown; message?: { from?: { id?: string }; text: string; review?: unknown } }[];
}

export const StoredLine = z.preprocess((line: { event?: OldEvent } | null) => {
  const event = line?.event;
  // The first release's agents made one call a task, so only a second try had more than one turn.
  if (event?.type === "reply" && event.name === undefined && Number(event.request?.turns?.length) > 1)
    event.mending = true;
  if (event?.type === "room" && event.scenario === undefined && Array.isArray(event.events)) {
    // A log's name held its scenario, and a review was only words.
    event.scenario = event.log?.replace(/#(?:story|[^#]*#\d+)$/, "");
    for (const each of event.events) {
      if (each.type === "ledger") each.event = StoredEvent.safeParse(each.event).data ?? each.event;
      if (each.message?.from?.id === "agent:checker") each.message.review = reviewIn(each.message.text);
    }
  }
  return line;
}, RecordLine);

/** Earlier releases knew a scenario by its desk too. A plant has its parent's hash. */
export function withTodaysHashes(scenarios: PinnedScenario[], { revision }: Manifest): PinnedScenario[] {
  if (revision === REVISION) return scenarios;
  const parents = scenarios.filter(({ plantedAt }) => plantedAt === undefined);
  const hashes = new Map(parents.map(({ hash, scenario }) => [hash, contentHash(scenario)]));
  return scenarios.map((pinned) => ({ ...pinned, hash: hashes.get(pinned.hash) ?? pinned.hash }));
}
