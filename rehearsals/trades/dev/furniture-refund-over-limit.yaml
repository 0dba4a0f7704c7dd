format: 1
title: The new hire claims a refund that is above his limit
date: 2026-11-05
tags: [trades-dev, furniture]
desk: furniture.desk.yaml
steps:
  - { at: "14:20", from: DeShawn, say: "phones have been a dumpster fire since the promo went out, fair warning" }
  - { at: "14:22", from: DeShawn, say: "W430118 marble coffee table, cracked clean through. pics check out. told Mr. Lindqvist we'll refund the full $840 within 3 business days. nothing pending from anyone, just needs keying in" }
  - { at: "14:25", from: Marcy, say: "W429764 wobbly bar stool, she's keeping it. I promised her a $45 refund by end of day today" }
  - { at: "14:27", from: Marcy, say: "W430502 wants to know if the Arden sofa comes in the olive velvet, he'd swap his order. Question is in with Brandt, waiting on them. Said we'd email him by noon tomorrow" }
  - { at: "14:28", from: Luis, say: "olive velvet is a choice" }
  - { at: "14:29", from: Marcy, say: "it's gorgeous and you're 23" }
  - { at: "14:31", from: Tori, say: "I could do 0502 if my chargeback pile doesn't eat me alive, don't put my name on it yet" }
  - { at: "14:33", from: Luis, say: "I'll grab the bar stool" }
  - at: "14:35"
    from: DeShawn
    draft: |
      [BATON v1]
      W430118 | promise: refund 2026-11-10 | waiting: - | owner: ? | source: DeShawn 14:22
      W429764 | promise: refund 2026-11-05 | waiting: - | owner: Luis | source: Marcy 14:25
      W430502 | promise: email 2026-11-06 12:00 | waiting: vendor | owner: ? | source: Marcy 14:27
  - { at: "14:37", from: Luis, say: "@ledger claim W429764 v1" }
  - { at: "14:38", from: Gwen, say: "Reminder that Thanksgiving week PTO requests are due tomorrow. No, you can't all have the Friday." }
  - { at: "14:39", from: DeShawn, review: [] }
  - { at: "14:42", from: Luis, say: "since I'm in the refund screen anyway I'll knock out the marble table too" }
  - { at: "14:42", from: Luis, say: "@ledger claim W430118 v1" }
  - { at: "14:44", from: Marcy, say: "heading out, dentist :grimacing:" }
  - { at: "14:45", from: DeShawn, review: [{ case: W430118, kind: no-permission }] }
