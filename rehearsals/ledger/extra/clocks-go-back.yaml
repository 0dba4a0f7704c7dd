# In Chicago on this night, the hour from 01:00 to 01:59 happens twice.
format: 1
title: The clocks go back, so a promise is an hour further than it looks
date: 2026-11-01
tags: [ledger-suite, R5, daylight-saving]
desk:
  zone: America/Chicago
  people: { Renee: outgoing, Omar: incoming }
  instructions: Overnight desk of a roadside assistance service.
steps:
  - { at: "00:40", from: Renee, say: "RA-301, van in a ditch, driver's safe at a diner. Waiting on the tow truck. Told him we'd call at 2:05 am." }
  - { at: "00:41", from: Renee, say: "RA-302 is waiting on the locksmith, text due at 6 am." }
  - from: Renee
    draft: |
      [BATON v1]
      RA-301 | promise: call 2:05 am | waiting: tow truck | owner: ? | source: Renee 00:40
      RA-302 | promise: text 6am | waiting: locksmith | owner: ? | source: Renee 00:41
    expect: { result: recorded, due: { RA-301: "2026-11-01 02:05", RA-302: "2026-11-01 06:00" } }
  - { at: "00:45", from: Omar, say: "@ledger claim RA-302 v1", expect: { result: claimed } }
  - at: "01:50"
    from: Renee
    say: "@ledger status"
    expect: { name: 75 real minutes is not urgent though the dial shows 15, unclaimed: [RA-301], urgent: [] }
  - { at: "01:10", from: Renee, say: "Ten past one again, lucky us. The locksmith passed RA-302 to the dealer, same text at six." }
  - from: Renee
    draft: |
      [BATON v2]
      RA-301 | promise: call 2:05 am | waiting: tow truck | owner: ? | source: Renee 00:40
      RA-302 | promise: text 6am | waiting: dealer | owner: ? | source: Renee 01:10
    expect: { name: The change of clocks moves no promise, result: recorded, stale: [] }
  - { at: "01:35", from: Renee, say: "@ledger status", expect: { name: 30 real minutes is not urgent, urgent: [] } }
  - { at: "01:50", from: Renee, say: "@ledger status", expect: { name: "The second 01:50 is urgent", urgent: [RA-301] } }
  - { from: Omar, say: "@ledger claim RA-301 v2", expect: { result: claimed } }
  - { from: Renee, say: "@ledger status", expect: { complete: true, urgent: [] } }
