import type { AgentName } from "../../../agents/room.js";
import { type Language, type Ledger, localAt, pastOf, type Sender, showTime } from "../../../ledger/index.js";
import { type Board, boardOf } from "../../measure/report/data/board.js";
import type { Activity } from "./live.js";
import type { OwnRoom } from "./own-room.js";

const MAX_MESSAGES = 500;

export interface ChatMessage {
  id: string;
  at: number;
  /** With the date, unless it is today as the server answers. */
  time: string;
  from: string;
  agent: boolean;
  text: string;
  /** The key that it was sent with, for its sender only. */
  key?: string | undefined;
  /** The id of the message that it replies to. */
  answers?: string | undefined;
  /** It is the ledger's word that a command did nothing. */
  refused?: true | undefined;
}

/** What the chat page shows. */
export interface ChatView {
  room: string;
  language: Language;
  you: { name: string; role?: string | undefined };
  people: Record<string, string>;
  time: string;
  zone: string;
  messages: ChatMessage[];
  /** Pass it as `after` to get only what is new. */
  cursor: number;
  /** Set when older messages were left out. Pass it as `before` to get them. */
  earlier?: number | undefined;
  board: Board;
  dropped: Ledger["dropped"];
  /** Who last held each open case. */
  lastHolders: Record<string, string>;
  /** For each case that has a due time. Below zero is overdue. */
  minutesLeft: Record<string, number>;
  /** The agents that are working or have failed, and for how long. */
  agents: { name: AgentName; state: Activity["state"]; seconds: number }[];
}

/** When the present handover began. The first has no start. */
export const handoverStart = (ledger: Ledger): number | undefined =>
  pastOf(ledger).findLast(({ type }) => type === "HandoverStarted")?.at;

export function chatViewOf(
  room: OwnRoom,
  person: Sender,
  { after, before }: { after: number; before: number },
  activity: ReadonlyMap<AgentName, Activity>,
): ChatView {
  const clock = { ...room.clock };
  const ledger = room.ledger();
  const { messages, earlier } = room.between(after, before, MAX_MESSAGES);

  const timed = [...ledger.cases.values()].flatMap(({ id, due }) =>
    due === null ? [] : [[id, Math.floor((due - clock.now) / 60_000)]],
  );
  return {
    room: room.name,
    language: room.desk.language,
    you: { name: person.name, role: person.role },
    people: room.desk.people,
    time: localAt(clock.now, clock.zone).time,
    zone: clock.zone,
    messages: messages.map(({ message: { id, at, from, text }, key, answers, refused }) => ({
      id,
      at,
      time: showTime(at, clock),
      from: from.name,
      agent: from.kind === "agent",
      text,
      key: (from.id === person.id && key) || undefined,
      answers: answers ?? undefined,
      refused: refused ? true : undefined,
    })),
    cursor: room.cursor,
    earlier,
    board: boardOf(ledger, clock),
    dropped: ledger.dropped,
    lastHolders: Object.fromEntries(ledger.lastHolders),
    minutesLeft: Object.fromEntries(timed),
    agents: [...activity].map(([name, { state, since }]) => ({
      name,
      state,
      seconds: Math.floor((clock.now - since) / 1000),
    })),
  };
}
