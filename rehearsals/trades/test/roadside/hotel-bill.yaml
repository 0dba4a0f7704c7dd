format: 1
title: An agent claims a refund that is above his limit
date: 2026-11-18
tags: [trades-test, roadside]
desk: ../roadside.desk.yaml
steps:
  - { at: "14:20", from: Manpreet, say: "Afternoon crew, three for you, none on fire." }
  - { at: "14:22", from: Manpreet, say: "RD-55871 Dr Levesque, stuck overnight in Golden when our Escape lost its alternator. I promised we'd refund his $412 hotel bill by Monday, and that we'd phone him at 6 tonight to go over it. Receipt's in, nothing to wait for." }
  - { at: "14:26", from: Darcy, say: "RD-55880 says she curbed a rim, car drives fine. waiting on her to send photos. didn't promise her a thing" }
  - { at: "14:29", from: Tyler, say: "did you guys see that third period last night. I need a new team" }
  - { at: "14:30", from: Darcy, say: "you say that every November bud" }
  - { at: "14:34", from: Manpreet, say: "RD-55886 Mr Friesen, in the ditch south of Olds, nobody hurt. Waiting on Chinook for a winch, they're quoting 90 min. Told him he'd hear from us by 3:20, didn't say how." }
  - { at: "14:36", from: Josee, say: "I'll grab Friesen" }
  - { at: "14:37", from: Darcy, say: "Tyler any chance you can take 880?" }
  - from: Manpreet
    draft: |
      [BATON v1]
      RD-55871 | promise: refund 2026-11-23; call 18:00 | waiting: - | owner: ? | source: Manpreet 14:22
      RD-55880 | promise: - | waiting: renter | owner: ? | source: Darcy 14:26
      RD-55886 | promise: update 15:20 | waiting: Chinook Towing | owner: Josee | source: Manpreet 14:34
  - { at: "14:41", from: Josee, say: "@ledger claim RD-55886 v1" }
  - { from: Manpreet, review: [] }
  - { at: "14:44", from: Tyler, say: "dibs on the doctor, I'll phone him at 6 and put the refund through myself" }
  - { at: "14:44", from: Tyler, say: "@ledger claim RD-55871 v1" }
  - { at: "14:46", from: Darcy, say: "whoever has the blue Corolla in the lot, your lights are on" }
  - { from: Manpreet, review: [{ case: RD-55871, kind: no-permission }] }
