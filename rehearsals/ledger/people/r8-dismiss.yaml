format: 1
title: A finding holds up the handover until a person dismisses it
date: 2026-12-14
tags: [ledger-suite, R8, dismiss]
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
  - { at: "14:02", from: Sam, say: "@ledger claim OR-61 v1" }
  - { from: checker, say: "- OR-62 [missing-case]: the email at 17:00 is not on the ticket", expect: { findings: [OR-62] } }
  - { from: Ines, say: "@ledger status", expect: { complete: false, unclaimed: [], says: [(R8), OR-62] } }
  - { from: Ines, say: "@ledger add OR-62 email 17:00", expect: { result: recorded, findings: [OR-62] } }
  - { from: Sam, say: "@ledger claim OR-62 v2" }
  - { from: baton, say: "@ledger dismiss OR-62", expect: { result: not_human } }
  - { from: Ines, say: "@ledger dismiss OR-61", expect: { result: no_finding } }
  - { from: Ines, say: "@ledger status", expect: { complete: false } }
  - { from: Ines, say: "@ledger dismiss OR-62", expect: { result: dismissed, findings: [] } }
  - { from: Ines, say: "@ledger status", expect: { complete: true } }
