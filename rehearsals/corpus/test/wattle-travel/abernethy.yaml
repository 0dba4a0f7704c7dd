format: 1
title: A hotel is booked early and a refund is brought forward
date: 2026-06-15
tags: [test, wattle-travel, promises, day-only, several, fulfilled, correction]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "10:05", from: Tariq, say: "Q3ZL8E the Abernethys, stuck in Hobart, waiting on Quollair for seats. Promised we'd book them a hotel by 1pm today, and refund their $380 day tour by Friday" }
  - { at: "10:07", from: Bronwyn, say: "6TCM4Y Ms Oyelowo, passport's gone missing in Bali, waiting on the consulate, who say Wednesday. We ring her at quarter past twelve." }
  - { at: "10:08", from: Mei, say: "Abernethys to me" }
  - at: "10:09"
    from: Tariq
    draft: |
      [BATON v1]
      Q3ZL8E | promise: book 13:00; refund 2026-06-19 | waiting: airline, seats | owner: Mei | source: Tariq 10:05
      6TCM4Y | promise: call 12:15 | waiting: consulate, passport | owner: ? | source: Bronwyn 10:07
  - { at: "10:10", from: Mei, say: "@ledger claim Q3ZL8E v1" }
  - { at: "10:12", from: Noeline, review: [] }
  - { at: "10:24", from: Mei, say: "hotel's booked, they've checked in, so that bit's done" }
  - { at: "10:26", from: Mei, say: "Mr A says the card's nearly maxed so I've told him the refund will be by Wednesday instead. still no seats" }
  - { at: "10:27", from: Giulia, say: "taking Oyelowo. has she looked in the room safe" }
  - { from: Bronwyn, say: "Twice, and once with a torch." }
  - at: "10:30"
    from: Tariq
    draft: |
      [BATON v2]
      Q3ZL8E | promise: refund 2026-06-17 | waiting: airline, seats | owner: Mei | source: Mei 10:26
      6TCM4Y | promise: call 12:15 | waiting: consulate, passport | owner: Giulia | source: Bronwyn 10:07
  - { at: "10:31", from: Mei, say: "@ledger claim Q3ZL8E v2" }
  - { from: Giulia, say: "@ledger claim 6TCM4Y v2" }
  - { at: "10:33", from: Noeline, review: [] }
