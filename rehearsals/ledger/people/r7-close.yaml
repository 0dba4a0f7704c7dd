format: 1
title: The drafter leaves out a claimed promise that is due in 13 minutes
date: 2026-12-14
tags: [ledger-suite, R7, close]
desk:
  zone: Europe/Dublin
  language: en
  people: { Nora: outgoing, Sam: incoming, Ines: lead }
  safeguards: true
steps:
  - { at: "14:00", from: Nora, say: "OR-61 gets a call at 16:00, and OR-62 an email at 17:00. Both wait on the warehouse." }
  - from: Nora
    draft: |
      [BATON v1]
      OR-61 | promise: call 16:00 | waiting: warehouse | owner: ? | source: Nora 14:00
      OR-62 | promise: email 17:00 | waiting: warehouse | owner: ? | source: Nora 14:00
  - { at: "14:02", from: Sam, say: "@ledger claim OR-61 v1" }
  - { from: Sam, say: "@ledger claim OR-62 v1" }
  - { at: "15:47", from: baton, say: "[BATON v2]\nOR-62 | promise: email 17:00 | waiting: warehouse | owner: ? | source: Nora 14:00", expect: { result: recorded, omitted: [OR-61], closed: [], holders: { OR-61: Sam } } }
  - { from: Ines, say: "@ledger status", expect: { complete: false, unclaimed: [], says: [(R7), OR-61, Sam] } }
  - { from: baton, say: "@ledger close OR-61", expect: { result: not_human, omitted: [OR-61] } }
  - { at: "16:05", from: Sam, say: "@ledger close OR-61", expect: { result: recorded, closed: [OR-61], omitted: [] } }
  - { from: Ines, say: "@ledger status", expect: { complete: true } }
