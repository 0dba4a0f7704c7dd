import { render, type VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatView } from "../../serve/live/chat-view.js";
import { Problem, usePlace } from "../load.js";
import { Fold, Heading } from "../parts.js";
import { BoardState } from "../viewer/timeline/board.js";
import { Audit, RoomBoard } from "./board.js";
import { type ChangeDraft, Composer, type Draft, useDraft, withArrived, withCommand, withPending } from "./composer.js";
import { type Connection, fill, useConnection, words } from "./connection.js";
import { Messages } from "./messages.js";
import "../style.js";
import "./room.css";

type Cause = keyof typeof words.unsent;

interface Sending {
  busy: boolean;
  /** Why the last send failed, for as long as that is worth saying. */
  failure: Cause | undefined;
  /** The key of the last send from this page. */
  lastKey: string | undefined;
  send(): Promise<void>;
}

function useSending(view: ChatView, connection: Connection, draft: Draft, change: ChangeDraft): Sending {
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

const [CHAT, BOARD] = [0, 1];

const outageOf = (error?: Error): Error | undefined =>
  error && new Error(error.message === "unauthorized" ? words.bad_link : words.offline);

function Room({ view, connection }: { view: ChatView; connection: Connection }): VNode {
  const { room, you, time, zone, messages, agents, board, dropped } = view;
  const [draft, change] = useDraft(room, you.name);
  const { busy, failure, lastKey, send } = useSending(view, connection, draft, change);

  // On a phone the chat and the board lie side by side, a swipe or a tap apart.
  const panes = useRef<HTMLDivElement>(null);
  const [pane, setPane] = useState(CHAT);
  const show = (shown: number): void => panes.current?.scrollTo({ left: shown * panes.current.clientWidth });
  const onScroll = ({ currentTarget: { scrollLeft, clientWidth } }: { currentTarget: HTMLElement }): void =>
    setPane(Math.round(scrollLeft / clientWidth));

  const sent = lastKey && messages.findLast(({ key }) => key === lastKey);
  const refusal = sent && messages.findLast(({ answers, refused }) => refused && answers === sent.id)?.id;
  useEffect(() => void (refusal && show(CHAT)), [refusal]);
  const sendAndWatch = (): void => {
    if (!draft.written?.fromBoard) show(CHAT);
    void send();
  };

  const roles: Partial<Record<string, string>> = words.roles;
  return (
    <main class="room">
      <Heading title={room}>
        {fill(words.you, { name: you.name, role: roles[you.role ?? ""] ?? you.role })} ·{" "}
        {fill(words.clock, { time, zone })}
      </Heading>
      <div class="panes" ref={panes} onScroll={onScroll}>
        <Messages view={view} attention={refusal || lastKey} loadEarlier={connection.loadEarlier} />
        <div class="pane cases">
          <RoomBoard view={view} write={(command) => change((now) => withCommand(now, command))} />
          <Fold summary={words.audit.title}>
            <Audit view={view} call={connection.call} />
          </Fold>
        </div>
      </div>
      <footer>
        <div role="status">
          {!connection.error &&
            agents.map(({ name, state, seconds }) => (
              <p class={`notice ${state === "failed" ? "warn" : "plain"}`}>{fill(words[state], { name, seconds })}</p>
            ))}
        </div>
        <Problem error={failure ? new Error(words.unsent[failure]) : outageOf(connection.error)} />
        <Composer name={you.name} draft={draft} change={change} busy={busy} send={sendAndWatch} />
        <nav>
          <button type="button" aria-pressed={pane === CHAT} onClick={() => show(CHAT)}>
            {words.chat}
          </button>
          <button type="button" aria-pressed={pane === BOARD} onClick={() => show(BOARD)}>
            {words.board} <BoardState board={board} words={words} warned={dropped.length > 0} />
          </button>
        </nav>
      </footer>
    </main>
  );
}

function RoomFor({ pass }: { pass: string }): VNode {
  const connection = useConnection(pass);
  const { view, error } = connection;
  if (view) return <Room view={view} connection={connection} />;
  return <main>{error ? <Problem error={outageOf(error)} /> : <p class="quiet">{words.loading}</p>}</main>;
}

/** The live room, for the person whose pass is the address's fragment. */
function Page(): VNode {
  const [pass = ""] = Object.keys(usePlace());
  return <RoomFor key={pass} pass={pass} />;
}

render(<Page />, document.getElementById("app") as HTMLElement);
