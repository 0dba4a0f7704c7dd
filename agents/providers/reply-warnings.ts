import type { ModelReply, Role } from "../model.js";

const REDACTED = "A credential in the text was replaced with [redacted] before scoring, which may lower the figures.";
const PROMPT_CUT =
  "The server counted far fewer prompt tokens than were sent, so it may have cut the prompt. Give the model more context.";

/** Counts what a user must know of a run's replies. The result does not depend on their order. */
export class ReplyWarnings {
  private readonly seen = new Map<string, { count: number; example: string | undefined }>();

  add(role: Role, { cause, serverSaid, redacted, promptCut }: ModelReply): void {
    if (cause) this.count(`${role}: ${cause}`, serverSaid);
    if (redacted) this.count(`${role}: ${REDACTED}`);
    if (promptCut) this.count(`${role}: ${PROMPT_CUT}`);
  }

  list(): string[] {
    return [...this.seen]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(
        ([text, { count, example }]) =>
          `${count} ${count === 1 ? "reply" : "replies"} of the ${text}${example ? ` (${example})` : ""}`,
      );
  }

  private count(text: string, said?: string): void {
    const { count = 0, example } = this.seen.get(text) ?? {};
    this.seen.set(text, { count: count + 1, example: [example, said].sort()[0] });
  }
}
