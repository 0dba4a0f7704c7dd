import { HOUR } from "../../ledger/index.js";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
/** Those whose words are not found under a language's two letters. */
const OTHER_LOCALES = ["zh-TW", "zh-HK", "pt-PT", "es-419", "fr-CA", "sr-Latn", "fil"];

const keyOf = (word: string): string => word.toLowerCase().replace(/[\s.]/g, "");

/** The hours at which some language says each word for a part of the day. */
function periodsOfAllLanguages(): Map<string, Set<number>> {
  const periods = new Map<string, Set<number>>();
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  for (const locale of Intl.DateTimeFormat.supportedLocalesOf([...codes, ...OTHER_LOCALES])) {
    for (const dayPeriod of [undefined, "short", "narrow"] as const) {
      const format = new Intl.DateTimeFormat(locale, { hour: "numeric", hour12: true, dayPeriod, timeZone: "UTC" });
      for (let hour = 0; hour < 24; hour++) {
        const word = format.formatToParts((hour + 0.5) * HOUR).find(({ type }) => type === "dayPeriod")?.value;
        if (word) periods.set(keyOf(word), (periods.get(keyOf(word)) ?? new Set()).add(hour));
      }
    }
  }
  return periods;
}

let periods: Map<string, Set<number>> | undefined;

/**
 * The hour of the 24-hour clock that `shown` is in this part of the day, like 13 for "1 nachm.". Phones differ on
 * where a part begins, so the nearer reading wins. Undefined when the word is unknown or does not tell.
 */
export function hourIn(word: string, shown: number): number | undefined {
  periods ??= periodsOfAllLanguages();
  const hours = [...(periods.get(keyOf(word)) ?? [])];
  const distance = (hour: number): number =>
    Math.min(...hours.map((each) => Math.min((each - hour + 24) % 24, (hour - each + 24) % 24)));
  const [early, late] = [shown % 12, (shown % 12) + 12];
  if (distance(early) === distance(late)) return undefined;
  return shown > 12 || distance(late) < distance(early) ? late : early;
}
