format: 1
title: One booking carries three promises until the room is booked
date: 2026-03-17
tags: [dev, wattle-travel, promises, several, action, day-only, fulfilled]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "14:02", from: Tariq, say: "Honeymooners, N7QB2H, the Castellis, their resort's shut for termites. Deep breath. I promised we'll book them another hotel by close of business today, ring at 4:30, and refund the $320 transfer by the 24th. All ours, nobody to chase." }
  - { at: "14:04", from: Mei, say: "termites, how romantic. mine" }
  - { at: "14:05", from: Bronwyn, say: "Mr Dunstan, 2WJE8K, golf clubs in Perth and he isn't. Waiting on Pardalote, who say Thursday. We text him at five today." }
  - { at: "14:06", from: Bronwyn, say: "Mrs Liang, R3VA6M, waiting on Dugong for her new boarding time. Email at ten to six." }
  - at: "14:07"
    from: Tariq
    draft: |
      [BATON v1]
      N7QB2H | promise: call 16:30; book 2026-03-17; refund 2026-03-24 | waiting: - | owner: Mei | source: Tariq 14:02
      2WJE8K | promise: sms 17:00 | waiting: airline, golf clubs | owner: ? | source: Bronwyn 14:05
      R3VA6M | promise: email 17:50 | waiting: Dugong | owner: ? | source: Bronwyn 14:06
  - { at: "14:08", from: Mei, say: "@ledger claim N7QB2H v1" }
  - { at: "14:09", from: Noeline, review: [] }
  - { at: "14:26", from: Mei, say: "Castellis are booked into the place next door, confirmed, made of concrete. other two things still to do" }
  - { at: "14:27", from: Lachie, say: "24 min, show off" }
  - { at: "14:29", from: Bronwyn, say: "Mrs Liang found the time in her own inbox and says no need for ours. Nothing owed, nobody to wait for, closed." }
  - at: "14:30"
    from: Bronwyn
    draft: |
      [BATON v2]
      N7QB2H | promise: call 16:30; refund 2026-03-24 | waiting: - | owner: Mei | source: Mei 14:26
      2WJE8K | promise: sms 17:00 | waiting: airline, golf clubs | owner: ? | source: Bronwyn 14:05
  - { at: "14:32", from: Noeline, review: [] }
