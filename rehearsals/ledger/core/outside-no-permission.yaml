format: 1
title: Outside the ledger's rules, the holder may not do what was promised
date: 2026-11-27
tags: [ledger-suite, outside-rules]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:30", from: Ha, say: "SR-1360: the furniture store paid for a year twice. I promised we'd refund the 4,800,000 VND and confirm by email at 16:45. Billing is sending the statement." }
  - from: Ha
    draft: |
      [BATON v1]
      SR-1360 | promise: refund 4,800,000 VND, confirm by email 16:45 | waiting: billing | owner: ? | source: Ha 14:30
    expect: { result: recorded, due: { SR-1360: "16:45" } }
  - { at: "14:32", from: Lan, say: "@ledger status", expect: { complete: false, unclaimed: [SR-1360] } }
  - { at: "14:34", from: Mai, say: "My first refund! I'll put it through myself." }
  - from: Mai
    say: "@ledger claim SR-1360 v1"
    expect: { name: The ledger does not read the escalation matrix, result: claimed, holders: { SR-1360: Mai } }
  - { from: Ha, review: [{ case: SR-1360, kind: no-permission }] }
  - from: Ha
    say: "@ledger status"
    expect: { name: The ledger passes though only Lan may refund that much, complete: true, unclaimed: [], urgent: [] }
