format: 1
title: A ticket uses the dock slot and lists a seal number
date: 2026-11-04
tags: [test, prairie-freight, vendor-eta, midnight]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "22:50", from: Rico, say: "marcy ur still here?" }
  - { at: "22:51", from: Marcy, say: "Thanks to 7750436. Ellingbrook Pharmacy Supply. Seal doesn't match the BOL, trailer has seal 8812047 on it" }
  - { at: "22:52", from: Marcy, say: "Waiting on the shipper to vouch for it. Dock slot is 3am. Ellingbrook gets our call at 1:40, before that" }
  - { at: "22:55", from: Tasha, say: "tack on 7750472 Coppervale Signs. waiting on cust for a delivery address (!!). we email a nudge 6am" }
  - at: "22:56"
    from: baton
    say: |
      [BATON v1]
      7750436 | promise: call 2026-11-05 03:00 | waiting: shipper, seal | owner: ? | source: Marcy 22:52
      8812047 | promise: - | waiting: shipper | owner: ? | source: Marcy 22:51
      7750472 | promise: email 2026-11-05 06:00 | waiting: customer, address | owner: ? | source: Tasha 22:55
  - at: "22:58"
    from: Marcy
    review:
      - { case: "7750436", kind: wrong-time }
      - { case: "8812047", kind: invented-case }
  - { at: "23:00", from: Rico, say: "ill own the pharmacy one" }
  - { at: "23:01", from: Wendell, say: "how do you ship signs with no address" }
  - { from: Tasha, say: "with confidence" }
  - at: "23:03"
    from: Marcy
    draft: |
      [BATON v2]
      7750436 | promise: call 2026-11-05 01:40 | waiting: shipper, seal | owner: Rico | source: Marcy 22:52
      7750472 | promise: email 2026-11-05 06:00 | waiting: customer, address | owner: ? | source: Tasha 22:55
  - { at: "23:04", from: Rico, say: "@ledger claim 7750436 v2" }
  - { at: "23:09", from: Marcy, say: "Dock slot bumped to 4. Our call stays put. Goodnight" }
  - { at: "23:10", from: Rico, review: [] }
