format: 1
title: Two people reach for the same case
date: 2026-11-17
tags: [ledger-suite, R4, violation]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:30", from: Quang, say: "SR-1284, the easy one: the café wants its logo on receipts. Waiting for the customer's file, message due 16:00." }
  - { at: "14:31", from: Quang, say: "SR-1285, the other one: a week of missing sales at the minimart. With L2, call at 17:20." }
  - from: Quang
    draft: |
      [BATON v1]
      SR-1284 | promise: message 16:00 | waiting: customer | owner: ? | source: Quang 14:30
      SR-1285 | promise: call 17:20 | waiting: L2 | owner: ? | source: Quang 14:31
  - { at: "14:32", from: Mai, say: "@ledger claim SR-1284 v1", expect: { result: claimed } }
  - from: Dung
    say: "@ledger claim SR-1284 v1"
    expect:
      - { name: The second claim is refused, result: conflict, holders: { SR-1284: Mai } }
      - { name: The reply names the holder and the rule, says: [Mai, (R4)] }
  - from: Quang
    say: "@ledger status"
    expect: { name: Two claims on one case do not cover two cases, complete: false, unclaimed: [SR-1285] }
  - { at: "14:33", from: Dung, say: "Beaten by a second. The minimart it is." }
  - { from: Dung, say: "@ledger claim SR-1285 v1", expect: { result: claimed } }
  - { from: Quang, say: "@ledger status", expect: { complete: true, holders: { SR-1284: Mai, SR-1285: Dung } } }
