format: 1
title: A tow estimate slips during a cold snap, and later the renter's callback moves too
date: 2027-01-12
tags: [trades-test, roadside]
desk: ../roadside.desk.yaml
steps:
  - { at: "14:12", from: Darcy, say: "minus 34 with the wind and every battery in the province has quit. happy Tuesday" }
  - { at: "14:15", from: Darcy, say: "RD-58214 Mrs Kowalchuk, Rogue won't turn over at the Canmore Safeway. she's inside and warm. waiting on Chinook, their dispatch figures 3:40. told her we'd phone at 4:15 to see how she made out" }
  - { at: "14:19", from: Manpreet, say: "RD-58220 is the guy who paid for his own boost on Sunday, $85. Told him the refund goes through by Friday. Not waiting on anybody, it just needs keying." }
  - { at: "14:23", from: Tyler, say: "here! had to dig the truck out. did anyone do a Timmies run" }
  - { at: "14:24", from: Manpreet, say: "There's half a box of Timbits by the printer, only the plain ones left" }
  - { at: "14:30", from: Darcy, say: "RD-58227 fob locked in a Malibu in Airdrie, waiting on the locksmith. said we'd text the renter within the hour" }
  - { at: "14:33", from: Josee, say: "Allo all. Put my name on 214." }
  - { at: "14:35", from: Tyler, say: "saw 227 👀" }
  - { at: "14:41", from: Darcy, say: "k writing it up" }
  - from: Darcy
    draft: |
      [BATON v1]
      RD-58214 | promise: call 16:15 | waiting: Chinook Towing | owner: Josee | source: Darcy 14:15
      RD-58220 | promise: refund 2027-01-15 | waiting: - | owner: ? | source: Manpreet 14:19
      RD-58227 | promise: text 15:30 | waiting: locksmith | owner: ? | source: Darcy 14:30
  - { at: "14:44", from: Josee, say: "@ledger claim RD-58214 v1" }
  - { at: "14:45", from: Tyler, say: "@ledger claim RD-58220 v1" }
  - { at: "14:48", from: Darcy, say: "ugh Chinook now says more like 4:30 for Canmore. haven't talked to her, our 4:15 stands" }
  - { from: Darcy, review: [] }
  - { at: "14:56", from: Darcy, say: "ok Mrs K just phoned in herself. we agreed no point talking before the truck shows, so our call on 214 is now 5 pm" }
  - { at: "14:57", from: Josee, say: "Merci, noted" }
  - { from: Darcy, review: [{ case: RD-58214, kind: wrong-time }] }
