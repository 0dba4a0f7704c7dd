/** A word that could be a case id. A leading # is no part of one, and `msg#5`, `14:40` and `$460` are none. */
export const ID_WORD = /(?<![\p{L}\d#$£€-]|\d[:.,])#?([a-z\d]+(?:-[a-z\d]+)*)(?![\p{L}\d]|[:.,]\d\d(?!\d*:))/giu;

/** A version, a date, a time or an ordinal. */
const NO_ID = /^(?:V\d+|\d{4}-\d\d-\d\d|\d{1,2}(?:[AP]M|H\d{0,2}|ST|ND|RD|TH))$/;

/** Whether a word in upper case may be a case id that is not on the ticket. "L2" is too short for one. */
export const looksLikeId = (word: string): boolean => word.length > 2 && /\d/.test(word) && !NO_ID.test(word);

/** What the ids of one desk have in common: their first letters, or else their length and kind of characters. */
export function shapeOf(id: string): string {
  return /^[A-Z]+-/.exec(id)?.[0] ?? `${id.length}${/[A-Z]/.test(id) ? " mixed" : " digits"}`;
}
