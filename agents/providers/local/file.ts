import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { InputError } from "../../errors.js";
import type { Env } from "../endpoint.js";
import { networkCause } from "../http.js";
import { download } from "./download.js";
import { type HubName, sourceOf } from "./name.js";

export interface ModelProgress {
  step: "download" | "hash" | "load";
  /** The file's name, or the model's on the hub. */
  name: string;
  /** From 0 to 1. */
  fraction: number;
}

export interface Loading {
  signal?: AbortSignal | undefined;
  onModelProgress?: ((progress: ModelProgress) => void) | undefined;
}

export interface ModelFile {
  path: string;
  sha256: string;
}

/** Nothing has run yet, so a stop is reported like a failure to start. */
export function stopIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new InputError("Interrupted before the model was loaded.");
}

async function downloaded(hub: HubName, name: string, env: Env, loading: Loading): Promise<string> {
  const { signal, onModelProgress } = loading;
  try {
    return await download(hub, env, {
      signal,
      onProgress: (fraction) => onModelProgress?.({ step: "download", name, fraction }),
      hash: async (path) => hash(path, (await stat(path)).size, loading),
    });
  } catch (error) {
    if (signal?.aborted) throw new InputError("Interrupted. The same command goes on with the download.");
    throw new InputError(
      `Cannot download ${name}. Check the name and the network, and set HF_TOKEN if the model is gated. (${networkCause(error)})`,
    );
  }
}

async function hash(path: string, size: number, { signal, onModelProgress }: Loading): Promise<string> {
  const sum = createHash("sha256");
  let done = 0;
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 22 }) as AsyncIterable<Buffer>) {
    stopIfAborted(signal);
    if (done === 0 && chunk.toString("latin1", 0, 4) !== "GGUF") break;
    sum.update(chunk);
    done += chunk.length;
    onModelProgress?.({ step: "hash", name: basename(path), fraction: done / size });
  }
  if (done === 0) throw new InputError(`${path} is not a GGUF file. Download or convert the model again.`);
  return sum.digest("hex");
}

/** By path, size and time of change, so that a file is read once unless it is replaced. */
const hashes = new Map<string, string>();

/** Finds or downloads the file that follows `local:` in a model's name. */
export async function modelFile(model: string, env: Env, loading: Loading = {}): Promise<ModelFile> {
  const source = sourceOf(model);
  const path = "hub" in source ? await downloaded(source.hub, model, env, loading) : resolve(source.path);
  if (/-\d{5}-of-\d{5}\.gguf$/i.test(path)) {
    throw new InputError(`${path} is one part of a model, and a run pins one file. Use llama-gguf-split --merge.`);
  }
  try {
    const { size, ctimeMs } = await stat(path);
    const key = JSON.stringify([path, size, ctimeMs]);
    const sha256 = hashes.get(key) ?? (await hash(path, size, loading));
    hashes.set(key, sha256);
    return { path, sha256 };
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new InputError(
      code === "ENOENT"
        ? `There is no model file at ${path}. Check the path, which is read from the current folder.`
        : `Cannot read the model file ${path} (${code}).`,
    );
  }
}
