import { Subjects } from "../../agents/rules/subjects.js";

const subjects = new Subjects(new Set(), new Set());
/** The baseline passes over an id that seems an aside. Here one id too many costs less than one too few. */
const PLAIN_ID = /(?<![\p{L}\d-])[a-z]{2,8}-\d{3,}(?:-\d+)*(?![\p{L}\d])/giu;
const MAX_SEARCHED = 5_000;

/** The case ids that a message writes in full. */
export function idsIn(message: string): string[] {
  const text = message.slice(0, MAX_SEARCHED);
  if (!/\d/.test(text)) return [];
  return [...new Set([...subjects.idsIn(text), ...(text.match(PLAIN_ID) ?? []).map((id) => id.toUpperCase())])];
}
