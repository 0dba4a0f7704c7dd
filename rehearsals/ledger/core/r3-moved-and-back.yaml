format: 1
title: A time moves twice, then returns to the one claimed
date: 2026-11-13
tags: [ledger-suite, R3, violation]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:10", from: Quang, say: "SR-1270, the tailor's tablet won't pair with the cash drawer. Waiting on L2. Ringing him at 16:00." }
  - from: Quang
    draft: |
      [BATON v1]
      SR-1270 | promise: call 16:00 | waiting: L2 | owner: ? | source: Quang 14:10
  - { at: "14:12", from: Mai, say: "@ledger claim SR-1270 v1", expect: { result: claimed } }
  - { at: "14:20", from: Quang, say: "The tailor has a fitting at four. 16:30, he says." }
  - from: Quang
    draft: |
      [BATON v2]
      SR-1270 | promise: call 16:30 | waiting: L2 | owner: ? | source: Quang 14:20
    expect: { name: A later time is a move too, stale: [SR-1270] }
  - { at: "14:28", from: Quang, say: "Him again. It's a wedding party, make it 17:15." }
  - from: Quang
    draft: |
      [BATON v3]
      SR-1270 | promise: call 17:15 | waiting: L2 | owner: ? | source: Quang 14:28
    expect: { name: The second move is announced again, stale: [SR-1270] }
  - { from: Lan, say: "@ledger status", expect: { complete: false, stale: [SR-1270] } }
  - { at: "14:44", from: Quang, say: "You won't believe this. Fitting cancelled, back to 16:00." }
  - from: Quang
    draft: |
      [BATON v4]
      SR-1270 | promise: call 16:00 | waiting: L2 | owner: ? | source: Quang 14:44
    expect: { name: The return is not announced, result: recorded, stale: [] }
  - from: Lan
    say: "@ledger status"
    expect: { name: The first claim is valid again, complete: true, stale: [], holders: { SR-1270: Mai } }
