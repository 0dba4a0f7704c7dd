format: 1
title: A finding ends when a later review no longer has it
date: 2026-12-14
tags: [ledger-suite, R8]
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
  - { from: checker, say: "- OR-61 [wrong-channel]: they asked for a text\n- OR-62 [wrong-waiting]: it waits on the customer", expect: { findings: [OR-61, OR-62] } }
  - { from: checker, say: "I could not read the ticket.", expect: { findings: [OR-61, OR-62] } }
  - { from: checker, say: "- OR-62 [wrong-waiting]: it waits on the customer", expect: { findings: [OR-62] } }
  - { from: Ines, say: "@ledger status", expect: { complete: false } }
  - { from: checker, say: "No findings.", expect: { findings: [] } }
  - { from: Ines, say: "@ledger status", expect: { complete: true } }
