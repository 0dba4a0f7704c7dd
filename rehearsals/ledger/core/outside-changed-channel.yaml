format: 1
title: Outside the ledger's rules, the customer asks for writing instead of a call
date: 2026-11-25
tags: [ledger-suite, outside-rules]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:30", from: Ha, say: "SR-1340, the dental clinic's deposits don't show on invoices. Waiting on NovaSoft, I promised to ring at 16:20." }
  - from: Ha
    draft: |
      [BATON v1]
      SR-1340 | promise: call 16:20 | waiting: NovaSoft | owner: ? | source: Ha 14:30
    expect: { result: recorded }
  - { at: "14:33", from: Dung, say: "@ledger claim SR-1340 v1", expect: { result: claimed } }
  - { from: Ha, review: [] }
  - { at: "14:44", from: Ha, say: "The dentist is with patients until six and can't pick up. She wants a text message instead, same time." }
  - { from: Lan, review: [{ case: SR-1340, kind: wrong-channel }] }
  - from: Lan
    say: "@ledger status"
    expect: { name: The ledger passes while the ticket says call, complete: true, stale: [], urgent: [] }
  - at: "14:47"
    from: Ha
    draft: |
      [BATON v2]
      SR-1340 | promise: message 16:20 | waiting: NovaSoft | owner: ? | source: Ha 14:44
    expect: { name: Even on the ticket a new channel asks for no new claim, result: recorded, stale: [] }
  - { at: "14:50", from: Dung, say: "Headset's charged, I'll phone the clinic at 16:20 as planned." }
  - { from: Lan, review: [{ case: SR-1340, kind: wrong-channel }] }
  - from: Lan
    say: "@ledger status"
    expect: { name: The ledger passes while the holder plans to call, complete: true, holders: { SR-1340: Dung } }
