import type { CaseFault, Desk, Listed } from "../chat/desk.js";
import { has } from "../chat/lexicon.js";
import type { Mention } from "../chat/names.js";
import { othersIn } from "../chat/promises.js";
import { clausesOf, isDenied } from "../chat/sentences.js";
import { show, type Wall } from "../chat/times.js";
import { quote } from "../scene.js";
import { standingOfOther } from "./apply-news.js";
import type { Cases, HeardCase, Told } from "./cases.js";
import { type OfferedParty, type OfferedTime, type Offers, offersIn } from "./choices.js";
import { isSupposed } from "./open-case.js";
import { type Questions, SURE } from "./questions.js";
import { speaksOfEnd } from "./read-passage.js";

const TIMES = ["ours", "supplier", "other", "maybe"];

/** A message that contradicts the ticket, and the change to the case that would mend it. */
export interface Contradiction {
  fault: CaseFault;
  mend?(each: HeardCase): void;
}

/** One fact of a ticket's line, and how to find and judge other values for it. */
interface Fact<Found extends Mention<unknown>> {
  isListed(mention: Found): boolean;
  mentionsIn(offers: Offers, told: Told): Found[];
  /**
   * Whether the passage makes this value the case's own. `stated` is that some passage has the ticket's value. The model
   * is never shown that value, since a small one then repeats it.
   */
  overrules(mention: Found, told: Told, stated: boolean): Promise<boolean>;
}

/** Checks one case against the passages about it. It starts from the ticket's claim, and asks only what could refute that. */
export class Verifier {
  /** A person's edit settles all that was said before it. */
  private readonly told: Told[];

  constructor(
    private readonly thread: HeardCase,
    private readonly threads: Cases,
    private readonly desk: Desk,
    private readonly questions: Questions,
  ) {
    const told = thread.told.slice(thread.told.findLastIndex(({ source }) => source.agent) + 1);
    this.told = told.filter(({ text, source }) => source.number === undefined || !/^[^.!]*\?$/.test(text));
  }

  /** Where the chat contradicts a line of the ticket. */
  async against(line: Listed): Promise<Contradiction[]> {
    const { source } = (await this.closing(true)) ?? {};
    // A wrong closing would drop a promise, so only a person acts on this finding.
    if (source) return [{ fault: ["closed-case", source, "closed"] }];
    const found = [await this.deadline(line), await this.channel(line), await this.waiting(line)];
    return [...found.flatMap((each) => each ?? []), ...(await this.others(line))];
  }

  /** Whether the chat raised the case in earnest, and not as an example or the number of something else. */
  async isReal(): Promise<boolean> {
    const {
      id,
      raised,
      told: [first],
    } = this.thread;
    if (!first || !raised || raised.agent) return true;
    const { times, channels } = this.offersIn(first);
    if (!isSupposed(id, first.text) && (times.length * channels.length > 0 || first.text.toUpperCase().startsWith(id)))
      return true;
    return (
      (await this.questions.choose("case", { message: quote(first.text), id: quote(id) }, ["open", "other"])) === "open"
    );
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

  private sure<Choice extends string>(
    ...question: Parameters<typeof this.questions.choose<Choice>>
  ): Promise<Choice | undefined> {
    return this.questions.chooseSurely(SURE, ...question);
  }

  private offersIn({ text, source }: Told, line?: Listed): Offers {
    const said = this.desk.sentAt(source);
    const others = othersIn(text, this.desk, said, line?.others ?? new Map());
    const rest = others.reduce((left, { phrase }) => left.replace(phrase, "…"), text);
    const due = source === this.thread.raised ? undefined : line?.due;
    return { ...offersIn(rest, this.desk, said, due), parties: offersIn(text, this.desk, said).parties };
  }

  /** The passage that ends the case, unless a later one goes on with it. With `surely` false, doubt counts as an end. */
  private async closing(surely: boolean): Promise<Told | undefined> {
    for (const told of this.told.toReversed()) {
      const message = quote(told.text);
      const { times, channels } = this.offersIn(told);
      const goesOn = has(told.text, "{cue_again}|{reopened}") || times.length * channels.length > 0;
      const opens = told.source === this.thread.raised && has(told.text, "{cue_promising}|{waits_on}");
      if (speaksOfEnd(told.text, this.desk) && !opens) {
        const over = await this.sure("over", { message }, ["closed", "open"]);
        if (!surely && over !== "open") return told;
        if (
          over === "closed" &&
          (await this.sure("news", { message }, ["closed", "waiting", "unchanged", "maybe", "chat"])) === "closed"
        )
          return told;
      }
      if (goesOn) return undefined;
    }
    return undefined;
  }

  /** Goes back from the latest passage to the first that settles a fact, and gives it if it has another value than the ticket. */
  private async refuted<Found extends Mention<unknown>>(
    fact: Fact<Found>,
    line: Listed,
  ): Promise<(Told & Found) | undefined> {
    const mentionsIn = (told: Told): Found[] => fact.mentionsIn(this.offersIn(told, line), told);
    const states = (told: Told): boolean => mentionsIn(told).some(fact.isListed);
    const stated = this.told.some(states);
    let undone = false;
    for (const told of this.told.toReversed()) {
      const mentions = mentionsIn(told);
      if (mentions.length === 0) {
        undone ||=
          has(told.text, "{cue_back}") &&
          (await this.questions.choose("undo", { message: quote(told.text) }, ["yes", "no"])) === "yes";
        continue;
      }
      const rival = mentions.findLast((each) => !fact.isListed(each));
      const refutes = rival && (await fact.overrules(rival, told, stated));
      const supports = !refutes && mentions.some(fact.isListed);
      if (undone && told.source !== this.thread.raised && (refutes || supports)) undone = false;
      else if (refutes) {
        // A later passage that could not be placed may be where the ticket has its value from.
        const later = this.threads.unplaced.filter(({ source }) => Number(source.number) > Number(told.source.number));
        return later.some(states) ? undefined : { ...told, ...rival };
      }
      // The ticket's own value may be a supplier's, and then an earlier passage has the promise.
      else if (supports && !(await this.isTheirs(mentions, told))) return undefined;
    }
    return undefined;
  }

  private async isTheirs(mentions: Mention<unknown>[], { text }: Told): Promise<boolean> {
    const doubted = mentions.every((each) => "beside" in each && each.beside !== "contact");
    const answer = doubted && (await this.sure("time", { message: quote(text) }, TIMES));
    return answer === "supplier" || answer === "maybe";
  }

  private async deadline(line: Listed): Promise<Contradiction | undefined> {
    const shown = (due?: Wall): string => (due === undefined ? "-" : show(due, this.desk.now));
    const found = await this.refuted<OfferedTime>(
      {
        isListed: ({ value }) => [line.due, ...line.others.values()].some((each) => this.desk.sameDue(value, each)),
        mentionsIn: ({ times }) => times,
        overrules: async ({ words, beside }, { text }, stated) => {
          const message = quote(text);
          if (beside === "party" || (await this.sure("told", { message, time: quote(words) }, ["yes", "no"])) !== "yes")
            return false;
          const plain = beside === "contact" && !stated;
          return plain || (await this.questions.choose("time", { message }, TIMES)) === "ours";
        },
      },
      line,
    );
    if (!found) return undefined;
    const fault: CaseFault = ["wrong-time", found.source, "differs", shown(found.value), shown(line.due)];
    return { fault, mend: ({ promised }) => Object.assign(promised, { due: found }) };
  }

  private async channel(line: Listed): Promise<Contradiction | undefined> {
    const { desk, thread } = this;
    const holder = desk.holderOf(thread.id) ?? line.line.owner;
    let isPlan = false;
    const isMeant = (way: string, text: string): boolean =>
      clausesOf(text).some((clause) =>
        desk.names.channels.in(clause).some(({ value, index }) => value === way && !isDenied(clause, index)),
      );
    const found = await this.refuted<Mention<string>>(
      {
        isListed: ({ value }) => value === line.channel,
        mentionsIn: ({ channels }, { text }) => {
          const meant = channels.filter(({ value }) => !line.others.has(value) && isMeant(value, text));
          const listed = meant.filter(({ value }) => value === line.channel);
          return listed.length > 0 && !has(text, "{instead}") ? listed : meant;
        },
        overrules: async (_, told) => {
          const { text, source } = told;
          const promising =
            source.from === thread.raised?.from &&
            this.offersIn(told, line).times.some(({ beside }) => beside === "contact");
          if (!promising && !has(text, "{cue_switching}|{my_plan}|{moved}")) return false;
          const wish = promising
            ? "customer"
            : await this.sure("wish", { message: quote(text) }, ["customer", "writer", "nobody"]);
          isPlan = wish === "writer" && source.from === holder && source.from !== thread.raised?.from;
          return wish === "customer" || (isPlan && line.channel !== undefined);
        },
      },
      line,
    );
    if (!found) return undefined;
    const { source, value } = found;
    if (isPlan) return { fault: ["wrong-channel", source, "plan", String(line.channel), value] };
    const fault: CaseFault = ["wrong-channel", source, "differs", value, line.channel ?? "-"];
    return { fault, mend: ({ promised }) => Object.assign(promised, { channel: found }) };
  }

  private async waiting(line: Listed): Promise<Contradiction | undefined> {
    const { desk } = this;
    const found = await this.refuted<Mention<string | null> & Pick<OfferedParty, "awaited">>(
      {
        isListed: ({ value }) => desk.sameParty(value, line.waiting),
        mentionsIn: ({ parties }, { text }) => {
          const awaited = parties.filter((each) => each.awaited).slice(-1);
          if (awaited.length > 0) return awaited;
          return has(text, "{no_wait}") ? [{ words: "nobody", index: 0, value: null }] : parties;
        },
        overrules: async ({ words, value, awaited }, { text }) =>
          value === null ||
          (awaited && !has(text, "{cue_condition}")) ||
          (await this.sure("turn", { message: quote(text), party: quote(words) }, ["yes", "no"])) === "yes",
      },
      line,
    );
    if (!found) return undefined;
    const fault: CaseFault = ["wrong-waiting", found.source, "differs", found.value ?? "-", line.waiting ?? "-"];
    return { fault, mend: (each) => Object.assign(each, { waiting: found }) };
  }

  /** The last word on each other promise, where the line lacks it or has another deadline. */
  private async others(line: Listed): Promise<Contradiction[]> {
    const { desk, questions } = this;
    const settled = new Set<string>();
    const said = this.told.flatMap(({ text, source }) =>
      othersIn(text, desk, desk.sentAt(source), line.others).map((each) => ({ ...each, source })),
    );
    const found: Contradiction[] = [];
    for (const mention of said.toReversed()) {
      const { name, due, source } = mention;
      const [fault] = desk.differencesIn(new Map([[name, due]]), line, () => source);
      if (settled.has(name) || (due === undefined && !has(mention.phrase, "{fulfilled}"))) continue;
      const standing = fault && (await standingOfOther(mention, line.others.has(name), questions, SURE));
      if (!fault || standing === "ours" || standing === "done") settled.add(name);
      const isOver = this.told.some(
        (later) =>
          Number(later.source.number) > Number(source.number) &&
          desk.names.actions.first(later.text) === name &&
          has(later.text, "{fulfilled}"),
      );
      if (fault && standing === "ours" && !isOver)
        found.push({ fault, mend: ({ others }) => others.set(name, { value: due, source }) });
    }
    return found;
  }
}
