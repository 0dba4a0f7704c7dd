import type { Dice } from "./calendar.js";
import type { Kind } from "./wording.js";

/** What is true of a case. Times are minutes since the midnight before the shift. */
export interface State {
  open: boolean;
  due: number | null;
  channel: string | null;
  /** Something that is to be done for the customer by a day, which is counted from the shift's own. */
  action: { name: string; day: number } | null;
  waiting: string | null;
  owner: string | null;
  /** Who has claimed it with the ledger. */
  holder: string | null;
  /** The one person who may contact its customer. */
  onlyBy: string | null;
  /** A channel that its holder means to use against the customer's wish. */
  plan: string | null;
}

/** One thing that a message says. */
export interface ShiftEvent {
  kind: Kind | "claimed";
  id?: string;
  /** What it settles about the case. */
  sets?: Partial<State>;
  /** What its words name besides, which changes nothing. */
  names?: { due?: number; channel?: string; oldChannel?: string; waiting?: string; person?: string; span?: number };
}

export interface Utterance {
  at: number;
  from: string;
  events: ShiftEvent[];
  /** The person whose earlier question this answers. */
  answers?: string | undefined;
}

export interface Case extends State {
  id: string;
  /** Each value that a field has had, the oldest first. */
  values: { [F in keyof State]?: State[F][] };
  /** The number of the message that last stated each field. */
  stated: Partial<Record<keyof State, number>>;
  /** The customer asked for the channel, and was not merely offered it. */
  channelAsked: boolean;
  /** The last message that changed its promise or whom it waits on. */
  source: Utterance;
}

export type Cases = Map<string, Case>;

const UNKNOWN: State = {
  open: false,
  due: null,
  channel: null,
  action: null,
  waiting: null,
  owner: null,
  holder: null,
  onlyBy: null,
  plan: null,
};

/** Folds a message into the truth. Nothing else that people say changes it. */
export function fold(cases: Cases, said: Utterance, number: number): void {
  for (const { kind, id, sets } of said.events) {
    if (id === undefined || !sets) continue;
    const known = cases.get(id) ?? { ...UNKNOWN, id, values: {}, stated: {}, channelAsked: false, source: said };
    cases.set(id, known);
    for (const field of Object.keys(sets) as (keyof State)[]) {
      const values: unknown[] = known.values[field] ?? [];
      known.stated[field] = number;
      if (values.length > 0 && known[field] === sets[field]) continue;
      Object.assign(known.values, { [field]: [...values, sets[field]] });
      if (["due", "channel", "action", "waiting"].includes(field)) known.source = said;
      if (field === "channel") known.channelAsked = kind === "channelChanged";
    }
    Object.assign(known, sets);
  }
}

export const USUAL_IDS = ["SR-1077"];
const LETTERS = [..."ABCDEFGHJKLMNPQRSTUVWXYZ"];
const TWIN_SHARE = 0.2;
const TAIL = 3;

/** An id as its fixed start, the part that differs from case to case, and its fixed end. */
type Shape = [start: string, varying: string, end: string];

const isDigit = (character: string): boolean => /\d/.test(character);
const roomIn = (varying: string): number =>
  [...varying].reduce((size, each) => size * (isDigit(each) ? 10 : LETTERS.length), 1);

/** What varies is in the last part that has a digit: its last four digits, or all of it if letters follow them. */
function shapeOf(example: string, count: number): Shape {
  const parts = [...example.matchAll(/[A-Z\d]+/g)];
  const { 0: part = "", index = 0 } = parts.findLast(([each]) => /\d/.test(each)) ?? parts.at(-1) ?? {};
  const own = /^[A-Z]*\d+$/.test(part) ? String(/\d{1,4}$/.exec(part)) : part;
  let varying = own;
  // A counter gains a digit when it runs out. Half are left spare, so that drawing a new id stays quick.
  while (roomIn(varying) < 2 * count) varying += varying.at(-1);
  const end = index + part.length;
  return [example.slice(0, end - own.length), varying, example.slice(end)];
}

/** A leading zero comes only where the example has one. */
function drawn(varying: string, dice: Dice): string {
  const like = (each: string, at: number): string | number =>
    isDigit(each) ? dice.between(at === 0 && each !== "0" ? 1 : 0, 9) : dice.pick(LETTERS);
  return [...varying].map(like).join("");
}

/** Easily taken for this one: its last two characters change places. */
function twinOf(varying: string): string {
  const [before = "", last = ""] = varying.slice(-2);
  return varying.length > 1 && isDigit(before) === isDigit(last) ? varying.slice(0, -2) + last + before : varying;
}

/** Different ids in the shapes of the examples, some of them near twins. */
export function idsLike(examples: readonly string[], count: number, dice: Dice): string[] {
  const shapes = examples.map((example) => shapeOf(example, count));
  const ids = new Set<string>();
  let last: Shape | undefined;
  while (ids.size < count) {
    const twin: Shape | undefined = dice.chance(TWIN_SHARE) ? last : undefined;
    const [start, varying, end]: Shape = twin ?? dice.pick(shapes);
    last = [start, twin ? twinOf(varying) : drawn(varying, dice), end];
    ids.add(last.join(""));
  }
  return [...ids];
}

/** The last digits of an id, if no other id holds them anywhere. */
export function clearTailOf(id: string, ids: readonly string[]): string | undefined {
  const tail = id.slice(-TAIL);
  const clear = id.length > TAIL && /^\d+$/.test(tail) && ids.every((other) => other === id || !other.includes(tail));
  return clear ? tail : undefined;
}
