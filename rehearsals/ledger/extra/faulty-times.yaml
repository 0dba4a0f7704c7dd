format: 1
title: A promise for tomorrow has to be written with its date
date: 2026-12-15
tags: [ledger-suite, faulty-block]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "16:40", from: Quang, say: "SR-1490, the bakery chain's stock transfer failed. NovaSoft patches tonight, so I promised a call tomorrow at nine." }
  - from: baton
    say: |
      [BATON v1]
      SR-1490 | promise: call tomorrow 09:00 | waiting: NovaSoft | owner: ? | source: Quang 16:40
    expect: { name: A day in words is refused, result: invalid }
  - from: baton
    say: |
      [BATON v1]
      SR-1490 | promise: call 09:00, patch due 23:00 | waiting: NovaSoft | owner: ? | source: Quang 16:40
    expect: { name: Two different times are refused, result: invalid }
  - from: baton
    say: |
      [BATON v1]
      SR-1490 | promise: call 33:00 | waiting: NovaSoft | owner: ? | source: Quang 16:40
    expect: { name: An impossible time is refused, result: invalid }
  - from: baton
    say: |
      [BATON v1]
      SR-1490 | promise: call 2026-12-32 09:00 | waiting: NovaSoft | owner: ? | source: Quang 16:40
    expect: { name: An impossible date is refused, result: invalid }
  - { at: "16:42", from: Dung, say: "@ledger claim SR-1490 v1", expect: { name: There is still no ticket, result: no_ticket } }
  - from: Quang
    draft: |
      [BATON v1]
      SR-1490 | promise: call 2026-12-16 09:00 | waiting: NovaSoft | owner: ? | source: Quang 16:40
    expect: { name: An ISO date is accepted, result: recorded, due: { SR-1490: "2026-12-16 09:00" } }
  - { from: Quang, say: "@ledger status", expect: { name: Tomorrow morning is not overdue, unclaimed: [SR-1490], urgent: [] } }
