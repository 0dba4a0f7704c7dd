format: 2
title: Days as deadlines, several promises on a case, and keeping them, in English
date: 2026-11-04
tags: [ledger-suite, promises]
desk:
  zone: Asia/Ho_Chi_Minh
  language: en
  people: { Ha: outgoing, Dung: incoming, Lan: lead }
steps:
  - at: "14:00"
    from: baton
    say: |
      [BATON v1]
      SR-1 | promise: call 15:00; refund 2026-11-09 | waiting: - | owner: ? | source: Ha 14:00
      SR-2 | promise: refund by EOD | waiting: - | owner: ? | source: Ha 14:00
    expect: { result: recorded, due: { SR-1: "15:00", SR-2: "17:00" } }
  - { from: Dung, say: "@ledger claim SR-1 SR-2 v1", expect: { holders: { SR-1: Dung, SR-2: Dung } } }
  - from: baton
    say: |
      [BATON v2]
      SR-1 | promise: call 15:00; refund 2026-11-06 | waiting: - | owner: ? | source: Ha 14:00
      SR-2 | promise: refund by EOD | waiting: - | owner: ? | source: Ha 14:00
    expect: { stale: [SR-1] }
  - { from: Dung, say: "@ledger claim SR-1 v2", expect: { result: claimed } }
  - { at: "14:35", from: Lan, say: "@ledger status", expect: { reminded: [SR-1], urgent: [], overdue: [] } }
  - { at: "15:05", from: Lan, say: "@ledger status", expect: { reminded: [SR-1], overdue: [SR-1] } }
  - { from: Dung, say: "@ledger done SR-1", expect: { result: done, due: { SR-1: 2026-11-06 } } }
  - { from: Lan, say: "@ledger status", expect: { complete: true, overdue: [], stale: [] } }
