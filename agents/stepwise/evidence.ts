import { readCase } from "../../ledger/index.js";
import type { CaseFault, Desk, Listed } from "../chat/desk.js";
import { has, pattern, wordsOf } from "../chat/lexicon.js";
import type { Mention } from "../chat/names.js";
import { type OtherMention, type Others, othersIn, withoutOthers } from "../chat/promises.js";
import { splitSentences } from "../chat/sentences.js";
import type { Wall } from "../chat/times.js";
import { quote, type SceneMessage } from "../scene.js";
import { standingOfOther } from "./apply-news.js";
import type { HeardCase, Told } from "./cases.js";
import { countOf, isMeant, type OfferedTime, type Offers, offersIn, partiesIn } from "./choices.js";
import type { Reading } from "./passages.js";
import { SURE } from "./questions.js";

const TIMES = ["ours", "supplier", "other", "maybe"];

/** A message that contradicts the ticket, and the change to the case that would mend it. */
export interface Contradiction {
  fault: CaseFault;
  mend?(each: HeardCase): void;
}

/** A passage, with the values that it offers for the contact, and its words about other promises. */
interface Statement extends Told, Offers {
  others: OtherMention[];
}

/** One fact of a ticket's line, and how to find and judge other values for it. */
interface Fact<Found> {
  isListed(mention: Found): boolean;
  mentionsIn(statement: Statement): Found[];
  /**
   * Whether the passage makes this value the case's own. `stated` is that some passage has the ticket's value. The model
   * is never shown that value, since a small one then repeats it.
   */
  overrules(mention: Found, statement: Statement, stated: boolean): Promise<boolean>;
  /** Whether these values are somebody else's, and so bear out no line. */
  areTheirs?(mentions: Found[], statement: Statement): Promise<boolean>;
}

/** What people have stated of a case. A person's edit settles all before it, and a question to a colleague nothing. */
export function toldOf({ told }: HeardCase): Told[] {
  return told.slice(told.findLastIndex(({ source }) => source.agent) + 1).map(({ text, source }) => {
    const isSaid = (sentence: string): boolean => !source.number || !sentence.endsWith("?") || has(text, "{agreed}");
    return { text: splitSentences(text).filter(isSaid).join(" "), source };
  });
}

/** `known` are the other promises that the case has, and `due` is when its contact was due so far. */
export function statementOf({ text, source }: Told, desk: Desk, known: Others = new Map(), due?: Wall): Statement {
  const said = desk.sentAt(source);
  const others = othersIn(text, desk, said, known);
  const offers = offersIn(withoutOthers(text, others), desk, said, due);
  return { text, source, others, ...offers, parties: partiesIn(text, desk) };
}

/** The passages about one line of the ticket. It starts from the line's claim, and asks only what could refute that. */
export class Evidence {
  private readonly statements: Statement[];

  constructor(
    private readonly line: Listed,
    private readonly thread: HeardCase,
    private readonly reading: Reading,
  ) {
    this.statements = toldOf(thread).map((told) => this.read(told));
  }

  /** Each fact of the line that a message contradicts, and each promise that the line lacks. */
  async contradictions(): Promise<Contradiction[]> {
    const facts = [await this.deadline(), await this.channel(), await this.waiting()];
    return [...facts, ...(await this.others()), await this.unlistedAction()].filter((each) => each !== undefined);
  }

  /** Whether a message gives a deadline that the line lacks. */
  async showsPromise(): Promise<boolean> {
    return (await this.deadline()) !== undefined || (await this.others()).length > 0;
  }

  private read(told: Told): Statement {
    const due = told.source === this.thread.raised ? undefined : this.line.due;
    return statementOf(told, this.reading.desk, this.line.others, due);
  }

  /** Goes back to the first passage that settles a fact, and gives its value if the ticket has another. */
  private async refuted<Found>(fact: Fact<Found>): Promise<(Found & { source: SceneMessage }) | undefined> {
    const { cases, questions } = this.reading;
    const states = (statement: Statement): boolean => fact.mentionsIn(statement).some(fact.isListed);
    const stated = this.statements.some(states);
    let undone = false;
    for (const statement of this.statements.toReversed()) {
      const { text, source } = statement;
      const mentions = fact.mentionsIn(statement);
      if (mentions.length === 0) {
        undone ||= has(text, "{cue_back}") && (await questions.affirms("undo", { message: quote(text) }));
        continue;
      }
      const rival = mentions.findLast((each) => !fact.isListed(each));
      const refutes = rival && (await fact.overrules(rival, statement, stated));
      if (!refutes && !mentions.some(fact.isListed)) continue;
      if (undone && source !== this.thread.raised) undone = false;
      else if (refutes) {
        // A later passage that could not be placed may be where the ticket has its value from.
        const later = cases.unplaced.filter((told) => Number(told.source.number) > Number(source.number));
        return later.some((told) => states(this.read(told))) ? undefined : { ...rival, source };
      } else if (!(await fact.areTheirs?.(mentions, statement))) return undefined;
    }
    return undefined;
  }

  private async deadline(): Promise<Contradiction | undefined> {
    const { line, thread } = this;
    const { desk, questions } = this.reading;
    const found = await this.refuted<OfferedTime>({
      isListed: ({ value }) => [line.due, ...line.others.values()].some((each) => desk.sameDue(value, each)),
      mentionsIn: ({ times }) => times,
      async overrules({ words, beside, clause }, { text, source }, stated) {
        const message = quote(text);
        const promised = beside === "contact" && has(clause, "{cue_promising}") && !has(clause, "{cue_condition}");
        if (promised && !stated) return true;
        if (beside === "party" || !(await questions.affirms("told", { message, time: quote(words) }, SURE)))
          return false;
        const plain =
          stated && source !== thread.raised
            ? has(text, "{agreed}|{moved}|{cue_promising}") && !has(text, "{estimate}|{cue_condition}")
            : beside === "contact";
        return plain || (await questions.choose("time", { message }, TIMES)) === "ours";
      },
      // The ticket's own time may be a supplier's, and then an earlier passage has the promise.
      async areTheirs(times, { text }) {
        if (times.some(({ beside }) => beside === "contact")) return false;
        const message = quote(text);
        if (await questions.affirms("told", { message, time: quote(String(times.at(-1)?.words)) })) return false;
        if (has(text, "{cue_theirs}")) return true;
        const answer = await questions.choose("time", { message }, TIMES, SURE);
        return answer === "supplier" || answer === "maybe";
      },
    });
    if (!found) return undefined;
    const fault: CaseFault = ["wrong-time", found.source, "differs", desk.show(found.value), desk.show(line.due)];
    return { fault, mend: ({ promised }) => Object.assign(promised, { due: found }) };
  }

  private async channel(): Promise<Contradiction | undefined> {
    const { line, thread } = this;
    const { desk, questions } = this.reading;
    const holder = desk.holderOf(thread.id) ?? line.line.owner;
    let isPlan = false;
    const found = await this.refuted<Mention<string>>({
      isListed: ({ value }) => value === line.channel,
      mentionsIn({ channels, text }) {
        const meant = channels.filter(({ value }) => !line.others.has(value) && isMeant(value, text, desk));
        const listed = meant.filter(({ value }) => value === line.channel);
        return listed.length > 0 && !has(text, "{instead}|{moved}") ? listed : meant;
      },
      async overrules({ value, words }, { text, source, times, channels }) {
        const message = quote(text);
        const { by = "" } = await questions.ask("terms", { message }, { by: channels.map((each) => each.words) });
        isPlan = false;
        if (desk.names.channels.first(by) !== value) return false;
        const promising = times.some(({ beside, clause }) => beside === "contact" && clause.includes(words));
        if (promising && source.from === thread.raised?.from) return true;
        const supposed = splitSentences(text).some((each) => each.includes(words) && has(each, "{cue_condition}"));
        if (!has(text, "{cue_switching}|{my_plan}|{moved}") || supposed || source === thread.raised) return false;
        const whoseWish = async (least: number): Promise<string> =>
          (await questions.choose("wish", { message }, ["customer", "writer", "nobody"], least)) ?? "nobody";
        if ((await whoseWish(SURE)) === "customer") return true;
        // Whether the holder's own idea is the customer's wish too, it is not what the ticket says.
        isPlan = source.from === holder && source.from !== thread.raised?.from && line.channel !== undefined;
        return isPlan && (await whoseWish(has(text, "{my_plan}") ? 0 : SURE)) !== "nobody";
      },
    });
    if (!found) return undefined;
    const { source, value } = found;
    if (isPlan) return { fault: ["wrong-channel", source, "plan", String(line.channel), value] };
    const fault: CaseFault = ["wrong-channel", source, "differs", value, line.channel ?? "-"];
    return { fault, mend: ({ promised }) => Object.assign(promised, { channel: found }) };
  }

  private async waiting(): Promise<Contradiction | undefined> {
    const { line, thread } = this;
    const { desk, questions } = this.reading;
    const found = await this.refuted<{ words: string; value: string | null; awaited?: boolean }>({
      isListed: ({ value }) => desk.sameParty(value, line.waiting),
      mentionsIn({ parties, text }) {
        const awaited = parties.findLast((each) => each.awaited);
        if (awaited) return [awaited];
        return has(text, "{no_wait}") ? [{ words: "nobody", value: null }] : parties;
      },
      async overrules({ words, value, awaited }, { text, source }) {
        if (value === null || (awaited && !has(text, "{unsure}"))) return true;
        if (has(text, "{cue_condition}|{cue_no_wait}")) return false;
        const message = quote(text);
        const party = quote(value === desk.names.customer ? value : words);
        if (await questions.affirms("turn", { message, party }, SURE)) return true;
        const choices = ["waiting", "estimate", "unchanged", "maybe", "chat"];
        return source !== thread.raised && (await questions.choose("news", { message }, choices, SURE)) === "waiting";
      },
    });
    if (!found) return undefined;
    const fault: CaseFault = ["wrong-waiting", found.source, "differs", found.value ?? "-", line.waiting ?? "-"];
    return { fault, mend: (each) => Object.assign(each, { waiting: found }) };
  }

  /** An action that is promised with the contact, in words that no list of actions has. */
  private async unlistedAction(): Promise<Contradiction | undefined> {
    const { line, due } = this.line;
    const { desk, questions } = this.reading;
    if (due === undefined || line.promises.length > 1) return undefined;
    const isPlain = (phrase: string): boolean =>
      countOf(offersIn(phrase, desk, desk.now)) === 0 && !has(phrase, "{waits_on}|{not}|{update}|{any_contact}");
    const fromRaiser = this.statements.filter(({ source }) => source.from === this.thread.raised?.from);
    for (const { source, times } of fromRaiser) {
      for (const { clause } of times.filter(({ beside }) => beside === "contact")) {
        const [first = "", ...rest] = clause.split(pattern(" {and} ", "u"));
        const vowed = first.split(pattern(String.raw`(?<!\p{L}){we_will} `, "iu")).slice(1).slice(-1);
        const deed = [...vowed, ...rest].find((phrase) => isPlain(phrase) && wordsOf(phrase).length > 1);
        if (!deed || !(await questions.affirms("deed", { message: quote(clause), deed: quote(deed) }, SURE))) continue;
        const name = deed.replace(/[;|]/g, "").split(" ").slice(0, 6).join(" ");
        const fault: CaseFault = ["wrong-time", source, "differs", name, line.promise ?? "-"];
        // The ledger would refuse a whole ticket for words such as "later".
        if ("cause" in readCase({ ...line, promise: `${name} 12:00` }, undefined, desk.clock)) return { fault };
        return { fault, mend: ({ others }) => others.set(name, { value: due, source }) };
      }
    }
    return undefined;
  }

  /** The last word on each other promise, where the line lacks it or has another deadline. */
  private async others(): Promise<Contradiction[]> {
    const { line, statements } = this;
    const { desk, questions } = this.reading;
    const settled = new Set<string>();
    const found: Contradiction[] = [];
    for (const { source, others } of statements.toReversed()) {
      const later = statements.filter((each) => Number(each.source.number) > Number(source.number));
      for (const mention of others.toReversed()) {
        const { name, due, phrase } = mention;
        if (settled.has(name) || (due === undefined && !has(phrase, "{fulfilled}"))) continue;
        const [fault] = desk.differencesIn(new Map([[name, due]]), line, source);
        const standing = fault && (await standingOfOther(mention, line.others.has(name), questions, SURE));
        if (!fault || standing === "ours" || standing === "done") settled.add(name);
        const isOver = later.some(({ text }) => desk.names.actions.first(text) === name && has(text, "{fulfilled}"));
        if (fault && standing === "ours" && !isOver)
          found.push({ fault, mend: (each) => each.others.set(name, { value: due, source }) });
      }
    }
    return found;
  }
}
