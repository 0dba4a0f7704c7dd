import type { ReplyEvent, RunEvent } from "./events.js";

// The viewer uses these too, so nothing here may need Node.

export type TextEvent = Extract<RunEvent, { type: "text" | "parts" }>;

/** What a hash in a request stands for: a text, or the hashes of its parts in order. */
export type Stored = string | readonly string[];
export type LookUp = (hash: string) => Stored | undefined;

type StoredRequest = ReplyEvent["request"];

export const storedIn = (event: TextEvent): Stored => (event.type === "text" ? event.text : event.parts);

/** The whole text that a hash stands for. Undefined when any part of it is missing. */
export function textOf(hash: string, lookUp: LookUp): string | undefined {
  const stored = lookUp(hash);
  if (typeof stored !== "object") return stored;
  const parts = stored.map((part) => textOf(part, lookUp));
  return parts.includes(undefined) ? undefined : parts.join("");
}

/** The hash of each turn, those of the opening too. Undefined when the opening is missing. */
export function turnsOf({ opening, turns }: StoredRequest, lookUp: LookUp): string[] | undefined {
  const first = opening === undefined ? [] : lookUp(opening);
  return typeof first === "object" ? [...first, ...turns] : undefined;
}

export function hashesIn({ system, opening, turns, schema }: StoredRequest): string[] {
  return [system, opening, ...turns, schema].filter((hash) => hash !== undefined);
}

/** Adds these hashes to `found`, with all that they are made of. */
export function gather(hashes: readonly string[], lookUp: LookUp, found: Map<string, Stored>): void {
  for (const hash of hashes) {
    const stored = found.has(hash) ? undefined : lookUp(hash);
    if (stored === undefined) continue;
    found.set(hash, stored);
    if (typeof stored === "object") gather(stored, lookUp, found);
  }
}
