format: 1
title: A customer calls off a pickup and keeps the text
date: 2026-12-08
tags: [test, prairie-freight, promises, day-only, several, withdrawn]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "22:10", from: Dale, say: "7761133 Ondermill Cabinets, 2 pallets refused. promised cust we collect em thursday, and a text 11:30p tonight w the return number. waiting on rcvr to issue that number" }
  - { at: "22:12", from: Tasha, say: "7761170 Pikeberry Candle, waiting on driver, iced in at Joplin. call cust 1:15am" }
  - { at: "22:13", from: Tasha, say: "he thinks he can deliver friday. thats him talking, i didnt pass it on" }
  - { at: "22:14", from: Rico, say: "candles mine" }
  - at: "22:15"
    from: Dale
    draft: |
      [BATON v1]
      7761133 | promise: collect 2026-12-10; text 23:30 | waiting: receiver, return number | owner: ? | source: Dale 22:10
      7761170 | promise: call 2026-12-09 01:15 | waiting: carrier, iced in | owner: Rico | source: Tasha 22:12
  - { at: "22:16", from: Rico, say: "@ledger claim 7761170 v1" }
  - { at: "22:18", from: Bernice, review: [] }
  - { at: "22:29", from: Dale, say: "ondermill has their own truck going by there, so scratch us collecting. they still want the text, same time, still no number from rcvr" }
  - { at: "22:30", from: Wendell, say: "now its my size. ill take it" }
  - { at: "22:32", from: Tasha, say: "one more 7761194 Sablefen Tile. waiting on accounting for a corrected invoice, email 7am" }
  - at: "22:34"
    from: Dale
    draft: |
      [BATON v2]
      7761133 | promise: text 23:30 | waiting: receiver, return number | owner: Wendell | source: Dale 22:29
      7761170 | promise: call 2026-12-09 01:15 | waiting: carrier, iced in | owner: Rico | source: Tasha 22:12
      7761194 | promise: email 2026-12-09 07:00 | waiting: billing, invoice | owner: ? | source: Tasha 22:32
  - { at: "22:35", from: Wendell, say: "@ledger claim 7761133 v2" }
  - { at: "22:37", from: Bernice, review: [] }
