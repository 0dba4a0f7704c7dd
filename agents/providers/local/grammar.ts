/** Exact text, one character of a class such as `[0-9]`, a choice, or a repetition. */
export type Rule = string | { chars: string } | { oneOf: Rule[][] } | { repeat: Rule[]; min: number; max: number };

/** Opens choices and repetitions until each way starts with text or a character, or has ended. */
function opened(way: Rule[]): Rule[][] {
  const [first, ...rest] = way;
  if (first === "") return opened(rest);
  if (first === undefined || typeof first === "string" || "chars" in first) return [way];
  if ("oneOf" in first) return first.oneOf.flatMap((choice) => opened([...choice, ...rest]));
  const { repeat, min, max } = first;
  return [
    ...(max > 0 ? opened([...repeat, { repeat, min: Math.max(0, min - 1), max: max - 1 }, ...rest]) : []),
    ...(min === 0 ? opened(rest) : []),
  ];
}

function past([first, ...rest]: Rule[], char: string): Rule[][] {
  if (typeof first === "string") return first.startsWith(char) ? opened([first.slice(char.length), ...rest]) : [];
  return first && "chars" in first && new RegExp(first.chars, "u").test(char) ? opened(rest) : [];
}

/** The exact text that a way starts with. */
function leading(way: Rule[]): string {
  const end = way.findIndex((rule) => typeof rule !== "string");
  return (end < 0 ? way : way.slice(0, end)).join("");
}

/**
 * What the rest of a reply may be. llama.cpp enforces it, but does not tell what it forces or when it has ended, so
 * Baton follows the reply here too.
 */
export class Grammar {
  private constructor(private readonly ways: Rule[][]) {}

  static of(rules: Rule[]): Grammar {
    return new Grammar(opened(rules));
  }

  after(text: string): Grammar {
    let { ways } = this;
    for (const char of text) ways = ways.flatMap((way) => past(way, char));
    return new Grammar(ways);
  }

  /** Whether the text so far fits. */
  get possible(): boolean {
    return this.ways.length > 0;
  }

  /** Whether the text so far is a whole reply. */
  get satisfied(): boolean {
    return this.ways.some((way) => way.length === 0);
  }

  /** Whether nothing more can be written. */
  get ended(): boolean {
    return this.possible && this.ways.every((way) => way.length === 0);
  }

  /** The text that comes next whatever the model would choose. */
  get forced(): string {
    const [first = "", ...others] = this.ways.map(leading);
    let shared = "";
    for (const char of first) {
      if (!others.every((text) => text.startsWith(char, shared.length))) return shared;
      shared += char;
    }
    return shared && shared + this.after(shared).forced;
  }

  /** How each way starts, which shows where a token could reach across this point. A class is shown by samples. */
  get starts(): string[] {
    return this.ways.flatMap((way) =>
      typeof way[0] === "object" ? [..."a0 "].filter((char) => past(way, char).length > 0) : [leading(way)],
    );
  }

  /** In llama.cpp's notation. */
  get gbnf(): string {
    // A repeated part gets a name, since llama.cpp would otherwise copy it for each repetition.
    const names = new Map<string, string>();
    const all = (way: Rule[]): string => way.map(one).join(" ") || '""';
    const one = (rule: Rule): string => {
      if (typeof rule === "string") return JSON.stringify(rule);
      if ("chars" in rule) return rule.chars;
      if ("oneOf" in rule) return `(${rule.oneOf.map(all).join(" | ")})`;
      if (rule.max === 0) return '""';
      const body = all(rule.repeat);
      if (!names.has(body)) names.set(body, `part${names.size}`);
      return `${names.get(body)}{${rule.min},${Number.isFinite(rule.max) ? rule.max : ""}}`;
    };
    const root = `root ::= ${this.ways.map(all).join(" | ")}`;
    return [root, ...[...names].map(([body, name]) => `${name} ::= ${body}`), ""].join("\n");
  }
}
