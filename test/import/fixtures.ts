import { join } from "node:path";
import { type ImportOptions, importChat } from "../../harness/import/import.js";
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
