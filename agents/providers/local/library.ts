import { InputError } from "../../errors.js";
import { installCommand } from "../../package.js";

// These types declare the part of node-llama-cpp that Baton uses, so that Baton compiles without the package.

export type Token = number;

export interface Sequence {
  readonly contextSize: number;
  readonly contextTokens: Token[];
  readonly nextTokenIndex: number;
  readonly needsCheckpoints: boolean;
  adaptStateToTokens(tokens: Token[], allowShift: false): Promise<void>;
  evaluateWithoutGeneratingNewTokens(tokens: Token[]): Promise<void>;
  evaluate(
    tokens: Token[],
    options: { temperature: number; seed: number; grammarEvaluationState?: object; yieldEogToken: true },
  ): AsyncIterable<Token>;
  controlledEvaluate(
    input: (Token | [Token, { generateNext: { logits: { filter: { tokens: Token[] } } } }])[],
  ): Promise<({ next: { logits: Map<Token, number> } } | undefined)[]>;
  saveStateToFile(path: string): Promise<unknown>;
  loadStateFromFile(path: string, risk: { acceptRisk: true }): Promise<void>;
}

export interface Context {
  readonly totalSequences: number;
  getSequence(): Sequence;
}

export interface Weights {
  readonly llama: Llama;
  readonly trainContextSize: number;
  readonly tokenizer: unknown;
  readonly tokens: { bos: Token | null; shouldPrependBosToken: boolean } & Record<
    `${"bos" | "eos" | "eot"}String`,
    string | null
  >;
  readonly fileInfo: {
    metadata: { tokenizer: { chat_template?: string; ggml: { tokens: string[]; token_type?: number[] } } };
  };
  tokenize(text: string, specialTokens: boolean, options?: "trimLeadingSpace"): Token[];
  detokenize(tokens: Token[], specialTokens: boolean, lastTokens?: Token[]): string;
  isEogToken(token: Token): boolean;
  createContext(options: {
    contextSize: number;
    sequences: number;
    batchSize: number;
    threads: number;
    flashAttention: "auto" | boolean;
    failedCreationRemedy: false;
  }): Promise<Context>;
  dispose(): Promise<void>;
}

export interface Llama {
  readonly cpuMathCores: number;
  loadModel(options: {
    modelPath: string;
    gpuLayers: { fitContext: { contextSize: number } };
    loadSignal?: AbortSignal;
    onLoadProgress(fraction: number): void;
  }): Promise<Weights>;
  createGrammarForJsonSchema(schema: object): Promise<object>;
}

export type ChatItem = { type: "system" | "user"; text: string } | { type: "model"; response: string[] };

/** A plain string is the caller's text. The rest is the template's. */
export type TextPart = string | { type: "specialTokensText" | "specialToken"; value: string };

export interface ChatTemplate {
  generateContextState(options: { chatHistory: ChatItem[] }): { contextText: { toJSON(): TextPart[] | string } };
}

export interface Library {
  getLlama(options: {
    build: "never";
    progressLogs: false;
    maxThreads: number;
    logLevel: "error";
    logger(level: string, message: string): void;
  }): Promise<Llama>;
  InsufficientMemoryError: new () => Error;
  JinjaTemplateChatWrapper: new (options: { template: string; reasoning: boolean; tokenizer: unknown }) => ChatTemplate;
  LlamaGrammarEvaluationState: new (options: { model: Weights; grammar: object }) => object;
}

/** A name in a variable is followed by neither the compiler nor the bundler. */
const PACKAGE: string = "node-llama-cpp";
const RANGE = "3.22";

export async function importLibrary(name = PACKAGE): Promise<Library> {
  try {
    return await import(/* @vite-ignore */ name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new InputError(
      `A local: model needs the package ${PACKAGE}, which is large and so not installed with Baton. Add it with: ${installCommand(`${PACKAGE}@${RANGE}`)}`,
    );
  }
}
