import type { CaseFault, Desk, Listed } from "../chat/desk.js";
import { has } from "../chat/lexicon.js";
import type { Mention } from "../chat/names.js";
import { othersIn } from "../chat/promises.js";
import { show, type Wall } from "../chat/times.js";
import { quote } from "../scene.js";
import { standingOfOther } from "./apply-news.js";
import type { HeardCase, Told } from "./cases.js";
import { type Offers, offersIn } from "./choices.js";
import { isSupposed } from "./open-case.js";
import type { Questions } from "./questions.js";
import { speaksOfEnd } from "./read-passage.js";

/** How likely the model must hold an answer for a finding to rest on it. Chosen on the `dev` scenarios. */
const SURE = Number(process.env.SURE ?? 0.6);

/** A message that contradicts the ticket, and the change to the case that would mend it. */
export interface Contradiction {
  fault: CaseFault;
  mend?(each: HeardCase): void;
}

/** One fact of a ticket's line, and how to find and judge other values for it. */
interface Fact<Value> {
  /** As the model is told it, such as `the case waits on` and `depot`. */
  words: string;
  shown: string;
  isListed(value: Value): boolean;
  mentionsIn(offers: Offers, told: Told): Mention<Value>[];
  /** A second question, in other words. */
  confirms(mention: Mention<Value>, told: Told): Promise<boolean>;
}

/** Checks one case against the passages about it. It starts from the ticket's claim, and asks only what could refute that. */
export class Verifier {
  /** A person's edit settles all that was said before it. */
  private readonly told: Told[];

  constructor(
    private readonly thread: HeardCase,
    private readonly desk: Desk,
    private readonly questions: Questions,
  ) {
    const told = thread.told.slice(thread.told.findLastIndex(({ source }) => source.agent) + 1);
    this.told = told.filter(({ text, source }) => source.number === undefined || !/^[^.!]*\?$/.test(text));
  }

  /** Where the chat contradicts a line of the ticket. */
  async against(line: Listed): Promise<Contradiction[]> {
    const { source } = (await this.closing(true)) ?? {};
    if (source)
      return [{ fault: ["closed-case", source, "closed"], mend: (each) => Object.assign(each, { closed: source }) }];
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
      if (speaksOfEnd(told.text, this.desk)) {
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
  private async refuted<Value>(fact: Fact<Value>, line: Listed): Promise<(Told & { value: Value }) | undefined> {
    let undone = false;
    for (const told of this.told.toReversed()) {
      const message = quote(told.text);
      const mentions = fact.mentionsIn(this.offersIn(told, line), told);
      const rivals = mentions.filter(({ value }) => !fact.isListed(value));
      if (mentions.length === 0) {
        undone ||=
          has(told.text, "{cue_back}") && (await this.questions.choose("undo", { message }, ["yes", "no"])) === "yes";
        continue;
      }
      const values = { fact: fact.words, value: quote(fact.shown), message };
      const answer = await this.sure("holds", values, [fact.shown, ...rivals.map(({ words }) => words)]);
      const rival = rivals.findLast(({ words }) => words === answer);
      const refutes = rival && (await fact.confirms(rival, told));
      const supports = !refutes && rivals.length < mentions.length;
      if (undone && told.source !== this.thread.raised && (refutes || supports)) undone = false;
      else if (refutes) return { ...told, value: rival.value };
      // The ticket's own value may be a supplier's, and then an earlier passage has the promise.
      else if (supports && !(await this.isTheirs(mentions, told))) return undefined;
    }
    return undefined;
  }

  private async isTheirs(mentions: Mention<unknown>[], { text }: Told): Promise<boolean> {
    const doubted = mentions.every((each) => "beside" in each && each.beside !== "contact");
    const answer =
      doubted && (await this.sure("time", { message: quote(text) }, ["ours", "supplier", "other", "maybe"]));
    return answer === "supplier" || answer === "maybe";
  }

  private async deadline(line: Listed): Promise<Contradiction | undefined> {
    const shown = (due?: Wall): string => (due === undefined ? "-" : show(due, this.desk.now));
    const found = await this.refuted<Wall>(
      {
        words: "we contact the customer at",
        shown: line.due === undefined ? "none" : shown(line.due),
        isListed: (due) => [line.due, ...line.others.values()].some((each) => this.desk.sameDue(due, each)),
        mentionsIn: ({ times }) => times,
        confirms: async (time, { text, source }) =>
          (source === this.thread.raised && "beside" in time && time.beside === "contact") ||
          (await this.sure("time", { message: quote(text) }, ["ours", "supplier", "other", "maybe"])) === "ours",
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
    const found = await this.refuted<string>(
      {
        words: "we contact the customer by",
        shown: line.channel ?? "none",
        isListed: (channel) => channel === line.channel,
        mentionsIn: ({ channels }) => channels.filter(({ value }) => !line.others.has(value)),
        confirms: async (_, told) => {
          const { text, source } = told;
          const promising =
            source.from === thread.raised?.from &&
            this.offersIn(told, line).times.some(({ beside }) => beside === "contact");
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
    const found = await this.refuted<string | null>(
      {
        words: "the case waits on",
        shown: line.waiting ?? "nobody",
        isListed: (party) => desk.sameParty(party, line.waiting),
        mentionsIn: ({ parties }, { text }) => [
          ...parties,
          ...(has(text, "{no_wait}") ? [{ words: "nobody", index: 0, value: null }] : []),
        ],
        confirms: async ({ words, value }, { text }) =>
          value === null ||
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
