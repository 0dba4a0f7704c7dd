import type { Dice } from "./dice.js";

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
