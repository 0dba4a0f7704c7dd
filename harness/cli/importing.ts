import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../../agents/errors.js";
import { shellWord } from "../../agents/shell.js";
import { jsonText, MAX_FILE_BYTES, TOO_LARGE } from "../files.js";
import { modelLabel } from "../format.js";
import type { ChatDraft } from "../import/draft.js";
import { importChat } from "../import/import.js";
import { writeScenario } from "../import/write.js";
import { toTerminal } from "../report/text/pieces.js";
import { SCENARIO_FILE } from "../scenario/load.js";
import type { Scenario } from "../scenario/schema.js";
import { chatOptions } from "./chat-options.js";
import { closingCount, deskPath, importShiftsCommand } from "./import-shifts.js";
import type { RunFlags } from "./running.js";
import { untilStopped } from "./signals.js";
import { tell, warn } from "./terminal.js";

export function refuseExisting(out: string): void {
  if (existsSync(out))
    throw new InputError(`${out} exists, and may hold labels, so nothing was written. Give --out a new file's name.`);
}

export function writeNew(out: string, text: string): void {
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, text, { flag: "wx" });
  if (!SCENARIO_FILE.test(out)) warn(`End the name of ${out} in .yaml, or it is passed over when you name its folder.`);
}

/** The engine is loaded only when an agent is to be asked. */
async function ask(chat: Scenario, review: boolean, flags: RunFlags): Promise<ChatDraft> {
  const [{ draftFrom }, { optionsOf }] = await Promise.all([import("../import/draft.js"), import("./options.js")]);
  const proposal = await untilStopped((signal) => draftFrom(chat, review, { ...optionsOf([], flags), signal }));
  if (proposal.ticket?.cases.length === 0)
    warn("The ticket is empty. Read the chat for promises that it missed, above all those with no case id.");
  process.exitCode = proposal.problems.length > 0 ? 3 : 0;
  return proposal;
}

export async function importCommand(paths: string[], { out, ...flags }: RunFlags & { out?: string }): Promise<void> {
  const options = chatOptions(flags);
  if (options.shifts) return importShiftsCommand(paths, { ...options, shifts: options.shifts }, out, flags);
  if (out !== undefined && (/[\\/]$/.test(out) || statSync(out, { throwIfNoEntry: false })?.isDirectory())) {
    throw new InputError(
      `${out} is a folder. For a scenario for each shift, add their times, like --shifts 14:00,22:00. For one scenario, name a new .yaml file.`,
    );
  }
  if (out !== undefined) refuseExisting(out);
  const imported = await importChat(paths, options, warn);
  const { guessed, deskFits, scenario: chat } = imported;
  const deskFile = out && options.desk && deskFits ? deskPath(dirname(out), options.desk) : undefined;
  const written = (scenario: Scenario): string => {
    const text = writeScenario(scenario, guessed, deskFile);
    if (Buffer.byteLength(text) <= MAX_FILE_BYTES) return text;
    throw new InputError(`${paths[0]}: Its scenario would be ${TOO_LARGE}. Choose a part with --since and --until.`);
  };
  let text = written(chat);
  const notes = closingCount(imported);
  if (flags.drafter || flags.checker) {
    const proposal = await ask(chat, Boolean(flags.checker), flags);
    const { run, ticket, problems } = proposal;
    text = written((await import("../import/draft.js")).withDraft(chat, proposal));
    if (ticket)
      notes.push(
        `The ticket is a proposal by ${modelLabel(String(run.roles.drafter?.model))}, and is not scored until you confirm it.`,
      );
    notes.push(...problems, `Run folder: ${run.dir}`);
  }
  if (out === undefined) process.stdout.write(text);
  else {
    writeNew(out, text);
    notes.push(`Wrote ${out}. Check its people.`, `Next: baton label ${shellWord(out)}`);
  }
  tell(...notes);
}

export async function draftCommand(paths: string[], flags: RunFlags): Promise<void> {
  const imported = await importChat(paths, { ...chatOptions(flags), now: Date.now() }, warn);
  const { scenario } = imported;
  tell(...closingCount(imported));
  const proposal = await ask(scenario, true, flags);
  const { draftJson, draftPieces } = await import("../import/draft-output.js");
  process.stdout.write(flags.json ? jsonText(draftJson(proposal)) : toTerminal(draftPieces(proposal)).trimStart());
}
