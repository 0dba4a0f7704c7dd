/** The id of a promise whose case has none yet. */
export const isProvisional = (id: string): boolean => /^NEW-\d+$/.test(id);

/** The first of `NEW-1`, `NEW-2` and so on that is not taken. */
export function freeProvisionalId(isTaken: (id: string) => boolean): string {
  let number = 1;
  while (isTaken(`NEW-${number}`)) number++;
  return `NEW-${number}`;
}
