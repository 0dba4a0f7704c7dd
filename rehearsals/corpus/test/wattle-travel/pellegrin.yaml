format: 1
title: One refund is promised with no date and another is only demanded
date: 2026-08-13
tags: [test, wattle-travel, promises, action, near-miss, permission]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "15:02", from: Bronwyn, say: "Running for the bus. J4PN7C Mrs Pellegrin, tour cancelled, I promised her we'll refund the $420. Gave no date and no call. Waiting on accounts for her card details." }
  - { at: "15:04", from: Tariq, say: "V8HD2R Mr Stavros, room faced the bins, wants all his money back. I've agreed to nothing except a call at half five. Waiting on the resort for their side" }
  - { at: "15:05", from: Tariq, say: "3WKB9T the Dunnes, waiting on Gulfhopper for a car space, text at 4:40" }
  - { at: "15:06", from: Lachie, say: "420 i can do. pellegrin's mine" }
  - { at: "15:07", from: Giulia, say: "I'll have bins man" }
  - at: "15:08"
    from: Tariq
    draft: |
      [BATON v1]
      J4PN7C | promise: refund | waiting: accounts, card details | owner: Lachie | source: Bronwyn 15:02
      V8HD2R | promise: call 17:30 | waiting: hotel | owner: Giulia | source: Tariq 15:04
      3WKB9T | promise: sms 16:40 | waiting: Gulfhopper, car space | owner: ? | source: Tariq 15:05
  - { at: "15:09", from: Lachie, say: "@ledger claim J4PN7C v1" }
  - { from: Giulia, say: "@ledger claim V8HD2R v1" }
  - { at: "15:11", from: Noeline, review: [] }
  - { at: "15:19", from: Bronwyn, say: "From the bus. Pellegrin's $420 was per person and there's two of them, so what I promised her is $840. Sorry!" }
  - { at: "15:20", from: Mei, say: "at least you caught the bus" }
  - { at: "15:22", from: Noeline, review: [{ case: J4PN7C, kind: no-permission }] }
