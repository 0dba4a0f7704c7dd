import { InputError } from "../../agents/errors.js";
import { grouped } from "../format.js";

const MIB = 1024 * 1024;

/** In one scenario. */
export const MAX_MESSAGES = 10_000;
/** In all the shifts of one import. */
export const MAX_KEPT = 250_000;
/** Before `--since` and `--until` choose among them. */
export const MAX_READ = 1_000_000;
export const MAX_LINES = 2_000_000;
/** A text file is held whole, and JSON is read entry by entry. */
export const MAX_TEXT_BYTES = 64 * MIB;
export const MAX_EXPORT_BYTES = 1024 * MIB;

export function refuseLarger(size: number, limit: number, name: string): void {
  if (size > limit)
    throw new InputError(`${name}: This is over the limit of ${grouped(limit / MIB)} MiB. Export a shorter period.`);
}

export function tooMany(limit: number, name: string): InputError {
  const part = "choose a part with --since and --until";
  const fix = { [MAX_MESSAGES]: `Divide it with --shifts, or ${part}`, [MAX_KEPT]: `To go on, ${part}` }[limit];
  return new InputError(
    `${name}: This is over the limit of ${grouped(limit)} messages. ${fix ?? "Export a shorter period"}.`,
  );
}
