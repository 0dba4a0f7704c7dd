/** People cite a case by the end of its id too, so that is all that is compared. */
export const tailOf = (id: string): string => id.slice(-3).toUpperCase();

/** The end of each word that could be a case id. */
export const tailsIn = (text: string): string[] => (text.match(/[a-z\d]+(?:-[a-z\d]+)*/gi) ?? []).map(tailOf);
