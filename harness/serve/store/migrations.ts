import { receiptOf } from "../../../agents/receipt.js";
import { type AgentName, type Message, mentionsIn } from "../../../agents/room.js";
import { attachedTo, type StoredTicket } from "../../../agents/switch/attached.js";
import { duesOf, emptyLedger, evolve, type Ledger, readCase, StoredEvent } from "../../../ledger/index.js";
import { agentMember } from "../../measure/record/room-events.js";
import type { Store } from "./store.js";

export function storedTicket(store: Store, room: string, version: number): ReturnType<StoredTicket> {
  const sql = `SELECT event FROM ledger_events
    WHERE room = ? AND event ->> 'type' IN ('TicketRecorded', 'CaseKept') AND event ->> 'version' = ? ORDER BY seq DESC`;
  const row = store.get<{ event: string }>(sql, room, version);
  return row && receiptOf([StoredEvent.parse(JSON.parse(row.event))])?.ticket;
}

/** A promise for a day gains its deadline, a claim the deadlines that it accepted, and a review its version. */
function readDeadlines(store: Store): void {
  const sql = "SELECT seq, room, zone, event FROM ledger_events JOIN rooms USING (room) ORDER BY seq";
  const ledgers = new Map<string, Ledger>();
  const rows = store.all<{ seq: number; room: string; zone: string; event: string }>(sql);
  for (const { seq, room, zone, event: json } of rows) {
    const ledger = ledgers.get(room) ?? emptyLedger;
    const { version, cases } = ledger;
    const event = StoredEvent.parse(JSON.parse(json));
    if ("cases" in event) {
      event.cases = event.cases.map((open) => {
        const read = open.due === null ? readCase(open, cases.get(open.id), { now: event.at, zone }) : open;
        return "cause" in read ? open : read;
      });
    }
    const claimed = event.type === "CaseClaimed" && cases.get(event.case);
    if (claimed) Object.assign(event, { due: claimed.due, dues: duesOf(claimed) });
    if (event.type === "ReviewRecorded")
      Object.assign(event, { version, findings: event.findings.map((finding) => ({ ...finding, version })) });
    store.run("UPDATE ledger_events SET event = ? WHERE seq = ?", JSON.stringify(event), seq);
    ledgers.set(room, evolve(ledger, event));
  }
}

/** The chat of Baton's own rooms gains the replies that were stored but not posted, and each agent's meaning as data. */
function attachMeanings(store: Store): void {
  const unposted = "FROM unsent WHERE room IN (SELECT room FROM chat)";
  const rows = store.all<{ room: string; agent: AgentName; text: string; id: number }>(
    `SELECT * ${unposted} ORDER BY id`,
  );
  for (const { room, agent, text, id } of rows) {
    const message = { id: `u${id}`, at: store.now(), from: agentMember(agent), text };
    const event = { type: "message", message, to: mentionsIn(text).filter((name) => name !== agent) };
    store.insert("chat", { room, event: JSON.stringify(event) });
  }
  store.run(`DELETE ${unposted}`);
  const agents = { ledger: agentMember("ledger").id, checker: agentMember("checker").id };
  const sql = "SELECT seq, room, event ->> 'message' AS json FROM chat WHERE event ->> '$.message.from.kind' = 'agent'";
  for (const { seq, room, json } of store.all<{ seq: number; room: string; json: string }>(sql)) {
    const old: Message = JSON.parse(json);
    const message = { ...old, ...attachedTo(old, agents, (version) => storedTicket(store, room, version)) };
    const update = "UPDATE chat SET event = json_set(event, '$.message', json(?)) WHERE seq = ?";
    store.run(update, JSON.stringify(message), seq);
  }
}

/** The store's schema version is the number of these that it has had. A released one never changes. */
export const MIGRATIONS: readonly (string | ((store: Store) => void))[] = [
  `
  CREATE TABLE rooms (room TEXT PRIMARY KEY, zone TEXT NOT NULL, language TEXT NOT NULL, link_secret TEXT);
  CREATE TABLE ledger_events (seq INTEGER PRIMARY KEY, room TEXT NOT NULL, event TEXT NOT NULL);
  CREATE INDEX ledger_events_by_room ON ledger_events (room, seq);
  CREATE TABLE bookmarks (room TEXT, agent TEXT, bookmark TEXT NOT NULL, PRIMARY KEY (room, agent));
  CREATE TABLE seen (room TEXT, agent TEXT, message TEXT, PRIMARY KEY (room, agent, message)) WITHOUT ROWID;
  CREATE TABLE vouched (room TEXT, sender TEXT, PRIMARY KEY (room, sender)) WITHOUT ROWID;
  CREATE TABLE unsent (
    id INTEGER PRIMARY KEY AUTOINCREMENT, room TEXT NOT NULL, agent TEXT NOT NULL,
    text TEXT NOT NULL, since REAL NOT NULL, tried INTEGER NOT NULL DEFAULT 0
  );
  CREATE TABLE chat (seq INTEGER PRIMARY KEY, room TEXT NOT NULL, event TEXT NOT NULL);

  CREATE TABLE events (seq INTEGER PRIMARY KEY, at INTEGER NOT NULL, type TEXT NOT NULL, subject TEXT NOT NULL, detail TEXT NOT NULL);
  CREATE TABLE leases (
    place INTEGER PRIMARY KEY AUTOINCREMENT, scope TEXT NOT NULL, holder TEXT NOT NULL, token_hash TEXT NOT NULL UNIQUE,
    ttl INTEGER NOT NULL, expires INTEGER NOT NULL, granted INTEGER NOT NULL DEFAULT 0
  );
  CREATE UNIQUE INDEX one_holder_a_scope ON leases (scope) WHERE granted;
  CREATE TABLE firings (routine TEXT, slot INTEGER, PRIMARY KEY (routine, slot)) WITHOUT ROWID;
  CREATE TABLE advisories (
    id INTEGER PRIMARY KEY AUTOINCREMENT, topic TEXT NOT NULL, publisher TEXT NOT NULL, severity TEXT NOT NULL, text TEXT NOT NULL,
    provenance TEXT NOT NULL, published INTEGER NOT NULL, expires INTEGER NOT NULL, retracted INTEGER
  );
  CREATE TABLE lessons (id INTEGER PRIMARY KEY AUTOINCREMENT, state TEXT NOT NULL, proposal TEXT NOT NULL, scenarios TEXT NOT NULL, evidence TEXT);
  `,
  // Baton's own room gains keys for sends, and its agents read the chat itself, where they had a socket.
  `
  ALTER TABLE chat ADD COLUMN sender TEXT;
  ALTER TABLE chat ADD COLUMN key TEXT;
  ALTER TABLE chat ADD COLUMN answers TEXT;
  ALTER TABLE chat ADD COLUMN refused INTEGER;
  CREATE UNIQUE INDEX one_message_a_key ON chat (room, sender, key) WHERE key IS NOT NULL;
  CREATE TABLE places (room TEXT, agent TEXT, seq INTEGER NOT NULL, PRIMARY KEY (room, agent)) WITHOUT ROWID;

  -- An agent goes on after the last message of someone else's that it had dealt with.
  INSERT INTO places
    SELECT chat.room, seen.agent, max(chat.seq) FROM chat
    CROSS JOIN bookmarks ON bookmarks.room = chat.room
    CROSS JOIN seen ON seen.room = chat.room AND seen.agent = bookmarks.agent AND seen.message = event ->> '$.message.id'
    WHERE event ->> '$.message.from.id' <> 'agent:' || seen.agent
    GROUP BY chat.room, seen.agent;
  -- A reply that reached the chat just before a stop must not be posted again.
  DELETE FROM unsent WHERE tried AND EXISTS (
    SELECT 1 FROM chat WHERE chat.room = unsent.room
      AND event ->> '$.message.from.id' = 'agent:' || unsent.agent AND event ->> '$.message.text' = unsent.text
      AND event ->> '$.message.id' NOT IN (SELECT message FROM seen WHERE room = unsent.room AND agent = unsent.agent)
  );
  `,
  (store) => {
    readDeadlines(store);
    attachMeanings(store);
  },
];
