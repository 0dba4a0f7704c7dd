import { parseDocument } from "yaml";
import { z } from "zod";
import { InputError } from "./model.js";

const FrontMatter = z.strictObject({
  output: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["text", "json"]))
    .default("text"),
  /** Follows the chat. A small model heeds what it read last. */
  closing: z.string().trim().optional(),
});

export interface Prompt extends z.infer<typeof FrontMatter> {
  body: string;
}

/** Reads a prompt file's text. `file` is for the error message. */
export function readPrompt(text: string, file: string): Prompt {
  const [, head = "", body = ""] = /^\s*(?:--- *\n(.*?)^--- *$)?(.*)/ms.exec(text) ?? [];
  const document = parseDocument(head);
  const matter = FrontMatter.safeParse(document.errors.length > 0 ? null : (document.toJS() ?? {}));
  if (!matter.success || (head === "" && /^\s*---/.test(body))) {
    throw new InputError(
      `${file}:1: The front matter is not understood. Between two "---" lines, write "output: text" or "output: json", and "closing: TEXT" if you like.`,
    );
  }
  if (body.trim() === "") throw new InputError(`${file}:1: The prompt is empty. Run "baton init" for one to edit.`);
  return { ...matter.data, body: body.trim() };
}
