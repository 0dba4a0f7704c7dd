import { randomBytes } from "node:crypto";
import { basename, join, relative } from "node:path";
import { InputError, type Warn } from "../../../agents/errors.js";
import { forEachRole, type ModelSettings, Role } from "../../../agents/model.js";
import { ROLES } from "../../../agents/participants/roles.js";
import { STRATEGIES } from "../../../agents/participants/strategies.js";
import { readPrompt } from "../../../agents/program.js";
import {
  endpointNameOf,
  type ModelFunction,
  needsModel,
  RULES,
  readModelName,
} from "../../../agents/providers/index.js";
import { bundled, readText, version } from "../../files.js";
import { skippedLabels } from "../../format.js";
import { hashOf, seeded } from "../../hash.js";
import { checkScenario } from "../../scenario/check.js";
import { type LoadedScenario, loadScenarios } from "../../scenario/load.js";
import { withoutVoidLabels } from "../../scenario/reviewed.js";
import { LEDGER_SUITE, Scenario } from "../../scenario/schema.js";
import { contentHash } from "../../scenario/steps.js";
import { upcastScenario } from "../../scenario/upcast.js";
import { plantsOf } from "../engine/plants.js";
import { strategyPin } from "../engine/programs.js";
import { readPins, scenarioLines } from "../record/folder.js";
import {
  EvalTrack,
  Gate,
  type Manifest,
  type PinnedScenario,
  type Pins,
  type Price,
  REVISION,
  type RolePin,
  RUN_FORMAT,
  type Track,
} from "../record/manifest.js";
import { metricOf, trackOf } from "../score/metric-table.js";
import { requireMetric } from "../score/metrics.js";
import { unconfirmedIn, unitsOf } from "../score/plan.js";
import { type EvalOptions, limitsOf, type ResumeOptions } from "./options.js";
import { scoreToday } from "./replay.js";

/** Whether a prompt option picks one of Baton's own, and so is no path. */
export const isShipped = (prompt: string | undefined): prompt is "text" | "json" | undefined =>
  prompt === undefined || prompt === "text" || prompt === "json";

export const shippedPrompt = (role: Role, output = "text"): string =>
  bundled("agents", "prompts", output === "stepwise" ? "stepwise.md" : `${role}.${output}.md`);

function pinFunction(own: ModelFunction, role: Role): Pick<RolePin, "model" | "source"> {
  const name = own.name || role;
  return { model: `function:${name}`, source: hashOf(`${name}\n${own}`) };
}

/** Refuses to go on with another function. A run that pinned no source is held to the name alone. */
export function requireSameFunctions({ roles }: Manifest, options: ResumeOptions): void {
  for (const role of Role.options) {
    const own = options[role];
    if (own === undefined || typeof own === "string") continue;
    const [pinned, given] = [roles[role], pinFunction(own, role)];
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

/** A role's pin, with the text of its prompt. */
export interface PinnedRole {
  pin: RolePin;
  text: string;
}

export function pinRole(role: Role, choice: RoleChoice, warn: Warn = () => {}): PinnedRole {
  const { model: chosen = RULES, strategy = "single", prompt: named, settings = {}, price } = choice;
  if (typeof chosen === "string") readModelName(chosen, role, settings, process.env);
  const { model, source } =
    typeof chosen === "string" ? { model: chosen, source: undefined } : pinFunction(chosen, role);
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
    // Baton cannot see the code behind a command or a function, so their replies are never reused.
    server:
      needsModel(model) && !/^(?:command|function):/.test(model)
        ? hashOf(endpointNameOf(model, role, process.env))
        : undefined,
    settings,
    hash: hashOf(JSON.stringify([model, settings])),
    strategy: strategy === "single" ? undefined : strategyPin(strategy),
    prompt: { name: basename(file), hash: hashOf(text) },
    price,
  };
  return { pin, text };
}

export const DEFAULT_RUNS = "transcripts";

/** The bundled hard stories and other trades run only for a tag of their own, so that `--tag test` still means the corpus. */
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

/** The names and hashes of the scenarios that a run got wrong. */
async function missedIn(dir: string): Promise<Set<string>> {
  const pins = readPins(dir);
  const wrong = new Set((await scoreToday(dir, pins)).worst().map(({ scenario }) => scenario));
  return new Set(pins.scenarios.flatMap(({ name, hash }) => (wrong.has(name) ? [name, hash] : [])));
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
    const ledgerOnly = (scenario.tags.includes(LEDGER_SUITE) && !tags.includes(LEDGER_SUITE)) || undefined;
    const pinned = { name, hash: contentHash(scenario), ledgerOnly, scenario };
    const units = unitsOf(pinned, tracks);
    const untried = scenario.steps.findIndex(({ must }, at) => must && !units.some(({ step }) => step === at));
    if (untried >= 0)
      options.onWarning?.(`${name}, step ${untried + 1}: This must pass, but no track of this run tries it.`);
    if (units.length === 0 || (wanted && !wanted.has(pinned.hash) && !wanted.has(name))) continue;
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

/** Gathers a run's inputs, and refuses what could not give a verdict, all before any model is called. */
export async function pin(
  tracks: Track[],
  options: EvalOptions,
  { loaded, runs = DEFAULT_RUNS }: Given = {},
): Promise<Pinned> {
  const gate = Gate.parse(options);
  const gated = [...Object.keys({ ...gate.min, ...gate.max }), ...(gate.metric ? [gate.metric] : [])];
  gated.forEach(requireMetric);
  if (!gate.baseline && (gate.metric || gate.margin || gate.allowUndetermined)) {
    throw new InputError("--metric, --margin and --allow-undetermined judge a comparison. Add --baseline DIR.");
  }
  if (!gate.baseline && (gate.shared || gate.stopEarly)) {
    throw new InputError(
      `${gate.shared ? "--shared" : "--stop-early"} needs a run to compare with. Add --baseline DIR.`,
    );
  }
  if (tracks.includes("planted") && !tracks.includes("detection")) {
    throw new InputError("--plant needs the detection track. Add --track detection.");
  }
  if (options.wire && !tracks.includes("rehearsal")) throw new InputError("wire is for rehearsals. Leave it out.");
  const roles = forEachRole((role) => pinRole(role, choiceIn(options, role), options.onWarning));

  const selected = select(loaded ?? scenariosFor(tracks, options), options.tags ?? []);
  const scenarios = await pinScenarios(selected, tracks, options);
  const unconfirmed = selected.reduce((count, { scenario }) => count + unconfirmedIn(scenario.steps, tracks), 0);
  const units = scenarios.flatMap((pinned) => unitsOf(pinned, tracks));
  if (!loaded && !units.some(({ checkpoints, step }) => checkpoints > 0 || step !== undefined)) {
    const needs = {
      rehearsal: '"expect"',
      ledger: '"expect"',
      extraction: '"draft"',
      pipeline: '"draft"',
      detection: '"review"',
      planted: '"review"',
      live: '"say"',
    };
    const wanted = [...new Set(tracks.map((track) => needs[track]))].join(" or ");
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
