import type { Said } from "./chat.js";
import { clean } from "./clean.js";
import { idsIn } from "./open-cases.js";

const QUOTE_LENGTH = 60;
const MAX_ANCESTORS = 20;
const MISSING = "> (a message that is not in the export)";

/** A room has no threads, so a reply that does not follow its thread starts with the words that it answers. */
export class Threads {
  private readonly byId = new Map<string | undefined, Said>();
  private readonly quotes = new Map<string, string>();

  /** `messages` are all that a reply may answer, also those that are not imported. */
  constructor(
    messages: Iterable<Said>,
    private readonly masked: (message: Said) => string,
  ) {
    for (const message of messages) if (message.id !== undefined) this.byId.set(message.id, message);
  }

  isOrphan({ parent }: Said): boolean {
    return parent !== undefined && !this.byId.has(parent);
  }

  /** The text of `message`, as it should read below `above`. */
  textOf(message: Said, above: Said | undefined): string {
    const { parent, change, text } = message;
    const follows = !change && (above?.id === parent || above?.parent === parent);
    if (parent === undefined || parent === message.id || follows) return text;
    if (!this.quotes.has(parent)) this.quotes.set(parent, this.quoteOf(this.byId.get(parent)));
    return `${this.quotes.get(parent)}\n${text}`;
  }

  private quoteOf(parent: Said | undefined): string {
    if (!parent) return MISSING;
    const start = this.masked(parent)
      .slice(0, QUOTE_LENGTH + 1)
      .replaceAll("\n", " ");
    const quote = start.length > QUOTE_LENGTH ? `${clean(start.replace(/ \S*$/, ""))} …` : start;
    // The case may be named beyond the quote, or further up the thread.
    let ids: string[] = [];
    let above: Said | undefined = parent;
    for (let steps = 0; above && ids.length === 0 && steps < MAX_ANCESTORS; steps++) {
      ids = idsIn(this.masked(above));
      above = this.byId.get(above.parent);
    }
    const unseen = ids.filter((id) => !quote.toUpperCase().includes(id)).slice(0, 3);
    return `> ${parent.from}: ${quote}${unseen.length > 0 ? ` (${unseen.join(", ")})` : ""}`;
  }
}
