format: 1
title: A promised filing is called off and the call on the same case stays
date: 2026-11-17
tags: [dev, tally-payroll, promises, several, action, day-only, withdrawn]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "15:02", from: Arjun, say: "PAY-26-1210 Kandhari Spices, wrong deduction on the Q2 return. Promised we file the amendment by the 20th, plus a call at 5:30 pm today. Waiting on the client for the corrected sheet." }
  - { at: "15:04", from: Arjun, say: "INC0043802 Bluewren Travel, payslip mails bouncing, with devs. SMS at 18:15." }
  - { at: "15:05", from: Meera, say: "INC0043809 Norbeck Gears, challan stuck, waiting on the tax portal who say 5 working days 🙄 we mail a status at 7pm" }
  - { at: "15:06", from: José, say: "Kandhari is for me, obviously." }
  - at: "15:07"
    from: Arjun
    draft: |
      [BATON v1]
      PAY-26-1210 | promise: call 17:30; file 2026-11-20 | waiting: customer, corrected sheet | owner: José | source: Arjun 15:02
      INC0043802 | promise: sms 18:15 | waiting: engineering | owner: ? | source: Arjun 15:04
      INC0043809 | promise: email 19:00 | waiting: tax portal | owner: ? | source: Meera 15:05
  - { at: "15:08", from: José, say: "@ledger claim PAY-26-1210 v1" }
  - { at: "15:09", from: Kavitha, review: [] }
  - { at: "15:21", from: Arjun, say: "Kandhari's accountant will file it himself, told us not to touch it. Agreed, so that's off. They still want the call, and still owe us the sheet for our records." }
  - { at: "15:22", from: José, say: "I had just sharpened my pencil." }
  - at: "15:23"
    from: José
    draft: |
      [BATON v2]
      PAY-26-1210 | promise: call 17:30 | waiting: customer, corrected sheet | owner: José | source: Arjun 15:21
      INC0043802 | promise: sms 18:15 | waiting: engineering | owner: ? | source: Arjun 15:04
      INC0043809 | promise: email 19:00 | waiting: tax portal | owner: ? | source: Meera 15:05
  - { at: "15:30", from: Meera, say: "Bluewren's HR is boarding a flight, agreed the SMS goes at 20:30 instead" }
  - { at: "15:31", from: Kavitha, review: [{ case: INC0043802, kind: wrong-time }] }
