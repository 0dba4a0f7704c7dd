import { type Case, freeProvisionalId, isProvisional } from "../../ledger/index.js";
import type { Desk, Terms } from "../chat/desk.js";
import { has, words } from "../chat/lexicon.js";
import { channelsIn, type Others } from "../chat/promises.js";
import { clausesOf, phrasesOf, sentencesOf } from "../chat/sentences.js";
import type { Subjects } from "../chat/subjects.js";
import { dayIn, type Wall } from "../chat/times.js";
import type { SceneMessage } from "../scene.js";
import { factsIn, othersAfter } from "./facts.js";

/** A case as the chat last left it. */
export interface HeardCase extends Terms {
  id: string;
  others: Others;
  closed: boolean;
  waiting?: string | null | undefined;
  /** Whether the chat gave a new party after the ticket in force was written. */
  waitingMoved?: boolean;
  owner?: string;
  /** The customer's name, and the provisional id that the case had. */
  whose?: string | undefined;
  formerly?: string;
  /** The promise before its last change, for a take-back. */
  before?: Terms | undefined;
  /** How each person said that they would make the contact. */
  plans: Map<string, { channel: string; source: SceneMessage }>;
  sentences: string[];
  raised?: SceneMessage;
  source?: SceneMessage | undefined;
}

/** A person's message as it is being read. `agreed` is that its sender says they agreed to something. */
interface Heard {
  source: SceneMessage;
  said: Wall;
  agreed: boolean;
}

const newCase = (id: string): HeardCase => ({ id, others: new Map(), closed: false, plans: new Map(), sentences: [] });

/** A promise with no case id goes by a key that no id can be, until a ticket or the chat names it. */
const UNNAMED = "?";
const isUnnamed = ({ id }: HeardCase): boolean => id.startsWith(UNNAMED);

/** Follows the chat once, sentence by sentence. */
export class Reader {
  readonly cases = new Map<string, HeardCase>();
  readonly subjects: Subjects;
  /** Whether the message to answer changed a case. */
  readonly told: boolean;
  private unnamedCount = 0;
  /** The case last spoken of, and the one whose promise last changed. */
  private focus?: HeardCase | undefined;
  private changed?: HeardCase;
  /** What has been said of a customer with no case, who gets one with the first promise. */
  private caseless?: { from: string; sentences: string[] } | undefined;

  constructor(readonly desk: Desk) {
    const { messages, carried, cases, request: asked } = desk.scene;
    this.subjects = desk.newSubjects();
    for (const line of carried) this.adopt(line);
    const request = messages.findLast(
      ({ from, text, time }) => from === asked.from && text === asked.text && time === asked.time,
    );
    for (const message of request ? messages : [...messages, asked]) {
      if (message.earlier) this.recall(message);
      else if (message.agent) this.follow(message);
      else this.hear(message);
    }
    this.nameByTicket(cases);
    const isTaken = (id: string): boolean => this.cases.has(id);
    for (const each of [...this.cases.values()].filter(isUnnamed)) {
      if (each.closed) this.cases.delete(each.id);
      else this.rename(each, freeProvisionalId(isTaken, desk.scene.nextProvisional));
    }
    this.told = [...this.cases.values()].some(({ source }) => source === (request ?? asked));
  }

  private open(id: string, known: Partial<HeardCase>): HeardCase {
    const each: HeardCase = { ...newCase(id), ...known };
    this.cases.set(id, each);
    if (!isUnnamed(each)) this.subjects.add(id);
    return each;
  }

  /** Takes a case's promise from a line of a ticket. */
  private adopt(line: Case): void {
    const { due, channel, others } = this.desk.termsOf(line);
    const each = this.cases.get(line.id) ?? this.open(line.id, { waiting: line.waiting });
    Object.assign(each, { due, channel, others, closed: false, before: undefined, source: undefined });
    if (isProvisional(line.id)) this.subjects.describe(line.id, line.promise ?? "");
  }

  /** What was said before the carried ticket changes nothing, but it tells whose each case is. */
  private recall({ agent, text }: SceneMessage): void {
    const [id, another] = this.subjects.cited(text);
    if (id && !another && !agent) this.subjects.describe(id, text);
  }

  /** Follows a version of the ticket. A person's edit replaces what the chat had said of the case. */
  private follow({ receipt: { ticket, draft, edited = [] } = {} }: SceneMessage): void {
    const lines = ticket?.cases ?? [];
    this.nameByTicket(draft ? lines : lines.filter(({ id }) => edited.includes(id)));
    for (const { id } of draft ? lines : []) Object.assign(this.cases.get(id) ?? {}, { waitingMoved: false });
    for (const id of edited) {
      const line = lines.find((each) => each.id === id);
      if (line) this.adopt(line);
      else (this.cases.get(id) ?? this.open(id, {})).closed = true;
    }
  }

  /** Gives each promise with no id the provisional id that these lines of a ticket have for it. */
  private nameByTicket(lines: readonly Case[]): void {
    const listed = lines.filter(({ id }) => isProvisional(id));
    const isFree = ({ id }: Case): boolean =>
      !this.cases.get(id)?.raised && !this.desk.scene.carried.some((each) => each.id === id);
    const sameTime = (each: HeardCase, line: Case): boolean => isFree(line) && this.desk.termsOf(line).due === each.due;
    for (const fits of [sameTime, (_: HeardCase, { id }: Case) => !this.cases.has(id)]) {
      for (const each of [...this.cases.values()].filter((open) => isUnnamed(open) && !open.closed)) {
        const line = listed.find((line) => fits(each, line));
        if (line) this.rename(each, line.id);
      }
    }
  }

  /** "Mr Haddad is SR-9 now" gives a promise its real id. */
  private nameByChat(sentence: string): void {
    const [id, second] = this.newIdsIn(sentence);
    const [meant = "", another] = this.subjects.named(sentence);
    const each = this.cases.get(meant);
    if (!id || second || !each || another || !(isProvisional(meant) || isUnnamed(each))) return;
    this.rename(Object.assign(each, { formerly: meant }), id);
    // Its provisional id is spent, and whoever still lists it lists a closed case.
    if (isProvisional(meant)) this.cases.set(meant, { ...newCase(meant), closed: true });
  }

  private rename(each: HeardCase, id: string): void {
    this.subjects.rename(each.id, id);
    this.cases.delete(each.id);
    this.cases.set(id, Object.assign(each, { id }));
  }

  /** The new ids in a sentence, but for those that a word such as "example" or "invoice" comes before. */
  private newIdsIn(sentence: string): string[] {
    const meant = clausesOf(sentence).map((clause) => clause.split(words("{no_case}"), 1).join("").toUpperCase());
    return this.subjects.newIn(sentence).filter((id) => meant.some((clause) => clause.includes(id)));
  }

  private hear(message: SceneMessage): void {
    const sentences = sentencesOf(message.text);
    const agreed = sentences.some((sentence) => has(sentence, "{agreed}"));
    const heard = { source: message, said: this.desk.sentAt(message), agreed };
    // A reply in a thread starts with a quote of what it answers.
    const [answered, another] = this.subjects.named(/^>.*/.exec(message.text)?.[0] ?? "");
    let named = answered !== undefined && another === undefined;
    if (named) this.focus = this.cases.get(String(answered));
    const cites = (text: string): boolean => this.newIdsIn(text).length + this.subjects.named(text).length > 0;
    const unplaced = !named && !sentences.some(cites) && !this.isFresh(this.focus, message);
    let turned = false;
    for (const sentence of sentences) {
      const asking = sentence.endsWith("?");
      const idless =
        has(sentence, "{no_id}") && this.newIdsIn(sentence).length + this.subjects.cited(sentence).length === 0;
      const ofStranger = unplaced && this.subjects.customersIn(sentence).some(({ isKnown }) => !isKnown);
      const ongoing = this.focus?.raised === message && isUnnamed(this.focus);
      if (!turned && !ongoing && (idless || ofStranger)) {
        // What follows is about somebody with no case, and must not change the last one spoken of.
        const before = sentences.slice(0, sentences.indexOf(sentence));
        this.focus = undefined;
        this.caseless = { from: message.from, sentences: unplaced ? before : [] };
        named = turned = true;
      }
      const ofCaseless = this.caseless?.from === message.from && !this.focus && !cites(sentence);
      if (ofCaseless && (turned || this.subjects.hinted(sentence).length !== 1)) {
        if (!asking) this.hearCaseless(sentence, heard);
        continue;
      }
      if (!asking) this.nameByChat(sentence);
      const raised = asking ? [] : this.newIdsIn(sentence);
      for (const id of raised) this.open(id, { raised: message, source: message });
      if (!asking && this.take(sentence, message) && raised.length === 0) continue;
      const parts = raised.length === 1 ? [{ id: raised[0], text: sentence }] : this.partsOf(sentence);
      for (const { id, text } of parts) {
        named ||= id !== undefined;
        const meant = named ? id : this.guess(text, message);
        this.focus = this.cases.get(meant ?? "") ?? this.focus;
        if (this.focus && !asking) this.apply(this.focus, text, heard);
      }
    }
  }

  /** Guesses the case for words that name none: the one whose change they take back, or the one that they hint at. */
  private guess(text: string, message: SceneMessage): string | undefined {
    if (has(text, "{take_back}")) return this.changed?.id;
    if (has(text, "{goes_on}") || this.isFresh(this.focus, message)) return undefined;
    const [hinted, another] = this.subjects.hinted(text);
    return another ? undefined : hinted;
  }

  /** Opens a case for a customer who has none, once something is promised to them. */
  private hearCaseless(sentence: string, heard: Heard): void {
    const { source } = heard;
    const told = [...(this.caseless?.sentences ?? []), sentence];
    this.caseless = { from: source.from, sentences: told };
    const context = { ...heard, desk: this.desk, fresh: true, party: undefined };
    const promises = (text: string): boolean => {
      const { due, channel } = factsIn(text, context);
      if (othersAfter(text, new Map(), context)[0].size > 0) return true;
      const vowed = has(text, "{vowed}") && !has(text, "{unsure}|{no_promise}");
      return due !== undefined || (vowed && (channel !== undefined || has(text, "{update}")));
    };
    if (!told.some(promises)) return;
    const whose = this.subjects.whoseIn(told.join(" "));
    this.focus = this.open(`${UNNAMED}${++this.unnamedCount}`, { raised: source, source, whose });
    this.caseless = undefined;
    for (const text of told) this.apply(this.focus, text, heard);
  }

  /** Cuts a sentence about several cases before each clause that turns to another. */
  private partsOf(sentence: string): { id?: string; text: string }[] {
    const [first, second] = this.subjects.named(sentence);
    if (second === undefined || has(sentence, "{unsure}")) return [{ id: first, text: sentence }];
    const parts: { id?: string; text: string }[] = [];
    for (const text of phrasesOf(sentence)) {
      const last = parts.at(-1);
      const [id = last?.id] = this.subjects.named(text);
      if (last && last.id === id) last.text += `, ${text}`;
      else if (id) parts.push({ id, text });
    }
    return parts;
  }

  /** Whoever raised a case may go on describing it, until it has a time or is on a ticket. */
  private isFresh(each: HeardCase | undefined, message: SceneMessage): boolean {
    const unfinished = each?.due === undefined && !each?.others.size && each?.waitingMoved !== false;
    return each?.raised === message || (each?.raised?.from === message.from && unfinished);
  }

  /** Notes who takes which case. A "seen", a request or a conditional yes takes none. */
  private take(sentence: string, { from }: SceneMessage): boolean {
    const taking = (clause: string): boolean => has(clause, "{taking}") && !has(clause, "{not}");
    const given = this.desk.staff.find((name) => name !== from && has(sentence.replaceAll(name, "PERSON"), "{giving}"));
    if (has(sentence, "{unsure}") || !(given || clausesOf(sentence).some(taking))) return false;
    const choices = [
      this.subjects.named(sentence),
      has(sentence, "{all}") ? [...this.cases.keys()].filter((id) => !this.cases.get(id)?.owner) : [],
      this.subjects.hinted(sentence),
      this.focus && !this.focus.owner ? [this.focus.id] : [],
    ];
    const meant = choices.find((ids) => ids.length > 0)?.flatMap((id) => this.cases.get(id) ?? []) ?? [];
    // From the person who raised it, "SR-1 is mine" says whose it was, while "I'll take SR-1" takes it.
    const taken = meant.filter(({ raised }) => given || raised?.from !== from || has(sentence, "{will_take}"));
    for (const each of taken) each.owner = given ?? from;
    this.focus = taken.at(-1) ?? this.focus;
    return taken.length > 0;
  }

  private apply(each: HeardCase, sentence: string, heard: Heard): void {
    const { source, said, agreed } = heard;
    const fresh = this.isFresh(each, source);
    const { desk } = this;
    const context = { desk, said, fresh, agreed, party: each.waiting, due: each.due };
    const [others, rest] = othersAfter(sentence, each.others, context);
    const { waiting, closed, ...terms } = factsIn(rest, context);
    // With no contact to move, "make that Monday" moves the one promise that there is.
    const [only, another] = each.due === undefined && !terms.channel && rest === sentence ? others.keys() : [];
    const moved = only && !another && has(sentence, "{moved}|{correction}") && (terms.due ?? dayIn(sentence, said));
    const after = moved ? new Map([[only, moved]]) : others;
    if (moved) terms.due = undefined;
    if ([...after].join() !== [...each.others].join()) Object.assign(each, { others: after, source });
    if (fresh) this.subjects.describe(each.id, sentence, waiting ?? each.waiting ?? "");
    each.sentences.push(sentence);
    if (closed !== undefined) Object.assign(each, { closed, source });
    if (waiting !== undefined) {
      const party = waiting && has(waiting, "{customer}") ? desk.names.customer : waiting;
      Object.assign(each, { waiting: party, waitingMoved: true, source });
    }
    if (each.before && has(sentence, "{take_back}")) Object.assign(each, each.before, { before: undefined, source });

    const other = terms.channel && terms.channel !== each.channel;
    if (each.plans.has(source.from) && clausesOf(sentence).some((clause) => channelsIn(clause, desk).length > 0))
      each.plans.delete(source.from);
    // What a colleague means to do is not what the customer asked for.
    if (terms.channel && other && each.raised?.from !== source.from && has(sentence, "{my_plan}") && !agreed) {
      each.plans.set(source.from, { channel: terms.channel, source });
    } else if (other || (terms.due ?? each.due) !== each.due) {
      const { due, channel } = each;
      if (!fresh && (each.source !== source || !each.before)) each.before = { due, channel };
      Object.assign(each, { due: terms.due ?? due, channel: other ? terms.channel : channel, source });
      this.changed = each;
    }
  }
}
