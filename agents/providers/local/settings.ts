import { z } from "zod";
import { InputError } from "../../errors.js";
import type { Env } from "../endpoint.js";

const count = (min: number, max: number): z.ZodType<number> => z.coerce.number().int().min(min).max(max);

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
    const { data } = count(min, max).safeParse(env[name]);
    if (data === undefined) throw new InputError(`${name} must be a whole number from ${min} to ${max}.`);
    return data;
  };
  return {
    threads: read("BATON_LOCAL_THREADS", 1, 512),
    context: read("BATON_LOCAL_CONTEXT", 256, 1_048_576) ?? 4096,
    prefixes: read("BATON_LOCAL_PREFIXES", 1, 64) ?? 8,
  };
}
