import { type Clock, instantOf, inTicketForm, localAt, partsOf, readDue } from "../../ledger/index.js";
import type { Desk, Scenario } from "./schema.js";
import { advance } from "./steps.js";
import type { Problem } from "./yaml.js";

// The one place where a scenario of an earlier format becomes today's.

export const withSafeguards = (desk: Desk, byDefault: boolean): Desk => ({
  ...desk,
  safeguards: desk.safeguards ?? byDefault,
});

/** The last moment up to the step's at which the clock showed the time in a line's `source`. */
function saidAt(line: string, clock: Clock): Clock {
  const [, date, time] = /source ?:.*?(\d{4}-\d\d-\d\d )?(\d\d:\d\d)/i.exec(line) ?? [];
  const day = date?.trim() ?? localAt(clock.now, clock.zone).date;
  const at = time ? instantOf({ date: day, time }, clock) : undefined;
  return { ...clock, now: at === undefined ? clock.now : at > clock.now ? at - 86_400_000 : at };
}

/** Format 1 took "within 2 hours" for no deadline. What cannot be resolved keeps that meaning, and loses those words. */
function rewritten(part: string, line: string, clock: Clock): string {
  // A dash is no promise, so it has no deadline to read.
  if (part === "-") return part;
  const fault = readDue(part, [], clock);
  if (!("cause" in fault)) return part;
  const wasTimeless = fault.cause === "span" || !/\d[:h]\d\d|\d ?[ap]m/i.test(part);
  const isPlace = fault.cause === "other_zone" && !/time|^[A-Z]+$|[/+-]/.test(fault.text);
  if (!isPlace && !(wasTimeless && ["span", "day_in_words", "unclear_time"].includes(fault.cause))) return part;
  const said = saidAt(line, clock);
  const resolved = inTicketForm(part, undefined, said);
  const read = typeof resolved === "string" ? readDue(resolved, [], said) : resolved;
  if ("due" in read && read.due !== null) {
    const { date } = localAt(read.due, clock.zone);
    const isClear = read.dated || date === localAt(clock.now, clock.zone).date;
    return isClear ? String(resolved) : String(resolved).replace(/\d\d:\d\d/, `${date} $&`);
  }
  const rest = fault.text === part ? part.replace(/ .*/, "") : part.replace(fault.text, "");
  return rest.replace(/\( ?\)| (?:in|by|at) *$/, "").trim() || "update";
}

/** The scenario with the default that its format implies, and its labels in a form that today's ledger takes. */
export function upcastScenario<Given extends Scenario>(given: Given): { scenario: Given; warnings: Problem[] } {
  const scenario = { ...given, desk: withSafeguards(given.desk, given.format > 1) };
  const warnings: Problem[] = [];
  if (given.format > 1) return { scenario, warnings };
  let clock: Clock | undefined;
  const steps = given.steps.map((step, index) => {
    const moved = advance(clock, step.at, given);
    if (typeof moved === "string") return step;
    clock = moved;
    const keys = (["draft", "ticket"] as const).filter((key) => step[key] !== undefined);
    const labels = keys.map((key) => [
      key,
      step[key]?.replace(/^(.*?promise ?: ?)([^|\n]*?)( ?\|.*)$/gim, (line, before, promise: string, after) => {
        const parts = partsOf(promise);
        const now = parts.map((part) => rewritten(part, after, moved));
        if (now.join() === parts.join()) return line;
        const message = `A ticket can no longer say "${promise}", so this label is read as "${now.join("; ")}". Write that, if it is right.`;
        warnings.push({ path: ["steps", index, key], message });
        return before + now.join("; ") + after;
      }),
    ]);
    return labels.length > 0 ? { ...step, ...Object.fromEntries(labels) } : step;
  });
  return { scenario: { ...scenario, steps }, warnings };
}
