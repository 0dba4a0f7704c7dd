format: 1
title: A claim typed from the ticket before is refused
date: 2026-11-05
tags: [ledger-suite, R2, violation]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:30", from: Quang, say: "SR-1230, the bookshop can't export to their accountant. With NovaSoft. Call promised at 17:00." }
  - from: Quang
    draft: |
      [BATON v1]
      SR-1230 | promise: call 17:00 | waiting: NovaSoft | owner: ? | source: Quang 14:30
  - { at: "14:38", from: Quang, say: "Correction on 1230, they shut early today so I've agreed 16:00." }
  - from: Quang
    draft: |
      [BATON v2]
      SR-1230 | promise: call 16:00 | waiting: NovaSoft | owner: ? | source: Quang 14:38
    expect: { name: With no claim nothing goes stale, result: recorded, stale: [], due: { SR-1230: "16:00" } }
  - at: "14:39"
    from: Mai
    say: "@ledger claim SR-1230 v1"
    expect:
      - { name: The old version is refused, result: old_version, holders: { SR-1230: null } }
      - { name: The reply cites the rule and the current version, says: [(R2), v2] }
  - { from: Quang, say: "@ledger status", expect: { complete: false, unclaimed: [SR-1230] } }
  - { at: "14:40", from: Mai, say: "Ah, I hadn't scrolled down. Four o'clock is fine." }
  - { from: Mai, say: "@ledger claim SR-1230 v2", expect: { result: claimed, holders: { SR-1230: Mai } } }
