import { type CaseLine, promisedTimes, readBlock } from "../../ledger/index.js";
import type { Scene, SceneMessage } from "../scene.js";
import { channelIn, factsIn } from "./facts.js";
import { clausesOf, sentencesOf } from "./sentences.js";
import { looksLikeId, Subjects } from "./subjects.js";
import { DAY, dateOf, type Wall, wallOf } from "./when.js";
import * as say from "./words.js";

interface Terms {
  due?: Wall;
  channel?: say.Channel;
}

/** A case as the chat last left it. */
export interface Case extends Terms {
  id: string;
  closed: boolean;
  waiting?: string | null;
  /** Whether the chat gave a new party after the ticket in force was written. */
  waitingMoved?: boolean;
  owner?: string;
  /** The promise before its last change, for a take-back. */
  before?: Terms;
  /** How each person said that they would make the contact. */
  plans: Map<string, { channel: say.Channel; source: SceneMessage }>;
  sentences: string[];
  raised?: SceneMessage;
  source?: SceneMessage;
}

export interface Reading {
  now: Wall;
  cases: Map<string, Case>;
  /** The ticket in force. */
  ticket: Map<string, CaseLine & Terms>;
  subjects: Subjects;
  /** Whether the message to answer changed a case. */
  told: boolean;
}

function linesOfTicket(text: string): CaseLine[] | undefined {
  const block = readBlock(text);
  return block && "cases" in block ? block.cases.map(({ fields }) => fields) : undefined;
}

/** A ticket's promise, with a bare time placed on its day as the ledger places it. */
function termsOf({ promise }: CaseLine, written: Wall): Terms {
  const text = promise ?? "";
  const time = promisedTimes(text)[0]?.time;
  const date = /\d{4}-\d\d-\d\d/.exec(text)?.[0];
  const due = time ? wallOf(date ?? dateOf(written), time) : Number.NaN;
  const shift = date ? 0 : due - written < -DAY / 2 ? DAY : due - written > 20 * 60 ? -DAY : 0;
  return { due: Number.isNaN(due) ? undefined : due + shift, channel: channelIn(text) };
}

/** Follows the chat once, sentence by sentence. */
class Reader {
  readonly cases = new Map<string, Case>();
  readonly subjects: Subjects;
  /** The case last spoken of, and the one whose promise last changed. */
  private focus?: Case;
  private changed?: Case;

  constructor(
    private readonly scene: Scene,
    private readonly listed: ReadonlySet<string>,
  ) {
    this.subjects = new Subjects(new Set(scene.people.flatMap(({ name }) => say.wordsOf(name.toLowerCase()))));
  }

  open(id: string, known: Partial<Case>): void {
    this.cases.set(id, { closed: false, plans: new Map(), sentences: [], ...known, id });
    this.subjects.add(id);
  }

  hear(message: SceneMessage, said: Wall): void {
    const correcting = message.text.startsWith("*") || say.CORRECTION.test(message.text);
    let named = false;
    for (const sentence of sentencesOf(message.text)) {
      this.raise(sentence, message);
      const several = this.subjects.named(sentence).length > 1;
      if (this.take(sentence, message)) continue;
      for (const part of several ? this.split(sentence) : [sentence]) {
        const [id] = this.subjects.named(part);
        const hints = id || named || this.isFresh(this.focus, message) ? [] : this.subjects.hinted(part);
        const subject = this.cases.get(id ?? (hints.length === 1 ? hints[0] : undefined) ?? "");
        named ||= id !== undefined;
        if (id === undefined && say.TAKE_BACK.test(part)) this.focus = this.changed ?? this.focus;
        else this.focus = subject ?? this.focus;
        if (this.focus && !part.endsWith("?")) this.apply(this.focus, part, message, said, correcting);
      }
    }
  }

  /** Cuts a sentence about several cases before each clause that turns to another. */
  private split(sentence: string): string[] {
    if (sentence.endsWith("?") || say.UNSURE.test(sentence)) return [];
    const parts: string[][] = [];
    let current: string | undefined;
    for (const clause of clausesOf(sentence).flatMap((each) => each.split(/ (?:and|và|còn) /))) {
      const [id = current] = this.subjects.named(clause);
      if (id !== current || parts.length === 0) parts.push([]);
      parts.at(-1)?.push(clause);
      current = id;
    }
    return parts.map((clauses) => clauses.join(", "));
  }

  private raise(sentence: string, message: SceneMessage): void {
    for (const clause of sentence.endsWith("?") ? [] : clausesOf(sentence)) {
      const limit = clause.search(say.NO_CASE);
      for (const word of say.wordsOf(limit < 0 ? clause : clause.slice(0, limit))) {
        const id = word.toUpperCase();
        const isId = looksLikeId(word) || (this.listed.has(id) && word === id);
        const isTail = /^\d/.test(id) && this.subjects.named(word).length > 0;
        if (isId && !isTail && !this.cases.has(id)) this.open(id, { raised: message, source: message });
      }
    }
  }

  /** Whoever raised a case often goes on describing it in their next messages. */
  private isFresh(each: Case | undefined, message: SceneMessage): boolean {
    return (
      each?.raised === message ||
      (each?.raised?.from === message.from && each.due === undefined && each.waitingMoved !== false)
    );
  }

  private take(sentence: string, message: SceneMessage): boolean {
    if (sentence.endsWith("?") || say.UNSURE.test(sentence)) return false;
    if (!clausesOf(sentence).some((clause) => say.TAKING.test(clause) && !say.NOT.test(clause))) return false;
    const named = this.subjects.named(sentence);
    const meant = named.length > 0 ? named : this.subjects.hinted(sentence);
    const taken = meant.flatMap((id) => this.cases.get(id) ?? []);
    if (taken.length === 0 && say.ALL.test(sentence)) taken.push(...this.cases.values());
    else if (taken.length === 0 && this.focus && this.focus.raised?.from !== message.from) taken.push(this.focus);
    for (const each of taken) {
      if (each.raised === message) return false;
      each.owner = message.from;
      this.focus = each;
    }
    return taken.length > 0;
  }

  private apply(each: Case, sentence: string, message: SceneMessage, said: Wall, correcting: boolean): void {
    const fresh = this.isFresh(each, message);
    const { due, channel, waiting, closed } = factsIn(sentence, said, { fresh, correcting });
    if (fresh) this.subjects.describe(each.id, sentence, waiting ?? "");
    each.sentences.push(sentence);
    if (say.TAKE_BACK.test(sentence) && each.before) {
      Object.assign(each, each.before, { before: undefined, source: message });
    }
    if (waiting !== undefined) {
      const customer = this.scene.language === "vi" ? "khách" : "customer";
      const party = waiting && say.CUSTOMER.test(waiting) ? customer : waiting;
      Object.assign(each, { waiting: party, waitingMoved: true, source: message });
    }
    if (closed !== undefined) Object.assign(each, { closed, source: message });
    // What a colleague means to do is not what the customer asked for.
    if (!fresh && channel && say.MY_PLAN.test(sentence) && !say.PROMISE.test(sentence)) {
      each.plans.set(message.from, { channel, source: message });
    } else if ((due ?? each.due) !== each.due || (channel ?? each.channel)?.kind !== each.channel?.kind) {
      if (!fresh && (each.source !== message || !each.before)) each.before = { due: each.due, channel: each.channel };
      Object.assign(each, { due: due ?? each.due, channel: channel ?? each.channel, source: message });
      this.changed = each;
    }
  }
}

export function read(scene: Scene): Reading {
  const now = wallOf(scene.clock.date, scene.clock.time);
  const lines = linesOfTicket(scene.ticket ?? "") ?? [];
  const reader = new Reader(scene, new Set(lines.map(({ id }) => id)));
  const { cases, subjects } = reader;
  // A ticket older than the chat is all that is known of its cases.
  const inherit = (old: CaseLine[], written: Wall): void => {
    for (const line of old) reader.open(line.id, { ...termsOf(line, written), waiting: line.waiting });
  };
  const blocks = scene.messages.map(({ agent, from, text }) =>
    agent && from === "baton" ? linesOfTicket(text) : undefined,
  );
  if (!blocks.some(Boolean)) inherit(lines, now);

  const isRequest = ({ from, text, time }: SceneMessage): boolean =>
    from === scene.request.from && text === scene.request.text && time === scene.request.time;
  const request = scene.messages.findLast(isRequest) ?? scene.request;
  let written = now;
  for (const [index, message] of [...scene.messages, ...(request === scene.request ? [request] : [])].entries()) {
    const said = wallOf(message.time.slice(0, -6) || scene.clock.date, message.time.slice(-5));
    const block = blocks[index];
    if (block) {
      written = said;
      if (cases.size === 0) inherit(block, said);
      for (const { id } of block) Object.assign(cases.get(id) ?? {}, { waitingMoved: false });
    } else if (!message.agent && !/^\s*(?:@ledger|!)/i.test(message.text)) reader.hear(message, said);
  }
  const ticket = new Map(lines.map((line) => [line.id, { ...line, ...termsOf(line, written) }]));
  return { now, cases, ticket, subjects, told: [...cases.values()].some(({ source }) => source === request) };
}
