format: 1
title: Typing a colleague's name does not sign for them
date: 2026-12-03
tags: [ledger-suite, R6]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:30", from: Ha, say: "SR-1420, the hostel's night audit hangs. With L2, message at 16:30." }
  - from: Ha
    draft: |
      [BATON v1]
      SR-1420 | promise: message 16:30 | waiting: L2 | owner: ? | source: Ha 14:30
  - { at: "14:32", from: Dung, say: "@ledger claim SR-1420 v1", expect: { result: claimed } }
  - { at: "14:45", from: Ha, say: "The hostel would like that message at 16:00 instead." }
  - from: Ha
    draft: |
      [BATON v2]
      SR-1420 | promise: message 16:00 | waiting: L2 | owner: ? | source: Ha 14:45
    expect: { stale: [SR-1420] }
  - { at: "14:46", from: Mai, say: "Dung's on a call and nodding at me, I'll renew it for him." }
  - { from: Mai, say: "Dung: @ledger claim SR-1420 v2" }
  - { from: Mai, say: "@ledger claim SR-1420 v2 as Dung" }
  - from: Ha
    say: "@ledger status"
    expect: { name: Neither try renewed his claim, complete: false, stale: [SR-1420], holders: { SR-1420: Dung } }
  - { at: "14:52", from: Dung, say: "@ledger claim SR-1420 v2", expect: { result: claimed } }
  - { from: Ha, say: "@ledger status", expect: { complete: true } }
