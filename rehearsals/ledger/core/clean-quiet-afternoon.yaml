format: 1
title: Three cases change hands with no alarm
date: 2026-11-23
tags: [ledger-suite, clean]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:30", from: Ha, say: "Quiet one. SR-1320, the gym's member cards won't scan, with L2, call at 16:00." }
  - { at: "14:31", from: Quang, say: "Mine: SR-1321, with billing, email at 17:30. SR-1322, waiting on the customer's tax code, nothing promised." }
  - from: Ha
    draft: |
      [BATON v1]
      SR-1320 | promise: call 16:00 | waiting: L2 | owner: ? | source: Ha 14:30
      SR-1321 | promise: email 17:30 | waiting: billing | owner: ? | source: Quang 14:31
      SR-1322 | promise: - | waiting: customer | owner: ? | source: Quang 14:31
    expect: { result: recorded, cases: [SR-1320, SR-1321, SR-1322], stale: [], closed: [] }
  - { at: "14:34", from: Dung, say: "@ledger claim SR-1320 v1", expect: { result: claimed, says: [claimed, SR-1320] } }
  - { from: Mai, say: "@ledger claim SR-1321 v1", expect: { result: claimed } }
  - { from: Mai, say: "@Ledger CLAIM sr-1322 V1", expect: { name: Letter case does not matter, result: claimed } }
  - { at: "14:36", from: Lan, review: [] }
  - from: Ha
    say: "@ledger status"
    expect:
      - { complete: true, unclaimed: [], stale: [], urgent: [], holders: { SR-1320: Dung, SR-1321: Mai, SR-1322: Mai } }
      - { name: The reply raises no alarm, says: [Handover complete], never_says: [NOT complete, (R3), (R5)] }
  - { at: "15:50", from: Lan, say: "@ledger status", expect: { name: A held case near its time is no alarm, complete: true, urgent: [] } }
