format: 1
title: A ticket gives the factory's ship date as the deadline and keeps an order that was closed
date: 2026-10-21
tags: [trades-dev, furniture]
desk: furniture.desk.yaml
steps:
  - { at: "14:05", from: Marcy, say: "W422841 backordered dining chairs, set of 6. waiting on the factory for a firm date. they're guessing Oct 30 but I did NOT tell her that" }
  - { at: "14:06", from: Marcy, say: "what I did tell her is we'll email her by Friday with where things stand" }
  - { at: "14:10", from: DeShawn, say: "W423017 missing rug, tracking says delivered. waiting on freight for the drop photo" }
  - { at: "14:14", from: DeShawn, say: "W421395 headboard in the wrong finish. Joliet has to confirm they have a walnut one, waiting on that. told the guy we'd text him in the next 2 hours" }
  - { at: "14:16", from: Tori, say: "is the order tool crawling for everybody or just me" }
  - { at: "14:17", from: Luis, say: "everybody. I made a whole coffee between clicks" }
  - { at: "14:23", from: DeShawn, say: "LOL the rug was behind his recycling bins. he's got it, he's embarrassed, 3017 closed" }
  - { at: "14:25", from: Tori, say: "classic. throw the headboard on my pile, I've got it" }
  - at: "14:28"
    from: baton
    say: |
      [BATON v1]
      W422841 | promise: email 2026-10-30 | waiting: vendor | owner: ? | source: Marcy 14:06
      W423017 | promise: - | waiting: carrier | owner: ? | source: DeShawn 14:10
      W421395 | promise: text 16:14 | waiting: warehouse | owner: Tori | source: DeShawn 14:14
  - at: "14:30"
    from: Marcy
    review:
      - { case: W422841, kind: wrong-time }
      - { case: W423017, kind: closed-case }
  - { at: "14:33", from: Gwen, say: "Can someone pick up the chairs?" }
  - { at: "14:34", from: Luis, say: "chairs are mine" }
  - at: "14:36"
    from: Marcy
    draft: |
      [BATON v2]
      W422841 | promise: email 2026-10-23 | waiting: vendor | owner: Luis | source: Marcy 14:06
      W421395 | promise: text 16:14 | waiting: warehouse | owner: Tori | source: DeShawn 14:14
  - { at: "14:38", from: Luis, say: "@ledger claim W422841 v2" }
  - { at: "14:40", from: Luis, say: "if the factory slips again could we offer her a credit? just asking, haven't talked to her" }
  - { at: "14:41", from: Gwen, say: "Maybe. Cross that bridge when we get there." }
  - { at: "14:43", from: Marcy, review: [] }
