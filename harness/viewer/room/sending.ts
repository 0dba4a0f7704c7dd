import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ChatView } from "../../live/chat-view.js";
import type { Connection } from "./connection.js";
import { type ChangeDraft, type Draft, withArrived, withPending } from "./draft.js";
import { words } from "./language.js";

type Cause = keyof typeof words.unsent;

export interface Sending {
  busy: boolean;
  /** Why the last send failed, for as long as that is worth saying. */
  failure: Cause | undefined;
  /** The key of the last send from this page. */
  lastKey: string | undefined;
  send(): Promise<void>;
}

export function useSending(view: ChatView, connection: Connection, draft: Draft, change: ChangeDraft): Sending {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ key: string; cause: Cause }>();
  const [lastKey, setLastKey] = useState<string>();
  const key = draft.pending?.key;
  const online = !connection.error;

  // The chat shows that a send arrived, even if its answer was lost or the page was reloaded meanwhile.
  useLayoutEffect(() => {
    if (key && view.messages.some((message) => message.key === key)) change((now) => withArrived(now, key));
  }, [key, view.cursor]);
  // Once the room is back, the text is still in the box, and the button offers to send it again.
  useEffect(() => {
    if (online) setFailure((now) => (now?.cause === "no_answer" ? undefined : now));
  }, [online]);

  const send = async (): Promise<void> => {
    if (busy || change((now) => now).text.trim() === "") return;
    const pending = change(withPending).pending as NonNullable<Draft["pending"]>;
    setBusy(true);
    setLastKey(pending.key);
    try {
      await connection.call("/messages", {}, pending);
      change((now) => withArrived(now, pending.key));
    } catch (error) {
      const { message } = error as Error;
      setFailure({ key: pending.key, cause: Object.hasOwn(words.unsent, message) ? (message as Cause) : "no_answer" });
    }
    setBusy(false);
    connection.refresh();
  };
  return { busy, failure: failure?.key === key && !busy ? failure?.cause : undefined, lastKey, send };
}
