format: 1
title: A stale claim is not up for grabs
date: 2026-11-18
tags: [ledger-suite, R4, violation]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:15", from: Ha, say: "SR-1290, the bike shop's e-invoices bounce. Waiting on NovaSoft, call promised at 16:30." }
  - from: Ha
    draft: |
      [BATON v1]
      SR-1290 | promise: call 16:30 | waiting: NovaSoft | owner: ? | source: Ha 14:15
  - { at: "14:17", from: Dung, say: "@ledger claim SR-1290 v1", expect: { result: claimed } }
  - { at: "14:30", from: Ha, say: "Bike shop asked for 15:50 instead, and I agreed." }
  - from: Ha
    draft: |
      [BATON v2]
      SR-1290 | promise: call 15:50 | waiting: NovaSoft | owner: ? | source: Ha 14:30
    expect: { stale: [SR-1290] }
  - { at: "14:32", from: Mai, say: "Dung's away from his desk, I'll grab it." }
  - from: Mai
    say: "@ledger claim SR-1290 v2"
    expect: { name: The stale holder still holds, result: conflict, says: [(R4)], holders: { SR-1290: Dung } }
  - from: Lan
    say: "@ledger claim SR-1290 v2"
    expect: { name: A lead cannot claim over him either, result: conflict, holders: { SR-1290: Dung } }
  - { at: "14:37", from: Dung, say: "Back. I've got the notes open already, leave it with me." }
  - { from: Dung, say: "@ledger claim SR-1290 v2", expect: { result: claimed } }
  - { from: Ha, say: "@ledger status", expect: { complete: true, holders: { SR-1290: Dung } } }
