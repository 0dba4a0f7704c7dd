format: 1
title: A lumper fee grows past the holder's limit
date: 2026-11-10
tags: [dev, prairie-freight, permission, correction, spoken-time]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "22:44", from: Joelle, say: "whats the yelling on line 2" }
  - { at: "22:45", from: Tasha, say: "Dunmarrow Grocers, 7752318. got hit with a $240 lumper fee and wants us to eat it. waiting on the driver for the receipt" }
  - { at: "22:46", from: Tasha, say: "promised we credit the whole fee and call at quarter to one to confirm" }
  - { at: "22:47", from: Joelle, say: "12:45 tonight, ok" }
  - { from: Tasha, say: "yep. somebody grab it once its on the ticket" }
  - at: "22:49"
    from: Tasha
    draft: |
      [BATON v1]
      7752318 | promise: credit 2026-11-11 00:45; call 2026-11-11 00:45 | waiting: carrier, lumper receipt | owner: ? | source: Tasha 22:46
  - { at: "22:50", from: Joelle, say: "@ledger claim 7752318 v1" }
  - { at: "22:55", from: Tasha, say: "ugh I flipped digits off my sticky note. fee is 420 not 240. still no receipt, still crediting all of it" }
  - { at: "22:56", from: Rico, say: "420 to move 9 pallets. im in the wrong job" }
  - { at: "22:58", from: Tasha, review: [{ case: "7752318", kind: no-permission }] }
  - { at: "23:02", from: Joelle, say: "@ledger release 7752318" }
  - { at: "23:03", from: Bernice, say: "@ledger claim 7752318 v1" }
  - { at: "23:04", from: Tasha, say: "headed out, who do I owe for the pizza" }
  - { at: "23:05", from: Tasha, review: [] }
