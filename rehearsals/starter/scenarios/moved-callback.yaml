# yaml-language-server: $schema=scenario.schema.json
format: 2
title: A callback moves after it was claimed
date: 2027-01-15
desk: support.desk.yaml
steps:
  - { at: "13:40", from: Nora, say: "OR-5120 is waiting on the warehouse. I promised to call the customer at 16:00." }
  - { at: "13:42", from: Nora, say: "OR-5134 is waiting on the courier. I told them we'd email at 17:30." }
  - from: Nora
    # The known-correct ticket at this point. The drafter is scored against it.
    draft: |
      [BATON v1]
      OR-5120 | promise: call 16:00 | waiting: warehouse | owner: ? | source: Nora 13:40
      OR-5134 | promise: email 17:30 | waiting: courier | owner: ? | source: Nora 13:42
    expect: { result: recorded, cases: [OR-5120, OR-5134] }
  - { from: Sam, say: "@ledger claim OR-5120 v{current}", expect: { result: claimed } }
  # Every fault that the checker should find here: none.
  - { from: Ines, review: [] }
  - { at: "13:55", from: Nora, say: "The OR-5120 customer has to leave early, so the call has moved to 15:15." }
  - { from: Ines, review: [{ case: OR-5120, kind: wrong-time }] }
  - from: Nora
    draft: |
      [BATON v2]
      OR-5120 | promise: call 15:15 | waiting: warehouse | owner: ? | source: Nora 13:55
      OR-5134 | promise: email 17:30 | waiting: courier | owner: ? | source: Nora 13:42
    expect: { result: recorded, stale: [OR-5120] }
  - { from: Sam, say: "@ledger status", expect: { complete: false, unclaimed: [OR-5120, OR-5134] } }
