format: 1
title: A handover across midnight during the bank's maintenance
date: 2026-11-27
tags: [test, tally-payroll, midnight, correction, permission]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "23:31", from: Tomasz, say: "Corvane is in maintenance until 2 am, so PAY-26-1231 (Ostrelle Security, 1,900 guards) waits on them. Promised: once they're up, we release the bank file and phone the duty manager at 02:45." }
  - { at: "23:34", from: Tomasz, say: "INC0043890 Dunmarrow BPO, night differential missing, with engineering. Email at quarter past midnight." }
  - { at: "23:35", from: Tomasz, say: "no wait, I am reading the wrong row. Dunmarrow is quarter past ONE." }
  - { at: "23:37", from: José, say: "Farhan is late, flat tyre." }
  - from: Tomasz
    draft: |
      [BATON v1]
      PAY-26-1231 | promise: release 2026-11-28 02:45; call 2026-11-28 02:45 | waiting: bank | owner: ? | source: Tomasz 23:31
      INC0043890 | promise: email 2026-11-28 01:15 | waiting: engineering | owner: ? | source: Tomasz 23:35
  - { from: José, review: [] }
  - { at: "23:52", from: José, say: "@ledger claim PAY-26-1231 v1" }
  - { at: "2026-11-28 00:06", from: Tomasz, say: "Dunmarrow's payroll person is going to bed. We agreed the mail goes at 8 this morning, not in the night." }
  - { at: "2026-11-28 00:07", from: José, say: "A wise person." }
  - from: Tomasz
    review:
      - { case: PAY-26-1231, kind: no-permission }
      - { case: INC0043890, kind: wrong-time }
  - { at: "2026-11-28 00:19", from: Farhan, say: "here, covered in grease. Ostrelle is mine from now" }
  - from: Tomasz
    draft: |
      [BATON v2]
      PAY-26-1231 | promise: release 02:45; call 02:45 | waiting: bank | owner: Farhan | source: Tomasz 23:31
      INC0043890 | promise: email 08:00 | waiting: engineering | owner: ? | source: Tomasz 00:06
