import type { Message } from "./room.js";

/** How many messages from before `@ledger new handover` an agent still reads. */
export const STRETCH_BEFORE = 30;
/** About 25,000 tokens of English. */
export const DEFAULT_READ_LIMIT = 100_000;
/** What a message's time and sender add to its text. */
const LINE_OVERHEAD = 30;

export interface Window {
  messages: readonly Message[];
  /** Some of this handover's chat did not fit. */
  unread: boolean;
  /** Where it would start with no limit. */
  earliest: number;
  /** No older message could be part of it, so there is no need to fetch any. */
  full: boolean;
}

/** The chat since the handover began and a stretch before it. What does not fit in `limit` characters is the oldest. */
export function windowOf(messages: readonly Message[], limit: number): Window {
  const began = messages.findLastIndex(({ receipt }) => receipt?.started);
  const earliest = Math.max(0, began - STRETCH_BEFORE);
  let [first, size] = [messages.length, 0];
  for (; first > earliest; first--) {
    size += Number(messages[first - 1]?.text.length) + LINE_OVERHEAD;
    if (size > limit) break;
  }
  return { messages: messages.slice(first), unread: first > began + 1, earliest, full: first > 0 };
}
