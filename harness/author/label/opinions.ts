import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../../agents/errors.js";
import { RULES } from "../../../agents/providers/index.js";
import { CaseLine } from "../../../ledger/index.js";
import { jsonText } from "../../files.js";
import { modelLabel, plural } from "../../format.js";
import { hashOf } from "../../hash.js";
import { addTo } from "../../lists.js";
import { type RunEvent, storyOf } from "../../measure/record/events.js";
import { ledgerEventsIn } from "../../measure/record/room-events.js";
import type { EvalOptions } from "../../measure/run/options.js";
import { pin } from "../../measure/run/prepare.js";
import { startOrResume } from "../../measure/run/run.js";
import type { Scenario } from "../../scenario/schema.js";
import { replaceFile } from "./folder.js";
import type { LabelSite } from "./labels.js";
import type { Opinion } from "./view.js";

const KEPT_FILE = ".baton-label.json";
const RUN_PREFIX = ".baton-label-";

/** The tickets that drafters have given, so that a second start costs no call. */
const Kept = z.object({ format: z.literal(1), tickets: z.record(z.string(), z.array(CaseLine).nullable()) });
type Tickets = z.infer<typeof Kept>["tickets"];

function readKept(file: string): Tickets {
  try {
    return existsSync(file) ? Kept.parse(JSON.parse(readFileSync(file, "utf8"))).tickets : {};
  } catch {
    throw new InputError(`${file}: This cannot be read. It only saves calls, so remove it and start again.`);
  }
}

/** The story up to a draft, which is then its only trial. */
function upTo({ scenario: { date, desk, room, steps }, index }: LabelSite): Scenario {
  const told = steps
    .slice(0, index + 1)
    .filter(({ review, at }) => !review || at)
    .map(({ at, from, say, verbatim, draft, review, ask }, place, all) => {
      const unconfirmed = (draft ?? review) !== undefined && place < all.length - 1;
      return { at, from, say, verbatim, draft, review: review && [], ask, unconfirmed: unconfirmed || undefined };
    });
  return { format: 2, tags: [], date, desk, room, steps: told };
}

/** Asks one drafter for the tickets that `tickets` lacks, and gives the key of each story's. */
async function ask(stories: Scenario[], dir: string, options: EvalOptions, tickets: Tickets): Promise<string[]> {
  const { roles } = (await pin(["extraction"], options, { loaded: [] })).pins.manifest;
  const { hash, prompt, strategy } = roles.drafter;
  const keys = stories.map(({ steps, ...rest }) =>
    hashOf(JSON.stringify([hash, prompt, strategy, rest, steps.slice(0, -1), steps.at(-1)?.at])),
  );
  const all = stories.map((scenario, at) => ({ name: String(keys[at]), scenario, warnings: [] }));

  const onEvent = (event: RunEvent): void => {
    if (event.type !== "room" || event.log === storyOf(event.scenario)) return;
    const ticket = ledgerEventsIn(event.events).findLast((each) => each.type === "TicketRecorded");
    tickets[event.scenario] = ticket?.cases.map((each) => CaseLine.parse(each)) ?? null;
    if (options.drafter !== RULES) replaceFile(join(dir, KEPT_FILE), jsonText({ format: 1, tickets }));
  };
  // The run's figures would rest on labels that nobody has confirmed, so only its tickets are kept.
  const out = join(dir, RUN_PREFIX + hashOf(JSON.stringify([hash, prompt, strategy])));
  try {
    // A run that was killed is finished first, since it holds replies that are paid for.
    for (let runs = existsSync(out) ? 2 : 1; runs > 0; runs--) {
      const loaded = all.filter(({ name }, at) => !(name in tickets) && keys.indexOf(name) === at);
      if (loaded.length === 0) break;
      const pinned = await pin(["extraction"], { ...options, out }, { loaded });
      const run = await startOrResume(pinned, { ...options, onEvent });
      rmSync(out, { recursive: true });
      if (!run.next) continue;
      const lacking = plural(keys.filter((key) => !(key in tickets)).length, "ticket");
      options.onWarning?.(
        `${options.drafter} lacks ${lacking}. Start again to ask for them. ${run.stopped ?? Object.keys(run.errors)[0]}`,
      );
      break;
    }
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message.replace(/\nThen go on with:.*/s, "")) : error;
  } finally {
    rmSync(out, { recursive: true, force: true });
  }
  return keys;
}

/** Each drafter's ticket for each open draft, by the label's id. With none named, `rules` fills only the new ones. */
export async function gatherOpinions(
  all: readonly LabelSite[],
  dir: string,
  drafters: readonly string[],
  options: EvalOptions,
): Promise<Map<string, Opinion[]>> {
  const sites = all.filter(({ kind, state, isNew }) => kind === "draft" && state === "open" && (drafters[0] ?? isNew));
  const opinions = new Map<string, Opinion[]>();
  const kept = sites.length > 0 ? readKept(join(dir, KEPT_FILE)) : {};
  for (const drafter of new Set(drafters.length > 0 ? drafters : [RULES])) {
    if (options.signal?.aborted || sites.length === 0) break;
    // The baseline costs nothing, and a kept answer would outlive a new release of it.
    const tickets = drafter === RULES ? {} : kept;
    const keys = await ask(sites.map(upTo), dir, { ...options, drafter }, tickets);
    for (const [at, { id }] of sites.entries()) {
      const cases = tickets[String(keys[at])] ?? null;
      addTo(opinions, id, { name: modelLabel(drafter), cases, ...(drafters.length === 0 && { unnamed: true }) });
    }
  }
  // What another drafter's killed run left holds the chat too.
  for (const name of readdirSync(dir)) if (name.startsWith(RUN_PREFIX)) rmSync(join(dir, name), { recursive: true });
  return opinions;
}
