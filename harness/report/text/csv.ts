/** A spreadsheet runs a cell that starts with one of these as a formula. */
const FORMULA = /^[\s\p{Cc}]*[=+\-@＝＋－＠]/u;

function cellOf(value: string | number | boolean | undefined): string {
  if (typeof value !== "string") return String(value ?? "");
  return `"${(FORMULA.test(value) ? `'${value}` : value).replaceAll('"', '""')}"`;
}

/** Rows as CSV in which every text stays text in a spreadsheet. */
export function toCsv(rows: readonly (readonly (string | number | boolean | undefined)[])[]): string {
  return rows.map((row) => `${row.map(cellOf).join(",")}\r\n`).join("");
}
