import { InputError } from "../../errors.js";

export const LOCAL = "local";

export const isLocal = (name: string): boolean => name.startsWith(`${LOCAL}:`);

/** Reads what follows `local:`. */
export function sourceOf(model: string): { hub: string } | { path: string } {
  if (/^hf:\w[\w.-]*\/\w[\w.-]*:\w[\w.-]*$/.test(model)) return { hub: model };
  if (!/^(hf|https?):/.test(model) && /\.gguf$/i.test(model)) return { path: model };
  throw new InputError(`Cannot read "${LOCAL}:${model}". Write local:FILE.gguf or local:hf:ORG/REPO:QUANT.`);
}
