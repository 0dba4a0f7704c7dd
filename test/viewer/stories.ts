import { folder } from "../support.js";
import { MARKUP } from "./browser.js";

export const STORIES = 8;

export const ticket = (n: number, time = "16:00") =>
  `[BATON v1]\nSR-${n} | promise: call ${time} | waiting: L2 | owner: ? | source: Ha 14:40\nOK-${n} | promise: - | waiting: L2 | owner: ? | source: Ha 14:40`;

/** A draft and then a review, at which SR-n has a fault and OK-n has none. */
export const story = (n: number) =>
  JSON.stringify({
    format: 1,
    title: n === 0 ? `Playback 0 ${MARKUP}` : `Playback ${n}`,
    date: "2026-11-06",
    tags: [n % 2 ? "odd" : "even"],
    desk: { zone: "UTC", people: { Ha: "outgoing" }, channels: { call: [] } },
    steps: [
      { at: "14:40", from: "Ha", say: `SR-${n} is with L2, as is OK-${n}, and we call at 16:00. They sent ${MARKUP}` },
      { from: "Ha", draft: ticket(n), expect: { replied: true } },
      { from: "Ha", say: `SR-${n} has moved to 15:00.` },
      { from: "Ha", review: [{ case: `SR-${n}`, kind: "wrong-time" }] },
    ],
  });

export const storyFiles = (count = STORIES) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`stories/s${n}.json`, story(n)]));

export const stories = (count = STORIES) => folder(storyFiles(count));

/** The story that a prompt tells. The last match is taken, since the instructions have examples. */
export const storyIn = (text: string) => Number([...text.matchAll(/SR-(\d+) is with L2/g)].at(-1)?.[1]);

export const finding = (n: number, kind = "wrong-time") => `- SR-${n} [${kind}]: it moved ${MARKUP}`;
