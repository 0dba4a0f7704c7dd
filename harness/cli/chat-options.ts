import { z } from "zod";
import { InputError } from "../../agents/errors.js";
import { grouped } from "../format.js";
import type { ImportOptions } from "../import/import.js";
import { Desk, Scenario } from "../scenario/schema.js";
import { tell } from "./terminal.js";

const LINE_EVERY_MS = 2000;

const moment = z
  .string()
  .regex(
    /^(?:\d{4}-\d\d-\d\d|(?:\d{4}-\d\d-\d\d[ T])?(?:[01]?\d|2[0-4]):[0-5]\d)$/,
    'Write it like 14:00, 2026-11-06 or "2026-11-06 14:00".',
  )
  .transform((text) => text.replace("T", " ").replace(/\b(?=\d:)/, "0"));

const SHIFTS_FORM = "Write the times at which shifts change, like 06:00,14:00,22:00.";
const shifts = z
  .string()
  .transform((text) =>
    text
      .trim()
      .split(/\s*[,; ]\s*/)
      .filter(Boolean),
  )
  .pipe(z.array(z.string().regex(/^(?:(?:[01]?\d|2[0-3]):[0-5]\d|24:00)$/, SHIFTS_FORM)).min(1, SHIFTS_FORM))
  .transform((times) => [...new Set(times.map((time) => time.padStart(5, "0").replace("24:", "00:")))].sort());

const ChatFlags = z
  .object({
    zone: Desk.shape.zone,
    date: Scenario.shape.date,
    desk: z.string(),
    channel: z.string().trim().min(1, "Name a channel."),
    shifts,
    since: moment,
    until: moment,
    mask: z.boolean(),
  })
  .partial();

/** Prints a line every few seconds while a step lasts, and none for one that is soon over. */
function importProgress(): NonNullable<ImportOptions["onProgress"]> {
  let shown = performance.now();
  return (doing, done, total) => {
    if (performance.now() - shown < LINE_EVERY_MS) return;
    tell(`${doing}: ${grouped(done)} of ${grouped(total)}`);
    shown = performance.now();
  };
}

export function chatOptions(flags: object): ImportOptions {
  const { data, error } = ChatFlags.safeParse(flags);
  if (error)
    throw new InputError(error.issues.map(({ path, message }) => `--${String(path[0])}: ${message}`).join("\n"));
  return { ...data, onProgress: importProgress() };
}
