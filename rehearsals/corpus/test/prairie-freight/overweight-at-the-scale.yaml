format: 1
title: An overweight load changes hands and a new one slips in
date: 2026-10-08
tags: [test, prairie-freight, taken-back, by-customer, midnight]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "23:20", from: Tasha, say: "still here. 7740661 Basalt Hen Pavers might be heavy, waiting on driver for a scale ticket. cust gets a call 2am" }
  - { at: "23:22", from: Tasha, say: "7740709 Ferncastle Books, waiting on accounting to resend an invoice. said they'd get an update 8am, no particular way" }
  - { at: "23:23", from: Wendell, say: "pavers are mine" }
  - at: "23:25"
    from: Tasha
    draft: |
      [BATON v1]
      7740661 | promise: call 2026-10-09 02:00 | waiting: carrier, scale ticket | owner: Wendell | source: Tasha 23:20
      7740709 | promise: update 2026-10-09 08:00 | waiting: billing, invoice | owner: ? | source: Tasha 23:22
  - { at: "23:26", from: Wendell, say: "@ledger claim 7740661 v1" }
  - { at: "23:34", from: Tasha, say: "move books to 9:30" }
  - { at: "23:37", from: Tasha, say: "no dont, that voicemail was from last week. 8 is right" }
  - { at: "23:40", from: Joelle, review: [] }
  - { at: "23:56", from: Wendell, say: "scale ticket's in. 81,400. truck is back at the plant and now we're waiting on shipper to pull a pallet off. call's still 2" }
  - { at: "2026-10-09 00:06", from: Tasha, say: "had my coat ON and Mirelight Lamps called, 7740752, no show at pickup. waiting on carrier. told em text by 1:10. bye for real" }
  - at: "2026-10-09 00:08"
    from: Joelle
    review:
      - { case: "7740661", kind: wrong-waiting }
      - { case: "7740752", kind: missing-case }
  - { at: "2026-10-09 00:10", from: Joelle, say: "Rico grab the lamps when ur off the phone pls" }
  - at: "2026-10-09 00:11"
    from: Joelle
    draft: |
      [BATON v2]
      7740661 | promise: call 02:00 | waiting: shipper, pull a pallet | owner: Wendell | source: Wendell 23:56
      7740709 | promise: update 08:00 | waiting: billing, invoice | owner: ? | source: Tasha 23:22
      7740752 | promise: text 01:10 | waiting: carrier, no-show | owner: ? | source: Tasha 00:06
