format: 1
title: A ticket takes the adjuster's day and miscounts a span
date: 2026-11-05
tags: [test, prairie-freight, promises, day-only, span, vendor-eta, midnight]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "22:35", from: Marcy, say: "7751530 Tarnwick Glass, two crates broken. Waiting on the adjuster, who says we'll have his report by Monday" }
  - { at: "22:36", from: Marcy, say: "I promised Tarnwick an email by Wednesday the 11th, no hour given" }
  - { at: "22:40", from: Dale, say: "7751574 Bellwether Feed, cant raise the driver, waiting on him. just hung up w cust, said we call back within 2 hrs from now" }
  - { at: "22:41", from: Dale, say: "7751602 Larkspool Thread, waiting on shipper for the BOL. email 6a" }
  - { at: "22:42", from: Wendell, say: "slow down im still finding my chair" }
  - at: "22:44"
    from: baton
    say: |
      [BATON v1]
      7751530 | promise: email 2026-11-09 | waiting: insurer, report | owner: ? | source: Marcy 22:36
      7751574 | promise: call 2026-11-06 02:00 | waiting: carrier | owner: ? | source: Dale 22:40
      7751602 | promise: email 2026-11-06 06:00 | waiting: shipper, BOL | owner: ? | source: Dale 22:41
  - at: "22:46"
    from: Bernice
    review:
      - { case: "7751530", kind: wrong-time }
      - { case: "7751574", kind: wrong-time }
  - { at: "22:48", from: Wendell, say: "ok sitting. feed is mine" }
  - { at: "22:49", from: Rico, say: "ill do glass if nobody else wants it, ask me later" }
  - at: "22:51"
    from: Marcy
    draft: |
      [BATON v2]
      7751530 | promise: email 2026-11-11 | waiting: insurer, report | owner: ? | source: Marcy 22:36
      7751574 | promise: call 2026-11-06 00:40 | waiting: carrier | owner: Wendell | source: Dale 22:40
      7751602 | promise: email 2026-11-06 06:00 | waiting: shipper, BOL | owner: ? | source: Dale 22:41
  - { at: "22:52", from: Wendell, say: "@ledger claim 7751574 v2" }
  - { at: "22:55", from: Marcy, say: "Adjuster's office now says Tuesday. Nothing new said to Tarnwick" }
  - { at: "22:57", from: Bernice, review: [] }
