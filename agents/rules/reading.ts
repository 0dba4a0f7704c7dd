import { type CaseLine, caseLinesIn, editsIn, LANGUAGES } from "../../ledger/index.js";
import type { Scene, SceneMessage } from "../scene.js";
import { type Wall, wallOf } from "../text/when.js";
import { Cases, type HeardCase, isUnnamed, termsOf } from "./cases.js";
import { channelsIn, factsIn, sameChannel, type Terms } from "./facts.js";
import { clausesOf, sentencesOf } from "./sentences.js";
import type { Subjects } from "./subjects.js";
import * as say from "./words.js";

export interface Reading {
  now: Wall;
  cases: Map<string, HeardCase>;
  /** The ticket in force. */
  ticket: Map<string, CaseLine & Terms>;
  subjects: Subjects;
  /** Whether the message to answer changed a case. */
  told: boolean;
}

/** Follows the chat once, sentence by sentence. */
class Reader extends Cases {
  /** The case last spoken of, and the one whose promise last changed. */
  private focus?: HeardCase;
  private changed?: HeardCase;
  /** What has been said of a customer with no case, who gets one with the first promise. */
  private caseless?: { from: string; sentences: string[] };

  hear(message: SceneMessage, said: Wall): void {
    const sentences = sentencesOf(message.text);
    const agreed = sentences.some((sentence) => say.AGREED.test(sentence));
    // A reply in a thread starts with a quote of what it answers.
    const [answered, another] = this.subjects.named(/^>.*/.exec(message.text)?.[0] ?? "");
    let named = answered !== undefined && another === undefined;
    if (named) this.focus = this.cases.get(String(answered));
    const cites = (text: string): boolean => this.subjects.idsIn(text).length + this.subjects.named(text).length > 0;
    const strange = !named && !sentences.some(cites) && !this.isFresh(this.focus, message);
    let turned = false;
    for (const sentence of sentences) {
      const asking = sentence.endsWith("?");
      const idless = say.NO_ID_YET.test(sentence) && this.subjects.idsIn(sentence).length === 0;
      const ongoing = this.focus?.raised === message && isUnnamed(this.focus);
      if (!turned && !ongoing && (idless || (strange && this.subjects.namesStranger(sentence)))) {
        // What follows is about somebody with no case, and must not change the last one spoken of.
        [this.focus, named, turned] = [undefined, true, true];
        this.caseless = {
          from: message.from,
          sentences: strange ? sentences.slice(0, sentences.indexOf(sentence)) : [],
        };
      }
      if (
        this.caseless?.from === message.from &&
        !this.focus &&
        !cites(sentence) &&
        (turned || this.subjects.hinted(sentence).length !== 1)
      ) {
        if (!asking) this.hearCaseless(sentence, message, said, agreed);
        continue;
      }
      if (!asking) this.nameByChat(sentence);
      const raised = asking ? [] : [...new Set(this.subjects.idsIn(sentence))].filter((id) => !this.cases.has(id));
      for (const id of raised) this.open(id, { raised: message, source: message });
      if (!asking && this.take(sentence, message) && raised.length === 0) continue;
      const parts = raised.length === 1 ? [{ id: raised[0], text: sentence }] : this.partsOf(sentence);
      for (const { id, text } of parts) {
        named ||= id !== undefined;
        const hints =
          named || say.GOES_ON.test(text) || this.isFresh(this.focus, message) ? [] : this.subjects.hinted(text);
        const guess = say.TAKE_BACK.test(text) && !named ? this.changed?.id : hints.length === 1 ? hints[0] : undefined;
        this.focus = this.cases.get(id ?? guess ?? "") ?? this.focus;
        if (this.focus && !asking) this.apply(this.focus, text, message, said, agreed);
      }
    }
  }

  /** Opens a case for a customer who has none, once something is promised to them. */
  private hearCaseless(sentence: string, message: SceneMessage, said: Wall, agreed: boolean): void {
    const story = [...(this.caseless?.sentences ?? []), sentence];
    this.caseless = { from: message.from, sentences: story };
    const context = { said, zone: this.scene.clock.zone, fresh: true, agreed, party: undefined };
    const promises = (text: string): boolean => {
      const { due, channel } = factsIn(text, context);
      const vowed = say.VOWED.test(text) && !say.UNSURE.test(text) && !say.NO_PROMISE.test(text);
      return due !== undefined || (vowed && (channel !== undefined || say.UPDATE.test(text)));
    };
    if (!story.some(promises)) return;
    [this.focus, this.caseless] = [this.openUnnamed(message), undefined];
    for (const text of story) this.apply(this.focus, text, message, said, agreed);
  }

  /** Cuts a sentence about several cases before each clause that turns to another. */
  private partsOf(sentence: string): { id?: string; text: string }[] {
    const [first, second] = this.subjects.named(sentence);
    if (second === undefined || say.UNSURE.test(sentence)) return [{ id: first, text: sentence }];
    const parts: { id?: string; text: string }[] = [];
    for (const text of clausesOf(sentence).flatMap((clause) => clause.split(/ (?:and|và|còn) /))) {
      const last = parts.at(-1);
      const [id = last?.id] = this.subjects.named(text);
      if (last && last.id === id) last.text += `, ${text}`;
      else if (id) parts.push({ id, text });
    }
    return parts;
  }

  /** Whoever raised a case may go on describing it, until it has a time or is on a ticket. */
  private isFresh(each: HeardCase | undefined, message: SceneMessage): boolean {
    const unfinished = each?.due === undefined && each?.waitingMoved !== false;
    return each?.raised === message || (each?.raised?.from === message.from && unfinished);
  }

  /** Notes who takes which case. A "seen", a request or a conditional yes takes none. */
  private take(sentence: string, { from }: SceneMessage): boolean {
    const taking = (clause: string): boolean => say.TAKING.test(clause) && !say.NOT.test(clause);
    if (say.UNSURE.test(sentence) || !clausesOf(sentence).some(taking)) return false;
    const choices = [
      this.subjects.named(sentence),
      say.ALL.test(sentence) ? [...this.cases.keys()].filter((id) => !this.cases.get(id)?.owner) : [],
      this.subjects.hinted(sentence),
      this.focus && !this.focus.owner ? [this.focus.id] : [],
    ];
    const meant = choices.find((ids) => ids.length > 0)?.flatMap((id) => this.cases.get(id) ?? []) ?? [];
    // From whoever hands a case over, "mine" says only that it was.
    const taken = meant.filter(({ raised }) => raised?.from !== from || /\bi(?:'ll| will)|\bnhận/i.test(sentence));
    for (const each of taken) each.owner = from;
    this.focus = taken.at(-1) ?? this.focus;
    return taken.length > 0;
  }

  private apply(each: HeardCase, sentence: string, source: SceneMessage, said: Wall, agreed: boolean): void {
    const fresh = this.isFresh(each, source);
    const { zone } = this.scene.clock;
    const { waiting, closed, ...terms } = factsIn(sentence, { said, zone, fresh, agreed, party: each.waiting });
    if (fresh) this.subjects.describe(each.id, sentence, waiting ?? each.waiting ?? "");
    each.sentences.push(sentence);
    if (closed !== undefined) Object.assign(each, { closed, source });
    if (waiting !== undefined) {
      const customer = LANGUAGES[this.scene.language].answers.customer;
      const party = waiting && say.CUSTOMER.test(waiting) ? customer : waiting;
      Object.assign(each, { waiting: party, waitingMoved: true, source });
    }
    if (each.before && say.TAKE_BACK.test(sentence)) Object.assign(each, each.before, { before: undefined, source });

    const other = terms.channel && !(each.channel && sameChannel(terms.channel, each.channel));
    if (each.plans.has(source.from) && clausesOf(sentence).flatMap(channelsIn).length > 0)
      each.plans.delete(source.from);
    // What a colleague means to do is not what the customer asked for.
    if (terms.channel && other && each.raised?.from !== source.from && say.MY_PLAN.test(sentence) && !agreed) {
      each.plans.set(source.from, { channel: terms.channel, source });
    } else if (other || (terms.due ?? each.due) !== each.due) {
      const { due, channel } = each;
      if (!fresh && (each.source !== source || !each.before)) each.before = { due, channel };
      Object.assign(each, { due: terms.due ?? due, channel: other ? terms.channel : channel, source });
      this.changed = each;
    }
  }
}

export function read(scene: Scene): Reading {
  const now = wallOf(scene.clock.date, scene.clock.time);
  const lines = caseLinesIn(scene.ticket ?? "") ?? [];
  const listed = new Set(lines.map(({ id }) => id));
  const reader = new Reader(scene, listed);
  const { cases, subjects } = reader;
  // A ticket older than the chat is all that is known of its cases.
  const inherit = (old: CaseLine[], written: Wall): void => {
    for (const line of old) reader.open(line.id, { ...termsOf(line, written), waiting: line.waiting });
  };
  const blocks = scene.messages.map(({ agent, from, text }) =>
    agent && from === "baton" ? caseLinesIn(text) : undefined,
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
      reader.nameByTicket(block, said);
      for (const { id } of block) Object.assign(cases.get(id) ?? {}, { waitingMoved: false });
    } else if (!message.agent) reader.hear(message, said);
    else if (message.from === "ledger") for (const edit of editsIn(message.text)) reader.follow(edit, said);
  }
  reader.nameByTicket(lines, written);
  reader.nameRest(listed);
  const ticket = new Map(lines.map((line) => [line.id, { ...line, ...termsOf(line, written) }]));
  return { now, cases, ticket, subjects, told: [...cases.values()].some(({ source }) => source === request) };
}
