format: 1
title: A ticket keeps the call and loses the credit
date: 2026-12-07
tags: [dev, tally-payroll, promises, several, action, day-only, faulty-ticket]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "16:31", from: Meera, say: "cab's downstairs so fast" }
  - { at: "16:32", from: Meera, say: "PAY-26-1305 Trelawn Hotels, charged for 12 ghost seats. I promised a call at 6pm AND that we credit the INR 7,200 by Thursday. waiting on billing for the seat list" }
  - { at: "16:34", from: Meera, say: "INC0043951 Vashti Prints, pay run crashed, with eng. they're asking for a free month, I said not my decision and promised nothing on that. mail at 19:10" }
  - { at: "16:35", from: Arjun, say: "INC0043957 Copperleaf Schools, two returned salaries. Waiting on the bank, who expect to trace them by Wednesday. We text the bursar at 20:00." }
  - at: "16:36"
    from: baton
    say: |
      [BATON v1]
      PAY-26-1305 | promise: call 18:00 | waiting: billing | owner: ? | source: Meera 16:32
      INC0043951 | promise: email 19:10 | waiting: engineering | owner: ? | source: Meera 16:34
      INC0043957 | promise: sms 20:00 | waiting: bank | owner: ? | source: Arjun 16:35
  - { at: "16:37", from: Kavitha, review: [{ case: PAY-26-1305, kind: wrong-time }] }
  - { at: "16:39", from: Zoë, say: "Trelawn is mine. ghost seats, how festive" }
  - { at: "16:40", from: Farhan, say: "I can do Copperleaf if my 7:30 doesn't overrun, don't write me in" }
  - at: "16:41"
    from: Zoë
    draft: |
      [BATON v2]
      PAY-26-1305 | promise: call 18:00; credit 2026-12-10 | waiting: billing | owner: Zoë | source: Meera 16:32
      INC0043951 | promise: email 19:10 | waiting: engineering | owner: ? | source: Meera 16:34
      INC0043957 | promise: sms 20:00 | waiting: bank | owner: ? | source: Arjun 16:35
  - { at: "16:42", from: Zoë, say: "@ledger claim PAY-26-1305 v2" }
  - { at: "16:43", from: Meera, say: "cab left without me. anyway" }
  - { at: "16:44", from: Kavitha, review: [] }
