/** Any of these, as whole words. A line break is one more `|`. */
export function anyOf(patterns: string, flags = "iu"): RegExp {
  return new RegExp(String.raw`(?<![\p{L}\d])(?:${patterns.replace(/\s*\n\s*/g, "|")})(?![\p{L}\d])`, flags);
}

/** Words too common to tell one case, or one rule, from another. */
const COMMON = new Set(
  `the and for with that this they them their her his him she our you your are was were has have had will not but all any
  one two from into out off now just also still then than there here what who when how can may only its too yet been get
  got said says say wants want new more back about after before over same time today tomorrow tonight morning waiting
  promised promise call email text update customer client case take mine mrs miss anyone everyone must does did please
  sorry thanks yes need needs first last next nothing speak speaks anh chị chú bác ông khách đang chờ hẹn hứa gọi lại cho
  của với rồi nha nhé này không chưa được thì là có và hồ sơ vụ lúc giờ nhận chỉ còn mình bằng cô bà đã`.split(/\s+/),
);

export const wordsOf = (text: string): string[] => text.match(/[\p{L}\d]+(?:-[\p{L}\d]+)*/gu) ?? [];

/** The telling words of a text, without their English endings. */
export const stemsOf = (text: string): string[] =>
  wordsOf(text.toLowerCase())
    .filter((word) => !COMMON.has(word) && !/\d|^[a-z]{1,2}$/.test(word))
    .map((word) => word.replace(/(?<=...)(?:ing|ed|es|e|s)$/, ""));
