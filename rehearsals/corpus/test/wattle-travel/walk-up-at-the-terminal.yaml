format: 1
title: A stranded traveller cannot find her booking reference
date: 2026-12-15
tags: [test, wattle-travel, no-case-id]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "14:05", from: Bronwyn, say: "K7RD4M, the Fontaines, waiting on the hotel for a late checkout. I said we'd email by 17:00" }
  - at: "14:06"
    from: Bronwyn
    draft: |
      [BATON v1]
      K7RD4M | promise: email 17:00 | waiting: hotel | owner: ? | source: Bronwyn 14:05
  - { at: "14:07", from: Mei, review: [] }
  - { at: "14:15", from: Tariq, say: "woman stuck at Cape Jervis, Oksana something, can't find her reference and nor can I. Waiting on Gulfhopper to look her up. Promised her a text at 15:45 either way" }
  - { at: "14:16", from: Lachie, say: "is the wind still up down there?" }
  - { at: "14:17", from: Mei, review: [{ case: NEW-1, kind: missing-case }] }
  - at: "14:18"
    from: Tariq
    draft: |
      [BATON v2]
      K7RD4M | promise: email 17:00 | waiting: hotel | owner: ? | source: Bronwyn 14:05
      NEW-1 | promise: sms 15:45 | waiting: Gulfhopper | owner: ? | source: Tariq 14:15
  - { at: "14:19", from: Lachie, say: "@ledger claim NEW-1 v2" }
  - { at: "14:20", from: Noeline, review: [] }
