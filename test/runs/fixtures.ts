import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { RunEvent } from "../../harness/measure/record/events.js";
import { block, line, runOf, written } from "../engine/fixtures.js";

export const TICKET = block(1, line("SR-1"));
export const STEPS = [{ say: "SR-1 waits on L2, call at 16:00." }, { draft: TICKET, expect: { result: "recorded" } }];

/** An evaluation of this many drafts, one after another. */
export const drafts = (repeat: number) => ({
  ...runOf(written(STEPS)),
  tracks: ["extraction" as const],
  repeat,
  concurrency: 1,
});

/** The same on the command line, for `openai:mock`. */
export function draftArgs(repeat: number, ...flags: string[]) {
  const { paths, out } = drafts(repeat);
  const run = ["--track", "extraction", "--repeat", String(repeat), "--drafter", "openai:mock", "--out", out];
  return { args: ["eval", ...paths, ...run, ...flags], out };
}

export const recordOf = (dir: string) => join(dir, "record.jsonl");

export function eventsOf(dir: string, type: RunEvent["type"]) {
  const lines = readFileSync(recordOf(dir), "utf8").trimEnd().split("\n");
  return lines.map((each) => JSON.parse(each).event).filter((event) => event.type === type);
}

export const everythingIn = (dir: string) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .map((entry) => (entry.isFile() ? readFileSync(join(entry.parentPath, entry.name), "utf8") : ""))
    .join("\n");

export const never = () => new Promise<never>(() => {});

/** For `vi.waitFor`, on a busy machine. */
export const PATIENTLY = { timeout: 60_000, interval: 20 };
