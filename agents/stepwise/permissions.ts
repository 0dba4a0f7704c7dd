import { linesOf, plain } from "../../ledger/index.js";

import { amountsIn, has, pattern, stemsOf, wordsOf } from "../chat/lexicon.js";
import { Names } from "../chat/names.js";
import { quote, type Scene, type SceneMessage } from "../scene.js";
import type { HeardCase } from "./cases.js";
import type { Reading } from "./passages.js";
import { SURE } from "./questions.js";

/** How many rules the model is asked about for one holder. */
const SHORTLIST = 2;
/** A word that runs through this many sentences, like "order" or "load", ties a case to no one rule. */
const WIDESPREAD = 3;

/** The documents' sentences and table rows. A scale of limits stays whole. */
function sentencesIn({ documents, instructions }: Scene): string[] {
  const text = plain([instructions, ...documents.map(({ content }) => content)].join("\n"));
  // A line that was only wrapped goes on with its sentence.
  return linesOf(text.replace(pattern(String.raw`(?<=,|\b(?:{and}|or|by))\n|\n(?=\p{Ll})`, "gu"), " "))
    .flatMap((line) => line.split(/(?<=\.) /))
    .flatMap((sentence) => (amountsIn(sentence).length > 0 ? [sentence] : sentence.split("; ")));
}

/** Whether a sentence would shut the holder out, if it applied to work worth `sum`. */
function excludes(rule: string, holder: string, sum: number, staff: Names): boolean {
  const [people, limits] = [staff.in(rule), amountsIn(rule)];
  const named = people.find(({ value }) => value === holder);
  if (named) {
    // What is said of the holder follows the list of names that they are in.
    const rest = staff
      .without(rule.slice(rule.indexOf(named.words)))
      .replace(pattern(String.raw`^(?:[\s,]|(?:{and}|or) )+`), "");
    const [own = ""] = rest.split(/[,;] |\|/);
    const [limit] = amountsIn(own);
    return limit === undefined ? has(own, "{cue_denial}") : sum > limit;
  }
  if (has(rule, "{anyone}|{above}") && limits.length > 0) return sum > Math.max(...limits);
  if (people.length === 0 || has(rule, "{anyone}|{above}")) return false;
  return has(rule, "{only}|{must}") || (!has(rule, "{cue_denial}") && /[:|]/.test(rule));
}

/** The rule that forbids the holder the case's work, and the message that tells of that work. */
export async function ruleAgainst(
  { told: all }: HeardCase,
  holder: string,
  { desk, questions }: Reading,
): Promise<{ rule: string; source: SceneMessage } | undefined> {
  const { scene } = desk;
  const staff = new Names(Object.fromEntries([...desk.staff, holder].map((name) => [name, []])));
  const topicsOf = (text: string): string[] => [
    ...new Set(stemsOf(desk.names.channels.without(staff.without(text)))),
    ...(amountsIn(text).length > 0 ? ["$"] : []),
  ];
  const sum = all.flatMap(({ text }) => amountsIn(text)).at(-1) ?? 0;
  const sentences = sentencesIn(scene);
  const allTopics = sentences.flatMap(topicsOf);
  const isTelling = (topic: string): boolean =>
    topic === "$" || allTopics.filter((each) => each === topic).length < WIDESPREAD;
  const pairs = sentences
    .filter((rule) => excludes(rule, holder, sum, staff))
    .flatMap((rule) => {
      const telling = topicsOf(rule).filter(isTelling);
      const topics = new Set(telling.length > 0 ? telling : topicsOf(rule));
      return all.map((told) => ({ rule, told, shared: topicsOf(told.text).filter((topic) => topics.has(topic)) }));
    })
    .filter(({ shared }) => shared.length > 0)
    .sort((a, b) => b.shared.length - a.shared.length);

  for (const { rule, told, shared } of pairs.slice(0, SHORTLIST)) {
    // The model is shown the kind of work, since code has dealt with the names.
    const parts = rule.split(/[:|]/).filter((part) => part.trim());
    const part = parts.find((each) => stemsOf(each).some((stem) => shared.includes(stem))) ?? parts[0] ?? rule;
    const work = staff
      .without(part)
      .replace(/\b(?:only|and)\b/gi, "")
      .replace(/[\s,.]+/g, " ")
      .trim();
    if (!(await questions.affirms("rule", { message: quote(told.text), work: quote(work) }, SURE))) continue;
    const leads = scene.people.filter(({ role }) => role === "lead" || role === undefined).map(({ name }) => name);
    const toHolder = scene.messages.filter(
      ({ from, text, number }) => number && from !== holder && leads.includes(from) && wordsOf(text).includes(holder),
    );
    for (const { text } of toHolder) {
      const values = { message: quote(text), holder: quote(holder) };
      if ((await questions.choose("exception", values, ["granted", "no"])) === "granted") return undefined;
    }
    return { rule, source: told.source };
  }
  return undefined;
}
