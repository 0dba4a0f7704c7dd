import { fill, quoted } from "../../ledger/index.js";
import type { SceneMessage } from "../scene.js";

/** Fills a phrase for the room. The values may be users' text, so none can mention an agent or start a ticket. */
export function say(template: string, ...values: string[]): string {
  const safe = values.map((value) => quoted(value, 200).replaceAll("|", "/").replaceAll("[", "("));
  return fill(template, Object.fromEntries(safe.entries()));
}

export const cite = ({ number, from, time }: SceneMessage): string =>
  number ? `msg#${number}` : quoted(`${from} ${time}`);
