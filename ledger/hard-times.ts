import type { Clock } from "./clock.js";
import { dayInWords } from "./days.js";
import { hasUnreadTime, replaced } from "./time-checks.js";
import { anyOf, TIME } from "./time-words.js";
import { findTimes } from "./times.js";
import { otherZoneOf, zonesIn } from "./zones.js";

const NO_CLOCK = anyOf(
  "eod|eob|cob|cop|(?:end|close) of (?:the |my |our )?(?:day|business|play|shift)|first thing|(?:by|before|after|at) (?:lunch(?:time)?|closing|close)",
  String.raw`(?:in|within|trong|vòng) (?:about |the next )?(?:\d{1,3}|an?|the|half an|\p{L}{2,7}) ?(?:mins?|minutes?|h|hrs?|hours?|phút|tiếng|giờ)`,
  String.raw`(?:at|by|before|lúc|trước) [0-2]\d[0-5]\d|(?:cuối|hết|đầu) (?:ngày|giờ|ca)|trong ngày`,
);
const NEAR_DAY = /^(?:today|tonight|tomorrow|(?:\p{L}+ )?mai|hôm nay)$/iu;

/** Whether a chat message gives a time that has to be worked out: in another zone, shifted, counted from now or vague. */
export function hasHardTime(message: string, { now, zone }: Clock): boolean {
  const text = message.replace(/\s+/g, " ");
  const times = findTimes(text);
  const marked = replaced(text, times, TIME);
  if (NO_CLOCK.test(marked) || hasUnreadTime(text, marked)) return true;
  if (times.length === 0) return false;
  const day = dayInWords(text, marked);
  return (day !== undefined && !NEAR_DAY.test(day)) || otherZoneOf(zonesIn(text, zone), now, zone) !== undefined;
}
