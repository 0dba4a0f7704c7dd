import type { Question } from "../../../agents/program.js";
import { hashOf } from "../../hash.js";
import type { ReplyEvent } from "./events.js";
import type { TextEvent } from "./texts.js";

/** A shorter turn would cost more in parts than whole. */
const LONGEST_WHOLE = 4000;
/** A task, a refused ticket and the refusal. More turns than these are examples, which every such question repeats. */
const MOST_LISTED_TURNS = 3;
const USUAL_GROUP = 8;
const LARGEST_GROUP = 32;

export const hashOfParts = (parts: readonly string[]): string => hashOf(`parts ${parts.join(" ")}`);

/** FNV-1a, which is quick enough for every line of every request. */
function endsGroup(item: string): boolean {
  let hash = 0x811c9dc5;
  for (let at = 0; at < item.length; at++) hash = Math.imul(hash ^ item.charCodeAt(at), 0x01000193);
  return (hash >>> 16) % USUAL_GROUP === 0;
}

/** Content decides where a group ends, not position, so texts that share a stretch share its groups. */
function grouped(items: readonly string[]): string[][] {
  const groups: string[][] = [];
  let group: string[] = [];
  for (const item of items) {
    if (group.push(item) === 1) groups.push(group);
    else if (group.length === LARGEST_GROUP || endsGroup(item)) group = [];
  }
  return groups;
}

/**
 * A request as the record keeps it. `keep` is given each text and list that it needs, parts before their whole.
 * A long turn is a tree of stretches of lines, so a chat that has grown adds only its new lines and a few hashes.
 */
export function storeRequest(
  { system, turns, schema }: Question,
  keep: (event: TextEvent) => void,
): ReplyEvent["request"] {
  const kept = (event: TextEvent): string => {
    keep(event);
    return event.hash;
  };
  const whole = (text: string): string => kept({ type: "text", hash: hashOf(text), text });
  const list = (parts: string[]): string => kept({ type: "parts", hash: hashOfParts(parts), parts });
  const inParts = (text: string): string => {
    let hashes = grouped(text.split(/(?<=\n)/)).map((lines) => whole(lines.join("")));
    while (hashes.length > 1) hashes = grouped(hashes).map(list);
    return String(hashes[0]);
  };
  const systemHash = whole(system);
  const hashes = turns.map(({ content }) => (content.length > LONGEST_WHOLE ? inParts(content) : whole(content)));
  const opening = hashes.length > MOST_LISTED_TURNS ? list(hashes.splice(0, hashes.length - 1)) : undefined;
  return { system: systemHash, opening, turns: hashes, schema: schema && whole(JSON.stringify(schema)) };
}
