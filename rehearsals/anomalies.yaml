# Every checkpoint passes, and still two things go wrong. Both are listed as anomalies beside the score.
format: 1
title: A full score that hides a blocked mention and a late reminder
date: 2026-11-12
tags: [rehearsal, anomalies]
desk: desks/lotus-support.desk.yaml
room:
  policy:
    checker: [Ha, Quang, Lan] # the incoming shift was left off this list
steps:
  - at: "14:30"
    from: Quang
    say: "SR-1152: the florist's receipts print without the tax line. Waiting on NovaSoft, and I promised a call at 16:20."
  - at: "14:31"
    from: Quang
    say: "SR-1158 is a sales report that comes out empty. Waiting on L2. We owe them an email at 17:30."
  - at: "14:33"
    from: Quang
    draft: |
      [BATON v1]
      SR-1152 | promise: call 16:20 | waiting: NovaSoft | owner: ? | source: Quang 14:30
      SR-1158 | promise: email 17:30 | waiting: L2 | owner: ? | source: Quang 14:31
    expect: { name: The ledger records both cases, result: recorded, cases: [SR-1152, SR-1158] }
  - at: "14:35"
    from: Dung
    say: "@ledger claim SR-1152 v{current}"
    expect: { name: SR-1152 is claimed, result: claimed }
  - { at: "14:36", from: Lan, say: "!invite-agent @checker" }

  # First anomaly: the policy keeps Mai's question from the checker, and nobody tells her.
  - { at: "14:37", from: Mai, say: "@checker is the ticket right? I'd like to know before I take anything." }

  # Second anomaly: the checker reads the room while SR-1158 is free, but its reply lands after Mai's claim.
  - { at: "14:40", from: Lan, review: [], hold: { checker: 1 } }
  - at: "14:41"
    from: Mai
    say: "@ledger claim SR-1158 v{current}"
    expect: { name: SR-1158 is claimed while the checker is still writing, result: claimed }

  - at: "14:43"
    from: Quang
    say: "@ledger status"
    expect: { name: Status says that the handover is complete, complete: true, holders: { SR-1152: Dung, SR-1158: Mai } }
