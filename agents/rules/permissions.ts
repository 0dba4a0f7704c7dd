import { linesOf, plain } from "../../ledger/index.js";
import type { Scene } from "../scene.js";
import { anyOf, stemsOf, wordsOf } from "../text/words.js";
import type { HeardCase } from "./cases.js";
import { sentencesOf } from "./sentences.js";
import { NOT, UNSURE } from "./words.js";

const ONLY = anyOf("only|chỉ");
const LIMIT = anyOf("up to|at most|tối đa");
const PAYS = anyOf("refund\\p{L}*|credit\\p{L}*|compensat\\p{L}+|goodwill|reimburse|hoàn|hoan|bồi thường");
const GRANT = anyOf("exception|grant(?:ed|ing)?|authori[sz](?:e|ed|ing)|approved?|cho phép|ủy quyền|cấp quyền");
const BARRED = anyOf(`(?:no|(?:n't|not) have|lost) (?:\\p{L}+ ){0,2}(?:access|permission|rights|login)
  (?:not|isn't) (?:allowed|authori[sz]ed|cleared)|(?:không|ko|chưa) (?:có quyền|được phép)`);
const MONEY =
  /(?:[$£€₹]|\b[A-Z]{3} )(\d[\d,]{0,12})|(?<![\d.,])(\d[\d.,]{0,12}) ?(k|nghìn|ngàn|tr|triệu|đ)(\d)?(?!\p{L})/u;
// A language or a place is telling by itself, and so is a heading of one word.
const TELLING = /tiếng \p{L}+|(?<=\p{L} )\p{Lu}\p{Ll}+|^\p{L}+(?=(?: \p{L}+s)?:)/gu;

function amountIn(text: string): number | undefined {
  const [found, prefixed, sum = "", unit = "", tenths = "0"] = MONEY.exec(text) ?? [];
  const scale = unit.startsWith("tr") ? 1e6 : /^[kn]/.test(unit) ? 1e3 : 1;
  const whole = Number((prefixed ?? sum).replace(/[.,](?=\d{3}|$)/g, "").replace(",", "."));
  return found ? (whole + Number(tenths) / 10) * scale : undefined;
}

const spaced = (text: string): string => ` ${wordsOf(text).join(" ")} `;

interface Rule {
  text: string;
  breaks: (holder: string, story: { words: string; stems: Set<string>; sum: number }) => boolean;
}

/** "A and B up to 50", "task: only A" and "A has no access to it". */
function rulesIn(text: string, staff: string[], speaker?: string): Rule[] {
  const people = staff.filter((name) => spaced(text).includes(spaced(plain(name))));
  const names = new Set(stemsOf(people.join(" ")));
  const task = [...new Set(stemsOf(text))].filter((stem) => !names.has(stem));
  const shared = (stems: Set<string>): number => task.filter((stem) => stems.has(stem)).length;
  const limit = LIMIT.test(text) ? amountIn(text) : undefined;
  if (limit !== undefined) {
    return [{ text, breaks: (holder, { sum }) => sum > limit && (people.length === 0 || people.includes(holder)) }];
  }
  if (BARRED.test(text)) {
    const barred = people[0] ?? speaker;
    return [{ text, breaks: (holder, { stems }) => holder === barred && shared(stems) >= 1 }];
  }
  const restricts = ONLY.test(text) && (!speaker || /\b(?:can|may|speaks?)\b|mới được/.test(text));
  if (!restricts || people.length === 0 || /above|over|trên/.test(text)) return [];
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
    for (const sentence of sentencesOf(text).filter((each) => !each.endsWith("?") && !UNSURE.test(each))) {
      if (leads.has(from) && GRANT.test(sentence) && !NOT.test(sentence)) {
        for (const name of staff) if (spaced(sentence).includes(spaced(name))) excused.add(name);
      } else if (ONLY.test(sentence) || BARRED.test(sentence)) {
        const stated = rulesIn(sentence, staff, from);
        if (stated.length > 0) spoken.add(sentence);
        rules.push(...stated);
      }
    }
  }
  return ({ sentences }, holder) => {
    // A rule always matches its own words, so they are no part of the story.
    const story = sentences.filter((sentence) => !spoken.has(sentence));
    const text = story.join(" ");
    const sum = PAYS.test(text) ? (story.map(amountIn).findLast(Boolean) ?? 0) : 0;
    const facts = { words: spaced(text.toLowerCase()), stems: new Set(stemsOf(text)), sum };
    return excused.has(holder) ? undefined : rules.find(({ breaks }) => breaks(holder, facts))?.text;
  };
}
