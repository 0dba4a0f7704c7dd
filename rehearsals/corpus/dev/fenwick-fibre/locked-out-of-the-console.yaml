format: 1
title: A console login expires in the middle of the handover
date: 2027-01-21
tags: [dev, fenwick-fibre, permission, channel, closure]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "13:31", from: Priya, say: "In early, so fire away." }
  - { at: "13:33", from: Gemma, say: "FLT-22190, Marlow & Finch solicitors, lost their static IP. Not waiting on anybody. We phone at twenty-five to three and put it back from the console while they test." }
  - { at: "13:35", from: Gemma, say: "FLT-22194, Ms Rourke, crackly digital voice line, with wholesale. Text at 17:00." }
  - { at: "13:36", from: Callum, say: "FLT-22195 Mr Rourke, same house, same crackle, he reported it seperately. also with wholesale, nothing promised to him" }
  - { at: "13:37", from: Priya, say: "Solicitors to me." }
  - at: "13:38"
    from: Gemma
    draft: |
      [BATON v1]
      FLT-22190 | promise: call 14:35; restore 14:35 | waiting: - | owner: Priya | source: Gemma 13:33
      FLT-22194 | promise: text 17:00 | waiting: Brackenline | owner: ? | source: Gemma 13:35
      FLT-22195 | promise: - | waiting: Brackenline | owner: ? | source: Callum 13:36
  - { at: "13:39", from: Priya, say: "@ledger claim FLT-22190 v1" }
  - { at: "13:40", from: Gemma, review: [] }
  - { at: "13:46", from: Priya, say: "Marvellous. My line console login has expired and they can't give me a new one until Monday." }
  - { at: "13:48", from: Maureen, say: "We don't need two faults for one crackle. I've merged 195 into 194 as a duplicate." }
  - { at: "13:51", from: Callum, say: "Ms Rourke's dropped her mobile in the bath lol. asks can the five o'clock go to her work inbox, said yes" }
  - at: "13:53"
    from: Maureen
    review:
      - { case: FLT-22190, kind: no-permission }
      - { case: FLT-22194, kind: wrong-channel }
      - { case: FLT-22195, kind: closed-case }
  - { at: "13:58", from: Priya, say: "Panic over, new login came through after all and I'm in the console." }
  - at: "14:00"
    from: Maureen
    review:
      - { case: FLT-22194, kind: wrong-channel }
      - { case: FLT-22195, kind: closed-case }
