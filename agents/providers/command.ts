import { type ChildProcess, spawn } from "node:child_process";
import type { Readable } from "node:stream";
import { parseArgsStringToArgv } from "string-argv";
import { InputError, Outage } from "../errors.js";
import type { Model, ModelReply, ModelRequest } from "../model.js";
import type { Env } from "./endpoint.js";

const MAX_REPLY_BYTES = 4 * 1024 * 1024;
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

function promptOf({ system, turns, schema }: ModelRequest): string {
  return [
    system,
    ...(schema ? [`# Reply format\nOne JSON object and nothing else, to this schema:\n${JSON.stringify(schema)}`] : []),
    ...turns.map(({ role, content }) => (role === "assistant" ? `# Your reply\n${content}` : content)),
  ].join("\n\n");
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

function run(child: ChildProcess, prompt: string, signal: AbortSignal): Promise<ModelReply> {
  // Pipes are closed too: something that left the group could hold them, and with them the run.
  const stop = (): void => {
    kill(child);
    for (const pipe of child.stdio) pipe?.destroy();
  };
  running.add(child);
  signal.addEventListener("abort", stop);
  return new Promise<ModelReply>((resolve, reject) => {
    child.on("error", reject);
    const stderr = gather(child.stderr);
    const stdout = gather(child.stdout, () => {
      resolve({ text: "", stop: "cut_off", stopReason: `over ${MAX_REPLY_BYTES} bytes` });
      stop();
    });
    child.on("close", (status, killedBy) => {
      if (signal.aborted) return reject(signal.reason);
      if (status === 0) return resolve({ text: stdout(), stop: "end", stopReason: "exit 0" });
      const said = Object.entries({ stdout: stdout().trim(), stderr: stderr().trim() })
        .flatMap(([stream, text]) => (text ? [`${stream}: ${text}`] : []))
        .join(" ");
      reject(new Outage(`"${child.spawnfile}" ended with ${killedBy ?? `status ${status}`}. ${said}`.trim()));
    });
    // A program may end without reading. Its exit status tells the rest.
    child.stdin?.on("error", () => {});
    child.stdin?.end(`${prompt}\n`);
  }).finally(() => {
    running.delete(child);
    signal.removeEventListener("abort", stop);
  });
}

/** A program that reads the prompt on stdin and writes its reply on stdout. No shell is involved. */
export function command(line: string, env: Env): Model {
  const [program, ...args] = parseArgsStringToArgv(line);
  if (!program || /["']/.test(line.replace(/"[^"]*"|'[^']*'/g, ""))) {
    throw new InputError(`Cannot read the command: ${line}. Name a program, and close every quote.`);
  }
  const options = { env: { ...process.env, ...env }, detached: GROUPS };
  return async (request, signal) => {
    signal.throwIfAborted();
    try {
      return await run(spawn(program, args, options), promptOf(request), signal);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof Outage) throw error;
      const { code = "" } = error as NodeJS.ErrnoException;
      if (BUSY.includes(code)) throw new Outage(`Cannot start "${program}" (${code}). Lower the concurrency.`);
      throw new InputError(
        `Cannot run "${program}" (${code}). Check its path, and that it is executable. A path with spaces needs quotes of its own.`,
      );
    }
  };
}
