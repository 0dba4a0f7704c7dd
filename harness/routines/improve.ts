import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError, Outage } from "../../agents/errors.js";
import { shellWord } from "../../agents/shell.js";
import { CapReached, Halted, type Spent, totalOf } from "../engine/budget.js";
import { writeWhole } from "../files.js";
import { hashOf } from "../hash.js";
import { readPins, scenarioLines } from "../record/folder.js";
import { lockRun } from "../record/lock.js";
import type { Pins } from "../record/manifest.js";
import { limitsOf } from "../run/options.js";
import type { RunResult } from "../run/result.js";
import { raised, spentBy } from "./caps.js";
import { type Improvement, lessonsBeside, readImprovement, saveImprovement } from "./improvement.js";
import { draftLesson, spentOnDrafting } from "./lesson-draft.js";
import { type GateOptions, judge, noteVerdict, playOn } from "./lesson-runs.js";
import { isSettled, type Lesson, refuseTwin, statusOf, triesOn } from "./lessons.js";
import { hashesOf } from "./split.js";
import { tidy } from "./teaching.js";

export interface Improved {
  dir: string;
  /** As the command line's exit status. */
  status: 0 | 1 | 3;
  /** The names of the scenarios in each part. */
  learning: string[];
  judging: string[];
  lesson?: Lesson | undefined;
  /** The new prompt's file. Only a promoted lesson has one. */
  prompt?: string | undefined;
  /** Why it has no verdict yet, and the command that goes on. */
  stopped?: string;
  next?: string;
}

const resumeLine = (dir: string): string => `baton resume ${shellWord(dir)}`;

/** One sitting of an improvement. Each stage goes on from what its folder holds, so nothing is asked twice. */
class Improver {
  private readonly runs: RunResult[] = [];

  constructor(
    private readonly dir: string,
    private readonly state: Improvement,
    private readonly options: GateOptions,
  ) {}

  get spent(): Spent {
    const { role, manifest, draftWith } = this.state;
    const drafting = spentOnDrafting(join(this.dir, "drafting"), { agent: manifest.roles[role], draftWith });
    return totalOf([drafting, ...this.spentOnRuns]);
  }

  private get spentOnRuns(): Spent[] {
    return [...(this.state.drafting ? [this.state.drafting] : []), ...this.runs.map(spentBy)];
  }

  async run(): Promise<void> {
    const { dir, state } = this;
    const { role, metric, draftWith, manifest } = state;
    const learned =
      state.text === undefined ? await this.play(join(dir, "learning"), this.pinsOf("learning")) : undefined;
    const text = state.lesson?.text ?? state.text ?? (await this.draft());
    const lesson: Lesson = {
      id: 1,
      state: "PROPOSED",
      routine: "",
      role,
      text,
      draftedBy: learned && draftWith,
      metric,
      from: learned ? [learned.run] : [],
      scenarios: hashesOf(state.judging),
      folder: basename(resolve(dir)),
    };
    this.save({ lesson });
    const { model } = manifest.roles[role];
    refuseTwin(lessonsBeside(dir), lesson, model);
    const judged = await judge(lesson, dir, this.pinsOf("judging"), (arm, pins) => this.play(arm, pins));
    const evidence = { ...judged, lesson: 1, model, earlierTries: triesOn(lessonsBeside(dir), lesson).length };
    this.save({ lesson: { ...lesson, state: judged.verdict, evidence } });
    await noteVerdict(dir, { ...lesson, evidence });
  }

  save(change: Partial<Improvement>): void {
    saveImprovement(this.dir, Object.assign(this.state, change));
  }

  private pinsOf(part: "learning" | "judging"): Pins {
    const { manifest, prompts, [part]: scenarios } = this.state;
    const own = {
      run: `${manifest.run}-${part}`,
      started: new Date().toISOString(),
      scenarios: { count: scenarios.length, hash: hashOf(scenarioLines(scenarios)) },
    };
    return { manifest: { ...manifest, ...own }, prompts, scenarios };
  }

  /** Throws unless the run is finished. */
  private async play(dir: string, pins: Pins): Promise<RunResult> {
    const partOf = { command: resumeLine(this.dir), spentByOthers: [this.spent] };
    const result = await playOn(dir, pins, { ...this.options, ...this.state.limits }, { partOf });
    this.runs.push(result);
    if (result.status !== 3) return result;
    throw new CapReached(
      result.stopped ?? `A model call failed: ${Object.keys(result.errors)[0]}`,
      result.outcome.raise,
    );
  }

  private async draft(): Promise<string> {
    const { role, draftWith, manifest, limits } = this.state;
    const drafting = { role, agent: manifest.roles[role], from: [join(this.dir, "learning")], draftWith };
    return tidy(
      await draftLesson(join(this.dir, "drafting"), drafting, { ...this.options, ...limits }, this.spentOnRuns),
    );
  }
}

/** Writes the very prompt that was judged. A file that somebody else has put there is left alone. */
function writePrompt(dir: string, { role, write }: Improvement): string {
  const [file, text] = [join(dir, write), readPins(join(dir, "with")).prompts[role]];
  if (existsSync(file) && readFileSync(file, "utf8") !== text) {
    throw new InputError(
      `The lesson is promoted, but ${file} holds other text, and is left as it is. Move it, then: ${resumeLine(dir)}`,
    );
  }
  mkdirSync(dirname(file), { recursive: true });
  writeWhole(file, text);
  return file;
}

/** Takes a planned improvement as far as its budget allows: finds misses, drafts a lesson, and gates it. */
export async function improve(dir: string, options: GateOptions = {}): Promise<Improved> {
  const release = lockRun(dir);
  try {
    const state = readImprovement(dir);
    const improver = new Improver(dir, state, options);
    let unfinished: Pick<Improved, "stopped" | "next"> = {};
    try {
      improver.save({ limits: limitsOf(options, state.limits) });
      if (!state.lesson || !isSettled(state.lesson)) await improver.run();
    } catch (error) {
      if (!(error instanceof Halted || error instanceof Outage)) throw error;
      const raise = error instanceof CapReached && raised(error.flag, improver.spent);
      unfinished = { stopped: error.message, next: [resumeLine(dir), raise].filter(Boolean).join(" ") };
    }
    const { lesson, learning, judging } = state;
    return {
      dir,
      status: statusOf(lesson),
      learning: learning.map(({ name }) => name),
      judging: judging.map(({ name }) => name),
      lesson,
      prompt: lesson?.state === "PROMOTED" ? writePrompt(dir, state) : undefined,
      ...unfinished,
    };
  } finally {
    release();
  }
}
