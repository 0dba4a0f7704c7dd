format: 1
title: A ticket drops a delivered load that still has a promise
date: 2026-09-28
tags: [test, prairie-freight, closure, hypothetical, short-id]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "22:08", from: Wendell, say: "anything left or did yall actually work today" }
  - { at: "22:09", from: Tasha, say: "rude. 7739013 Glimmerfen Optics, at the dock, waiting on rcvr to sign off the count. we email the signed count at 12:05 tonight" }
  - { at: "22:11", from: Tasha, say: "7739076 Bramblehoof Saddlery, waiting on border agent at Pembina, Canada load. call cust 5:20am" }
  - { at: "22:12", from: Rico, say: "saddles sound fun. mine" }
  - at: "22:13"
    from: Tasha
    draft: |
      [BATON v1]
      7739013 | promise: email 2026-09-29 00:05 | waiting: receiver, signed count | owner: ? | source: Tasha 22:09
      7739076 | promise: call 2026-09-29 05:20 | waiting: customs | owner: Rico | source: Tasha 22:11
  - { at: "22:14", from: Rico, say: "@ledger claim 7739076 v1" }
  - { at: "22:25", from: Tasha, say: "013 is off the truck! count not signed yet so it stays open" }
  - { at: "22:27", from: Tasha, say: "if 076 clears early they might book a backhaul with us. no load for that, dont get excited" }
  - { at: "22:28", from: Wendell, review: [] }
  - at: "22:31"
    from: baton
    say: |
      [BATON v2]
      7739076 | promise: call 2026-09-29 05:20 | waiting: customs | owner: Rico | source: Tasha 22:11
      7739077 | promise: - | waiting: customer, backhaul | owner: ? | source: Tasha 22:27
  - { at: "22:33", from: Wendell, say: "vending machine ate my dollar again" }
  - at: "22:35"
    from: Bernice
    review:
      - { case: "7739013", kind: missing-case }
      - { case: "7739077", kind: invented-case }
