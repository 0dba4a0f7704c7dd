import type { Count } from "./count.js";
import type { Placed } from "./timeline.js";

/** Each message once, where exports overlap. Of two wordings of one message, an edited one is the newer. */
export function withoutRepeats(messages: readonly Placed[], count: Count): Placed[] {
  let seen = new Map<string, { kept: Placed; files: Set<number> }[]>();
  let minute = "";
  return messages.filter((message) => {
    const { id, file, from, text, date, time, notes } = message;
    if (minute !== date + time) [minute, seen] = [date + time, new Map()];
    const [byId, byWords] = [`${id} ${message.at}`, `${from}\n${text}`];
    const same =
      (id === undefined
        ? undefined
        : seen.get(byId)?.find(({ kept, files }) => !files.has(file) || kept.text === text)) ??
      // Somebody may say "ok" twice in a minute, so words alone match only a message of another file, and only once.
      seen.get(byWords)?.find(({ kept, files }) => !files.has(file) && (kept.id === undefined || id === undefined));
    if (same) {
      const { kept, files } = same;
      files.add(file);
      if (notes?.includes("edited")) Object.assign(kept, { text, notes });
      Object.assign(kept, { id: kept.id ?? id, parent: kept.parent ?? message.parent });
      count.leaveOut("repeated");
      return false;
    }
    const entry = { kept: message, files: new Set([file]) };
    for (const key of id === undefined ? [byWords] : [byId, byWords]) {
      if (!seen.get(key)?.push(entry)) seen.set(key, [entry]);
    }
    return true;
  });
}

/**
 * The messages as they stand after the edits and deletions of their own period, a shift or a day. A later change is
 * news when it is made, since people have acted on the old words.
 */
export function withChanges(
  messages: readonly Placed[],
  periodOf: (message: Placed) => string,
  count: Count,
): Placed[] {
  const byId = new Map<string | undefined, Placed>();
  const gone = new Set<Placed>();
  for (const message of messages) {
    const { change, id, parent, text } = message;
    const target = parent === undefined ? undefined : byId.get(parent);
    if (!change) byId.set(id, message);
    else if (target && (periodOf(target) === periodOf(message) || target.text === text)) {
      gone.add(message);
      count.leaveOut("change");
      if (change === "edit" && target.text !== text)
        Object.assign(target, { text, notes: [...(target.notes ?? []), "edited"] });
      if (change === "delete" && !gone.has(target)) {
        gone.add(target);
        count.leaveOut("deleted");
      }
    } else if (change === "delete" && !target) {
      gone.add(message);
      count.leaveOut("change");
    } else {
      const news = change === "edit" ? `[edited] ${text}` : "[deleted this message]";
      Object.assign(message, { from: target?.from ?? message.from, text: news, notes: ["late"] });
    }
  }
  return messages.filter((message) => !gone.has(message));
}
