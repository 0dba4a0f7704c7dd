import { AsyncLocalStorage } from "node:async_hooks";
import { printable } from "../measure/report/text/pieces.js";

interface Output {
  write(text: string): unknown;
  isTTY?: boolean;
}

export interface Io {
  stdout: Output;
  stderr: Output;
}

interface Running {
  io: Io;
  status: number;
}

const own: Running = { io: process, status: 0 };
const others = new AsyncLocalStorage<Running>();

/** Runs a command that writes to `io`, and gives the status that it ends with. */
export async function runCommand(command: () => Promise<void>, io: Io): Promise<number> {
  const running = io === process ? own : { io, status: 0 };
  // Following a context slows every promise, and the process's own command needs none.
  await (running === own ? command() : others.run(running, command));
  return running.status;
}

export const io = (): Io => (others.getStore() ?? own).io;

export const endWith = (status: number): void => void Object.assign(others.getStore() ?? own, { status });

/** To stdout, which holds a command's result. */
export const say = (...lines: string[]): void => void io().stdout.write(`${printable(lines.join("\n"))}\n`);

/** To stderr, so that it spoils no piped result. */
export const tell = (...lines: string[]): void => void io().stderr.write(`${printable(lines.join("\n"))}\n`);

export const warn = (message: string): void => tell(`Warning: ${message}`);
