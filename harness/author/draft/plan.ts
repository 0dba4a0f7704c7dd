import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { z } from "zod";
import { InputError } from "../../../agents/errors.js";
import { MAX_FILE_BYTES, TOO_LARGE, writeWhole } from "../../files.js";
import { hashOf } from "../../hash.js";
import { IMPORT_FILE } from "../../measure/record/folder.js";
import type { EvalOptions, RunResult } from "../../measure/run/options.js";
import { DEFAULT_RUNS } from "../../measure/run/prepare.js";
import { startOrResume } from "../../measure/run/run.js";
import { Scenario } from "../../scenario/schema.js";
import { someOf } from "../import/chat.js";
import { writeScenario } from "../import/write.js";
import { type ChatDraft, pinChats, withDraft } from "./draft.js";

export const DESK = "team.desk.yaml";

/** What an import will write once the agents have proposed its labels. It lies in their run, so that a resume can finish it. */
export const Plan = z.object({
  format: z.literal(1),
  /** The folder. Without it, the one scenario is printed. */
  out: z.string().optional(),
  chats: z.array(
    z.object({
      name: z.string(),
      scenario: Scenario,
      asker: z.string().optional(),
      comments: z.array(z.tuple([z.number(), z.string()])),
    }),
  ),
  review: z.boolean(),
  guessed: z.array(z.string()),
  /** The desk file that the scenarios name, and its text if it is to be written too. */
  deskFile: z.string().optional(),
  deskText: z.string().optional(),
});
export type Plan = z.infer<typeof Plan>;

export const readPlan = (dir: string): Plan => Plan.parse(JSON.parse(readFileSync(join(dir, IMPORT_FILE), "utf8")));

/** Each file's text, by its name. It refuses a file that is too large, or is there already. */
export function filesOf(plan: Plan, drafts: ChatDraft[] = []): Map<string, string> {
  const { out, chats, guessed, deskFile, deskText } = plan;
  const files = new Map(deskText === undefined ? [] : [[DESK, deskText]]);
  for (const [index, { name, scenario, asker, comments }] of chats.entries()) {
    const draft = drafts[index];
    const text = writeScenario(draft ? withDraft(scenario, draft, asker) : scenario, guessed, deskFile, comments);
    if (Buffer.byteLength(text) > MAX_FILE_BYTES)
      throw new InputError(
        `${name} would be ${TOO_LARGE}, so nothing was written. Divide it with --shifts, or choose a part with --since and --until.`,
      );
    files.set(name, text);
  }
  const there = out === undefined ? [] : [...files.keys()].filter((name) => existsSync(join(out, name)));
  if (there.length === 0) return files;
  throw new InputError(
    `${out} already has ${someOf(there, 3)}, which may hold your edits, so nothing was written. Name a new --out. To add later shifts, use --since, and --desk with a desk file that has all their people.`,
  );
}

/** Asks the agents. The same import finds its earlier run again, so that no reply is paid for twice. */
export async function propose(plan: Plan, options: EvalOptions): Promise<RunResult> {
  const { pins } = await pinChats(plan.chats, plan.review, options);
  const stored = JSON.stringify({ ...plan, out: plan.out && resolve(plan.out) });
  const dir = join(DEFAULT_RUNS, `import-${hashOf(stored + JSON.stringify(pins.manifest.roles))}`);
  const onEvent: EvalOptions["onEvent"] = (event) => {
    if (event.type === "start") writeWhole(join(dir, IMPORT_FILE), stored);
    options.onEvent?.(event);
  };
  return startOrResume({ pins, dir }, { ...options, onEvent });
}
