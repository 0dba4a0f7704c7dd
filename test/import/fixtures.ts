import { join } from "node:path";
import { importShifts } from "../../harness/author/import/by-shift.js";
import { type ImportOptions, importChat } from "../../harness/author/import/import.js";
import { folder, ROOT } from "../support.js";

export const ZONE = "Asia/Ho_Chi_Minh";
export const sample = (name: string) => join(ROOT, "test/import/samples", name);

export async function importFile(file: string | string[], options: ImportOptions = {}) {
  const warnings: string[] = [];
  const imported = await importChat([file].flat(), { zone: ZONE, date: "2026-11-06", ...options }, (each) =>
    warnings.push(each),
  );
  const lines = imported.scenario.steps.map(({ at, from, say }) => `${at} ${from}: ${say}`);
  return { ...imported, warnings, lines };
}

/** Imports text, or a value saved as JSON. */
export function importOf(content: string | object, options?: ImportOptions, name = "chat") {
  const text = typeof content === "string" ? content : JSON.stringify(content);
  return importFile(join(folder({ [name]: text }), name), options);
}

/** A folder with these files. Values that are no text are saved as JSON. */
export const exportOf = (files: Record<string, string | object>) =>
  folder(
    Object.fromEntries(
      Object.entries(files).map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]),
    ),
  );

/** The `ts` of a time in November 2026, like "06 14:40". */
export const tsOf = (when: string) => `${Date.parse(`2026-11-${when.replace(" ", "T")}+07:00`) / 1000}.000100`;

export const slackPost = (when: string, text: string, more: object = {}) => ({
  type: "message",
  user: "U1",
  user_profile: { display_name: "Ha" },
  ts: tsOf(when),
  text,
  ...more,
});

/** The lines of each shift, by its file's name. */
export async function shiftsOf(path: string, options: ImportOptions = {}) {
  const warnings: string[] = [];
  const settings = { zone: ZONE, shifts: ["14:00", "22:00"], ...options };
  const imported = await importShifts([path], settings, (each) => warnings.push(each));
  const said = imported.shifts.map(({ name, scenario }) => [name, scenario.steps.map(({ say }) => say)]);
  return { ...imported, warnings, said: Object.fromEntries(said) };
}
