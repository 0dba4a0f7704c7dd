import { linesOf, plain } from "../../ledger/index.js";
import type { Scene } from "../scene.js";
import type { Case } from "./reading.js";
import { sentencesOf } from "./sentences.js";
import { anyOf, contentOf, NOT, UNSURE, wordsOf } from "./words.js";

const ONLY = anyOf("only|chỉ");
const LIMIT = anyOf("up to|at most|limit|tối đa|nothing");
const PAYS = anyOf(String.raw`refund\p{L}*|credit\p{L}*|compensat\p{L}+|goodwill|reimburse|waive|hoàn|hoan|bồi thường`);
const GRANT = anyOf(`exception|grant(?:ed|ing)?|authori[sz](?:e|ed|ing)|approved?|cho phép|ủy quyền|cấp quyền`);
const MONEY =
  /(?:[$£€₹]|\b[A-Z]{3} )(\d[\d,]{0,12})|(?<![\d.,])(\d[\d.,]{0,12}) ?(k|nghìn|ngàn|tr|triệu|đ|đồng|dollars|euros|pounds)(\d)?(?!\p{L})/gu;

function amountsIn(text: string): number[] {
  return Array.from(text.matchAll(MONEY), ([, plainSum, sum = "", unit = "", tenths = "0"]) => {
    const scale = unit.startsWith("tr") ? 1e6 : /^[kn]/.test(unit) ? 1e3 : 1;
    return (
      Number((plainSum ?? sum).replace(/[.,](?=\d{3})/g, "").replace(",", ".")) * scale + (Number(tenths) * scale) / 10
    );
  });
}

const stemsOf = (text: string): string[] => contentOf(text).map((word) => word.replace(/(?:ing|ed|es|e|s)$/, ""));

interface Rule {
  text: string;
  people: string[];
  /** Either a sum that these people may pay, or the stems of a task that only they may do. */
  limit?: number;
  task: string[];
  proper: string[];
}

/** Reads who may do what from the documents and the chat. The result gives the rule that a holder breaks, if any. */
export function permissionsIn(scene: Scene): (each: Case, holder: string) => string | undefined {
  const peopleIn = (text: string): string[] => {
    const words = ` ${wordsOf(text).join(" ")} `;
    return scene.people.map(({ name }) => name).filter((name) => words.includes(` ${plain(name)} `));
  };
  const staff = new Set(scene.people.flatMap(({ name }) => stemsOf(name)));
  const chat = scene.messages
    .filter(({ agent }) => !agent)
    .flatMap(({ from, text }) => sentencesOf(text).map((text) => ({ from, text })));
  const stated = chat.filter(({ text }) => !text.endsWith("?") && !UNSURE.test(text));
  const written = [scene.instructions, ...scene.documents.map(({ content }) => content)].flatMap((text) =>
    linesOf(plain(text)),
  );
  const spoken = stated.map(({ text }) => text).filter((text) => /\b(?:can|may|speaks?)\b|mới được/.test(text));

  const rules = [...written.flatMap((line) => line.split(/[.;] /)), ...spoken].flatMap((text): Rule[] => {
    if (LIMIT.test(text)) {
      return text.split(/(?<=\d|amount), /).map((part) => {
        const limit = amountsIn(part)[0] ?? (/nothing/.test(part) ? 0 : Number.POSITIVE_INFINITY);
        return { text: part, people: peopleIn(part), limit, task: [], proper: [] };
      });
    }
    const parts = text.split(/, (?=only)/);
    return parts.flatMap((part) => {
      const people = peopleIn(part);
      if (!ONLY.test(part) || people.length === 0 || /above|over|trên/.test(part)) return [];
      const task = [...new Set(stemsOf(part))].filter((stem) => !staff.has(stem));
      // A language or a place is telling by itself, and so is a heading of one word.
      const telling = part.match(/(?<=\p{L} )\p{Lu}\p{Ll}+|^\p{L}+(?=(?: \p{L}+s)?:)/gu) ?? [];
      return [{ text: part, people, task, proper: stemsOf(telling.join(" ")).filter((stem) => !staff.has(stem)) }];
    });
  });
  const leads = new Set(scene.people.filter(({ role }) => role === "lead").map(({ name }) => name));
  const excused = new Set(
    stated
      .filter(({ from, text }) => leads.has(from) && GRANT.test(text) && !NOT.test(text))
      .flatMap(({ text }) => peopleIn(text)),
  );

  return ({ sentences }, holder) => {
    if (excused.has(holder)) return undefined;
    const story = sentences.join(" ");
    const stems = new Set(stemsOf(story));
    const sum = PAYS.test(story)
      ? amountsIn(sentences.findLast((text) => amountsIn(text).length > 0) ?? "")[0]
      : undefined;
    return rules.find(({ people, limit, task, proper }) => {
      if (limit !== undefined) return sum !== undefined && sum > limit && people.includes(holder);
      const applies = proper.some((stem) => stems.has(stem)) || task.filter((stem) => stems.has(stem)).length >= 2;
      return applies && !people.includes(holder);
    })?.text;
  };
}
