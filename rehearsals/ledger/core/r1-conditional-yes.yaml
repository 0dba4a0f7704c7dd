format: 1
title: A conditional yes leaves the case with nobody
date: 2026-11-04
tags: [ledger-suite, R1, violation]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:35", from: Ha, say: "SR-1222: the pharmacy's end-of-day totals are off. L2 has it, we ring them at 16:45." }
  - { at: "14:36", from: Ha, say: "SR-1225: waiting for the customer to send a photo of the error. Nothing promised." }
  - from: Ha
    draft: |
      [BATON v1]
      SR-1222 | promise: call 16:45 | waiting: L2 | owner: ? | source: Ha 14:35
      SR-1225 | promise: - | waiting: customer | owner: ? | source: Ha 14:36
    expect: { result: recorded, cases: [SR-1222, SR-1225] }
  - { at: "14:38", from: Mai, say: "@ledger claim SR-1225 v1", expect: { result: claimed } }
  - at: "14:39"
    from: Dung
    say: "I'll claim SR-1222 v1 if my training session ends on time."
    expect: { name: The condition makes no holder, holders: { SR-1222: null } }
  - from: Ha
    say: "@ledger status"
    expect: { name: One claim of two is not enough, complete: false, unclaimed: [SR-1222], says: [(R1)] }
  - { at: "15:10", from: Dung, say: "Training's running over, sorry. Don't count on me." }
  - { from: Mai, say: "@ledger claim SR-1222 v1", expect: { result: claimed, holders: { SR-1222: Mai } } }
  - { from: Ha, say: "@ledger status", expect: { complete: true, unclaimed: [] } }
