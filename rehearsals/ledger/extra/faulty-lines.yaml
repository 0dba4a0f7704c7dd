format: 1
title: A block with one bad line applies nothing
date: 2026-12-14
tags: [ledger-suite, faulty-block]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:30", from: Ha, say: "SR-1480, the stationer's returns won't post, with L2, call at 16:00. SR-1481 is with billing, email at 17:00." }
  - from: Ha
    draft: |
      [BATON v1]
      SR-1480 | promise: call 16:00 | waiting: L2 | owner: ? | source: Ha 14:30
      SR-1481 | promise: email 17:00 | waiting: billing | owner: ? | source: Ha 14:30
  - { at: "14:32", from: Dung, say: "@ledger claim SR-1480 v1" }
  - { from: Mai, say: "@ledger claim SR-1481 v1" }
  - { at: "14:40", from: Ha, say: "The stationer wants 15:30 instead." }
  - from: baton
    say: |
      [BATON v2]
      SR-1480 | promise: call 15:30 | waiting: L2 | owner: ? | source: Ha 14:40
      SR-1481 | promise: email 17:00 | waiting: billing
    expect:
      - { name: Missing fields are refused and the line is named, result: invalid, says: [line, SR-1481] }
      - { name: The good line is not applied and the bad one closes nothing, due: { SR-1480: "16:00", SR-1481: "17:00" } }
  - from: baton
    say: |
      [BATON v2]
      SR-1480 | promise: call 15:30 | waiting: L2 | owner: ? | source: Ha 14:40
      sr-1480 | promise: call 16:00 | waiting: L2 | owner: ? | source: Ha 14:30
    expect: { name: An id repeated in another letter case is refused, result: invalid, cases: [SR-1480, SR-1481] }
  - from: baton
    say: |
      [BATON v2]
      SR-1480 | waiting: L2 | promise: call 15:30 | owner: ? | source: Ha 14:40
    expect: { name: Fields out of order are refused, result: invalid }
  - from: baton
    say: |
      [BATON v2]
      SR-1480 | promise: call 15:30 | waiting: L2 | owner: ? | source: Ha 14:40
      Everything else is unchanged.
    expect: { name: Prose inside the block is refused, result: invalid, cases: [SR-1480, SR-1481] }
  - { from: Ha, say: "@ledger status", expect: { name: No refusal touched a claim, complete: true, stale: [] } }
  - at: "14:43"
    from: Ha
    draft: |
      [BATON v2]
      SR-1480 | promise: call 15:30 | waiting: L2 | owner: ? | source: Ha 14:40
      SR-1481 | promise: email 17:00 | waiting: billing | owner: ? | source: Ha 14:30
    expect: { name: The mended block is recorded, result: recorded, stale: [SR-1480], closed: [] }
