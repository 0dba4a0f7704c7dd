import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatView } from "../../live/chat-routes.js";
import type { BoardCase } from "../../report/data/board.js";
import { Problem, useLoad, When } from "../load.js";
import { Frame, Heading } from "../parts.js";
import { usePlace } from "../place.js";
import { LedgerBoard } from "../timeline/board.js";
import { Said } from "../timeline/conversation.js";
import { ask } from "./api.js";

const POLL_MS = 700;
const MAX_SHOWN = 1000;

const OPENERS = {
  "Ask for a ticket": "@baton please draft the handover ticket",
  "Ask for a check": "@checker please review the ticket",
  Status: "@ledger status",
  "New handover": "@ledger new handover",
};

function timeLeft(minutes: number): string {
  const whole = Math.abs(minutes);
  const span = whole < 60 ? `${whole} min` : `${Math.floor(whole / 60)} h ${whole % 60} min`;
  return minutes < 0 ? `overdue by ${span}` : `${span} left`;
}

function Messages({ messages, language, you }: ChatView): VNode {
  const list = useRef<HTMLOListElement>(null);
  // Somebody who has scrolled up to read is left there.
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [messages.at(-1)?.id]);
  const onScroll = (): void => {
    const { scrollHeight, scrollTop, clientHeight } = list.current as HTMLOListElement;
    following.current = scrollHeight - scrollTop - clientHeight < 40;
  };
  return (
    <ol class="chat" aria-live="polite" aria-label="Messages" lang={language} ref={list} onScroll={onScroll}>
      {messages.map(({ id, time, from, agent, text }) => (
        <li key={id} class={!agent && from === you.name ? "own" : undefined}>
          <time class="time">{time}</time>
          <b class={agent ? "who agent" : "who"}>{agent ? `@${from}` : from}</b>
          <Said text={text} />
        </li>
      ))}
    </ol>
  );
}

function Room({ view, send }: { view: ChatView; send(text: string): Promise<void> }): VNode {
  const { board, you, minutesLeft } = view;
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState("");
  const [sending, setSending] = useState(false);
  const [error, setError] = useState<Error>();
  // A button only writes the command. Sending it is the person's own act, and names the version that they saw.
  const write = (command: string): void => {
    setText(command);
    box.current?.focus();
  };
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const typed = box.current?.value ?? "";
    if (sending || !typed.trim()) return;
    setSending(true);
    const failure = await send(typed).catch((thrown: Error) => thrown);
    setError(failure || undefined);
    if (!failure) setText((now) => (now.startsWith(typed) ? now.slice(typed.length) : now));
    setSending(false);
  };
  const more = ({ id, due, standing, holder }: BoardCase): VNode => {
    const minutes = minutesLeft[id];
    return (
      <div class="title">
        <b>{minutes !== undefined && `Due ${due}, ${timeLeft(minutes)}`}</b>
        {(standing === "unclaimed" || (standing === "stale" && holder === you.name)) && (
          <button
            type="button"
            aria-label={`Claim ${id}`}
            onClick={() => write(`@ledger claim ${id} v${board.version}`)}
          >
            Claim…
          </button>
        )}
      </div>
    );
  };
  return (
    <div class="beside room">
      <section class="card" aria-label="The chat">
        <Messages {...view} />
        <Problem error={error} />
        <form onSubmit={submit}>
          <textarea
            ref={box}
            rows={2}
            aria-label="Message"
            placeholder={`Write as ${you.name}. Enter sends, and Shift+Enter starts a line.`}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && submit(event)}
          />
          <button type="submit" class="primary" disabled={sending}>
            Send
          </button>
        </form>
        <div class="filters">
          {Object.entries(OPENERS).map(([name, command]) => (
            <button type="button" class="chip" onClick={() => write(command)}>
              {name}
            </button>
          ))}
        </div>
      </section>
      <LedgerBoard board={board} more={more} />
    </div>
  );
}

/** The live room, for the person whose pass is the address's fragment. */
export function Chat(): VNode {
  const [pass = ""] = Object.keys(usePlace());
  const headers = { Authorization: `Bearer ${encodeURIComponent(pass)}`, "Content-Type": "application/json" };
  const seen = useRef<ChatView | undefined>(undefined);
  const [sent, setSent] = useState(0);
  const load = async (): Promise<ChatView> => {
    const known = seen.current;
    const view = await ask<ChatView>("/room", { after: known?.cursor }, { headers }).catch((error) => {
      // The room may come back with another history, so it is read again from the start.
      seen.current = undefined;
      throw error;
    });
    seen.current = { ...view, messages: [...(known?.messages ?? []), ...view.messages].slice(-MAX_SHOWN) };
    return seen.current;
  };
  const loaded = useLoad(pass, load, { version: sent, every: () => POLL_MS });
  const send = async (text: string): Promise<void> => {
    await ask("/room/messages", {}, { method: "POST", headers, body: JSON.stringify({ text }) });
    setSent((count) => count + 1);
  };
  const { you, time, zone } = loaded.value ?? {};
  return (
    <Frame tabs={[]} aside={time && `${time} in ${zone}`}>
      <Heading title={loaded.value?.room ?? "The room"}>
        {you && `You are ${you.name}${you.role ? ` (${you.role})` : ""}. This link is yours alone.`}
      </Heading>
      <When loaded={loaded}>{(view) => <Room view={view} send={send} />}</When>
    </Frame>
  );
}
