format: 1
title: Two cases with nearly the same number go different ways
date: 2026-11-17
tags: [test, tally-payroll, short-id, closure, channel]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "14:30", from: Tomasz, say: "Careful, these look alike.\nINC0043781 Belcarra Ports: org chart import fails, engineering has it, screenshare 16:45.\nINC0043718 Ferrowin Castings: payslip password not accepted, waiting for them to retry, mail at 5 pm." }
  - { at: "14:33", from: Tomasz, say: "Plus PAY-26-1188 Ashmira Tea, late fee shown in error, waiting on the tax helpdesk. I gave no time." }
  - { at: "14:34", from: Farhan, say: "ack" }
  - from: Tomasz
    draft: |
      [BATON v1]
      INC0043781 | promise: video 16:45 | waiting: engineering | owner: ? | source: Tomasz 14:30
      INC0043718 | promise: email 17:00 | waiting: customer | owner: ? | source: Tomasz 14:30
      PAY-26-1188 | promise: - | waiting: tax portal | owner: ? | source: Tomasz 14:33
  - { at: "14:45", from: Tomasz, say: "781 is closed, the password works" }
  - { at: "14:46", from: Farhan, say: "781 is the org chart one no?" }
  - { at: "14:47", from: Tomasz, say: "and I am the one who warned you. 718 is closed. 781 very much open." }
  - { at: "14:55", from: Tomasz, say: "speaking of 781, their man will be out on the quay with no laptop. He asks that we just ring his mobile at the booked time." }
  - { at: "14:57", from: Zoë, say: "is Ashmira done too? I saw a mail go by" }
  - { at: "14:58", from: Tomasz, say: "only an acknowledgement, still waiting" }
  - from: Farhan
    review:
      - { case: INC0043718, kind: closed-case }
      - { case: INC0043781, kind: wrong-channel }
