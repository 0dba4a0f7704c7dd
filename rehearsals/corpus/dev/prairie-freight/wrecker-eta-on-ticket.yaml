format: 1
title: A ticket takes the wrecker's ETA and adds a load nobody reported
date: 2026-12-08
tags: [dev, prairie-freight, vendor-eta, midnight, short-id]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "22:18", from: Bernice, say: "Ice on 35 north of Ames. Who's stuck" }
  - { at: "22:19", from: Dale, say: "7760274 Halvorwick Tile, in the median, upright. waiting on a wrecker. cust gets a text from us 2am" }
  - { at: "22:21", from: Marcy, say: "7760339 Quillfeather Pet, parked at a truck stop. waiting on carrier to say if they run tonight. email due to Quillfeather 11:50p" }
  - { at: "22:22", from: Bernice, say: "Wendell can you take those" }
  - { at: "22:24", from: Wendell, say: "339 yes. lemme see on the other one" }
  - at: "22:25"
    from: Dale
    draft: |
      [BATON v1]
      7760274 | promise: text 2026-12-09 02:00 | waiting: roadside, wrecker | owner: ? | source: Dale 22:19
      7760339 | promise: email 23:50 | waiting: carrier, run or hold | owner: Wendell | source: Marcy 22:21
  - { at: "22:37", from: Dale, say: "wrecker on 274 gave an eta, 3:20am. 11 ahead of us. havent talked to Halvorwick since" }
  - at: "22:38"
    from: baton
    say: |
      [BATON v2]
      7760274 | promise: text 2026-12-09 03:20 | waiting: roadside, wrecker | owner: ? | source: Dale 22:37
      7760339 | promise: email 23:50 | waiting: carrier, run or hold | owner: Wendell | source: Marcy 22:21
      7760411 | promise: call 2026-12-09 01:00 | waiting: receiver | owner: ? | source: Dale 22:37
  - { at: "22:39", from: Wendell, say: "@ledger claim 7760339 v2" }
  - at: "22:41"
    from: Bernice
    review:
      - { case: "7760274", kind: wrong-time }
      - { case: "7760411", kind: invented-case }
  - { at: "22:45", from: Bernice, say: "We have two open, tile and pet food. Nothing else" }
  - { at: "22:46", from: Rico, say: "just walked in, lot is a rink. give me the tile, Ill send the 2 oclock text" }
  - at: "22:48"
    from: Bernice
    draft: |
      [BATON v3]
      7760274 | promise: text 2026-12-09 02:00 | waiting: roadside, wrecker | owner: Rico | source: Dale 22:19
      7760339 | promise: email 23:50 | waiting: carrier, run or hold | owner: Wendell | source: Marcy 22:21
  - { at: "22:49", from: Rico, say: "@ledger claim 7760274 v3" }
  - { at: "22:50", from: Dale, review: [] }
