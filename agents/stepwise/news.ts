import { quote } from "../scene.js";
import type { Case } from "./cases.js";
import { BACK } from "./cues.js";
import { freshIn, type Offers } from "./offers.js";
import type { Questions } from "./questions.js";

/** These settle nothing. They give such passages a fitting answer. */
const NO_NEWS = ["estimate", "maybe", "unchanged", "chat"] as const;

/** What a passage can settle about a case. */
export type News =
  | "rescheduled"
  | "channel"
  | "waiting"
  | "closed"
  | "reopened"
  | "reverted"
  | "mine"
  | "declined"
  | (typeof NO_NEWS)[number];

export const isNews = (news: News): boolean => !NO_NEWS.some((each) => each === news);

/** What code knows of a passage, which bounds what it can settle. */
export interface Bounds {
  offers: Offers;
  /** Its sender could be taking the case. */
  taking: boolean;
  /** It could be closing the case. */
  closing: boolean;
  /** Its sender has taken the case, and could be giving it up. */
  owning: boolean;
  /** There is a change to take back. */
  revertible: boolean;
  /** A time in it could be somebody else's. */
  theirs: boolean;
}

/** Asks what a passage settles. An answer that it cannot support, such as a new time with no time, is not offered. */
export function newsIn(text: string, each: Case, bounds: Bounds, questions: Questions): Promise<News> {
  const { offers, taking, closing, owning, revertible, theirs } = bounds;
  const fresh = freshIn(offers, each);
  const open = !each.closed;
  const offered: Record<News, boolean> = {
    rescheduled: fresh.times.length > 0,
    channel: open && fresh.channels.length > 0,
    waiting: open && (offers.waits || offers.parties.length > 0),
    closed: closing,
    reopened: !open,
    reverted: open && revertible,
    mine: taking,
    declined: open && owning,
    estimate: theirs && fresh.times.length > 0,
    maybe: true,
    // After a change, "as it was" means that the change is taken back.
    unchanged: !(open && revertible && BACK.test(text)),
    chat: true,
  };
  const choices = (Object.keys(offered) as News[]).filter((news) => offered[news]);
  return questions.choose("news", { message: quote(text) }, choices);
}
