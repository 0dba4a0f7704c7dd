import { type ChildProcess, spawn } from "node:child_process";
import type { Readable } from "node:stream";
import { parseArgsStringToArgv } from "string-argv";
import { InputError, Outage } from "../errors.js";
import type { Model, ModelReply, ModelRequest } from "../model.js";
import type { Env } from "./endpoint.js";

const MAX_REPLY_BYTES = 4 * 1024 * 1024;
export const OVERFLOW: ModelReply = { text: "", stop: "cut_off", stopReason: `over ${MAX_REPLY_BYTES} bytes` };
/** A program leads a process group, so that what it starts ends with it, and Ctrl-C reaches only Baton. */
const GROUPS = process.platform !== "win32";
const BUSY = ["EAGAIN", "EMFILE", "ENFILE", "ENOMEM"];

const running = new Set<ChildProcess>();
process.on("exit", () => running.forEach(kill));

function kill(child: ChildProcess): void {
  try {
    if (child.pid) process.kill(GROUPS ? -child.pid : child.pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

export const turnsAsText = (turns: ModelRequest["turns"]): string =>
  turns.map(({ role, content }) => (role === "assistant" ? `# Your reply\n${content}` : content)).join("\n\n");

function promptOf({ system, turns, schema }: ModelRequest): string {
  const format =
    schema && `# Reply format\nOne JSON object and nothing else, to this schema:\n${JSON.stringify(schema)}`;
  return [system, ...(format ? [format] : []), turnsAsText(turns)].join("\n\n");
}

/** Gathers a stream up to the limit, and drains the rest. */
function gather(stream: Readable | null, onFull?: () => void): () => string {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream?.on("data", (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes <= MAX_REPLY_BYTES) chunks.push(chunk);
    else onFull?.();
  });
  return () => Buffer.concat(chunks).toString();
}

/** How a program ended. `status` is its exit status, the signal that killed it, or "overflow" if it wrote too much. */
export interface Ended {
  status: number | string;
  stdout: string;
  stderr: string;
}

function untilEnd(child: ChildProcess, input: string, signal: AbortSignal): Promise<Ended> {
  // Pipes are closed too: something that left the group could hold them, and with them the run.
  const stop = (): void => {
    kill(child);
    for (const pipe of child.stdio) pipe?.destroy();
  };
  running.add(child);
  signal.addEventListener("abort", stop);
  return new Promise<Ended>((resolve, reject) => {
    child.on("error", reject);
    const stderr = gather(child.stderr);
    const stdout = gather(child.stdout, () => {
      resolve({ status: "overflow", stdout: "", stderr: "" });
      stop();
    });
    child.on("close", (status, killedBy) => {
      if (signal.aborted) reject(signal.reason);
      else resolve({ status: status ?? String(killedBy), stdout: stdout(), stderr: stderr() });
    });
    // A program may end without reading. Its exit status tells the rest.
    child.stdin?.on("error", () => {});
    child.stdin?.end(`${input}\n`);
  }).finally(() => {
    running.delete(child);
    signal.removeEventListener("abort", stop);
  });
}

/** Runs a program to its end, with no shell. `missing` is the message for when there is no such program. */
export async function runProgram(
  [program = "", ...args]: readonly string[],
  input: string,
  { missing, ...options }: { env: Env; cwd?: string; missing?: string },
  signal: AbortSignal,
): Promise<Ended> {
  signal.throwIfAborted();
  try {
    return await untilEnd(spawn(program, args, { ...options, detached: GROUPS }), input, signal);
  } catch (error) {
    signal.throwIfAborted();
    const { code = "" } = error as NodeJS.ErrnoException;
    if (BUSY.includes(code)) throw new Outage(`Cannot start "${program}" (${code}). Lower the concurrency.`);
    if (code === "ENOENT" && missing) throw new InputError(missing);
    throw new InputError(
      `Cannot run "${program}" (${code}). Check its path, and that it is executable. A path with spaces needs quotes of its own.`,
    );
  }
}

export function failureOf(program: string, { status, ...streams }: Ended): string {
  const said = Object.entries(streams).flatMap(([stream, text]) => (text.trim() ? [`${stream}: ${text.trim()}`] : []));
  return [`"${program}" ended with ${typeof status === "number" ? `status ${status}` : status}.`, ...said].join(" ");
}

/** A program that reads the prompt on stdin and writes its reply on stdout. */
export function command(line: string, env: Env): Model {
  const [program, ...args] = parseArgsStringToArgv(line);
  if (!program || /["']/.test(line.replace(/"[^"]*"|'[^']*'/g, ""))) {
    throw new InputError(`Cannot read the command: ${line}. Name a program, and close every quote.`);
  }
  const options = { env: { ...process.env, ...env } };
  return async (request, signal) => {
    const ended = await runProgram([program, ...args], promptOf(request), options, signal);
    if (ended.status === "overflow") return OVERFLOW;
    if (ended.status !== 0) throw new Outage(failureOf(program, ended));
    return { text: ended.stdout, stop: "end", stopReason: "exit 0" };
  };
}
