format: 1
title: A lead and the checker each post a ticket of their own
date: 2026-12-02
tags: [ledger-suite, R6]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:30", from: Quang, say: "SR-1410, the garden centre's labels print blank. With NovaSoft, email at 17:00." }
  - from: Quang
    draft: |
      [BATON v1]
      SR-1410 | promise: email 17:00 | waiting: NovaSoft | owner: ? | source: Quang 14:30
  - { at: "14:32", from: Mai, say: "@ledger claim SR-1410 v1", expect: { result: claimed } }
  - at: "14:40"
    from: Lan
    say: |
      They want it by four now. Quicker if I fix it myself:
      [BATON v2]
      SR-1410 | promise: email 16:00 | waiting: NovaSoft | owner: ? | source: Lan 14:40
    expect: { name: A lead cannot publish, result: not_drafter, says: [(R6)], due: { SR-1410: "17:00" } }
  - from: checker
    say: |
      [BATON v2]
      none
    expect: { name: The checker cannot publish, result: not_drafter, cases: [SR-1410] }
  - { from: Lan, say: "@ledger status", expect: { name: Neither block touched the claim, complete: true, stale: [] } }
  - at: "14:42"
    from: Lan
    draft: |
      [BATON v2]
      SR-1410 | promise: email 16:00 | waiting: NovaSoft | owner: ? | source: Lan 14:40
    expect: { name: The drafter can still use that version number, result: recorded, stale: [SR-1410] }
