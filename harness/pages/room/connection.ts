import { useMemo, useRef, useState } from "preact/hooks";
import { LANGUAGES, type Language } from "../../../ledger/languages/index.js";
import type { ChatView } from "../../serve/live/chat-view.js";
import { paramsOf, useLoad } from "../load.js";

const POLL_MS = 700;
/** A frozen server accepts a request and never answers it. */
const TIMEOUT_MS = 6000;

/** Calls the room's API as one person. A failure is thrown with the server's code, or `no_answer`, as its message. */
export type Call = (path: string, query?: object, body?: object) => Promise<Response>;

function callerWith(pass: string): Call {
  return async (path, query = {}, body) => {
    const response = await fetch(`/api/v1/room${path}?${paramsOf(query)}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${encodeURIComponent(pass)}`, "Content-Type": "application/json" },
      body: body ? JSON.stringify(body) : null,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => undefined);
    if (response?.ok) return response;
    const refusal = await response?.json().catch(() => undefined);
    throw new Error(refusal?.error?.code ?? "no_answer");
  };
}

export interface Connection {
  /** The room as last seen, with every message loaded so far. */
  view: ChatView | undefined;
  /** Why the last look at the room failed. */
  error: Error | undefined;
  call: Call;
  /** Looks at the room now. */
  refresh(): void;
  loadEarlier(): Promise<void>;
}

/** Follows the room, for the person with this pass. */
export function useConnection(pass: string): Connection {
  const call = useMemo(() => callerWith(pass), [pass]);
  const seen = useRef<ChatView | undefined>(undefined);
  const [version, setVersion] = useState(0);
  const refresh = (): void => setVersion((count) => count + 1);

  const load = async (): Promise<ChatView> => {
    const after = seen.current?.cursor;
    try {
      const view: ChatView = await (await call("", { after })).json();
      const known = seen.current;
      // Another look has overtaken this one.
      if (known && known.cursor !== after) return known;
      // After a long sleep some messages lie between, and those before them are loaded again on request.
      const follows = after !== undefined && known && view.earlier === undefined;
      seen.current = follows
        ? { ...view, messages: [...known.messages, ...view.messages], earlier: known.earlier }
        : view;
      return seen.current;
    } catch (error) {
      // The room may come back with another history, so it is read again from the start.
      seen.current = undefined;
      throw error;
    }
  };
  const { value: view, error } = useLoad(pass, load, { version, every: () => POLL_MS });

  const loadEarlier = async (): Promise<void> => {
    const before = seen.current?.earlier;
    if (before === undefined) return;
    const { messages, earlier }: ChatView = await (await call("", { before })).json();
    if (seen.current?.earlier !== before) return;
    seen.current = { ...seen.current, messages: [...messages, ...seen.current.messages], earlier };
    refresh();
  };
  return { view, error, call, refresh, loadEarlier };
}

export { fill } from "../../../ledger/languages/index.js";

/** The server writes the desk's language into the page, so that it is known even when the room does not answer. */
const language = document.documentElement.lang as Language;
export const table = LANGUAGES[language];
export const words = table.page;

/** Formats instants on the desk's clock, whatever the reader's own zone is. */
export function formatsIn(timeZone: string): Record<"time" | "day" | "both", (at: number) => string> {
  const as = (options: Intl.DateTimeFormatOptions): ((at: number) => string) =>
    new Intl.DateTimeFormat(language, { timeZone, hourCycle: "h23", ...options }).format;
  const time = { hour: "2-digit", minute: "2-digit" } as const;
  return { time: as(time), day: as({ dateStyle: "full" }), both: as({ ...time, day: "numeric", month: "short" }) };
}
