import { createHash } from "node:crypto";
import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { mkdir, rename, rm, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { InputError } from "../../errors.js";
import type { Env } from "../endpoint.js";
import { fetchWith, networkCause } from "../http.js";
import { type HubName, sourceOf } from "./name.js";

const SHA256 = /\b[\da-f]{64}\b/;
const ONE_OF_SEVERAL_PARTS = /-\d{5}-of-\d{5}\.gguf$/i;
const Manifest = z.object({ ggufFile: z.looseObject({ rfilename: z.string() }) });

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

/** The names are those of node-llama-cpp, so that the two share their downloads. */
function fileName({ org, repo, quant, file, revision }: HubName): string {
  if (quant) return `hf_${org}_${repo.replace(/-gguf$/i, "")}.${quant.toUpperCase()}.gguf`;
  return ["hf", org, repo, revision, file?.replaceAll("/", "_")].filter(Boolean).join("_");
}

/** The path of a model from the hub. It is downloaded once, goes on where it stopped, and must have the hub's hash. */
async function download(source: HubName, name: string, env: Env, loading: Loading): Promise<string> {
  const { signal, onModelProgress } = loading;
  const folder = resolve(env.BATON_LOCAL_MODELS || join(homedir(), ".node-llama-cpp", "models"));
  const path = join(folder, fileName(source));
  if (existsSync(path)) return path;

  const hub = (env.MODEL_ENDPOINT || env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  // The hub names a quantization's file only to this user agent.
  const common = { "user-agent": "llama-cpp", ...(env.HF_TOKEN && { authorization: `Bearer ${env.HF_TOKEN}` }) };
  const get = async (route: string, init: RequestInit = {}, range?: string): Promise<Response> => {
    const headers = { ...common, ...(range && { range }) };
    const reply = await fetchWith(env)(`${hub}/${route}`, { ...init, headers, signal });
    // 416 says that nothing is left to download.
    if (reply.status >= 400 && reply.status !== 416) throw new Error(`HTTP ${reply.status} for ${route}`);
    return reply;
  };
  const { org, repo, quant, revision = "main" } = source;
  const listed = quant ? Manifest.parse(await (await get(`v2/${org}/${repo}/manifests/${quant}`)).json()) : undefined;
  const file = String(listed?.ggufFile.rfilename ?? source.file);
  if (ONE_OF_SEVERAL_PARTS.test(file)) throw new Error(`${file} is one part of a model, and a run pins one file`);
  const route = `${org}/${repo}/resolve/${revision}/${encodeURI(file)}`;
  const head = (at: string): Promise<Response> => get(at, { method: "HEAD", redirect: "manual" });
  const first = await head(route);
  // A repository that was renamed first points to its new path.
  const renamed = first.status === 307 && /^\/(\w.*)/.exec(first.headers.get("location") ?? "")?.[1];
  const { headers } = renamed ? await head(renamed) : first;
  const listings = [headers.get("x-linked-etag"), JSON.stringify(listed?.ggufFile), headers.get("etag")];
  const [expected] = SHA256.exec(listings.join(" ")) ?? [];

  const part = `${path}.part`;
  await mkdir(folder, { recursive: true });
  // With no hash to check, the parts of two versions could be joined unseen.
  const had = expected && existsSync(part) ? (await stat(part)).size : 0;
  const reply = await get(route, {}, had > 0 ? `bytes=${had}-` : undefined);
  let done = reply.status === 200 ? 0 : had;
  const total = done + Number(reply.headers.get("content-length"));
  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    for await (const chunk of chunks) {
      yield chunk;
      done += chunk.length;
      onModelProgress?.({ step: "download", name, fraction: Math.min(1, done / total) });
    }
  }
  if (reply.ok && reply.body) await pipeline(counted(reply.body), createWriteStream(part, { flags: done ? "a" : "w" }));
  const found = await hash(part, loading).catch(() => signal?.throwIfAborted());
  if (!found || (expected && found !== expected)) {
    await rm(part);
    throw new Error("what came is not the model that the hub lists, by its SHA-256, and was deleted");
  }
  await rename(part, path);
  return path;
}

/** Gives a file's SHA-256, and throws for one that is no model. */
async function hash(path: string, { signal, onModelProgress }: Loading): Promise<string> {
  const { size } = await stat(path);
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
  const explain = (error: unknown): never => {
    if (loading.signal?.aborted) throw new InputError("Interrupted. The same command goes on with the download.");
    throw new InputError(
      `Cannot download ${model}. Check the name and the network, and set HF_TOKEN if the model is gated. (${networkCause(error)})`,
    );
  };
  const path = "hub" in source ? await download(source.hub, model, env, loading).catch(explain) : resolve(source.path);
  if (ONE_OF_SEVERAL_PARTS.test(path)) {
    throw new InputError(`${path} is one part of a model, and a run pins one file. Use llama-gguf-split --merge.`);
  }
  try {
    const { size, ctimeMs } = await stat(path);
    const key = JSON.stringify([path, size, ctimeMs]);
    const sha256 = hashes.get(key) ?? (await hash(path, loading));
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
