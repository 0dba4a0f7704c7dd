import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import { z } from "zod";
import { InputError } from "../../agents/errors.js";
import { shellWord } from "../../agents/shell.js";
import { jsonText, MAX_FILE_BYTES, TOO_LARGE } from "../files.js";
import { modelLabel, plural } from "../format.js";
import type { ChatDraft } from "../import/draft.js";
import { type ImportOptions, importChat } from "../import/import.js";
import { writeScenario } from "../import/write.js";
import { toTerminal } from "../report/text/pieces.js";
import { SCENARIO_FILE } from "../scenario/load.js";
import { Desk, Scenario } from "../scenario/schema.js";
import type { RunFlags } from "./running.js";
import { untilStopped } from "./signals.js";
import { tell, warn } from "./terminal.js";

const moment = z
  .string()
  .regex(
    /^(?:\d{4}-\d\d-\d\d|(?:\d{4}-\d\d-\d\d[ T])?(?:[01]?\d|2[0-4]):[0-5]\d)$/,
    'Write it like 14:00, 2026-11-06 or "2026-11-06 14:00".',
  )
  .transform((text) => text.replace("T", " ").replace(/\b(?=\d:)/, "0"));

const ChatFlags = z
  .object({
    zone: Desk.shape.zone,
    date: Scenario.shape.date,
    desk: z.string(),
    since: moment,
    until: moment,
    mask: z.boolean(),
  })
  .partial();

function chatOptions(flags: RunFlags): ImportOptions {
  const { data, error } = ChatFlags.safeParse(flags);
  if (error)
    throw new InputError(error.issues.map(({ path, message }) => `--${String(path[0])}: ${message}`).join("\n"));
  return data;
}

/** The engine is loaded only when an agent is to be asked. */
async function ask(chat: Scenario, review: boolean, flags: RunFlags): Promise<ChatDraft> {
  const [{ draftFrom }, { optionsOf }] = await Promise.all([import("../import/draft.js"), import("./options.js")]);
  const proposal = await untilStopped((signal) => draftFrom(chat, review, { ...optionsOf([], flags), signal }));
  if (proposal.ticket?.cases.length === 0)
    warn(
      "The ticket is empty. A promise reaches it only with a case id, like SR-1077, so read the chat for any without.",
    );
  process.exitCode = proposal.problems.length > 0 ? 3 : 0;
  return proposal;
}

export async function importCommand(file: string, { out, ...flags }: RunFlags & { out?: string }): Promise<void> {
  if (out !== undefined && existsSync(out)) {
    throw new InputError(`${out} exists, and may hold labels, so nothing was written. Give --out a new file's name.`);
  }
  const options = chatOptions(flags);
  const { guessed, deskFits, masked, scenario: chat } = importChat(file, options, warn);
  const deskFile =
    out && options.desk && deskFits ? relative(dirname(out), options.desk).replaceAll(sep, "/") : undefined;
  const written = (scenario: Scenario): string => {
    const text = writeScenario(scenario, guessed, deskFile);
    if (Buffer.byteLength(text) <= MAX_FILE_BYTES) return text;
    throw new InputError(`${file}: Its scenario would be ${TOO_LARGE}. Choose a part with --since and --until.`);
  };
  let text = written(chat);
  const notes = [
    `Imported ${plural(chat.steps.filter(({ say }) => say).length, "message")}${masked > 0 ? `, with ${plural(masked, "contact detail")} masked` : ""}.`,
  ];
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
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(out, text, { flag: "wx" });
    if (!SCENARIO_FILE.test(out))
      warn(`End the name of ${out} in .yaml, or it is passed over when you name its folder.`);
    const todo = /^ +unconfirmed: true/m.test(text) ? "confirm its labels" : "add labels as its last lines show";
    notes.push(`Wrote ${out}. Check its people, ${todo}, then run: baton eval ${shellWord(out)}`);
  }
  tell(...notes);
}

export async function draftCommand(file: string, flags: RunFlags): Promise<void> {
  const { scenario } = importChat(file, { ...chatOptions(flags), now: Date.now() }, warn);
  const proposal = await ask(scenario, true, flags);
  const { draftJson, draftPieces } = await import("../import/draft-output.js");
  process.stdout.write(flags.json ? jsonText(draftJson(proposal)) : toTerminal(draftPieces(proposal)).trimStart());
}
