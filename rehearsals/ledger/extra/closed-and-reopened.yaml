format: 1
title: A closed case comes back unclaimed
date: 2026-12-11
tags: [ledger-suite, R3, closing]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:10", from: Ha, say: "Only SR-1470 left: the ice cream shop's till freezes. With L2, call at 16:30." }
  - from: Ha
    draft: |
      [BATON v1]
      SR-1470 | promise: call 16:30 | waiting: L2 | owner: ? | source: Ha 14:10
  - { at: "14:12", from: Mai, say: "@ledger claim SR-1407 v1", expect: { name: A mistyped id is unknown, result: unknown_case } }
  - { from: Mai, say: "@ledger claim SR-1470 v1", expect: { result: claimed } }
  - { at: "14:25", from: Ha, say: "They restarted it and say it's cured. Closing 1470." }
  - from: Ha
    draft: |
      [BATON v2]
      none
    expect: { name: The line none closes every case, result: recorded, closed: [SR-1470], cases: [] }
  - from: Dung
    say: "@ledger claim SR-1470 v1"
    expect: { name: Closed is tested before the version, result: closed_case }
  - { from: Ha, say: "@ledger status", expect: { name: With nothing open the handover is complete, complete: true } }
  - { at: "14:50", from: Ha, say: "Frozen again. SR-1470 is back with L2, same call at 16:30." }
  - from: Ha
    draft: |
      [BATON v3]
      SR-1470 | promise: call 16:30 | waiting: L2 | owner: ? | source: Ha 14:50
    expect: { name: The old claim does not return with it, result: recorded, stale: [], holders: { SR-1470: null } }
  - { from: Ha, say: "@ledger status", expect: { complete: false, unclaimed: [SR-1470], stale: [] } }
  - { at: "14:52", from: Dung, say: "@ledger claim SR-1470 v3", expect: { name: Anyone may take it, result: claimed } }
