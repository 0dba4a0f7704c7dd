format: 1
title: Thirty minutes is not urgent, twenty-nine is
date: 2026-11-19
tags: [ledger-suite, R5, violation]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:50", from: Quang, say: "SR-1301, the dumpling house can't close yesterday's shift. With L2, and they expect our call at 15:30." }
  - from: Quang
    draft: |
      [BATON v1]
      SR-1301 | promise: call 15:30 | waiting: L2 | owner: ? | source: Quang 14:50
    expect: { result: recorded, due: { SR-1301: "15:30" } }
  - { at: "14:59", from: Quang, say: "@ledger status", expect: { name: 31 minutes is not urgent, urgent: [], unclaimed: [SR-1301] } }
  - { at: "15:00", from: Quang, say: "Anyone? I've a bus to catch." }
  - { from: Quang, say: "@ledger status", expect: { name: Exactly 30 minutes is not urgent, urgent: [] } }
  - { at: "15:01", from: Lan, say: "@ledger status", expect: { name: 29 minutes is urgent, urgent: [SR-1301], says: [(R5)] } }
  - { at: "15:02", from: Mai, say: "@ledger claim SR-1301 v1", expect: { result: claimed } }
  - { from: Lan, say: "@ledger status", expect: { name: A valid claim ends the alarm, urgent: [], complete: true } }
