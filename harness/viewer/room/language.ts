import { LANGUAGES, type Language } from "../../../ledger/languages/index.js";

export { fill } from "../../../ledger/languages/index.js";

/** The server writes the desk's language into the page, so that it is known even when the room does not answer. */
export const language = document.documentElement.lang as Language;
export const table = LANGUAGES[language];
export const words = table.page;

/** Formats instants on the desk's clock, whatever the reader's own zone is. */
export function formatsIn(timeZone: string): Record<"time" | "day" | "both", (at: number) => string> {
  const as = (options: Intl.DateTimeFormatOptions): ((at: number) => string) =>
    new Intl.DateTimeFormat(language, { timeZone, hourCycle: "h23", ...options }).format;
  const time = { hour: "2-digit", minute: "2-digit" } as const;
  return { time: as(time), day: as({ dateStyle: "full" }), both: as({ ...time, day: "numeric", month: "short" }) };
}
