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

/** The command that is running: where it writes, and the status that it will end with. */
export const running = new AsyncLocalStorage<{ io: Io; status: number }>();

export const io = (): Io => running.getStore()?.io ?? process;

export const endWith = (status: number): void => void Object.assign(running.getStore() ?? {}, { status });

/** To stdout, which holds a command's result. */
export const say = (...lines: string[]): void => void io().stdout.write(`${printable(lines.join("\n"))}\n`);

/** To stderr, so that it spoils no piped result. */
export const tell = (...lines: string[]): void => void io().stderr.write(`${printable(lines.join("\n"))}\n`);

export const warn = (message: string): void => tell(`Warning: ${message}`);
