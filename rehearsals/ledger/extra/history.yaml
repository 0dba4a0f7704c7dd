format: 1
title: After a complaint, the lead asks who accepted what
date: 2026-12-10
tags: [ledger-suite, R3, history]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:20", from: Quang, say: "SR-1460, the jeweller's invoices show last year's address. With NovaSoft, call at 16:00. SR-1461 is with L2, email at 18:15." }
  - from: Quang
    draft: |
      [BATON v1]
      SR-1460 | promise: call 16:00 | waiting: NovaSoft | owner: ? | source: Quang 14:20
      SR-1461 | promise: email 18:15 | waiting: L2 | owner: ? | source: Quang 14:20
  - { at: "14:23", from: Dung, say: "@ledger claim SR-1460 v1" }
  - { at: "14:24", from: Lan, say: "@ledger claim SR-1461 v1" }
  - { at: "14:40", from: Quang, say: "The jeweller now wants 17:10." }
  - from: Quang
    draft: |
      [BATON v2]
      SR-1460 | promise: call 17:10 | waiting: NovaSoft | owner: ? | source: Quang 14:40
      SR-1461 | promise: email 18:15 | waiting: L2 | owner: ? | source: Quang 14:20
  - { at: "14:42", from: Dung, say: "Can't do that one, I'm in a meeting from five." }
  - { from: Dung, say: "@ledger release SR-1460", expect: { name: A stale claim can be released, result: released } }
  - { at: "14:47", from: Mai, say: "@ledger claim SR-1460 v2", expect: { result: claimed } }
  - { at: "17:40", from: Lan, say: "The jeweller says nobody rang at four. What did we actually agree to?" }
  - from: Lan
    say: "@ledger history SR-1460"
    expect:
      - { name: It gives the first claim with its promise and time, says: [Dung, "16:00", "14:23"] }
      - { name: It gives the second claim with its promise and time, says: [Mai, "17:10", "14:47"] }
      - { name: It leaves other cases out, never_says: [SR-1461, "18:15"] }
      - { name: Asking changes nothing, holders: { SR-1460: Mai, SR-1461: Lan } }
