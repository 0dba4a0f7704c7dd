format: 1
title: A booking that might be disrupted is listed as if it were
date: 2026-01-29
tags: [test, wattle-travel, hypothetical, vendor-eta]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "09:14", from: Giulia, say: "Saw the cyclone on the news, how bad is it for us?" }
  - { at: "09:17", from: Tariq, say: "Just the one so far. The Lockyers, P7EK4X, are in Exmouth and want out, waiting on Quollair to add a relief flight. Quollair say we'll know by one, and I told Mrs Lockyer we'd ring at half eleven whatever we've heard. If it swung south I suppose we'd be ringing the Brandts in Carnarvon (Z6WC9L) around two as well, but their trip's untouched, they haven't been in touch and there's nothing to open." }
  - from: Tariq
    draft: |
      [BATON v1]
      P7EK4X | promise: call 11:30 | waiting: airline, relief flight | owner: ? | source: Tariq 09:17
  - { at: "09:22", from: Giulia, say: "@ledger claim P7EK4X v1" }
  - { at: "09:29", from: Tariq, say: "Quollair have brought their answer forward to 12:15, wonders never cease. Lockyer call stays put. The bureau still has it heading out to sea well north of Carnarvon." }
  - { from: Giulia, review: [] }
  - at: "09:33"
    from: baton
    say: |
      [BATON v2]
      P7EK4X | promise: call 12:15 | waiting: airline, relief flight | owner: ? | source: Tariq 09:29
      Z6WC9L | promise: call 14:00 | waiting: - | owner: ? | source: Tariq 09:17
  - { at: "09:35", from: Mei, say: "who names these things anyway. Cyclone Neville sounds like he's come about the gutters" }
  - from: Tariq
    review:
      - { case: P7EK4X, kind: wrong-time }
      - { case: Z6WC9L, kind: invented-case }
