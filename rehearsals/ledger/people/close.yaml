format: 1
title: A person closes a case, and the drafter drops another
date: 2026-12-14
tags: [ledger-suite, close, history]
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
      OR-62 | promise: email 17:00 | waiting: warehouse | owner: ? | source: Nora 14:00
  - { at: "14:02", from: Sam, say: "@ledger claim OR-61 v1" }
  - { from: Sam, say: "@ledger claim OR-62 v1" }
  - { from: baton, say: "@ledger close OR-61", expect: { result: not_human, cases: [OR-61, OR-62] } }
  - { at: "14:10", from: Nora, say: "@ledger close OR-61", expect: { result: recorded, closed: [OR-61], holders: { OR-61: null }, says: [Sam] } }
  - { from: Nora, say: "@ledger close OR-61", expect: { result: closed_case } }
  - { from: Nora, say: "@ledger close OR-63", expect: { result: unknown_case } }
  - { at: "14:20", from: baton, say: "[BATON v3]\nnone", expect: { name: Without safeguards an omission closes the case, closed: [OR-62], omitted: [] } }
  - { from: Ines, say: "@ledger history", expect: { says: [OR-62, Sam, "14:20", OR-61, Nora] } }
  - { from: Ines, say: "@ledger add OR-62 email 17:00", expect: { result: recorded, holders: { OR-62: null } } }
