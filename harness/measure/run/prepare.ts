import { randomBytes } from "node:crypto";
import { join, relative } from "node:path";
import { InputError } from "../../../agents/errors.js";
import { forEachRole } from "../../../agents/model.js";
import { bundled, version } from "../../files.js";
import { skippedLabels } from "../../format.js";
import { hashOf, seeded } from "../../hash.js";
import { checkScenario } from "../../scenario/check.js";
import { type LoadedScenario, loadScenarios } from "../../scenario/load.js";
import { withoutVoidLabels } from "../../scenario/reviewed.js";
import { LEDGER_SUITE, Scenario, type Step } from "../../scenario/schema.js";
import { contentHash } from "../../scenario/steps.js";
import { upcastScenario } from "../../scenario/upcast.js";
import { plantsOf } from "../engine/plants.js";
import { readPins, scenarioLines } from "../record/folder.js";
import {
  EvalTrack,
  Gate,
  type PinnedScenario,
  type Pins,
  REVISION,
  RUN_FORMAT,
  type Track,
} from "../record/manifest.js";
import { metricOf, trackOf } from "../score/metric-table.js";
import { requireMetric } from "../score/metrics.js";
import { unconfirmedIn, unitsOf } from "../score/plan.js";
import { type EvalOptions, limitsOf } from "./options.js";
import { scoreToday } from "./replay.js";
import { choiceIn, pinRole } from "./role-pins.js";

export const DEFAULT_RUNS = "transcripts";

/** The bundled hard scenarios and other trades run only for a tag of their own, so that `--tag test` still means the corpus. */
const HARD_FOLDERS = {
  hard: "hard",
  "hard-dev": "hard/dev",
  "hard-test": "hard/test",
  "trades-dev": "trades/dev",
  "trades-test": "trades/test",
};

/** The scenarios that the options name, or else the bundled ones. */
function scenariosFor(tracks: readonly Track[], { paths = [], scenarios, tags = [] }: EvalOptions): LoadedScenario[] {
  const hard = Object.entries(HARD_FOLDERS).flatMap(([tag, folder]) => (tags.includes(tag) ? [folder] : []));
  const defaults = [...(tracks.includes("rehearsal") ? ["handover.yaml"] : ["ledger", "corpus"]), ...hard];
  if (!scenarios && paths.length === 0) return loadScenarios(defaults.map((name) => bundled("rehearsals", name)));
  const given = (scenarios ?? []).map(({ name, scenario, warnings = [] }) => {
    const parsed = upcastScenario(Scenario.parse(scenario)).scenario;
    const [error] = checkScenario(parsed).errors;
    if (error) throw new InputError(`${name}, at ${error.path.join(".")}: ${error.message}`);
    return { name, scenario: withoutVoidLabels(parsed), warnings };
  });
  const all = [...(paths.length > 0 ? loadScenarios(paths) : []), ...given];
  if (new Set(all.map(({ name }) => name)).size === all.length) return all;
  throw new InputError("Two scenarios have the same name. Give each its own.");
}

function select(loaded: LoadedScenario[], tags: readonly string[]): LoadedScenario[] {
  const known = new Set(loaded.flatMap(({ scenario }) => scenario.tags));
  const unknown = tags.find((tag) => !known.has(tag));
  if (unknown !== undefined) {
    throw new InputError(
      `No scenario has the tag "${unknown}". These have: ${[...known].sort().join(", ") || "no tags"}.`,
    );
  }
  return loaded.filter(({ scenario }) => tags.length === 0 || tags.some((tag) => scenario.tags.includes(tag)));
}

/** Plants draw on the desk's words. Those of `base` are taken as they are, so that an edited desk is judged on the same. */
async function withPlants(
  pinned: PinnedScenario,
  seed: number,
  base: readonly PinnedScenario[],
): Promise<PinnedScenario[]> {
  const [parent] = base.filter(({ hash, controls }) => hash === pinned.hash && controls);
  const taken = base.flatMap(({ name, plantedAt: step, scenario: { steps } }) =>
    step !== undefined && name.startsWith(`${parent?.name}+`)
      ? [{ step, kind: steps[step]?.review?.[0]?.kind, scenario: { ...pinned.scenario, steps } }]
      : [],
  );
  const plants = pinned.ledgerOnly || parent ? taken : await plantsOf(pinned.scenario, `${seed} ${pinned.hash}`);
  return [
    { ...pinned, controls: [...new Set(plants.map(({ step }) => step))] },
    ...plants.map(({ step, kind, scenario }) => ({
      name: `${pinned.name}+${kind}@${step + 1}`,
      hash: pinned.hash,
      plantedAt: step,
      scenario,
    })),
  ];
}

/** The names and hashes of the scenarios that a run got wrong, or never finished. */
async function missedIn(dir: string): Promise<Set<string>> {
  const pins = readPins(dir);
  const tally = await scoreToday(dir, pins);
  const [wrong, whole] = [new Set(tally.worst().map(({ scenario }) => scenario)), tally.wholeScenarios()];
  return new Set(pins.scenarios.flatMap(({ name, hash }) => (wrong.has(name) || !whole.has(hash) ? [name, hash] : [])));
}

const isLedgerOnly = (scenario: Scenario, tags: readonly string[]): true | undefined =>
  (scenario.tags.includes(LEDGER_SUITE) && !tags.includes(LEDGER_SUITE)) || undefined;

function untriedIn({ name, scenario }: LoadedScenario, tracks: Track[], tags: readonly string[] = []): string[] {
  const units = unitsOf({ ledgerOnly: isLedgerOnly(scenario, tags), scenario }, tracks);
  const untried = scenario.steps.findIndex(({ must }, at) => must && !units.some(({ step }) => step === at));
  return untried < 0 ? [] : [`${name}, step ${untried + 1}`];
}

async function pinScenarios(
  loaded: LoadedScenario[],
  tracks: Track[],
  options: EvalOptions,
): Promise<PinnedScenario[]> {
  const { tags = [], seed = 1, baseline, failed } = options;
  const base = baseline && options.seed === undefined && tracks.includes("planted") ? readPins(baseline).scenarios : [];
  const wanted = failed === undefined ? undefined : await missedIn(failed);
  const scenarios: PinnedScenario[] = [];
  for (const { name, scenario, warnings } of loaded) {
    if (!tracks.includes("rehearsal")) for (const warning of warnings) options.onWarning?.(warning);
    const pending = scenario.steps.findIndex((step) => step.must && unconfirmedIn([step], tracks) > 0);
    if (pending >= 0) {
      throw new InputError(
        `${name}, step ${pending + 1}: This must pass, but its label is unconfirmed, so it would not be tried. Confirm it with baton label, or check it and remove "unconfirmed" and "made_for".`,
      );
    }
    const pinned = { name, hash: contentHash(scenario), ledgerOnly: isLedgerOnly(scenario, tags), scenario };
    if (unitsOf(pinned, tracks).length === 0 || (wanted && !wanted.has(pinned.hash) && !wanted.has(name))) continue;
    scenarios.push(...(tracks.includes("planted") ? await withPlants(pinned, seed, base) : [pinned]));
  }
  if (wanted && scenarios.length === 0)
    throw new InputError(`${failed} got none of these scenarios wrong, so --failed has nothing to play.`);
  if (!options.stopEarly) return scenarios;
  // The place depends on the content alone, so plants and copies stay beside their scenario.
  const places = new Map(scenarios.map(({ hash }) => [hash, seeded(`${seed} ${hash}`)()]));
  return scenarios.sort((a, b) => Number(places.get(a.hash)) - Number(places.get(b.hash)));
}

export interface Pinned {
  pins: Pins;
  dir: string;
}

export interface Given {
  /** Scenarios that come from no file. They need have nothing to check. */
  loaded?: LoadedScenario[];
  /** The folder that gets the run's own, unless `out` names it. */
  runs?: string;
}

/** The key that gives a step something for each track to try. */
const STEP_KEYS: Record<Track, keyof Step> = {
  rehearsal: "expect",
  ledger: "expect",
  extraction: "draft",
  pipeline: "draft",
  detection: "review",
  planted: "review",
  live: "say",
};

/** Gathers a run's inputs, and refuses what could not give a verdict, all before any model is called. */
export async function pin(tracks: Track[], options: EvalOptions, given: Given = {}): Promise<Pinned> {
  const { loaded, runs = DEFAULT_RUNS } = given;
  const gate = Gate.parse(options);
  const gated = [...Object.keys({ ...gate.min, ...gate.max }), ...(gate.metric ? [gate.metric] : [])];
  gated.forEach(requireMetric);
  if (!gate.baseline && (gate.metric || gate.margin || gate.allowUndetermined)) {
    throw new InputError("--metric, --margin and --allow-undetermined judge a comparison. Add --baseline DIR.");
  }
  if (!gate.baseline && (gate.shared || gate.stopEarly)) {
    const flag = gate.shared ? "--shared" : "--stop-early";
    throw new InputError(`${flag} needs a run to compare with. Add --baseline DIR.`);
  }
  if (tracks.includes("planted") && !tracks.includes("detection")) {
    throw new InputError("--plant needs the detection track. Add --track detection.");
  }
  if (options.wire && !tracks.includes("rehearsal")) throw new InputError("wire is for rehearsals. Leave it out.");
  const roles = forEachRole((role) => pinRole(role, choiceIn(options, role), options.onWarning));

  const selected = select(loaded ?? scenariosFor(tracks, options), options.tags ?? []);
  const scenarios = await pinScenarios(selected, tracks, options);
  const unconfirmed = selected.reduce((count, { scenario }) => count + unconfirmedIn(scenario.steps, tracks), 0);
  const untried = selected.flatMap((each) => untriedIn(each, tracks, options.tags));
  const units = scenarios.flatMap((pinned) => unitsOf(pinned, tracks));
  if (!loaded && !units.some(({ checkpoints, step }) => checkpoints > 0 || step !== undefined)) {
    const wanted = [...new Set(tracks.map((track) => `"${STEP_KEYS[track]}"`))].join(" or ");
    const fix = unconfirmed > 0 ? skippedLabels(unconfirmed) : `Give a scenario a step with ${wanted}.`;
    throw new InputError(`Found nothing to check. ${fix}`);
  }
  const { repeat = 1 } = options;
  const idle = gated.find(
    (metric) =>
      !units.some(({ track }) => track === trackOf(metric)) || (metricOf(metric)?.repeats ?? repeat) !== repeat,
  );
  if (idle)
    throw new InputError(`This run has nothing that counts toward ${idle}. Check its tracks, scenarios and --repeat.`);

  const started = new Date().toISOString();
  const run = `${started.slice(0, 19).replace(/[-:]/g, "").replace("T", "-")}-${randomBytes(3).toString("hex")}`;
  const dir = options.out ?? join(runs, run);
  const manifest: Pins["manifest"] = {
    format: RUN_FORMAT,
    run,
    baton: version(),
    revision: REVISION,
    started,
    tracks,
    repeat,
    roles: forEachRole((role) => roles[role].pin),
    scenarios: { count: scenarios.length, hash: hashOf(scenarioLines(scenarios)) },
    unconfirmed: unconfirmed || undefined,
    untried: untried.length > 0 ? untried : undefined,
    limits: limitsOf(options),
    gate: {
      ...gate,
      baseline: gate.baseline && relative(dir, gate.baseline),
      failed: gate.failed && relative(dir, gate.failed),
    },
    wire: options.wire || undefined,
  };
  return { pins: { manifest, prompts: forEachRole((role) => roles[role].text), scenarios }, dir };
}

export function tracksOf({ tracks, plant }: EvalOptions): Track[] {
  const chosen = EvalTrack.options.filter((track) => (tracks?.length ? tracks.includes(track) : track !== "pipeline"));
  return plant ? [...chosen, "planted"] : chosen;
}
