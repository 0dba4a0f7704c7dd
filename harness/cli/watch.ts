import type { SingleBar } from "cli-progress";
import { Role } from "../../agents/model.js";
import type { ModelProgress } from "../../agents/providers/local/file.js";
import type { RunEvent } from "../measure/record/events.js";
import type { Pins } from "../measure/record/manifest.js";
import { chatLines, oneLine } from "../measure/report/text/pieces.js";
import { EvalOptions, parseOptions, type ResumeOptions } from "../measure/run/options.js";
import { io, say, tell, warn } from "./terminal.js";

export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs `work` with a signal that Ctrl-C fires. */
export async function untilStopped<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const interrupt = new AbortController();
  const stop = (): void => interrupt.abort();
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  try {
    return await work(interrupt.signal);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}

const VERBS = { download: "Downloading", hash: "Hashing", load: "Loading" };
const LINE_EVERY_MS = 3000;

/** Prints a line when a step begins, and every few seconds while it lasts. */
function modelProgress(): (progress: ModelProgress) => void {
  let shown = { doing: "", at: 0 };
  return ({ step, name, fraction }) => {
    const doing = `${VERBS[step]} ${name}`;
    if (doing === shown.doing && performance.now() - shown.at < LINE_EVERY_MS) return;
    tell(doing === shown.doing ? `${doing}: ${Math.floor(fraction * 100)}%` : doing);
    shown = { doing, at: performance.now() };
  };
}

/** Prints rehearsals as they happen. One has the floor at a time, and those that run beside it wait their turn. */
function conversations({ scenarios }: Pins): (event: RunEvent) => void {
  const waiting = new Map<string, { lines: string[]; over: boolean }>();
  return (event) => {
    if (event.type === "room") {
      const name = event.scenario;
      const { title, desk } = scenarios.find((pinned) => pinned.name === name)?.scenario ?? {};
      const trial = waiting.get(event.log) ?? {
        lines: [`\n${oneLine(title ? `${name}: ${title}` : name)}`],
        over: false,
      };
      waiting.set(event.log, trial);
      trial.lines.push(...event.events.flatMap((each) => chatLines(each, String(desk?.zone))));
    } else if (event.type === "result") Object.assign(waiting.get(event.trial) ?? {}, { over: true });
    for (const [id, { lines, over }] of waiting) {
      if (lines.length > 0) say(lines.splice(0).join("\n"));
      if (!over) break;
      waiting.delete(id);
    }
  };
}

/** Runs `work` with progress on the terminal, and with Ctrl-C as a clean stop. */
export async function watching<T>(
  pins: Pins | undefined,
  quiet: boolean,
  work: (watch: ResumeOptions) => Promise<T>,
): Promise<T> {
  const talking = pins?.manifest.tracks.includes("rehearsal") && !quiet;
  let bar: SingleBar | undefined;
  if (io().stderr.isTTY && !talking) {
    const { SingleBar } = await import("cli-progress");
    bar = new SingleBar({
      format: "{bar} {value}/{total} trials, {eta_formatted} left",
      clearOnComplete: true,
      linewrap: true,
    });
  }
  let shownAt = performance.now();
  const onProgress = (done: number, total: number): void => {
    if (bar?.isActive) bar.update(done);
    else if (bar) bar.start(total, done);
    else if (!talking && performance.now() - shownAt > LINE_EVERY_MS) {
      shownAt = performance.now();
      tell(`${done}/${total} trials`);
    }
  };
  const onEvent = pins && talking ? conversations(pins) : undefined;
  const watch = { onProgress, onModelProgress: modelProgress(), onWarning: warn, onEvent };
  return untilStopped((signal) => work({ ...watch, signal })).finally(() => bar?.stop());
}

type Flags = Record<string, unknown>;

/** The options that have another name or shape than their flags. */
export function renamedIn(paths: string[], flags: Flags): Flags {
  const settings = Role.options.map((role) => [
    `${role}Settings`,
    { maxTokens: flags[`${role}MaxTokens`], temperature: flags[`${role}Temperature`], effort: flags[`${role}Effort`] },
  ]);
  return { paths, tags: flags.tag, tracks: flags.track, ...Object.fromEntries(settings), onWarning: warn };
}

/** The library's options for these flags. */
export const optionsOf = (paths: string[], flags: Flags): EvalOptions =>
  parseOptions(EvalOptions.strip(), { ...flags, ...renamedIn(paths, flags) });
