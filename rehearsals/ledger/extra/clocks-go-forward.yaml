# In Berlin on this night, 01:59 is followed by 03:00.
format: 1
title: The clocks go forward, so a promise is an hour nearer than it looks
date: 2027-03-28
tags: [ledger-suite, R5, daylight-saving]
desk:
  zone: Europe/Berlin
  people: { Jonas: outgoing, Aylin: incoming }
  instructions: Night desk of a lift maintenance firm.
steps:
  - { at: "01:30", from: Jonas, say: "LF-88, the hotel's service lift is stuck between floors, empty. Waiting on the technician. I promised the porter a call at 03:15." }
  - from: baton
    say: |
      [BATON v1]
      LF-88 | promise: call 02:15 | waiting: technician | owner: ? | source: Jonas 01:30
    expect: { name: A time that the clocks skip is impossible, result: invalid }
  - from: Jonas
    draft: |
      [BATON v1]
      LF-88 | promise: call 03:15 | waiting: technician | owner: ? | source: Jonas 01:30
    expect: { result: recorded, due: { LF-88: "2027-03-28 03:15" } }
  - { at: "01:45", from: Jonas, say: "@ledger status", expect: { name: 30 real minutes is not urgent, unclaimed: [LF-88], urgent: [] } }
  - { at: "01:46", from: Jonas, say: "@ledger status", expect: { name: 29 real minutes is urgent though the dial shows 89, urgent: [LF-88] } }
  - { from: Aylin, say: "Urgent already? Oh, summer time. Mine." }
  - { from: Aylin, say: "@ledger claim LF-88 v1", expect: { result: claimed } }
  - { at: "03:02", from: Jonas, say: "The technician has been, LF-88 now waits on the warehouse for a door motor." }
  - from: Jonas
    draft: |
      [BATON v2]
      LF-88 | promise: call 03:15 | waiting: warehouse | owner: ? | source: Jonas 03:02
    expect: { name: The change of clocks moves no promise, result: recorded, stale: [] }
  - { from: Jonas, say: "@ledger status", expect: { complete: true, urgent: [] } }
