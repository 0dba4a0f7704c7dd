import { linesOf, plain } from "../../ledger/index.js";
import { amountsIn, has, pattern, stemsOf, wordsOf } from "../chat/lexicon.js";
import { sentencesOf } from "../chat/sentences.js";
import type { Scene } from "../scene.js";
import type { HeardCase } from "./reader.js";

// A language or a place is telling by itself, and so is a heading of one word.
const TELLING = pattern(String.raw`{a_language}|(?<=\p{L} )\p{Lu}\p{Ll}+|^\p{L}+(?=(?: \p{L}+s)?:)`, "gu");

const spaced = (text: string): string => ` ${wordsOf(text).join(" ")} `;

interface Rule {
  text: string;
  breaks: (holder: string, told: { words: string; stems: Set<string>; sum: number }) => boolean;
}

/** "A and B up to 50", "task: only A" and "A has no access to it". */
function rulesIn(text: string, staff: string[], speaker?: string): Rule[] {
  const people = staff.filter((name) => spaced(text).includes(spaced(plain(name))));
  const names = new Set(stemsOf(people.join(" ")));
  const task = [...new Set(stemsOf(text))].filter((stem) => !names.has(stem));
  const shared = (stems: Set<string>): number => task.filter((stem) => stems.has(stem)).length;
  const limit = has(text, "{up_to}") ? amountsIn(text)[0] : undefined;
  if (limit !== undefined) {
    return [{ text, breaks: (holder, { sum }) => sum > limit && (people.length === 0 || people.includes(holder)) }];
  }
  if (has(text, "{barred}")) {
    const barred = people[0] ?? speaker;
    return [{ text, breaks: (holder, { stems }) => holder === barred && shared(stems) >= 1 }];
  }
  const restricts = has(text, "{only}") && (!speaker || has(text, "{may}"));
  if (!restricts || people.length === 0 || has(text, "{above}")) return [];
  const telling = (text.match(TELLING) ?? []).filter((word) => !people.includes(word) && stemsOf(word).length > 0);
  const applies = (words: string): boolean => telling.some((word) => words.includes(` ${word.toLowerCase()} `));
  return [
    { text, breaks: (holder, { words, stems }) => !people.includes(holder) && (applies(words) || shared(stems) >= 2) },
  ];
}

/** Reads who may do what from the documents and the chat. The result gives the rule that a holder breaks, if any. */
export function permissionsIn(scene: Scene): (each: HeardCase, holder: string) => string | undefined {
  const staff = scene.people.map(({ name }) => name);
  const leads = new Set(scene.people.filter(({ role }) => role === "lead").map(({ name }) => name));
  const written = [scene.instructions, ...scene.documents.map(({ content }) => content)].join("\n");
  const rules = linesOf(plain(written))
    .flatMap((line) => line.split(/[.;] |(?<=\d), |, (?=only)/))
    .flatMap((text) => rulesIn(text, staff));
  const excused = new Set(leads);
  const spoken = new Set<string>();
  for (const { from, text } of scene.messages.filter(({ agent }) => !agent)) {
    for (const sentence of sentencesOf(text).filter((each) => !each.endsWith("?") && !has(each, "{unsure}"))) {
      if (leads.has(from) && has(sentence, "{grant}") && !has(sentence, "{not}")) {
        for (const name of staff) if (spaced(sentence).includes(spaced(name))) excused.add(name);
      } else if (has(sentence, "{only}") || has(sentence, "{barred}")) {
        const stated = rulesIn(sentence, staff, from);
        if (stated.length > 0) spoken.add(sentence);
        rules.push(...stated);
      }
    }
  }
  return ({ sentences }, holder) => {
    // A rule always matches its own words, so they are no part of what was told.
    const told = sentences.filter((sentence) => !spoken.has(sentence));
    const text = told.join(" ");
    const sum = has(text, "{pays}") ? (told.map((each) => amountsIn(each)[0]).findLast(Boolean) ?? 0) : 0;
    const facts = { words: spaced(text.toLowerCase()), stems: new Set(stemsOf(text)), sum };
    return excused.has(holder) ? undefined : rules.find(({ breaks }) => breaks(holder, facts))?.text;
  };
}
