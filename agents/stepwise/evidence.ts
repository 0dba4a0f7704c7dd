import { readCase } from "../../ledger/index.js";
import type { CaseFault, Desk, Listed } from "../chat/desk.js";
import { has, pattern, wordsOf } from "../chat/lexicon.js";
import type { Mention } from "../chat/names.js";
import { othersIn, withoutOthers } from "../chat/promises.js";
import { splitSentences } from "../chat/sentences.js";
import { show, type Wall } from "../chat/times.js";
import { quote } from "../scene.js";
import { standingOfOther } from "./apply-news.js";
import type { Cases, HeardCase, Told } from "./cases.js";
import { countOf, isMeant, type OfferedParty, type OfferedTime, type Offers, offersIn, partiesIn } from "./choices.js";
import { type Questions, SURE } from "./questions.js";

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

/** The passages about one case. It starts from the ticket's claim, and asks only what could refute that. */
export class Evidence {
  /** A person's edit settles all that was said before it. */
  protected readonly told: Told[];

  constructor(
    protected readonly thread: HeardCase,
    protected readonly threads: Cases,
    protected readonly desk: Desk,
    protected readonly questions: Questions,
  ) {
    const told = thread.told.slice(thread.told.findLastIndex(({ source }) => source.agent) + 1);
    // A question to a colleague settles nothing.
    this.told = told.map(({ text, source }) => {
      const isSaid = (sentence: string): boolean => !source.number || !sentence.endsWith("?") || has(text, "{agreed}");
      return { text: splitSentences(text).filter(isSaid).join(" "), source };
    });
  }

  /** Each fact of a ticket's line that a message contradicts, and each promise that the line lacks. */
  async contradicting(line: Listed): Promise<Contradiction[]> {
    const found = [await this.deadline(line), await this.channel(line), await this.waiting(line)];
    return [...found.flatMap((each) => each ?? []), ...(await this.others(line)), ...(await this.unnamed(line))];
  }

  private sure<Choice extends string>(
    ...question: Parameters<typeof this.questions.choose<Choice>>
  ): Promise<Choice | undefined> {
    return this.questions.chooseSurely(SURE, ...question);
  }

  protected offersIn({ text, source }: Told, line?: Listed): Offers {
    const said = this.desk.sentAt(source);
    const others = othersIn(text, this.desk, said, line?.others ?? new Map());
    const rest = withoutOthers(text, others);
    const due = source === this.thread.raised ? undefined : line?.due;
    return { ...offersIn(rest, this.desk, said, due), parties: partiesIn(text, this.desk) };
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
    if (!mentions.every((each) => "beside" in each && each.beside !== "contact")) return false;
    const [message, time] = [quote(text), quote(String(mentions.at(-1)?.words))];
    if ((await this.questions.choose("told", { message, time }, ["yes", "no"])) === "yes") return false;
    if (has(text, "{cue_theirs}")) return true;
    const answer = await this.sure("time", { message }, TIMES);
    return answer === "supplier" || answer === "maybe";
  }

  protected async deadline(line: Listed): Promise<Contradiction | undefined> {
    const shown = (due?: Wall): string => (due === undefined ? "-" : show(due, this.desk.now));
    const found = await this.refuted<OfferedTime>(
      {
        isListed: ({ value }) => [line.due, ...line.others.values()].some((each) => this.desk.sameDue(value, each)),
        mentionsIn: ({ times }) => times,
        overrules: async ({ words, beside, clause }, { text, source }, stated) => {
          const message = quote(text);
          if (!stated && beside === "contact" && has(clause, "{cue_promising}") && !has(clause, "{cue_condition}"))
            return true;
          if (beside === "party" || (await this.sure("told", { message, time: quote(words) }, ["yes", "no"])) !== "yes")
            return false;
          const plain =
            stated && source !== this.thread.raised
              ? has(text, "{agreed}|{moved}|{cue_promising}") && !has(text, "{estimate}|{cue_condition}")
              : beside === "contact";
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
    const found = await this.refuted<Mention<string>>(
      {
        isListed: ({ value }) => value === line.channel,
        mentionsIn: ({ channels }, { text }) => {
          const meant = channels.filter(({ value }) => !line.others.has(value) && isMeant(value, text, desk));
          const listed = meant.filter(({ value }) => value === line.channel);
          return listed.length > 0 && !has(text, "{instead}|{moved}") ? listed : meant;
        },
        overrules: async ({ value, words }, told) => {
          const { text, source } = told;
          const { times, channels } = this.offersIn(told, line);
          const by = channels.map((each) => each.words);
          const { by: chosen = "" } = await this.questions.ask("terms", { message: quote(text) }, { by });
          isPlan = false;
          if (desk.names.channels.first(chosen) !== value) return false;
          const promising = times.some(({ beside, clause }) => beside === "contact" && clause.includes(words));
          if (promising && source.from === thread.raised?.from) return true;
          const supposed = splitSentences(text).some((each) => each.includes(words) && has(each, "{cue_condition}"));
          if (!has(text, "{cue_switching}|{my_plan}|{moved}") || supposed || source === thread.raised) return false;
          const ask = (least: number): Promise<string | undefined> =>
            this.questions.chooseSurely(least, "wish", { message: quote(text) }, ["customer", "writer", "nobody"]);
          if ((await ask(SURE)) === "customer") return true;
          // Whether the holder's own idea is the customer's wish too, it is not what the ticket says.
          isPlan = source.from === holder && source.from !== thread.raised?.from && line.channel !== undefined;
          return isPlan && ((await ask(has(text, "{my_plan}") ? 0 : SURE)) ?? "nobody") !== "nobody";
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
        overrules: async ({ words, value, awaited }, { text, source }) => {
          if (value === null || (awaited && !has(text, "{unsure}"))) return true;
          if (has(text, "{cue_condition}|{cue_no_wait}")) return false;
          const [message, party] = [quote(text), quote(value === desk.names.customer ? value : words)];
          return (
            (await this.sure("turn", { message, party }, ["yes", "no"])) === "yes" ||
            (source !== this.thread.raised &&
              (await this.sure("news", { message }, ["waiting", "estimate", "unchanged", "maybe", "chat"])) ===
                "waiting")
          );
        },
      },
      line,
    );
    if (!found) return undefined;
    const fault: CaseFault = ["wrong-waiting", found.source, "differs", found.value ?? "-", line.waiting ?? "-"];
    return { fault, mend: (each) => Object.assign(each, { waiting: found }) };
  }

  /** A deed that is promised with the contact, in words that no list of actions has. */
  private async unnamed(line: Listed): Promise<Contradiction[]> {
    const { desk, thread } = this;
    if (line.due === undefined || line.line.promises.length > 1) return [];
    const isPlain = (phrase: string): boolean =>
      countOf(offersIn(phrase, desk, desk.now)) === 0 && !has(phrase, "{waits_on}|{not}|{update}|{any_contact}");
    for (const told of this.told.filter(({ source }) => source.from === thread.raised?.from)) {
      for (const { clause } of this.offersIn(told, line).times.filter(({ beside }) => beside === "contact")) {
        const [first = "", ...rest] = clause.split(pattern(" {and} ", "u"));
        const vowed = first.split(pattern(String.raw`(?<!\p{L}){we_will} `, "iu")).slice(1).slice(-1);
        const deed = [...vowed, ...rest].find((phrase) => isPlain(phrase) && wordsOf(phrase).length > 1);
        const values = { message: quote(clause), deed: quote(deed ?? "") };
        if (!deed || (await this.sure("deed", values, ["yes", "no"])) !== "yes") continue;
        const [name, { source }] = [deed.replace(/[;|]/g, "").split(" ").slice(0, 6).join(" "), told];
        const fault: CaseFault = ["wrong-time", source, "differs", name, line.line.promise ?? "-"];
        // The ledger would refuse a whole ticket for words such as "later".
        if ("cause" in readCase({ ...line.line, promise: `${name} 12:00` }, undefined, desk.clock)) return [{ fault }];
        return [{ fault, mend: ({ others }) => others.set(name, { value: line.due, source }) }];
      }
    }
    return [];
  }

  /** The last word on each other promise, where the line lacks it or has another deadline. */
  protected async others(line: Listed): Promise<Contradiction[]> {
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
