import type { z } from "zod";
import { parseJson } from "../parse-json.js";

const NAME = "(?:(?:seed:)?think|thinking|thoughts?|reasoning|reflection|scratchpad|analysis)";

/** The marks that model families and their command lines put around reasoning. */
const OPENING = String.raw`<${NAME}>|\[think\]|◁think▷|<\|begin_of_thought\|>|<\|channel\|>(?:analysis|commentary)|^thinking\.\.\.$|^here is my thought process:`;
const CLOSING = String.raw`</${NAME}>|\[/think\]|◁/think▷|<\|end_of_thought\|>|<\|channel\|>final<\|message\|>|^\.\.\.done thinking\.$|here is my response:`;
/** This ends any message, so it ends reasoning only where that has begun. */
const END = "<|end|>";
const MARK = new RegExp(String.raw`(${OPENING})|${CLOSING}|<\|end\|>`, "gim");

const AROUND_ANSWER = /<\/?(?:answer|response|final|final_answer|output|ticket|review|findings)>/gi;
/** What a server with the wrong chat template leaves in the text, like `<|im_end|>`, `<end_of_turn>` or `</s>`. */
const SPECIAL_TOKEN =
  /(?:<[|｜][a-z_▁]{1,30}[|｜]>|<\/?(?:s|[be]os|pad|(?:start|end)_of_[a-z]+)>|\[\/INST\])(?:assistant|model)?/gi;
const FINAL_ANSWER = /^[#*_ ]{0,10}final answer[*_]{0,2}(?::[*_]{0,2}|$)/gim;

/** A reply without the model's reasoning, which is never its answer. */
export function withoutReasoning(reply: string): string {
  let [kept, from, inside] = ["", 0, false];
  for (const { 0: mark, 1: opening, index } of reply.matchAll(MARK)) {
    if (mark === END && !inside) continue;
    if (opening && !inside) kept += reply.slice(from, index);
    // Some chat templates write the opening tag themselves, so the reply has only the closing one.
    if (!opening && !inside) kept = "";
    inside = opening !== undefined;
    from = index + mark.length;
  }
  return (inside ? kept : kept + reply.slice(from)).replace(AROUND_ANSWER, "\n").replace(SPECIAL_TOKEN, "\n").trim();
}

/** What follows the last "Final answer:", where the reply has one. */
export function finalAnswerIn(reply: string): string | undefined {
  const mark = [...reply.matchAll(FINAL_ANSWER)].at(-1);
  return mark && reply.slice(mark.index + mark[0].length).trim();
}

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

const parsed = (json: string): unknown => parseJson(json.replace(TRAILING_COMMA, "$1"));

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
