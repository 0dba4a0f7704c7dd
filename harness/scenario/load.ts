import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { z } from "zod";
import { InputError } from "../../agents/errors.js";
import { shellWord } from "../../agents/shell.js";
import { composed } from "../../ledger/index.js";
import { bundled, jsonText, pathFrom, RECORD_FILE, readText } from "../files.js";
import { checkScenario } from "./check.js";
import { withoutVoidLabels } from "./reviewed.js";
import { type Desk, DeskFile, type Scenario, ScenarioFile } from "./schema.js";
import { upcastScenario } from "./upcast.js";
import { type Path, YamlFile } from "./yaml.js";

export interface LoadedScenario {
  /** Its path, from the working folder or from the bundled `rehearsals/`. */
  name: string;
  scenario: Scenario;
  warnings: string[];
}

const MAX_FILES_REPORTED = 10;
export const SCENARIO_FILE = /\.(?:ya?ml|json)$/i;
export const DESK_FILE = /\.desk\.\w+$/i;

export function filesBelow(folder: string): string[] {
  if (existsSync(join(folder, RECORD_FILE))) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesBelow(path);
      const other =
        DESK_FILE.test(entry.name) || /^(?:baton\.yaml|package(?:-lock)?\.json|.*\.schema\.json)$/.test(entry.name);
      return SCENARIO_FILE.test(entry.name) && !other ? [path] : [];
    });
}

/** A file that `from` names at `path`, relative to `from`. */
function beside(from: YamlFile, path: Path, name: string): string {
  const file = pathFrom(from.file, name);
  if (existsSync(file)) return file;
  throw from.error([{ path, message: `There is no file "${file}". Paths are relative to this file.` }]);
}

function withDocuments({ instructions, documents, format: _, ...desk }: DeskFile, from: YamlFile, base: Path): Desk {
  const read = (given: DeskFile["instructions"], ...path: Path): string =>
    typeof given === "string" ? given : composed(readText(beside(from, [...base, ...path], given.file)).trim());
  const entries = Object.entries(documents).map(([name, document]) => [
    name,
    read(document, "documents", name) || "(empty)",
  ]);
  return { ...desk, instructions: read(instructions, "instructions"), documents: Object.fromEntries(entries) };
}

export function loadDesk(file: string): Desk {
  const source = new YamlFile(file);
  if (source.has("steps"))
    throw new InputError(`${file}: This is a scenario. Name a desk file, which holds what is under "desk".`);
  return withDocuments(source.parse(DeskFile), source, []);
}

function nameOf(file: string): string {
  const inPackage = relative(bundled("rehearsals"), file);
  return (inPackage.startsWith("..") || isAbsolute(inPackage) ? relative(".", file) : inPackage).replaceAll(sep, "/");
}

/** A scenario as it is written, void reviews included. */
export function readScenario(source: YamlFile, desks = new Map<string, Desk>()): LoadedScenario {
  const { file } = source;
  if (source.has("routines"))
    throw new InputError(`${file}: This holds routines, and is no scenario. See: baton routines`);
  const { $schema: _, ...written } = source.parse(ScenarioFile);
  let desk: Desk;
  if (typeof written.desk === "string") {
    const deskFile = beside(source, ["desk"], written.desk);
    desk = desks.get(deskFile) ?? loadDesk(deskFile);
    desks.set(deskFile, desk);
  } else desk = withDocuments(written.desk, source, ["desk"]);

  const { scenario, warnings: rewritten } = upcastScenario({ ...written, desk });
  const { errors, warnings } = checkScenario(scenario);
  if (errors.length > 0) throw source.error(errors);
  return {
    name: nameOf(file),
    scenario,
    warnings: [...source.cutTexts(), ...[...rewritten, ...warnings].map((warning) => source.describe(warning))],
  };
}

/** Every scenario at or below these paths, each once. One error reports all the faulty files. */
export function loadScenarios(paths: readonly string[]): LoadedScenario[] {
  const named = paths.flatMap((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new InputError(`${path}: There is no such file or folder. Check the path.`);
    if (stats.isDirectory()) return filesBelow(path);
    return DESK_FILE.test(path) ? [] : [path];
  });
  const files = new Map(named.map((file) => [realpathSync(file), file]));
  if (files.size === 0)
    throw new InputError(`No scenario in ${paths.join(", ")}. Name a .yaml file that has steps, or its folder.`);

  const desks = new Map<string, Desk>();
  const loaded: LoadedScenario[] = [];
  const errors = new Set<string>();
  for (const file of files.values()) {
    try {
      const read = readScenario(new YamlFile(file), desks);
      loaded.push({ ...read, scenario: withoutVoidLabels(read.scenario) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.add(error.message);
      if (!SCENARIO_FILE.test(file))
        errors.add(`If that is a chat, make it a scenario first: baton import ${shellWord(file)}`);
    }
  }
  if (errors.size === 0) return loaded;
  const more = errors.size > MAX_FILES_REPORTED ? [`… and ${errors.size - MAX_FILES_REPORTED} more files.`] : [];
  throw new InputError([...[...errors].slice(0, MAX_FILES_REPORTED), ...more].join("\n"));
}

/** The scenario format for editors. A desk file fits it too. */
export function scenarioJsonSchema(): string {
  const schema = z.toJSONSchema(z.union([ScenarioFile, DeskFile]), {
    target: "draft-7",
    io: "input",
    // Baton reads a number as text, so an editor must not object to the case id 7741093.
    override: ({ jsonSchema }) => {
      if (jsonSchema.type === "string" && jsonSchema.pattern?.includes("[A-Za-z0-9]")) {
        Object.assign(jsonSchema, { type: ["string", "integer"] });
      }
    },
  });
  return jsonText({ title: "Baton scenario or desk, format 2", ...schema });
}
