import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { InputError } from "../../agents/errors.js";
import { shellWord } from "../../agents/shell.js";
import { MAX_FILE_BYTES, TOO_LARGE, writeWhole } from "../files.js";
import { modelLabel, plural } from "../format.js";
import { importShifts, type Shift } from "../import/by-shift.js";
import { someOf } from "../import/chat.js";
import type { ImportOptions, Overall } from "../import/import.js";
import { writeDesk, writeScenario } from "../import/write.js";
import { SCENARIO_FILE } from "../scenario/load.js";
import type { RunFlags } from "./running.js";
import { untilStopped } from "./signals.js";
import { tell, warn } from "./terminal.js";

const DESK = "team.desk.yaml";

export const deskPath = (from: string, desk: string): string => relative(from, desk).replaceAll(sep, "/");

export const closingCount = ({ count, masked }: Overall): string[] => [
  ...count.lines(),
  ...(masked > 0 ? [`Masked ${plural(masked, "contact detail")}.`] : []),
];

function textOf({ name, scenario, carried, open }: Shift, deskFile: string): string {
  const from = `From earlier shifts${open.length > 0 ? `, where these were left open: ${someOf(open, 12)}` : ""}.`;
  const comments = new Map(carried > 0 ? [[0, from] as const, [carried, "This shift."] as const] : []);
  const text = writeScenario(scenario, [], deskFile, comments);
  if (Buffer.byteLength(text) <= MAX_FILE_BYTES) return text;
  throw new InputError(`${name} would be ${TOO_LARGE}, so nothing was written. Give --shifts more times.`);
}

/** The shifts with the agents' proposals as labels, and what to tell of the run. */
async function proposed(shifts: Shift[], { onProgress }: ImportOptions, flags: RunFlags): Promise<[Shift[], string[]]> {
  const [{ draftAll, withDraft }, { optionsOf }] = await Promise.all([
    import("../import/draft.js"),
    import("./options.js"),
  ]);
  let done = 0;
  const drafts = await untilStopped((signal) =>
    draftAll(shifts, Boolean(flags.checker), {
      ...optionsOf([], flags),
      signal,
      onEvent: ({ type }) => void (type === "result" && onProgress?.("Proposing labels", ++done, shifts.length)),
    }),
  );
  const lacking = drafts.flatMap(({ problems }, index) => problems.map((why) => `${shifts[index]?.name}: ${why}`));
  process.exitCode = lacking.length > 0 ? 3 : 0;
  const run = drafts[0]?.run;
  const tickets = plural(drafts.filter(({ ticket }) => ticket).length, "ticket");
  const notes = [
    `Proposed ${tickets} with ${modelLabel(String(run?.roles.drafter?.model))}. None is scored until you confirm it.`,
    ...lacking.slice(0, 5),
    ...(lacking.length > 5 ? [`… and ${lacking.length - 5} more.`] : []),
    `Run folder: ${run?.dir}`,
  ];
  const labelled = shifts.map((shift, index) => {
    const draft = drafts[index];
    return draft ? { ...shift, scenario: withDraft(shift.scenario, draft, shift.asker) } : shift;
  });
  return [labelled, notes];
}

export async function importShiftsCommand(
  paths: string[],
  options: ImportOptions & { shifts: string[] },
  out: string | undefined,
  flags: RunFlags,
): Promise<void> {
  if (out === undefined || SCENARIO_FILE.test(out) || statSync(out, { throwIfNoEntry: false })?.isFile())
    throw new InputError("--shifts writes a file for each shift. Name their folder, like --out scenarios.");
  const imported = await importShifts(paths, options, warn);
  const deskFile = options.desk && imported.deskFits ? deskPath(out, options.desk) : undefined;
  const names = [...(deskFile ? [] : [DESK]), ...imported.shifts.map(({ name }) => name)];
  const refuseExisting = (): void => {
    const there = names.filter((name) => existsSync(join(out, name)));
    if (there.length === 0) return;
    throw new InputError(
      `${out} already has ${someOf(there, 3)}, which may hold your edits, so nothing was written. Name a new folder. To add later shifts, use --since, and --desk with a desk file that has all their people.`,
    );
  };
  refuseExisting();
  const asked = flags.drafter || flags.checker;
  const [shifts, notes] = asked ? await proposed(imported.shifts, options, flags) : [imported.shifts, []];
  const texts = shifts.map((shift, index) => {
    options.onProgress?.("Writing shifts", index, shifts.length);
    return textOf(shift, deskFile ?? DESK);
  });
  // The models may have taken a long time.
  refuseExisting();
  mkdirSync(out, { recursive: true });
  if (!deskFile) writeWhole(join(out, DESK), writeDesk(imported.desk, imported.guessed));
  for (const [index, { name }] of shifts.entries())
    writeFileSync(join(out, name), String(texts[index]), { flag: "wx" });

  const carried = shifts.reduce((sum, shift) => sum + shift.carried, 0);
  tell(
    ...closingCount(imported),
    ...(carried > 0
      ? [`Repeated earlier messages ${plural(carried, "time")}, so that each shift has its open cases.`]
      : []),
    ...notes,
    `Wrote ${plural(shifts.length, "shift")} to ${out}${deskFile ? "" : `, with their desk in ${DESK}. Check its people and parties`}.`,
    `Next: baton label ${shellWord(out)}`,
  );
}
