import { availableParallelism } from "node:os";
import { basename } from "node:path";
import PQueue from "p-queue";
import { InputError } from "../../errors.js";
import { PrefixCache } from "./cache.js";
import { type Loading, type ModelFile, stopIfAborted } from "./file.js";
import { type Context, importLibrary, type Library, type Llama, type Weights } from "./library.js";
import { Prompter } from "./prompt.js";
import type { LocalSettings } from "./settings.js";
import { BATCH_SIZE } from "./write.js";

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
    const context: Context = await weights.createContext({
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
