import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { z } from "zod";
import { localAt, type Sender, showTime } from "../../ledger/index.js";
import { type Board, boardOf } from "../report/data/board.js";
import { ApiError, bodyOf, parseRequest } from "../server/errors.js";
import type { OwnRoom } from "./own-room.js";

const MAX_CHAT_LENGTH = 20_000;
const MAX_MESSAGES = 500;

/** What the chat page shows. */
export interface ChatView {
  room: string;
  language: string;
  you: { name: string; role?: string | undefined };
  people: Record<string, string>;
  time: string;
  zone: string;
  messages: { id: string; time: string; from: string; agent: boolean; text: string }[];
  /** Pass it as `after` to get only what is new. */
  cursor: number;
  board: Board;
  /** For each case that has a due time. Below zero is overdue. */
  minutesLeft: Record<string, number>;
}

/** The chat page's API. A person's link is their only credential, and opens nothing else on the server. */
export function chatRoutes(room: OwnRoom): Hono {
  const personOf = ({ req }: Context): Sender => {
    const person = room.personWith(req.header("authorization")?.replace(/^Bearer /i, "") ?? "");
    if (person) return person;
    throw new ApiError(401, "unauthorized", "This link is not valid. Ask whoever runs the room for yours.");
  };
  const tooLong = (): never => {
    throw new ApiError(413, "too_long", `A message may have ${MAX_CHAT_LENGTH} characters. Split it.`);
  };
  return new Hono()
    .get("/room", (context) => {
      const { name, role } = personOf(context);
      const { after } = parseRequest(
        z.object({ after: z.coerce.number().int().nonnegative().default(0) }),
        context.req.query(),
      );
      const [clock, ledger] = [{ ...room.clock }, room.ledger()];
      const { messages, cursor } = room.messagesAfter(after, MAX_MESSAGES);
      const timed = [...ledger.cases.values()].flatMap(({ id, due }) =>
        due === null ? [] : [[id, Math.floor((due - clock.now) / 60_000)]],
      );
      return context.json<ChatView>({
        room: room.name,
        language: room.desk.language,
        you: { name, role },
        people: room.desk.people,
        time: localAt(clock.now, clock.zone).time,
        zone: clock.zone,
        messages: messages.map(({ id, at, from, text }) => ({
          id,
          time: showTime(at, clock),
          from: from.name,
          agent: from.kind === "agent",
          text,
        })),
        cursor,
        board: boardOf(ledger, clock),
        minutesLeft: Object.fromEntries(timed),
      });
    })
    .post("/room/messages", bodyLimit({ maxSize: 8 * MAX_CHAT_LENGTH, onError: tooLong }), async (context) => {
      const person = personOf(context);
      const { text } = await bodyOf(context, z.object({ text: z.string().trim().min(1) }));
      if (text.length > MAX_CHAT_LENGTH) tooLong();
      room.say(person, text);
      return context.json({ ok: true }, 201);
    });
}
