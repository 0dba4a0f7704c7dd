import { caseLinesIn, type EditSaid, editsIn } from "../../ledger/index.js";
import type { Scene, SceneMessage } from "../scene.js";
import type { Case, Cases } from "./cases.js";
import type { Desk } from "./desk.js";
import { type Listed, listedOf, wallAt } from "./ticket.js";

const editsOf = ({ agent, from, text }: SceneMessage): EditSaid[] => (agent && from === "ledger" ? editsIn(text) : []);

/** The ids that a person put on the ticket before any draft had them. */
export function addedIn({ messages }: Scene): Set<string> {
  const [drafted, added] = [new Set<string>(), new Set<string>()];
  for (const message of messages) {
    if (message.agent) for (const { id } of caseLinesIn(message.text) ?? []) drafted.add(id);
    for (const { id } of editsOf(message)) if (!drafted.has(id)) added.add(id);
  }
  return added;
}

/** Takes a case's promise from a line of the ticket. */
export function adopt({ line, due, channel }: Listed, cases: Cases, source?: SceneMessage): Case {
  const each = cases.get(line.id) ?? cases.add(line.id);
  each.promised = {
    due: due === undefined ? undefined : { value: due, source },
    channel: channel === undefined ? undefined : { value: channel, source },
  };
  [each.closed, each.unreal, each.before] = [undefined, undefined, undefined];
  return each;
}

/** A person's own edit overrules all that was said before it, so no model is asked. */
export function applyEdits(message: SceneMessage, cases: Cases, desk: Desk, scene: Scene): void {
  for (const { id, line } of editsOf(message)) {
    const known = cases.get(id);
    if (line) {
      const each = adopt(listedOf(line, wallAt(message, scene), desk), cases, message);
      each.raised ??= message;
      if (!known) cases.note(each, { text: line.promise ?? id, source: message });
    } else if (known) known.closed = message;
  }
}
