format: 1
title: Promises keep their day when the ticket crosses midnight
date: 2026-12-18
tags: [ledger-suite, R3, R5, midnight]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "23:35", from: Quang, say: "SR-1520, the night market stall can't take QR payments. With NovaSoft, I said we'd ring at 00:20." }
  - { at: "23:36", from: Quang, say: "And I owe SR-1521 an apology: their email was due at 19:00 and it's still with billing." }
  - from: Quang
    draft: |
      [BATON v1]
      SR-1520 | promise: call 00:20 | waiting: NovaSoft | owner: ? | source: Quang 23:35
      SR-1521 | promise: email 19:00 | waiting: billing | owner: ? | source: Quang 23:36
    expect: { name: "00:20 is tomorrow and 19:00 is today", due: { SR-1520: "2026-12-19 00:20", SR-1521: "2026-12-18 19:00" } }
  - at: "23:45"
    from: Lan
    say: "@ledger status"
    expect:
      - { name: Only the missed email is urgent, urgent: [SR-1521] }
      - { name: The reply shows tomorrow's date, says: ["2026-12-19"] }
  - { from: Mai, say: "@ledger claim SR-1521 v1", expect: { result: claimed } }
  - { at: "23:55", from: Lan, say: "@ledger status", expect: { name: Urgency looks past midnight, urgent: [SR-1520] } }
  - { from: Dung, say: "@ledger claim SR-1520 v1", expect: { result: claimed } }
  - { at: "2026-12-19 00:05", from: Quang, say: "Found one more on a sticky note. SR-1522, with L2, should have had a message at 23:50." }
  - from: Quang
    draft: |
      [BATON v2]
      SR-1520 | promise: call 00:20 | waiting: NovaSoft | owner: ? | source: Quang 23:35
      SR-1521 | promise: email 19:00 | waiting: billing | owner: ? | source: Quang 23:36
      SR-1522 | promise: message 23:50 | waiting: L2 | owner: ? | source: Quang 00:05
    expect:
      - { name: Repeated times keep their instants, stale: [], due: { SR-1520: "2026-12-19 00:20", SR-1521: "2026-12-18 19:00" } }
      - { name: "A new 23:50 is the one just past", due: { SR-1522: "2026-12-18 23:50" } }
  - { from: Lan, say: "@ledger status", expect: { complete: false, unclaimed: [SR-1522], urgent: [SR-1522] } }
