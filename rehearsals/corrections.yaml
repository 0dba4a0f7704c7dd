format: 1
title: With safeguards, people correct the ticket and close its promises
date: 2026-12-14
desk:
  zone: Europe/Dublin
  safeguards: true
  people: { Nora: outgoing, Sam: incoming, Ines: lead }
steps:
  - { at: "14:00", from: Nora, say: "OR-6101 is waiting on the warehouse. I promised to call at 16:00." }
  - { at: "14:01", from: Nora, say: "Mr Haddad has no case yet. I promised him an email at 17:00." }
  - { from: Nora, say: "@baton please write the handover ticket.", expect: { cases: [OR-6101, NEW-1], findings: [] } }
  - { at: "14:03", from: Sam, say: "@ledger claim OR-6101 v{current}\n@ledger claim NEW-1 v{current}" }
  - { at: "14:10", from: Ines, say: "@ledger move OR-6101 to 15:30", expect: { result: recorded, stale: [OR-6101] } }
  - { from: Sam, say: "@ledger claim OR-6101 v{current}", expect: { result: claimed } }
  - { at: "14:20", from: Nora, say: "Mr Haddad is OR-6102 now." }
  - from: Nora
    say: "@baton please write the handover ticket."
    expect:
      - { name: The drafter starts from the edit, due: { OR-6101: "15:30" } }
      - { name: A case keeps its claim when it gets its id, omitted: [], holders: { OR-6102: Sam } }
  - { from: Ines, say: "@ledger status", expect: { complete: true } }
  - { at: "14:30", from: Nora, say: "The OR-6102 customer wants a call instead, at the same time." }
  - { from: Ines, review: [{ case: OR-6102, kind: wrong-channel }] }
  - { from: Ines, say: "@ledger move OR-6102 call 17:00", expect: { result: recorded, stale: [] } }
  - { from: Ines, say: "@checker please review the current ticket.", expect: { findings: [] } }
  - { from: Ines, say: "@ledger status", expect: { complete: true } }
