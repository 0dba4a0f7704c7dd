import { randomUUID } from "node:crypto";
import {
  accessSync,
  chmodSync,
  constants,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { InputError } from "../../../agents/errors.js";
import { MAX_FILE_BYTES, readText, TOO_LARGE } from "../../files.js";
import { hashOf } from "../../hash.js";
import { filesBelow, readScenario } from "../../scenario/load.js";
import type { Scenario } from "../../scenario/schema.js";
import { YamlFile } from "../../scenario/yaml.js";
import { ApiError } from "../../serve/server/guard.js";
import { labelNames } from "./identity.js";
import { withDraftToLabel } from "./labels.js";

export interface OpenFile {
  /** Its path from the folder. */
  name: string;
  path: string;
  /** As it is on disk, with its own line ends. */
  raw: string;
  revision: string;
  /** As written, void reviews included. If the file has no label at all, a new draft is at its end. */
  scenario: Scenario;
  hasNewDraft: boolean;
  /** The name of each step that is a label, by its position. */
  names: ReadonlyMap<number, string>;
}

/** Puts a new file in the place of `path`. It follows no link, and a reader never sees half of it. */
export function replaceFile(path: string, text: string, justBefore = (_part: string): void => {}): void {
  const part = join(dirname(path), `.${randomUUID()}.part`);
  try {
    writeFileSync(part, text, { flag: "wx", flush: true });
    justBefore(part);
    renameSync(part, path);
  } finally {
    rmSync(part, { force: true });
  }
}

export const changedElsewhere = (name: string): ApiError =>
  new ApiError(409, "changed_elsewhere", `${name} was changed elsewhere, so nothing was written.`);

/** The scenario files of one folder, or one such file. Nothing else is served or written. */
export class LabelFolder {
  readonly dir: string;
  private readonly root: string;
  private readonly opened = new Map<string, OpenFile>();

  constructor(readonly given: string) {
    const stats = statSync(given, { throwIfNoEntry: false });
    if (!stats) throw new InputError(`${given}: There is no such folder. Name the one that baton import wrote.`);
    this.dir = stats.isDirectory() ? given : dirname(given);
    this.root = realpathSync(given);
  }

  /** The files that can be labelled, and why the others cannot. */
  all(): { files: OpenFile[]; problems: string[] } {
    const [files, problems] = [new Map<string, OpenFile>(), [] as string[]];
    for (const name of this.names()) {
      try {
        const file = this.read(name);
        if (!files.has(this.realPath(file.path))) files.set(this.realPath(file.path), file);
      } catch (error) {
        if (!(error instanceof InputError || "syscall" in (error as Error))) throw error;
        problems.push((error as Error).message);
      }
    }
    return { files: [...files.values()], problems: [...new Set(problems)] };
  }

  /** `afresh` reads its desk again too. */
  open(name: string, afresh = false): OpenFile {
    if (!this.names().includes(name)) throw new ApiError(404, "not_found", "The folder has no such scenario.");
    return this.read(name, afresh);
  }

  /** The file before this one by name, as it was last read. */
  before(name: string): OpenFile | undefined {
    const names = this.names();
    return this.opened.get(String(names[names.indexOf(name) - 1]));
  }

  /** Writes `text` if it is a sound scenario, and the file is still as it was read. */
  write({ name, path, raw }: OpenFile, text: string): void {
    if (text === raw) return;
    if (Buffer.byteLength(text) > MAX_FILE_BYTES) throw new InputError(`${path}: It would be ${TOO_LARGE}. Split it.`);
    const next = this.parsed(name, path, text);
    const real = this.realPath(path);
    try {
      accessSync(real, constants.W_OK);
      replaceFile(real, text, (part) => {
        chmodSync(part, statSync(real).mode);
        if (readFileSync(real, "utf8") !== raw) throw changedElsewhere(name);
      });
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      throw syscall ? new InputError(`${path} cannot be written (${code}). Mend that, and confirm again.`) : error;
    }
    this.opened.set(name, next);
  }

  private names(): string[] {
    if (this.dir !== this.given) return [basename(this.given)];
    return filesBelow(this.dir).map((path) => relative(this.dir, path).replaceAll(sep, "/"));
  }

  private realPath(path: string): string {
    const real = realpathSync(path);
    if (real === this.root || real.startsWith(join(this.root, sep))) return real;
    throw new InputError(`${path}: This links to a file outside ${this.given}. Label it in its own folder.`);
  }

  private read(name: string, afresh = false): OpenFile {
    const path = join(this.dir, name);
    const real = this.realPath(path);
    // This refuses what is too large or not UTF-8, and so could not be written back as it was.
    readText(path);
    const raw = readFileSync(real, "utf8");
    const known = this.opened.get(name);
    const file = known?.raw === raw && !afresh ? known : this.parsed(name, path, raw);
    this.opened.set(name, file);
    return file;
  }

  private parsed(name: string, path: string, raw: string): OpenFile {
    const text = raw.replace(/^\uFEFF/, "").replace(/\r{0,2}\n|\r/g, "\n");
    const written = readScenario(new YamlFile(path, text)).scenario;
    const scenario = withDraftToLabel(written);
    const names = labelNames(scenario.steps, this.opened.get(name));
    return { name, path, raw, revision: hashOf(raw), scenario, hasNewDraft: scenario !== written, names };
  }
}
