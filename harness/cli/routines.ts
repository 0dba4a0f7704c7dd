import { SERVICES } from "../library.js";
import { liveAdvisories, NewAdvisory, publish, retract } from "../routines/advisories.js";
import { findConfig, loadConfig, topicsIn } from "../routines/config.js";
import { pinRoutine, routineOptions } from "../routines/routine.js";
import { advisoryPieces, routinePieces } from "../routines/text.js";
import { routinesViewOf } from "../routines/view.js";
import { parseOptions } from "../run/options.js";
import { startRun } from "../run/run.js";
import { DEFAULT_STORE, withStore } from "../store/store.js";
import { type OutputFlags, print, showRun } from "./show.js";
import { say, warn } from "./terminal.js";
import { watching } from "./watch.js";

export interface ConfigFlags {
  config?: string;
  json?: boolean;
}

interface StoreFlags extends ConfigFlags {
  store?: string;
}

export async function runCommand(name: string, flags: ConfigFlags & OutputFlags): Promise<void> {
  const config = loadConfig(flags.config);
  const options = { ...routineOptions(config, name), onWarning: warn };
  const pinned = await withStore(config.store, (store) => pinRoutine(store, config, name, options));
  const result = await watching(pinned.pins, Boolean(flags.json), (watch) =>
    startRun(pinned, { ...options, ...watch }, SERVICES),
  );
  showRun(result, flags);
}

export async function routinesCommand(flags: ConfigFlags): Promise<void> {
  const config = loadConfig(flags.config);
  const view = await withStore(config.store, (store) => routinesViewOf(store, config));
  print(view, routinePieces(view), flags);
}

/** A live room subscribes by a flag, so advisories also work with no routines. */
const storeOf = ({ store, config }: StoreFlags): string => store ?? findConfig(config)?.store ?? DEFAULT_STORE;

export async function publishCommand(
  topic: string,
  text: string,
  { by, source, severity, minutes, ...flags }: StoreFlags & Record<string, unknown>,
): Promise<void> {
  const given = parseOptions(NewAdvisory, { topic, text, publisher: by, provenance: source, severity, minutes });
  const { id, expires } = await withStore(storeOf(flags), (store) => publish(store, given));
  say(`Published advisory ${id}, until ${new Date(expires).toISOString()}.`);
  const config = flags.store === undefined ? findConfig(flags.config) : undefined;
  if (config && !topicsIn(config).includes(given.topic)) {
    warn(`No routine reads "${given.topic}". It reaches only a live room with --advisories ${given.topic}.`);
  }
}

export async function advisoriesCommand(flags: StoreFlags): Promise<void> {
  const advisories = await withStore(storeOf(flags), liveAdvisories);
  print({ advisories }, advisories.length > 0 ? advisoryPieces(advisories) : [{ text: "No live advisories." }], flags);
}

export async function retractCommand(id: number, flags: StoreFlags & { by: string }): Promise<void> {
  await withStore(storeOf(flags), (store) => retract(store, id, flags.by.trim()));
  say(`Retracted advisory ${id}.`);
}
