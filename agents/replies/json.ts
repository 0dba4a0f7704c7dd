import type { z } from "zod";
import { withoutReasoning } from "./reasoning.js";

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"?`;
const TOKEN = new RegExp(String.raw`${STRING}|[{}[\]]`, "y");
const TRAILING_COMMA = new RegExp(String.raw`(${STRING})|,\s*(?=[}\]])`, "g");
/** A bracket starts JSON only before a key, an object or its own end. "[BATON v1]" and "[wrong-time]" are prose. */
const START = /\{\s*"|\[\s*[{\]]/g;

/** Where the brackets that open at `start` close. */
function endOf(text: string, start: number): number {
  for (let [at, depth] = [start, 0]; at < text.length; ) {
    TOKEN.lastIndex = at;
    const [token = " "] = TOKEN.exec(text) ?? [];
    at += token.length;
    depth += Number(token === "{" || token === "[") - Number(token === "}" || token === "]");
    if (depth === 0) return at;
  }
  return text.length;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json.replace(TRAILING_COMMA, "$1"));
  } catch {
    return undefined;
  }
}

/** Each outermost JSON value in a text. One that is broken is undefined. */
function valuesIn(text: string): unknown[] {
  const values: unknown[] = [];
  const start = new RegExp(START);
  for (let found = start.exec(text); found; found = start.exec(text)) {
    start.lastIndex = endOf(text, found.index);
    const json = text.slice(found.index, start.lastIndex);
    // Empty brackets among words are a check box.
    if (json.includes("{") || !/[\p{L}\d]/u.test(text.replace("```json", ""))) values.push(parsed(json));
  }
  return values;
}

export const holdsJson = (text: string): boolean => valuesIn(text).length > 0;

/** The one value of this shape in a reply, whatever stands around it. Two that differ, or a broken one, give none. */
export function jsonIn<T>(reply: string, shape: z.ZodType<T>): T | undefined {
  const values = valuesIn(withoutReasoning(reply));
  if (values.includes(undefined)) return undefined;
  const fitting = values.flatMap((value) => {
    const { success, data } = shape.safeParse(value);
    return success ? [data] : [];
  });
  return new Set(fitting.map((value) => JSON.stringify(value))).size === 1 ? fitting[0] : undefined;
}
