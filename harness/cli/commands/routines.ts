import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Command, Option } from "commander";
import { parseOptions } from "../../measure/run/options.js";
import { liveAdvisories, NewAdvisory, publish, retract } from "../../serve/routines/advisories.js";
import { CONFIG_FILE, type Config, loadConfig, topicsIn } from "../../serve/routines/config.js";
import { readyRoutine } from "../../serve/routines/launcher.js";
import { advisoryPieces, routinePieces, routinesViewOf } from "../../serve/routines/view.js";
import { DEFAULT_STORE, IN_MEMORY, withStore } from "../../serve/store/store.js";
import { amount, command, count, named, withOutput } from "../flags.js";
import { type OutputFlags, print, reporting, showRun } from "../show.js";
import { say, warn } from "../terminal.js";
import { watching } from "../watch.js";
import { JSON_FLAG } from "./improve.js";

export interface ConfigFlags {
  config?: string;
  json?: boolean;
}

interface StoreFlags extends ConfigFlags {
  store?: string;
}

function runCommand(name: string, flags: ConfigFlags & OutputFlags): Promise<void> {
  return reporting(flags, async () => {
    const config = loadConfig(flags.config);
    const { pins, start } = await withStore(config.store, (store) =>
      readyRoutine(store, config, name, { onWarning: warn }),
    );
    const result = await watching(pins, Boolean(flags.json), start);
    showRun(result, flags);
  });
}

async function routinesCommand(flags: ConfigFlags): Promise<void> {
  const config = loadConfig(flags.config);
  const view = await withStore(config.store, (store) => routinesViewOf(store, config));
  print(view, routinePieces(view, config.runs), flags);
}

/** The store of the project that this folder is in. A live room subscribes by a flag, so it may have no routines. */
function projectOf(flags: StoreFlags): { store?: string | undefined; config?: Config } {
  if (flags.store !== undefined) return { store: flags.store };
  for (let dir = "."; ; dir = join(dir, "..")) {
    const file = flags.config ?? join(dir, CONFIG_FILE);
    if (flags.config !== undefined || existsSync(file)) {
      const config = loadConfig(file);
      return { store: config.store, config };
    }
    if (existsSync(join(dir, DEFAULT_STORE))) return { store: join(dir, DEFAULT_STORE) };
    if (resolve(dir) === resolve(dir, "..")) return {};
  }
}

async function publishCommand(
  topic: string,
  text: string,
  { by, source, severity, minutes, ...flags }: StoreFlags & Record<string, unknown>,
): Promise<void> {
  const given = parseOptions(NewAdvisory, { topic, text, publisher: by, provenance: source, severity, minutes });
  const { store: found, config } = projectOf(flags);
  const file = found ?? DEFAULT_STORE;
  const { id, expires } = await withStore(file, (store) => publish(store, given));
  say(`Published advisory ${id} in ${file}, until ${new Date(expires).toISOString()}.`);
  if (!found)
    warn("No project was found here or above, so that store is new. Only a room or routine started here reads it.");
  if (config && !topicsIn(config).includes(given.topic)) {
    warn(`No routine reads "${given.topic}". It reaches only a live room with --advisories ${given.topic}.`);
  }
}

async function advisoriesCommand(flags: StoreFlags): Promise<void> {
  const advisories = await withStore(projectOf(flags).store ?? IN_MEMORY, liveAdvisories);
  print({ advisories }, advisories.length > 0 ? advisoryPieces(advisories) : [{ text: "No live advisories." }], flags);
}

async function retractCommand(id: number, flags: StoreFlags & { by: string }): Promise<void> {
  await withStore(projectOf(flags).store ?? IN_MEMORY, (store) => retract(store, id, flags.by.trim()));
  say(`Retracted advisory ${id}.`);
}

export const withConfig = (added: Command): Command =>
  added.option("--config <file>", "the routines' file (default: baton.yaml)");
export const declaring = (parent: Command, usage: string, description: string, example: string): Command =>
  withConfig(command(parent, usage, description, example));

export function declare(program: Command): void {
  withOutput(withConfig(named(program, "run", "run nightly"))).action(runCommand);
  withConfig(named(program, "routines", "routines"))
    .option(...JSON_FLAG)
    .action(routinesCommand);
  const example = 'advisory publish vendors "ETAs are unreliable today" --by mai --source "their status page"';
  const advisory = named(program, "advisory", example).helpCommand(false);
  const storing = (usage: string, description: string, sample: string): Command =>
    declaring(advisory, usage, description, sample).option("--store <file>", "the SQLite file, if not the routines'");
  storing("publish <topic> <text>", "Publish one", example)
    .requiredOption("--by <name>", "its publisher, who alone may retract it")
    .requiredOption("--source <text>", "where the publisher learned it")
    .addOption(new Option("--severity <level>", "(default: info)").choices(["info", "warning", "critical"]))
    .option("--minutes <n>", "its time to live (default: 480)", amount)
    .action(publishCommand);
  storing("list", "Show the live ones", "advisory list")
    .option(...JSON_FLAG)
    .action(advisoriesCommand);
  storing("retract", "End one early", "advisory retract 3 --by mai")
    .argument("<id>", "its number", count)
    .requiredOption("--by <name>", "its publisher")
    .action(retractCommand);
}
