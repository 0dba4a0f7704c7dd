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
INSERT INTO "chat" VALUES(4,'handover','{"type":"message","message":{"id":"c4","at":1798711300448,"from":{"id":"person:Nora","name":"Nora","kind":"human","role":"outgoing"},"text":"SR-1 is waiting on the warehouse. I promised a call at 16:00 and a refund by Monday."}}','person:Nora','send-1',NULL,NULL);
INSERT INTO "chat" VALUES(5,'handover','{"type":"message","message":{"id":"c5","at":1798711301981,"from":{"id":"person:Nora","name":"Nora","kind":"human","role":"outgoing"},"text":"@baton please write the handover ticket."},"to":["baton"]}','person:Nora','send-2',NULL,NULL);
INSERT INTO "chat" VALUES(6,'handover','{"type":"message","message":{"id":"c6","at":1798711302301,"from":{"id":"agent:baton","name":"baton","kind":"agent"},"text":"[BATON v1]\nSR-1 | promise: call 16:00; refund 2027-01-04 | waiting: warehouse | owner: ? | source: Nora 10:01"}}','agent:baton',NULL,'c5',NULL);
INSERT INTO "chat" VALUES(7,'handover','{"type":"message","message":{"id":"c7","at":1798711302614,"from":{"id":"agent:ledger","name":"ledger","kind":"agent"},"text":"Recorded handover ticket v1. Open cases: 1.\nHandover NOT complete on v1 (R1). Without a valid claim: SR-1.\nHandover NOT complete on v1 (R9). Waiting for the checker''s review. To go on without a review, write: @ledger waive review\nTo take a case, write: @ledger claim CASE v1","receipt":{"ticket":{"version":1,"cases":[{"id":"SR-1","promise":"call 16:00; refund 2027-01-04","waiting":"warehouse","owner":null,"source":"Nora 10:01","promises":[{"text":"call 16:00","due":1798732800000,"dated":false},{"text":"refund 2027-01-04","due":1799082000000,"dated":true,"day":true}],"due":1798732800000}]},"draft":"recorded"}}}','agent:ledger',NULL,'c6',NULL);
INSERT INTO "chat" VALUES(8,'handover','{"type":"message","message":{"id":"c8","at":1798711302732,"from":{"id":"agent:checker","name":"checker","kind":"agent"},"text":"Review of v1:\nNo findings.\n- SR-1 [unclaimed]","review":{"readable":true,"findings":[],"reminders":["SR-1"],"remarks":[],"version":1}}}','agent:checker',NULL,'c7',NULL);
INSERT INTO "chat" VALUES(9,'handover','{"type":"document","by":{"id":"agent:baton","name":"baton","kind":"agent"},"name":"Current handover ticket","content":"[BATON v1]\nSR-1 | promise: call 16:00; refund 2027-01-04 | waiting: warehouse | owner: ? | source: Nora 10:01"}',NULL,NULL,NULL,NULL);
INSERT INTO "chat" VALUES(10,'handover','{"type":"message","message":{"id":"c10","at":1798711302737,"from":{"id":"agent:ledger","name":"ledger","kind":"agent"},"text":"Handover NOT complete on v1 (R1). Without a valid claim: SR-1."}}','agent:ledger',NULL,'c8',NULL);
INSERT INTO "chat" VALUES(11,'handover','{"type":"message","message":{"id":"c11","at":1798711303806,"from":{"id":"person:Sam","name":"Sam","kind":"human","role":"incoming"},"text":"@ledger claim SR-1 v1"},"to":["ledger"]}','person:Sam','send-3',NULL,NULL);
INSERT INTO "chat" VALUES(12,'handover','{"type":"message","message":{"id":"c12","at":1798711303814,"from":{"id":"agent:ledger","name":"ledger","kind":"agent"},"text":"SR-1 claimed by Sam on v1, due 16:00; 2027-01-04 17:00.\nHandover complete on v1: every open case has a valid claim (R1).","receipt":{"holders":{"SR-1":"Sam"}}}}','agent:ledger',NULL,'c11',NULL);
INSERT INTO "chat" VALUES(13,'handover','{"type":"message","message":{"id":"c13","at":1798711305322,"from":{"id":"person:Sam","name":"Sam","kind":"human","role":"incoming"},"text":"@ledger done SR-1"},"to":["ledger"]}','person:Sam','send-4',NULL,NULL);
INSERT INTO "chat" VALUES(14,'handover','{"type":"message","message":{"id":"c14","at":1798711305326,"from":{"id":"agent:ledger","name":"ledger","kind":"agent"},"text":"Sam kept the promise \"call 16:00\" on SR-1.\nSR-1 has another promise, due 2027-01-04 17:00."}}','agent:ledger',NULL,'c13',NULL);
INSERT INTO "chat" VALUES(15,'handover','{"type":"message","message":{"id":"c15","at":1798711306834,"from":{"id":"person:Nora","name":"Nora","kind":"human","role":"outgoing"},"text":"SR-1 is closed."}}','person:Nora','send-5',NULL,NULL);
INSERT INTO "chat" VALUES(16,'handover','{"type":"message","message":{"id":"c16","at":1798711308344,"from":{"id":"person:Nora","name":"Nora","kind":"human","role":"outgoing"},"text":"@checker please review the current ticket."},"to":["checker"]}','person:Nora','send-6',NULL,NULL);
INSERT INTO "chat" VALUES(17,'handover','{"type":"message","message":{"id":"c17","at":1798711308359,"from":{"id":"agent:checker","name":"checker","kind":"agent"},"text":"Review of v1:\n- SR-1 [closed-case]: the chat says that it is done, but the ticket lists it (\"SR-1 is closed.\") (source: msg#2)","review":{"readable":true,"findings":[{"case":"SR-1","kind":"closed-case","why":"the chat says that it is done, but the ticket lists it (\"SR-1 is closed.\") (source: msg#2)","cites":2}],"reminders":[],"remarks":[],"version":1}}}','agent:checker',NULL,'c16',NULL);
INSERT INTO "chat" VALUES(18,'handover','{"type":"message","message":{"id":"c18","at":1798711308364,"from":{"id":"agent:ledger","name":"ledger","kind":"agent"},"text":"Handover NOT complete on v1 (R8). With an open finding: SR-1.\nOpen finding on SR-1: closed-case, the chat says that it is done, but the ticket lists it (\"SR-1 is closed.\") (source: msg#2) (R8). It is number 1, from v1.\nOnce a finding is put right, or if it is wrong, write: @ledger dismiss CASE NUMBER"}}','agent:ledger',NULL,'c17',NULL);
CREATE TABLE events (seq INTEGER PRIMARY KEY, at INTEGER NOT NULL, type TEXT NOT NULL, subject TEXT NOT NULL, detail TEXT NOT NULL);
INSERT INTO "events" VALUES(1,1798711300265,'lease.requested','room:handover:baton','{"holder":"room 20261231-100140-f611fd"}');
INSERT INTO "events" VALUES(2,1798711300266,'lease.granted','room:handover:baton','{"holder":"room 20261231-100140-f611fd"}');
INSERT INTO "events" VALUES(3,1798711300266,'lease.requested','room:handover:checker','{"holder":"room 20261231-100140-f611fd"}');
INSERT INTO "events" VALUES(4,1798711300267,'lease.granted','room:handover:checker','{"holder":"room 20261231-100140-f611fd"}');
INSERT INTO "events" VALUES(5,1798711300267,'lease.requested','room:handover:ledger','{"holder":"room 20261231-100140-f611fd"}');
INSERT INTO "events" VALUES(6,1798711300267,'lease.granted','room:handover:ledger','{"holder":"room 20261231-100140-f611fd"}');
INSERT INTO "events" VALUES(7,1798711309864,'lease.released','room:handover:baton','{"holder":"room 20261231-100140-f611fd"}');
INSERT INTO "events" VALUES(8,1798711309868,'lease.released','room:handover:checker','{"holder":"room 20261231-100140-f611fd"}');
INSERT INTO "events" VALUES(9,1798711309869,'lease.released','room:handover:ledger','{"holder":"room 20261231-100140-f611fd"}');
CREATE TABLE firings (routine TEXT, slot INTEGER, PRIMARY KEY (routine, slot)) WITHOUT ROWID;
CREATE TABLE leases (
    place INTEGER PRIMARY KEY AUTOINCREMENT, scope TEXT NOT NULL, holder TEXT NOT NULL, token_hash TEXT NOT NULL UNIQUE,
    ttl INTEGER NOT NULL, expires INTEGER NOT NULL, granted INTEGER NOT NULL DEFAULT 0
  );
CREATE TABLE ledger_events (seq INTEGER PRIMARY KEY, room TEXT NOT NULL, event TEXT NOT NULL);
INSERT INTO "ledger_events" VALUES(1,'handover','{"type":"CheckerSeated","present":true,"at":1798711300281,"by":{"id":"ledger","name":"ledger","kind":"agent"}}');
INSERT INTO "ledger_events" VALUES(2,'handover','{"type":"TicketRecorded","result":"recorded","version":1,"cases":[{"id":"SR-1","promise":"call 16:00; refund 2027-01-04","waiting":"warehouse","owner":null,"source":"Nora 10:01","promises":[{"text":"call 16:00","due":1798732800000,"dated":false},{"text":"refund 2027-01-04","due":1799082000000,"dated":true,"day":true}],"due":1798732800000}],"stale":[],"closed":[],"at":1798711302301,"by":{"id":"agent:baton","name":"baton","kind":"agent"}}');
INSERT INTO "ledger_events" VALUES(3,'handover','{"type":"ReviewRecorded","version":1,"findings":[],"binding":true,"at":1798711302732,"by":{"id":"agent:checker","name":"checker","kind":"agent"}}');
INSERT INTO "ledger_events" VALUES(4,'handover','{"type":"CaseClaimed","result":"claimed","case":"SR-1","version":1,"promise":"call 16:00; refund 2027-01-04","due":1798732800000,"dues":[1798732800000,1799082000000],"at":1798711303806,"by":{"id":"person:Sam","name":"Sam","kind":"human","role":"incoming"}}');
INSERT INTO "ledger_events" VALUES(5,'handover','{"type":"PromiseKept","result":"done","case":"SR-1","promise":"call 16:00","due":1798732800000,"at":1798711305322,"by":{"id":"person:Sam","name":"Sam","kind":"human","role":"incoming"}}');
INSERT INTO "ledger_events" VALUES(6,'handover','{"type":"ReviewRecorded","version":1,"findings":[{"case":"SR-1","kind":"closed-case","why":"the chat says that it is done, but the ticket lists it (\"SR-1 is closed.\") (source: msg#2)","cites":2,"number":1,"version":1}],"binding":true,"at":1798711308359,"by":{"id":"agent:checker","name":"checker","kind":"agent"}}');
CREATE TABLE lessons (id INTEGER PRIMARY KEY AUTOINCREMENT, state TEXT NOT NULL, proposal TEXT NOT NULL, scenarios TEXT NOT NULL, evidence TEXT);
CREATE TABLE places (room TEXT, agent TEXT, seq INTEGER NOT NULL, PRIMARY KEY (room, agent)) WITHOUT ROWID;
INSERT INTO "places" VALUES('handover','baton',18);
INSERT INTO "places" VALUES('handover','checker',18);
INSERT INTO "places" VALUES('handover','ledger',18);
CREATE TABLE rooms (room TEXT PRIMARY KEY, zone TEXT NOT NULL, language TEXT NOT NULL, link_secret TEXT);
INSERT INTO "rooms" VALUES('handover','Europe/Dublin','en','c71cccb0e596e9e2173ff0b3f395d8b7353995dae590933e79d36e66a0ca83c3');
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
PRAGMA user_version = 3;
