format: 1
title: A claim cannot run ahead of the ticket
date: 2026-11-09
tags: [ledger-suite, R2, violation]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:25", from: Ha, say: "SR-1241: the noodle bar's kitchen printer is silent. Waiting on L2, we message them at 16:30." }
  - from: Dung
    say: "@ledger claim SR-1241 v1"
    expect: { name: There is nothing to claim before the first ticket, result: no_ticket }
  - at: "14:27"
    from: Ha
    draft: |
      [BATON v1]
      SR-1241 | promise: message 16:30 | waiting: L2 | owner: ? | source: Ha 14:25
    expect: { result: recorded, holders: { SR-1241: null } }
  - { at: "14:29", from: Ha, say: "Hang on, they're on the line again. The time may change." }
  - { from: Dung, say: "Then I'll sign for the next version now and get a coffee." }
  - from: Dung
    say: "@ledger claim SR-1241 v2"
    expect: { name: A version yet to come is refused, result: future_version, says: [(R2)], holders: { SR-1241: null } }
  - { at: "14:34", from: Ha, say: "Yes, SR-1241 is now 15:45." }
  - from: Ha
    draft: |
      [BATON v2]
      SR-1241 | promise: message 15:45 | waiting: L2 | owner: ? | source: Ha 14:34
    expect: { name: The early claim does not come alive with v2, result: recorded, holders: { SR-1241: null } }
  - { at: "14:41", from: Dung, say: "@ledger claim SR-1241 v2", expect: { result: claimed } }
  - { from: Ha, say: "@ledger status", expect: { complete: true } }
