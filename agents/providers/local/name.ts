import { InputError } from "../../errors.js";

export const LOCAL = "local";

export const isLocal = (name: string): boolean => name.startsWith(`${LOCAL}:`);

/** A model on the hub: its quantization, or its file at a revision. */
export interface HubName {
  org: string;
  repo: string;
  quant?: string;
  file?: string;
  revision?: string;
}

const WORD = String.raw`\w[\w.-]*`;
const ON_HUB = new RegExp(
  `^hf:(?<org>${WORD})/(?<repo>${WORD})(?::(?<quant>${WORD})|/(?<file>(?:${WORD}/)*${WORD}\\.gguf)(?:#(?<revision>${WORD}))?)$`,
);

/** Reads what follows `local:`. */
export function sourceOf(model: string): { hub: HubName } | { path: string } {
  const hub = ON_HUB.exec(model)?.groups as HubName | undefined;
  if (hub) return { hub };
  if (!/^(hf|https?):/.test(model) && /\.gguf$/i.test(model)) return { path: model };
  throw new InputError(
    `Cannot read "${LOCAL}:${model}". Write local:FILE.gguf or local:hf:ORG/REPO:QUANT or local:hf:ORG/REPO/FILE.gguf#REVISION.`,
  );
}
