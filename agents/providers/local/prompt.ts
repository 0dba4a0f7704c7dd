import { InputError } from "../../errors.js";
import type { ModelRequest } from "../../model.js";
import type { ChatItem, ChatTemplate, Library, Token, Weights } from "./library.js";

const THINK = "<think>";
export const END_THINK = "</think>";

/** Templates print today's date with this function, which would give the same run another prompt each day. */
const NO_DATE = "{%- macro strftime_now(format) -%}unknown{%- endmacro -%}";

/** GGUF's kinds of token that are matched whole in a text: unknown, control and user-defined. */
const SPECIAL_KINDS = [2, 3, 4];
const ZERO_WIDTH_SPACE = "\u200b";
const BUILT_IN: Record<string, "bosString" | "eotString"> = { BOS: "bosString", EOT: "eotString" };

/** Finds the first character of each special token. Some vocabularies list runs of spaces as such, and those stay. */
function specialStarts({ fileInfo }: Weights): RegExp {
  const { tokens, token_type: kinds = [] } = fileInfo.metadata.tokenizer.ggml;
  const special = tokens
    .filter((text, token) => SPECIAL_KINDS.includes(kinds[token] ?? 0) && /[^\s▁]/.test(text))
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`(?=${special.join("|") || "(?!)"}).`, "gsu");
}

/** Turns requests into tokens, with the chat template in the model's file. */
export class Prompter {
  private readonly templates: Record<"plain" | "thinking", ChatTemplate>;
  private readonly special: RegExp;
  readonly canThink: boolean;

  constructor(
    library: Library,
    private readonly weights: Weights,
    path: string,
  ) {
    const source = weights.fileInfo.metadata.tokenizer.chat_template;
    if (!source) throw new InputError(`${path} has no chat template. Use an instruct or chat model.`);
    this.special = specialStarts(weights);
    const template = (reasoning: boolean): ChatTemplate =>
      new library.JinjaTemplateChatWrapper({ template: NO_DATE + source, reasoning, tokenizer: weights.tokenizer });
    try {
      this.templates = { plain: template(false), thinking: template(true) };
      const sample = (thinking: boolean): string =>
        this.text({ system: "Answer.", turns: [{ role: "user", content: "Hello." }] }, thinking);
      this.canThink = source.includes(END_THINK) && sample(true) !== sample(false);
    } catch (error) {
      throw new InputError(`Cannot use the chat template in ${path}. (${(error as Error).message})`);
    }
  }

  private text({ system, turns }: Pick<ModelRequest, "system" | "turns">, thinking: boolean): string {
    const chatHistory: ChatItem[] = [
      ...(system ? [{ type: "system", text: system } as const] : []),
      ...turns.map(
        ({ role, content }): ChatItem =>
          role === "user" ? { type: "user", text: content } : { type: "model", response: [content] },
      ),
      { type: "model", response: [] },
    ];
    const { contextText } = this.templates[thinking ? "thinking" : "plain"].generateContextState({ chatHistory });
    const text = [contextText.toJSON()]
      .flat()
      .map((part) => {
        if (typeof part === "string") return part.replace(this.special, `$&${ZERO_WIDTH_SPACE}`);
        return part.type === "specialToken" ? this.weights.tokens[BUILT_IN[part.value] ?? "eosString"] : part.value;
      })
      .join("");
    // Some templates open a thought whatever they are told.
    return !thinking && text.trimEnd().endsWith(THINK) ? `${text}\n${END_THINK}\n\n` : text;
  }

  /** The text is split into tokens as a whole, as it was in training. With `thinking`, it ends in an open thought. */
  tokens(request: Pick<ModelRequest, "system" | "turns">, thinking: boolean): Token[] {
    const text = this.text(request, thinking);
    const tokens = this.weights.tokenize(thinking && !text.trimEnd().endsWith(THINK) ? text + THINK : text, true);
    const { bos, shouldPrependBosToken } = this.weights.tokens;
    return shouldPrependBosToken && bos !== null && tokens[0] !== bos ? [bos, ...tokens] : tokens;
  }
}
