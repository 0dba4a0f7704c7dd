format: 1
title: A call in Spanish changes hands
date: 2026-10-20
tags: [test, tally-payroll, permission, closure, short-id]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "15:02", from: Tomasz, say: "INC0043301, Almendrix Foods. Their Valencia HR lead approves the India payroll and cannot see the approve button. She has no English, I survived on a dictionary. Promised a call in Spanish at 18:30 our time. Engineering is checking her role." }
  - { at: "15:05", from: Tomasz, say: "PAY-26-1019, Nimbrook Couriers, two riders unpaid, Corvane is tracing. Mail at 5:30pm." }
  - from: Tomasz
    draft: |
      [BATON v1]
      INC0043301 | promise: call 18:30 | waiting: engineering | owner: ? | source: Tomasz 15:02
      PAY-26-1019 | promise: email 17:30 | waiting: bank | owner: ? | source: Tomasz 15:05
  - { at: "15:10", from: Zoë, say: "@ledger claim INC0043301 v1" }
  - { at: "15:11", from: Zoë, say: "approve button, I had three of those last week" }
  - { at: "15:18", from: Tomasz, say: "Both riders have their money, Nimbrook confirmed on the phone and need no mail. 1019 is closed." }
  - from: Tomasz
    review:
      - { case: INC0043301, kind: no-permission }
      - { case: PAY-26-1019, kind: closed-case }
  - { at: "15:24", from: José, say: "Zoë, with love, your Spanish is French with an o at the end. I am taking 3301." }
  - { at: "15:25", from: Zoë, say: "@ledger release INC0043301" }
  - from: Tomasz
    draft: |
      [BATON v2]
      INC0043301 | promise: call 18:30 | waiting: engineering | owner: José | source: Tomasz 15:02
  - { at: "15:27", from: José, say: "@ledger claim INC0043301 v2" }
  - { from: Kavitha, review: [] }
