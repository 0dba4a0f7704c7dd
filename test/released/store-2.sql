BEGIN TRANSACTION;
CREATE TABLE advisories (
    id INTEGER PRIMARY KEY AUTOINCREMENT, topic TEXT NOT NULL, publisher TEXT NOT NULL, severity TEXT NOT NULL, text TEXT NOT NULL,
    provenance TEXT NOT NULL, published INTEGER NOT NULL, expires INTEGER NOT NULL, retracted INTEGER
  );
CREATE TABLE bookmarks (room TEXT, agent TEXT, bookmark TEXT NOT NULL, PRIMARY KEY (room, agent));
CREATE TABLE chat (seq INTEGER PRIMARY KEY, room TEXT NOT NULL, event TEXT NOT NULL, sender TEXT, key TEXT, answers TEXT, refused INTEGER);
INSERT INTO "chat" VALUES(1,'handover','{"type":"joined","member":{"id":"agent:baton","name":"baton","kind":"agent"}}',NULL,NULL,NULL,NULL);
INSERT INTO "chat" VALUES(2,'handover','{"type":"joined","member":{"id":"agent:checker","name":"checker","kind":"agent"}}',NULL,NULL,NULL,NULL);
INSERT INTO "chat" VALUES(3,'handover','{"type":"joined","member":{"id":"agent:ledger","name":"ledger","kind":"agent"}}',NULL,NULL,NULL,NULL);
INSERT INTO "chat" VALUES(4,'handover','{"type":"message","message":{"id":"c4","at":1798380258745,"from":{"id":"person:Sam","name":"Sam","kind":"human","role":"incoming"},"text":"@ledger add SR-1 call 2030-01-15 16:00"},"to":["ledger"]}','person:Sam','send-1',NULL,NULL);
INSERT INTO "chat" VALUES(5,'handover','{"type":"message","message":{"id":"c5","at":1798380259382,"from":{"id":"agent:ledger","name":"ledger","kind":"agent"},"text":"Recorded handover ticket v1, edited by Sam. Open cases: 1.\nAdded: SR-1 | promise: call 2030-01-15 16:00 | waiting: - | owner: ? | source: Sam 14:04\nHandover NOT complete on v1 (R1). Without a valid claim: SR-1.\nTo take a case, write: @ledger claim CASE v1","receipt":{"ticket":{"version":1,"text":"[BATON v1]\nSR-1 | promise: call 2030-01-15 16:00 | waiting: - | owner: ? | source: Sam 14:04"}}}}','agent:ledger',NULL,'c4',NULL);
INSERT INTO "chat" VALUES(6,'handover','{"type":"document","by":{"id":"agent:baton","name":"baton","kind":"agent"},"name":"Current handover ticket","content":"[BATON v1]\nSR-1 | promise: call 2030-01-15 16:00 | waiting: - | owner: ? | source: Sam 14:04"}',NULL,NULL,NULL,NULL);
INSERT INTO "chat" VALUES(7,'handover','{"type":"message","message":{"id":"c7","at":1798380261405,"from":{"id":"person:Sam","name":"Sam","kind":"human","role":"incoming"},"text":"@ledger claim SR-1 v1"},"to":["ledger"]}','person:Sam','send-2',NULL,NULL);
INSERT INTO "chat" VALUES(8,'handover','{"type":"message","message":{"id":"c8","at":1798380261559,"from":{"id":"agent:ledger","name":"ledger","kind":"agent"},"text":"SR-1 claimed by Sam on v1, due 2030-01-15 16:00.\nHandover complete on v1: every open case has a valid claim (R1)."}}','agent:ledger',NULL,'c7',NULL);
INSERT INTO "chat" VALUES(9,'handover','{"type":"message","message":{"id":"c9","at":1798380263284,"from":{"id":"person:Sam","name":"Sam","kind":"human","role":"incoming"},"text":"@ledger move SR-1 call 2030-01-15 17:00"},"to":["ledger"]}','person:Sam','send-3',NULL,NULL);
INSERT INTO "chat" VALUES(10,'handover','{"type":"message","message":{"id":"c10","at":1798380263444,"from":{"id":"agent:ledger","name":"ledger","kind":"agent"},"text":"Recorded handover ticket v2, edited by Sam. Open cases: 1.\nMoved: SR-1 | promise: call 2030-01-15 17:00 | waiting: - | owner: ? | source: Sam 14:04\nSR-1 is now due 2030-01-15 17:00, but Sam accepted it as due 2030-01-15 16:00: that claim is stale until renewed (R3).\nHandover NOT complete on v2 (R1). Without a valid claim: SR-1.\nTo take a case, write: @ledger claim CASE v2","receipt":{"ticket":{"version":2,"text":"[BATON v2]\nSR-1 | promise: call 2030-01-15 17:00 | waiting: - | owner: ? | source: Sam 14:04"}}}}','agent:ledger',NULL,'c9',NULL);
INSERT INTO "chat" VALUES(11,'handover','{"type":"document","by":{"id":"agent:baton","name":"baton","kind":"agent"},"name":"Current handover ticket","content":"[BATON v2]\nSR-1 | promise: call 2030-01-15 17:00 | waiting: - | owner: ? | source: Sam 14:04"}',NULL,NULL,NULL,NULL);
CREATE TABLE events (seq INTEGER PRIMARY KEY, at INTEGER NOT NULL, type TEXT NOT NULL, subject TEXT NOT NULL, detail TEXT NOT NULL);
INSERT INTO "events" VALUES(1,1798380255676,'lease.requested','room:handover:baton','{"holder":"room 20261227-140414-35f66d"}');
INSERT INTO "events" VALUES(2,1798380255717,'lease.granted','room:handover:baton','{"holder":"room 20261227-140414-35f66d"}');
INSERT INTO "events" VALUES(3,1798380255783,'lease.requested','room:handover:checker','{"holder":"room 20261227-140414-35f66d"}');
INSERT INTO "events" VALUES(4,1798380255783,'lease.granted','room:handover:checker','{"holder":"room 20261227-140414-35f66d"}');
INSERT INTO "events" VALUES(5,1798380255902,'lease.requested','room:handover:ledger','{"holder":"room 20261227-140414-35f66d"}');
INSERT INTO "events" VALUES(6,1798380255902,'lease.granted','room:handover:ledger','{"holder":"room 20261227-140414-35f66d"}');
INSERT INTO "events" VALUES(7,1798380265182,'lease.released','room:handover:baton','{"holder":"room 20261227-140414-35f66d"}');
INSERT INTO "events" VALUES(8,1798380265220,'lease.released','room:handover:checker','{"holder":"room 20261227-140414-35f66d"}');
INSERT INTO "events" VALUES(9,1798380265223,'lease.released','room:handover:ledger','{"holder":"room 20261227-140414-35f66d"}');
CREATE TABLE firings (routine TEXT, slot INTEGER, PRIMARY KEY (routine, slot)) WITHOUT ROWID;
CREATE TABLE leases (
    place INTEGER PRIMARY KEY AUTOINCREMENT, scope TEXT NOT NULL, holder TEXT NOT NULL, token_hash TEXT NOT NULL UNIQUE,
    ttl INTEGER NOT NULL, expires INTEGER NOT NULL, granted INTEGER NOT NULL DEFAULT 0
  );
CREATE TABLE ledger_events (seq INTEGER PRIMARY KEY, room TEXT NOT NULL, event TEXT NOT NULL);
INSERT INTO "ledger_events" VALUES(1,'handover','{"type":"TicketRecorded","result":"recorded","version":1,"cases":[{"id":"SR-1","promise":"call 2030-01-15 16:00","waiting":null,"owner":null,"source":"Sam 14:04","due":1894723200000,"dated":true}],"stale":[],"closed":[],"at":1798380258745,"by":{"id":"person:Sam","name":"Sam","kind":"human","role":"incoming"},"edit":{"name":"add","case":"SR-1"}}');
INSERT INTO "ledger_events" VALUES(2,'handover','{"type":"CaseClaimed","result":"claimed","case":"SR-1","version":1,"promise":"call 2030-01-15 16:00","due":1894723200000,"at":1798380261405,"by":{"id":"person:Sam","name":"Sam","kind":"human","role":"incoming"}}');
INSERT INTO "ledger_events" VALUES(3,'handover','{"type":"TicketRecorded","result":"recorded","version":2,"cases":[{"id":"SR-1","promise":"call 2030-01-15 17:00","waiting":null,"owner":null,"source":"Sam 14:04","due":1894726800000,"dated":true}],"stale":["SR-1"],"closed":[],"at":1798380263284,"by":{"id":"person:Sam","name":"Sam","kind":"human","role":"incoming"},"edit":{"name":"move","case":"SR-1"}}');
CREATE TABLE lessons (id INTEGER PRIMARY KEY AUTOINCREMENT, state TEXT NOT NULL, proposal TEXT NOT NULL, scenarios TEXT NOT NULL, evidence TEXT);
CREATE TABLE places (room TEXT, agent TEXT, seq INTEGER NOT NULL, PRIMARY KEY (room, agent)) WITHOUT ROWID;
INSERT INTO "places" VALUES('handover','baton',10);
INSERT INTO "places" VALUES('handover','checker',10);
INSERT INTO "places" VALUES('handover','ledger',10);
CREATE TABLE rooms (room TEXT PRIMARY KEY, zone TEXT NOT NULL, language TEXT NOT NULL, link_secret TEXT);
INSERT INTO "rooms" VALUES('handover','Europe/Dublin','en',NULL);
CREATE TABLE seen (room TEXT, agent TEXT, message TEXT, PRIMARY KEY (room, agent, message)) WITHOUT ROWID;
CREATE TABLE unsent (
    id INTEGER PRIMARY KEY AUTOINCREMENT, room TEXT NOT NULL, agent TEXT NOT NULL,
    text TEXT NOT NULL, since REAL NOT NULL, tried INTEGER NOT NULL DEFAULT 0
  );
CREATE TABLE vouched (room TEXT, sender TEXT, PRIMARY KEY (room, sender)) WITHOUT ROWID;
CREATE INDEX ledger_events_by_room ON ledger_events (room, seq);
CREATE UNIQUE INDEX one_holder_a_scope ON leases (scope) WHERE granted;
CREATE UNIQUE INDEX one_message_a_key ON chat (room, sender, key) WHERE key IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('leases',3);
COMMIT;
PRAGMA user_version = 2;
