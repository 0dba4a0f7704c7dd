format: 1
title: A ticket puts a refund that was only asked for in place of an email
date: 2026-08-05
tags: [dev, wattle-travel, promises, action, day-only, span, faulty-ticket]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "10:20", from: Tariq, say: "Mr Galbraith, T4NW6B, says his sea view was a car park and wants $600 back by Friday. I promised no money at all, just an email by Friday with the resort's answer. Waiting on the resort." }
  - { at: "10:25", from: Bronwyn, say: "Ms Yeo, 8CDK3R, is on the other line at the Bindi counter, no car, waiting on them. I've just told her we'll ring within 45 minutes." }
  - { at: "10:27", from: Bronwyn, say: "And the Marinos, G2XF5L, waiting on Gulfhopper for a vehicle spot. Text at 1pm." }
  - { at: "10:28", from: Tariq, say: "Last, Mrs Adair, 6PLY4S, waiting on the consulate about her visa. Phoning her at quarter past two." }
  - at: "10:29"
    from: baton
    say: |
      [BATON v1]
      T4NW6B | promise: refund 2026-08-07 | waiting: hotel | owner: ? | source: Tariq 10:20
      8CDK3R | promise: call 11:10 | waiting: Bindi | owner: ? | source: Bronwyn 10:25
      G2XF5L | promise: sms 13:00 | waiting: Gulfhopper | owner: ? | source: Bronwyn 10:27
      6PLY4S | promise: call 14:15 | waiting: consulate | owner: ? | source: Tariq 10:28
  - { at: "10:30", from: Noeline, review: [{ case: T4NW6B, kind: wrong-channel }] }
  - { at: "10:31", from: Lachie, say: "could he see the sea FROM the car park" }
  - { from: Tariq, say: "If he stood on a ute." }
  - { at: "10:32", from: Lachie, say: "I'll take him, and Yeo" }
  - at: "10:33"
    from: Tariq
    draft: |
      [BATON v2]
      T4NW6B | promise: email 2026-08-07 | waiting: hotel | owner: Lachie | source: Tariq 10:20
      8CDK3R | promise: call 11:10 | waiting: Bindi | owner: Lachie | source: Bronwyn 10:25
      G2XF5L | promise: sms 13:00 | waiting: Gulfhopper | owner: ? | source: Bronwyn 10:27
      6PLY4S | promise: call 14:15 | waiting: consulate | owner: ? | source: Tariq 10:28
  - { at: "10:34", from: Lachie, say: "@ledger claim T4NW6B v2" }
  - { from: Lachie, say: "@ledger claim 8CDK3R v2" }
  - { at: "10:36", from: Noeline, review: [] }
