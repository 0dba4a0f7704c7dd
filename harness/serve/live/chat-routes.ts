import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { z } from "zod";
import type { Message } from "../../../agents/room.js";
import { type AuditRow, auditOf, pastOf, type Sender } from "../../../ledger/index.js";
import { Halted } from "../../measure/engine/budget.js";
import { auditCsv } from "../../measure/report/text/audit.js";
import { ApiError, bodyOf, parseRequest } from "../server/guard.js";
import { isStoreFailure } from "../store/store.js";
import { type ChatView, chatViewOf, handoverStart } from "./chat-view.js";
import type { LiveHost } from "./live.js";
import type { OwnRoom } from "./own-room.js";

const MAX_CHAT_LENGTH = 20_000;

const place = z.coerce.number().int().nonnegative();
const Places = z.object({ after: place.default(0), before: place.default(Number.MAX_SAFE_INTEGER) });
const Send = z.object({ text: z.string().trim().min(1), key: z.string().min(1).max(200).optional() });
const AuditQuery = z.object({ all: z.stringbool().default(false) });

function tooLong(): never {
  throw new ApiError(413, "too_long", `A message may have ${MAX_CHAT_LENGTH} characters. Split it.`);
}

/** The chat page's API. A person's link is their only credential, and opens nothing else on the server. */
export function chatRoutes(room: OwnRoom, host: Pick<LiveHost, "activity" | "warn" | "fail">): Hono {
  const personOf = ({ req }: Context): Sender => {
    const person = room.personWith(req.header("authorization")?.replace(/^Bearer /i, "") ?? "");
    if (person) return person;
    throw new ApiError(401, "unauthorized", "This link is not valid. Ask whoever runs the room for yours.");
  };
  const store = (person: Sender, { text, key }: z.infer<typeof Send>): Message => {
    try {
      return room.say(person, text, key);
    } catch (error) {
      if (error instanceof Halted) {
        host.fail(error);
        throw new ApiError(503, "taken_over", "Not sent: another process serves this room now.");
      }
      if (!isStoreFailure(error)) throw error;
      host.warn(`A message from ${person.name} was refused, since the store cannot be written (${error.message}).`);
      throw new ApiError(503, "not_stored", "Not sent: the room's store cannot be written. Its disk may be full.");
    }
  };
  const auditFor = (context: Context): AuditRow[] => {
    personOf(context);
    const { all } = parseRequest(AuditQuery, context.req.query());
    return auditOf(pastOf(room.ledger()), all ? undefined : handoverStart(room.ledger()));
  };
  return new Hono()
    .get("/room", (context) => {
      const person = personOf(context);
      return context.json<ChatView>(chatViewOf(room, person, parseRequest(Places, context.req.query()), host.activity));
    })
    .post("/room/messages", bodyLimit({ maxSize: 8 * MAX_CHAT_LENGTH, onError: tooLong }), async (context) => {
      const person = personOf(context);
      const send = await bodyOf(context, Send);
      if (send.text.length > MAX_CHAT_LENGTH) tooLong();
      const { id, text } = store(person, send);
      if (text === send.text) return context.json({ ok: true, id }, 201);
      throw new ApiError(409, "key_used", "Not sent: you have used this key for another text. Give each its own.");
    })
    .get("/room/audit", (context) => context.json({ format: 1, zone: room.desk.zone, rows: auditFor(context) }))
    .get("/room/audit.csv", (context) =>
      context.body(auditCsv(auditFor(context), room.desk.zone), 200, { "Content-Type": "text/csv; charset=utf-8" }),
    );
}
