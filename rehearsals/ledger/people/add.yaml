format: 1
title: A lead adds the cases that the drafter missed
date: 2026-12-14
tags: [ledger-suite, add]
desk:
  zone: Europe/Dublin
  language: en
  people: { Nora: outgoing, Sam: incoming, Ines: lead }
steps:
  - { at: "14:00", from: Nora, say: "OR-61 gets a call at 16:00, and OR-62 an email at 17:00. Both wait on the warehouse." }
  - from: Nora
    draft: |
      [BATON v1]
      OR-61 | promise: call 16:00 | waiting: warehouse | owner: ? | source: Nora 14:00
  - { at: "14:02", from: Sam, say: "@ledger claim OR-61 v1" }
  - { from: baton, say: "@ledger add OR-62 email 17:00", expect: { result: not_human, cases: [OR-61] } }
  - { from: Ines, say: "@ledger add OR-62 email tomorrow afternoon", expect: { result: invalid, cases: [OR-61] } }
  - { from: Ines, say: "@ledger add #OR-62 email 17:00", expect: { result: recorded, due: { OR-62: "17:00" }, says: [v2, Ines] } }
  - { from: Ines, say: "@ledger add OR-62 call 18:00", expect: { result: exists, due: { OR-62: "17:00" } } }
  - { from: Ines, say: "@ledger status", expect: { complete: false, unclaimed: [OR-62], holders: { OR-61: Sam } } }
  - { at: "14:05", from: Nora, say: "@ledger add NEW call Mr Haddad 18:30", expect: { result: recorded, due: { NEW-1: "18:30" } } }
  - { from: Sam, say: "@ledger claim OR-62 v2", expect: { result: old_version } }
  - { from: Sam, say: "@ledger claim OR-62 v3", expect: { result: claimed } }
  - { from: Sam, say: "@ledger claim NEW-1 v3", expect: { result: claimed } }
  - { from: Ines, say: "@ledger status", expect: { complete: true } }
