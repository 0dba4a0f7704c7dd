/** A time of day found in text. `time` is `HH:MM`, or undefined when no clock shows it (`25:70`). */
export interface Spelling {
  text: string;
  index: number;
  time: string | undefined;
}

const START = String.raw`(?<![\p{L}\d:.])`;
const END = String.raw`(?![\p{L}\d])`;
const HALF = String.raw`(?<half>[ap]\.m\.?|[ap]m|sáng|chiều|tối)`;
const FULL = new RegExp(
  String.raw`(?:${START}|(?<=\p{L}[:.]|\d{4}-\d\d-\d\dT))(?<hour>\d{1,2})` +
    String.raw`(?:(?::|h| giờ )(?<minute>\d\d)(?::\d\d|h| ?hrs?|p)?(?: ?${HALF})?` +
    String.raw`|(?:\.(?<dotted>\d\d)|h| giờ)? ?${HALF.replace("half", "only")})${END}`,
  "giu",
);
// "15h" and "noon" are times too, but "within 2h" is not, so they count only where nothing clearer stands.
const LOOSE = new RegExp(
  String.raw`${START}(?<!(?:^|\P{L})(?:in|within|every|for|trong|vòng|mỗi) )` +
    String.raw`(?:(?<hour>[01]?\d|2[0-3])(?:h| giờ)|noon|midday)${END}`,
  "giu",
);

function timeOf({ hour = "12", minute, dotted, half, only }: Record<string, string | undefined>): string | undefined {
  const minutes = minute ?? dotted ?? "00";
  const suffix = half ?? only;
  let hours = Number(hour);
  if (hours > 23 || Number(minutes) > 59) return undefined;
  if (suffix !== undefined) {
    const morning = /^[as]/i.test(suffix);
    if (morning && hours > 12) return undefined;
    hours = (hours % 12) + (morning ? 0 : 12);
  }
  return `${String(hours).padStart(2, "0")}:${minutes}`;
}

function find(text: string, pattern: RegExp): Spelling[] {
  return Array.from(text.matchAll(pattern), (match) => ({
    text: match[0],
    index: match.index,
    time: timeOf({ ...match.groups }),
  }));
}

/** The times that a promise gives: `15:30`, `9:05`, `3:30 pm`, `3pm`, `15h30`; failing those, `15h` or `noon`. */
export function promisedTimes(text: string): Spelling[] {
  const full = find(text, FULL);
  return full.length > 0 ? full : find(text, LOOSE);
}

/** Every time in running text, in order. */
export function findTimes(text: string): Spelling[] {
  const rest = text.replace(FULL, (match) => " ".repeat(match.length));
  return [...find(text, FULL), ...find(rest, LOOSE)].sort((a, b) => a.index - b.index);
}
