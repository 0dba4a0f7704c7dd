format: 1
title: Outside the ledger's rules, a case is closed only in the chat
date: 2026-11-26
tags: [ledger-suite, outside-rules]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:25", from: Quang, say: "SR-1350, the wine shop's scale reads zero. With L2, call at 16:00. SR-1351, a late fee they dispute, with billing, email at 17:00." }
  - from: Quang
    draft: |
      [BATON v1]
      SR-1350 | promise: call 16:00 | waiting: L2 | owner: ? | source: Quang 14:25
      SR-1351 | promise: email 17:00 | waiting: billing | owner: ? | source: Quang 14:25
    expect: { result: recorded, closed: [] }
  - { at: "14:28", from: Dung, say: "@ledger claim SR-1351 v1", expect: { result: claimed } }
  - at: "14:35"
    from: Quang
    say: "Guess what, the wine shop's scale was unplugged. They confirm it works and want no call. SR-1350 is closed."
    expect: { name: Chat takes nothing off the ticket, cases: [SR-1350, SR-1351] }
  - at: "14:42"
    from: Mai
    say: "@ledger claim SR-1350 v1"
    expect: { name: The ledger accepts a claim on the finished case, result: claimed }
  - { from: Lan, review: [{ case: SR-1350, kind: closed-case }] }
  - from: Lan
    say: "@ledger status"
    expect: { name: The ledger passes with a needless call still planned, complete: true, holders: { SR-1350: Mai } }
