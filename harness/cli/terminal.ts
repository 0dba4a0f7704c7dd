import { printable } from "../report/text/pieces.js";

/** To stdout, which holds a command's result. */
export const say = (...lines: string[]): void => console.log(printable(lines.join("\n")));

/** To stderr, so that it spoils no piped result. */
export const tell = (...lines: string[]): void => console.error(printable(lines.join("\n")));

export const warn = (message: string): void => tell(`Warning: ${message}`);
