format: 1
title: A person moves a claimed promise
date: 2026-12-14
tags: [ledger-suite, move, R3]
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
  - { from: checker, say: "@ledger move OR-61 15:00", expect: { result: not_human } }
  - { from: Nora, say: "@ledger move OR-63 15:00", expect: { result: unknown_case } }
  - { from: Nora, say: "@ledger move OR-61 25:00", expect: { result: invalid, due: { OR-61: "16:00" } } }
  - { at: "14:10", from: Nora, say: "@ledger move OR-61 to 15:00", expect: { result: recorded, stale: [OR-61], says: ["call 15:00", (R3)] } }
  - { from: Ines, say: "@ledger status", expect: { complete: false, stale: [OR-61] } }
  - { from: Ines, say: "@ledger history OR-61", expect: { says: ["14:10", Nora, stale] } }
  - { from: Sam, say: "@ledger claim OR-61 v2", expect: { result: claimed } }
  - { from: Ines, say: "@ledger status", expect: { complete: true } }
