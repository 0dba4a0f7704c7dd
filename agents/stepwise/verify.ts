import type { Listed } from "../chat/desk.js";
import { has } from "../chat/lexicon.js";
import { shapeOf } from "../chat/subjects.js";
import { quote } from "../scene.js";
import type { Told } from "./cases.js";
import { type Contradiction, Evidence } from "./evidence.js";
import { isSupposed } from "./open-case.js";
import { speaksOfEnd } from "./read-passage.js";

/** Checks whether a case belongs on the ticket at all, and only then the facts of its line. */
export class Verifier extends Evidence {
  /** Where the chat contradicts a line of the ticket. */
  async against(line: Listed): Promise<Contradiction[]> {
    const { source } = (await this.closing(true)) ?? {};
    // A wrong closing would drop a promise, so only a person acts on this finding.
    if (source) return [{ fault: ["closed-case", source, "closed"] }];
    return this.contradicting(line);
  }

  /** Whether the chat raised the case in earnest, and not as an example or the number of something else. */
  async isReal(): Promise<boolean> {
    const {
      id,
      raised,
      told: [first],
    } = this.thread;
    if (!first || !raised || raised.agent) return true;
    const isUsual = this.threads.all.some((each) => each.id !== id && shapeOf(each.id) === shapeOf(id));
    const heads = first.text.replace(/^#/, "").toUpperCase().startsWith(id);
    const promises = has(first.text, "{cue_promising}|{waits_on}") || this.offersIn(first).times.length > 0;
    const introduced = has(first.text.slice(0, Math.max(0, first.text.indexOf(id))), "{no_case}(?= $)");
    if (!introduced && !isSupposed(id, first.text) && (isUsual || heads || promises)) return true;
    const values = { message: quote(first.text), id: quote(id) };
    return (await this.questions.choose("case", values, ["open", "finished", "other"])) !== "other";
  }

  /** Whether a case that the ticket lacks is surely open, and owed something. */
  async isLooseEnd(): Promise<boolean> {
    if (this.thread.closed || !(await this.isReal()) || (await this.closing(false))) return false;
    const none = this.desk.termsOf({
      id: this.thread.id,
      promise: null,
      waiting: null,
      owner: null,
      source: null,
      due: null,
      promises: [],
    });
    return !this.thread.provisional || Boolean((await this.deadline(none)) ?? (await this.others(none))[0]);
  }

  /** The passage that ends the case, unless a later one goes on with it. With `surely` false, doubt counts as an end. */
  private async closing(surely: boolean): Promise<Told | undefined> {
    for (const told of this.told.toReversed()) {
      const message = quote(told.text);
      const { times, channels } = this.offersIn(told);
      const goesOn = has(told.text, "{cue_again}|{reopened}") || times.length * channels.length > 0;
      const opens =
        told.source === this.thread.raised &&
        (times.length > 0 || has(told.text, "{promise}|{will_do}|{waits_on}")) &&
        !has(told.text, "{closed}");
      if (speaksOfEnd(told.text, this.desk) && !opens) {
        const ask = (name: "over" | "news", ...others: string[]): Promise<string> =>
          this.questions.choose(name, { message }, ["closed", ...others]);
        const isOver = (await ask("over", "open")) === "closed";
        if (isOver && (!surely || has(told.text, "{closed}"))) return told;
        if (isOver && (await ask("news", "waiting", "mine", "unchanged", "maybe", "chat")) === "closed") return told;
      }
      if (goesOn) return undefined;
    }
    return undefined;
  }
}
