format: 1
title: An overdue case and a stale one are both urgent
date: 2026-11-20
tags: [ledger-suite, R5, violation]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:40", from: Ha, say: "Rough morning. SR-1310 (with billing) should have had an email at 14:15 and I never sent it." }
  - { at: "14:41", from: Ha, say: "SR-1311 is with NovaSoft, call at 16:30. SR-1312 is with L2, message at 15:20. SR-1313 is waiting on the customer, no promise." }
  - from: Ha
    draft: |
      [BATON v1]
      SR-1310 | promise: email 14:15 | waiting: billing | owner: ? | source: Ha 14:40
      SR-1311 | promise: call 16:30 | waiting: NovaSoft | owner: ? | source: Ha 14:41
      SR-1312 | promise: message 15:20 | waiting: L2 | owner: ? | source: Ha 14:41
      SR-1313 | promise: - | waiting: customer | owner: ? | source: Ha 14:41
  - { at: "14:43", from: Dung, say: "@ledger claim SR-1311 v1", expect: { result: claimed } }
  - from: Lan
    say: "@ledger status"
    expect: { name: Overdue is urgent and having no time is not, urgent: [SR-1310], unclaimed: [SR-1310, SR-1312, SR-1313] }
  - { at: "14:50", from: Ha, say: "SR-1311 has a flight to catch. She asked for our call at 15:19 sharp, just before the gate closes." }
  - from: Ha
    draft: |
      [BATON v2]
      SR-1310 | promise: email 14:15 | waiting: billing | owner: ? | source: Ha 14:40
      SR-1311 | promise: call 15:19 | waiting: NovaSoft | owner: ? | source: Ha 14:50
      SR-1312 | promise: message 15:20 | waiting: L2 | owner: ? | source: Ha 14:41
      SR-1313 | promise: - | waiting: customer | owner: ? | source: Ha 14:41
    expect: { stale: [SR-1311] }
  - from: Lan
    say: "@ledger status"
    expect: { name: Stale at 29 minutes is urgent and unclaimed at 30 is not, urgent: [SR-1310, SR-1311] }
  - { from: Dung, say: "@ledger claim SR-1311 v2", expect: { result: claimed } }
  - { from: Mai, say: "@ledger claim SR-1310 v2", expect: { result: claimed } }
  - at: "14:51"
    from: Lan
    say: "@ledger status"
    expect: { name: Claimed cases drop out as the next comes within 30 minutes, urgent: [SR-1312], complete: false }
