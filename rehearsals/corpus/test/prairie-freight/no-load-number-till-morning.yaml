format: 1
title: A shipment is promised an update before it has a load number
date: 2026-12-01
tags: [test, prairie-freight, no-case-id]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "21:40", from: Dale, say: "Mrs Lindqvist at the seed co-op wants a reefer for Thursday. not tendered so theres no load number. told her we'd call at 11:15 tonight w/ a yes or no" }
  - { at: "21:42", from: Marcy, say: "7760412 waiting on the receiver for a dock door, promised an email at 23:30" }
  - { at: "21:43", from: Tasha, say: "Mr Boyle might want a quote next week. I didnt promise him anything" }
  - at: "21:45"
    from: Marcy
    draft: |
      [BATON v1]
      NEW-1 | promise: call 23:15 | waiting: - | owner: ? | source: Dale 21:40
      7760412 | promise: email 23:30 | waiting: receiver | owner: ? | source: Marcy 21:42
  - { at: "21:46", from: Rico, say: "@ledger claim NEW-1 v1" }
  - { at: "21:47", from: Bernice, review: [] }
  - { at: "21:58", from: Dale, say: "Lindqvist again. husband will be asleep, she wants a text instead of the call. same time. said ok" }
  - { at: "21:59", from: Bernice, review: [{ case: NEW-1, kind: wrong-channel }] }
  - at: "22:00"
    from: Dale
    draft: |
      [BATON v2]
      NEW-1 | promise: text 23:15 | waiting: - | owner: ? | source: Dale 21:58
      7760412 | promise: email 23:30 | waiting: receiver | owner: ? | source: Marcy 21:42
