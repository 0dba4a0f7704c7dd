format: 1
title: A compensation payment is claimed by someone who may not make it, and a leak is closed after the ticket
date: 2026-10-08
tags: [trades-dev, housing]
desk: housing.desk.yaml
steps:
  - { at: "12:20", from: Bev, say: "Fire alarm test at 2, nobody panic. Callum that means you" }
  - { at: "12:21", from: Callum, say: "ONE time 😂" }
  - { at: "12:25", from: Maureen, say: "REP-3902 Mr Adeyemi, the two missed appointments. Repair's done but I've promised we'll pay him £40 compensation by next Tuesday, the 13th. All agreed, not waiting on anyone, just wants putting through" }
  - { at: "12:29", from: Kev, say: "REP-3957 leak under sink flat 6 Mill House. waiting on Dobsons, their plumbers there now. not promised her owt" }
  - { at: "12:32", from: Kev, say: "REP-3944 mould in the kids bedroom, 22 Coronation St. waiting on Drywell for the survey report. told mum we'd get back to her by close of play tomorrow, didnt say how" }
  - { at: "12:34", from: Bev, say: "Damp and mould comes to me, I'm having 3944" }
  - { at: "12:36", from: Nasreen, say: "I'm on the front counter til 3 so can't take anything yet sorry" }
  - at: "12:38"
    from: Kev
    draft: |
      [BATON v1]
      REP-3902 | promise: pay 2026-10-13 | waiting: - | owner: ? | source: Maureen 12:25
      REP-3957 | promise: - | waiting: Dobsons | owner: ? | source: Kev 12:29
      REP-3944 | promise: update 2026-10-09 | waiting: Drywell | owner: Bev | source: Kev 12:32
  - { at: "12:41", from: Callum, say: "go on then ill do mr adeyemis 40 quid" }
  - { at: "12:41", from: Callum, say: "@ledger claim REP-3902 v1" }
  - { at: "12:47", from: Kev, say: "mill house all sorted, was just the trap. tenant confirmed its dry so ive shut the job" }
  - { at: "12:48", from: Maureen, say: "Anyone want owt from the chippy before I go" }
  - at: "12:50"
    from: Kev
    review:
      - { case: REP-3902, kind: no-permission }
      - { case: REP-3957, kind: closed-case }
