format: 1
title: A ticket miscounts two hours and has us collect what we said we would send
date: 2026-12-03
tags: [dev, fenwick-fibre, promises, span, action, day-only, faulty-ticket]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "14:05", from: Callum, say: "just this second put the phone down on FLT-23352, Pennock's the florist, card machine off. told them we'll ring back within 2 hours. NOC have it" }
  - { at: "14:08", from: Gemma, say: "FLT-23357 Mr Ashby, puppy ate the router. Promised we'll ship a new one by Monday. Nobody to wait for, it just needs boxing." }
  - { from: Tomasz, say: "do we want the old one back" }
  - { at: "14:09", from: Gemma, say: "I've seen the photo. We do not." }
  - { at: "14:11", from: Gemma, say: "FLT-23360 Ms Oduya, waiting on her landlord for the cupboard key. Emailing her at half five." }
  - { at: "14:12", from: Callum, say: "oh and FLT-23363 Mr Finch, dig crew cut his drop, waiting on them. text 7pm" }
  - at: "14:13"
    from: baton
    say: |
      [BATON v1]
      FLT-23352 | promise: call 17:05 | waiting: NOC | owner: ? | source: Callum 14:05
      FLT-23357 | promise: collect 2026-12-07 | waiting: - | owner: ? | source: Gemma 14:08
      FLT-23360 | promise: email 17:30 | waiting: landlord | owner: ? | source: Gemma 14:11
      FLT-23363 | promise: text 19:00 | waiting: Trenchwick | owner: ? | source: Callum 14:12
  - at: "14:14"
    from: Maureen
    review:
      - { case: FLT-23352, kind: wrong-time }
      - { case: FLT-23357, kind: wrong-channel }
  - { at: "14:16", from: Tomasz, say: "I take florist and puppy. new ticket please" }
  - at: "14:17"
    from: Tomasz
    draft: |
      [BATON v2]
      FLT-23352 | promise: call 16:05 | waiting: NOC | owner: Tomasz | source: Callum 14:05
      FLT-23357 | promise: ship 2026-12-07 | waiting: - | owner: Tomasz | source: Gemma 14:08
      FLT-23360 | promise: email 17:30 | waiting: landlord | owner: ? | source: Gemma 14:11
      FLT-23363 | promise: text 19:00 | waiting: Trenchwick | owner: ? | source: Callum 14:12
  - { at: "14:18", from: Tomasz, say: "@ledger claim FLT-23352 v2" }
  - { at: "14:21", from: Callum, say: "NOC reckon they'll have pennock's back within the hour. not passing that on" }
  - { at: "14:23", from: Maureen, review: [] }
