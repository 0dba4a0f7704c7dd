format: 1
title: A late connection pushes a promise past midnight
date: 2026-08-20
tags: [dev, wattle-travel, midnight, spoken-time, short-id]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "22:34", from: Tariq, say: "Evening, night owls. Ms Featherstone (7GHP2V) is stuck in Singapore after a missed connection, waiting on Pardalote to confirm her onward seat, and I said we'd ring at quarter to midnight our time. Mr Abara on K2YS5N only needs a delay letter, waiting on Quollair to write it, and I told him he'd have an email at nine tomorrow morning either way." }
  - { at: "22:36", from: Mei, say: "Featherstone's mine. I could do Abara too if I'm still here at 9, but I very much hope not to be" }
  - from: Tariq
    draft: |
      [BATON v1]
      7GHP2V | promise: call 23:45 | waiting: airline, onward seat | owner: Mei | source: Tariq 22:34
      K2YS5N | promise: email 2026-08-21 09:00 | waiting: airline, delay letter | owner: ? | source: Tariq 22:34
  - { at: "22:40", from: Mei, say: "@ledger claim 7GHP2V v1" }
  - { at: "22:47", from: Giulia, say: "who left half a laksa in the fridge with no lid" }
  - { at: "22:54", from: Tariq, say: "No comment. 2V is going for a shower and a lie down, so we agreed the call is now twenty past one, our time again. And sorry, one more walked in: W6BJ8E, the Kowalczyks, got to their Darwin hotel and there's no room in their name. Waiting on the hotel's night manager, I promised them a text at 23:30." }
  - from: Mei
    review:
      - { case: 7GHP2V, kind: wrong-time }
      - { case: W6BJ8E, kind: missing-case }
  - { at: "22:58", from: Giulia, say: "I've got the Kowalczyks. Go home Tariq, and take the laksa" }
  - from: Tariq
    draft: |
      [BATON v2]
      7GHP2V | promise: call 2026-08-21 01:20 | waiting: airline, onward seat | owner: Mei | source: Tariq 22:54
      K2YS5N | promise: email 2026-08-21 09:00 | waiting: airline, delay letter | owner: ? | source: Tariq 22:34
      W6BJ8E | promise: sms 23:30 | waiting: hotel, night manager | owner: Giulia | source: Tariq 22:54
  - { at: "23:01", from: Mei, say: "@ledger claim 7GHP2V v2" }
  - { at: "23:02", from: Giulia, say: "@ledger claim W6BJ8E v2" }
  - { from: Tariq, review: [] }
