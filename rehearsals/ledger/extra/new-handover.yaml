format: 1
title: The next shift change starts with nobody holding anything
date: 2026-12-08
tags: [ledger-suite, R1, R6, new-handover]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:30", from: Ha, say: "SR-1450, the karaoke bar's room charges vanish. With L2, they open late so we call at 22:30. SR-1451 is with billing, no promise." }
  - from: Ha
    draft: |
      [BATON v1]
      SR-1450 | promise: call 22:30 | waiting: L2 | owner: ? | source: Ha 14:30
      SR-1451 | promise: - | waiting: billing | owner: ? | source: Ha 14:30
  - { at: "14:33", from: Dung, say: "@ledger claim SR-1450 v1" }
  - { from: Mai, say: "@ledger claim SR-1451 v1" }
  - { from: Ha, say: "@ledger status", expect: { complete: true } }
  - { at: "21:45", from: Dung, say: "That's us nearly done. Both are still open, and Lan is covering the night." }
  - from: baton
    say: "@ledger new handover"
    expect: { name: An agent cannot start it, result: not_human, holders: { SR-1450: Dung, SR-1451: Mai } }
  - from: Dung
    say: "@ledger new handover"
    expect:
      - { name: Every claim is released, result: started, holders: { SR-1450: null, SR-1451: null } }
      - { name: The ticket stays, cases: [SR-1450, SR-1451], due: { SR-1450: "22:30" } }
  - { from: Dung, say: "@ledger status", expect: { complete: false, unclaimed: [SR-1450, SR-1451], stale: [] } }
  - { at: "21:48", from: Lan, say: "@ledger claim SR-1450 v1", expect: { name: The version stays too, result: claimed } }
  - { from: Lan, say: "@ledger claim SR-1451 v1", expect: { result: claimed } }
  - { from: Lan, say: "@ledger history SR-1450", expect: { name: The history spans both shifts, says: [Dung, "14:33", Lan, "21:48"] } }
  - { from: Dung, say: "@ledger status", expect: { complete: true } }
