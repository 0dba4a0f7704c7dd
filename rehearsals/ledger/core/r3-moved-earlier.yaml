format: 1
title: A promise brought forward reopens a finished handover
date: 2026-11-11
tags: [ledger-suite, R3, violation]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:30", from: Ha, say: "SR-1261: card payments time out at the juice stand. With NovaSoft, callback at 17:00." }
  - { at: "14:31", from: Ha, say: "SR-1262: price list import fails. With L2, email at 18:00." }
  - from: Ha
    draft: |
      [BATON v1]
      SR-1261 | promise: call back 17:00 | waiting: NovaSoft | owner: ? | source: Ha 14:30
      SR-1262 | promise: email 18:00 | waiting: L2 | owner: ? | source: Ha 14:31
  - { at: "14:34", from: Dung, say: "@ledger claim SR-1261 v1" }
  - { from: Mai, say: "@ledger claim SR-1262 v1" }
  - { from: Ha, say: "@ledger status", expect: { complete: true } }
  - { at: "14:46", from: Ha, say: "Coat half on and the juice stand rings. They need us before the school rush, so SR-1261 is 15:40 now." }
  - from: Ha
    draft: |
      [BATON v2]
      SR-1261 | promise: call back 15:40 | waiting: NovaSoft | owner: ? | source: Ha 14:46
      SR-1262 | promise: email 18:00 | waiting: L2 | owner: ? | source: Ha 14:31
    expect:
      - { name: Only the moved case goes stale, result: recorded, stale: [SR-1261] }
      - { name: Both holders stay, holders: { SR-1261: Dung, SR-1262: Mai } }
  - from: Ha
    say: "@ledger status"
    expect: { name: The handover is open again, complete: false, stale: [SR-1261], unclaimed: [SR-1261], says: [(R3)] }
  - { at: "14:48", from: Dung, say: "@ledger claim SR-1261 v2", expect: { name: The holder renews, result: claimed } }
  - { from: Ha, say: "@ledger status", expect: { complete: true, stale: [] } }
