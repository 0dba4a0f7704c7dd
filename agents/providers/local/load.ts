import { mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { basename, join } from "node:path";
import PQueue from "p-queue";
import { z } from "zod";
import { InputError } from "../../errors.js";
import type { Env } from "../endpoint.js";
import { type Loading, type ModelFile, stopIfAborted } from "./file.js";
import { importLibrary, type Library, type Llama, type Sequence, type Token, type Weights } from "./library.js";
import { Prompter } from "./prompt.js";
import { BATCH_SIZE } from "./write.js";

/** Fewer tokens than this are read again about as fast as they are copied. */
const WORTH_COPYING = 32;
/** A cached prompt's worth halves when this many calls have passed it by. */
const HALF_LIFE = 32;

function sharedLength(a: readonly Token[], b: readonly Token[]): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** node-llama-cpp's public way to copy a sequence is through a file. */
async function copy(from: Sequence, to: Sequence): Promise<void> {
  const dir = await mkdtemp(join(tmpdir(), "baton-"));
  try {
    await from.saveStateToFile(join(dir, "state"));
    await to.loadStateFromFile(join(dir, "state"), { acceptRisk: true });
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}

/** Keeps the model's state for several prompts, one in each sequence. */
export class PrefixCache {
  private readonly slots: { sequence: Sequence; usedAt: number }[];
  private calls = 0;

  constructor(sequences: Sequence[]) {
    this.slots = sequences.map((sequence) => ({ sequence, usedAt: 0 }));
  }

  /**
   * Gives a sequence that holds the longest cached start of the prompt. Going on in the best match would overwrite it,
   * though two prompts may share only their first lines. So the sequence that loses least is taken, and gets a copy.
   */
  async take(prompt: Token[]): Promise<Sequence> {
    this.calls++;
    const held = this.slots.map((slot) => ({ slot, tokens: slot.sequence.contextTokens }));
    const rated = held.map(({ slot, tokens }) => {
      const shared = sharedLength(tokens, prompt);
      const elsewhere = held.map((other) => (other.slot === slot ? shared : sharedLength(tokens, other.tokens)));
      const loss = (tokens.length - Math.max(...elsewhere)) * 0.5 ** ((this.calls - slot.usedAt) / HALF_LIFE);
      return { slot, shared, loss };
    });
    const best = rated.reduce((a, b) => (b.shared > a.shared ? b : a));
    const cost = ({ shared, loss }: typeof best): number => loss + Math.min(best.shared - shared, WORTH_COPYING);
    const { slot, shared } = rated.reduce((a, b) => (cost(b) < cost(a) ? b : a));
    slot.usedAt = this.calls;
    // A copy lacks the checkpoints with which a recurrent or sliding-window model goes back.
    if (best.shared - shared >= WORTH_COPYING && !slot.sequence.needsCheckpoints) {
      // A full disk costs only time: the prompt is then read again.
      await copy(best.slot.sequence, slot.sequence).catch(() => slot.sequence.adaptStateToTokens([], false));
    }
    // The last token is always read, because that gives the choice of the next.
    await slot.sequence.adaptStateToTokens(prompt.slice(0, -1), false);
    return slot.sequence;
  }
}

export interface LocalSettings {
  threads: number | undefined;
  /** Tokens for one prompt and its reply. */
  context: number;
  /** How many prompts stay cached. */
  prefixes: number;
}

export function localSettings(env: Env): LocalSettings {
  const read = (name: string, min: number, max: number): number | undefined => {
    if (!env[name]) return undefined;
    const { data } = z.coerce.number().int().min(min).max(max).safeParse(env[name]);
    if (data === undefined) throw new InputError(`${name} must be a whole number from ${min} to ${max}.`);
    return data;
  };
  return {
    threads: read("BATON_LOCAL_THREADS", 1, 512),
    context: read("BATON_LOCAL_CONTEXT", 256, 1_048_576) ?? 4096,
    prefixes: read("BATON_LOCAL_PREFIXES", 1, 64) ?? 8,
  };
}

export interface Loaded {
  library: Library;
  weights: Weights;
  prompter: Prompter;
  cache: PrefixCache;
  contextSize: number;
  /** An aborted call still has a batch to finish, and the next must wait for it. */
  calls: PQueue;
}

const NO_MEMORY = /failed to allocate|unable to allocate|out of memory|cannot allocate|insufficient memory/i;

/** llama.cpp gives the cause of a failure only in its log. */
let logged: string[] = [];
let llama: Promise<Llama> | undefined;

function startLlama(library: Library): Promise<Llama> {
  llama ??= library
    .getLlama({
      build: "never",
      progressLogs: false,
      maxThreads: 0,
      logLevel: "error",
      logger: (_, message) => logged.length < 3 && logged.push(message.trim()),
    })
    .catch((error: Error) => {
      throw new InputError(
        `node-llama-cpp has no prebuilt binary that works here. Install it with its optional dependencies, or serve the model and use openai:MODEL. (${error.message || error.name})`,
      );
    });
  return llama;
}

async function load(path: string, settings: LocalSettings, { signal, onModelProgress }: Loading): Promise<Loaded> {
  const library = await importLibrary();
  const llama = await startLlama(library);
  const report = (fraction: number): void => onModelProgress?.({ step: "load", name: basename(path), fraction });
  let weights: Weights | undefined;
  logged = [];
  try {
    report(0);
    weights = await llama.loadModel({
      modelPath: path,
      gpuLayers: { fitContext: { contextSize: settings.context } },
      loadSignal: signal,
      onLoadProgress: report,
    });
    const prompter = new Prompter(library, weights, path);
    const contextSize = Math.min(settings.context, weights.trainContextSize);
    const context = await weights.createContext({
      contextSize,
      sequences: settings.prefixes,
      batchSize: BATCH_SIZE,
      threads: settings.threads ?? Math.min(llama.cpuMathCores, availableParallelism()),
      flashAttention: "auto",
      failedCreationRemedy: false,
    });
    const cache = new PrefixCache(Array.from({ length: context.totalSequences }, () => context.getSequence()));
    return { library, weights, prompter, cache, contextSize, calls: new PQueue({ concurrency: 1 }) };
  } catch (error) {
    await weights?.dispose();
    stopIfAborted(signal);
    if (error instanceof InputError) throw error;
    const cause = logged[0] ?? (error as Error).message;
    throw new InputError(
      error instanceof library.InsufficientMemoryError || NO_MEMORY.test(logged.join())
        ? `There is too little memory for ${path}. Close other programs, lower BATON_LOCAL_PREFIXES (${settings.prefixes}) or BATON_LOCAL_CONTEXT (${settings.context}), or use a smaller model. (${cause})`
        : `Cannot load ${path}. It is damaged, or of a kind that this node-llama-cpp does not know. Download or convert it again. (${cause})`,
    );
  }
}

const loaded = new Map<string, Promise<Loaded>>();

/** A model is loaded once, and serves every role and run of the process. */
export function loadOnce({ path, sha256 }: ModelFile, settings: LocalSettings, loading: Loading): Promise<Loaded> {
  const key = JSON.stringify([sha256, settings]);
  const model = loaded.get(key) ?? load(path, settings, loading);
  loaded.set(key, model);
  model.catch(() => loaded.delete(key));
  return model;
}
