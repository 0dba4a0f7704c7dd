format: 1
title: One omitted promise is kept, and a later ticket has the other again
date: 2026-12-14
tags: [ledger-suite, R7, keep]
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
  - { from: Ines, say: "@ledger keep OR-61", expect: { result: not_omitted } }
  - { at: "14:10", from: baton, say: "[BATON v2]\nnone", expect: { omitted: [OR-61, OR-62], closed: [] } }
  - { at: "15:40", from: Ines, say: "@ledger status", expect: { reminded: [OR-61], urgent: [OR-61] } }
  - { from: Sam, say: "@ledger claim OR-61 v2", expect: { result: claimed, omitted: [OR-61, OR-62] } }
  - { from: Sam, say: "@ledger claim OR-62 v2" }
  - { from: baton, say: "@ledger keep OR-61", expect: { result: not_human } }
  - { from: Ines, say: "@ledger keep OR-61", expect: { result: kept, omitted: [OR-62] } }
  - { from: Ines, say: "@ledger status", expect: { complete: false, unclaimed: [] } }
  - from: Nora
    draft: |
      [BATON v3]
      OR-61 | promise: call 16:00 | waiting: warehouse | owner: ? | source: Nora 14:00
      OR-62 | promise: email 17:00 | waiting: warehouse | owner: ? | source: Nora 14:00
    expect: { omitted: [], stale: [] }
  - { from: Ines, say: "@ledger status", expect: { complete: true } }
