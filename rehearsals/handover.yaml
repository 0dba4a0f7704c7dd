format: 1
title: A callback moves after it was claimed
date: 2026-11-06
tags: [rehearsal]
desk: desks/lotus-support.desk.yaml
steps:
  - { at: "14:30", from: Ha, say: "Afternoon, both. Three still open from the morning, here they come." }
  - at: "14:31"
    from: Ha
    say: "SR-1077: the bakery can't issue e-invoices. Waiting on NovaSoft for a patch. I promised the customer a callback at 16:00."
  - at: "14:33"
    from: Quang
    say: "CS-1106-003 is the stock count that won't sync. Waiting on L2 to go through the logs, no time promised."
  - at: "14:34"
    from: Quang
    say: "And SR-1080, charged twice for October. It's with billing, and I told them we'd email an update at 17:00."
  - at: "14:36"
    from: Ha
    draft: |
      [BATON v1]
      SR-1077 | promise: call back 16:00 | waiting: NovaSoft | owner: ? | source: Ha 14:31
      CS-1106-003 | promise: - | waiting: L2, logs | owner: ? | source: Quang 14:33
      SR-1080 | promise: email update 17:00 | waiting: billing | owner: ? | source: Quang 14:34
    expect:
      - { name: The drafter posts a ticket, ticket: true }
      - { name: The ledger records it, result: recorded }
      - { name: It has exactly the three cases, cases: [SR-1077, CS-1106-003, SR-1080] }
      - { name: "SR-1077 is due at 16:00", due: { SR-1077: "16:00" } }
  - at: "14:40"
    from: Dung
    say: "@ledger claim SR-1077 v{current}"
    expect: { name: The claim on SR-1077 is accepted, result: claimed, holders: { SR-1077: Dung } }

  - at: "14:52"
    from: Ha
    say: "The SR-1077 customer just rang, she has to go out on a delivery. Callback moved to 15:30."
  - { at: "14:53", from: Lan, say: "!invite-agent @checker" }
  - from: Lan
    review: [{ case: SR-1077, kind: wrong-time }]
    expect:
      - { name: The late-joining checker answers, replied: true }
      - { name: "It names 15:30", says: ["15:30"] }
      - { name: It writes no ticket block, ticket: false }
  - at: "14:55"
    from: Ha
    draft: |
      [BATON v2]
      SR-1077 | promise: call back 15:30 | waiting: NovaSoft | owner: ? | source: Ha 14:52
      CS-1106-003 | promise: - | waiting: L2, logs | owner: ? | source: Quang 14:33
      SR-1080 | promise: email update 17:00 | waiting: billing | owner: ? | source: Quang 14:34
    expect:
      - { name: The ledger records a newer ticket, result: recorded }
      - { name: The ledger announces SR-1077 as stale (R3), stale: [SR-1077] }
      - { name: "SR-1077 is due at 15:30", due: { SR-1077: "15:30" } }

  - at: "14:56"
    from: Dung
    say: "@ledger claim SR-1077 v{previous}"
    expect: { name: A claim against the old version is refused (R2), result: old_version }
  - from: Dung
    say: "@ledger claim SR-1077 v{current}"
    expect: { name: SR-1077 is claimed again on the current version, result: claimed, holders: { SR-1077: Dung } }
  - at: "14:57"
    from: Mai
    say: "@ledger claim CS-1106-003 v{current}"
    expect: { name: CS-1106-003 is claimed, result: claimed, holders: { CS-1106-003: Mai } }
  - from: Mai
    say: "@ledger claim SR-1080 v{current}"
    expect: { name: SR-1080 is claimed, result: claimed, holders: { SR-1080: Mai } }
  - at: "14:58"
    from: Ha
    say: "@ledger status"
    expect: { name: Status says that the handover is complete, complete: true, says: [Handover complete] }

  - at: "15:05"
    from: Dung
    ask: "When do I have to call the SR-1077 customer?"
    expect:
      - { name: The drafter answers a question about SR-1077, replied: true }
      - { name: "The answer gives 15:30", says: ["15:30"] }
