import type { Usage } from "./model.js";

/** The provider failed, and may not next time. `usage` is what it charged for the attempt all the same. */
export class Outage extends Error {
  override readonly name = "Outage";
  constructor(
    message: string,
    readonly detail: { rateLimited?: boolean; retryAfterMs?: number; usage?: Usage } = {},
  ) {
    super(message);
  }
}

/** Something that the user must mend, such as a file, a flag or a key. The message gives the cause and the fix. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** The exit status is 3 where the input could only lead to no verdict. */
  constructor(
    message: string,
    readonly exitStatus: 2 | 3 = 2,
  ) {
    super(message);
  }
}

export type Warn = (message: string) => void;
