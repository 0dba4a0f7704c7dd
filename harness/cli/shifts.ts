import { shellWord } from "../../agents/shell.js";
import { plural } from "../format.js";
import { type ShiftsOptions, shifts } from "../shifts/shifts.js";
import { say } from "./terminal.js";

export function shiftsCommand(desk: string, flags: Omit<ShiftsOptions, "desk">): void {
  const files = shifts({ ...flags, desk });
  say(
    `Wrote ${plural(files.length, "shift")} to ${flags.out}. Generated chat is narrower than a team's own.`,
    `Next: baton eval ${shellWord(flags.out)}`,
  );
}
