format: 1
title: A filing due on the 15th goes to someone who may not file
date: 2026-10-12
tags: [test, tally-payroll, promises, day-only, several, permission]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "16:20", from: Meera, say: "PAY-26-0981 Brevanta Ceramics, wrong employer code on the sept return. promised we file the amendment on the 15th. waiting on them for the signed form" }
  - { at: "16:21", from: Meera, say: "and a call 6pm today to walk them thru the form" }
  - { at: "16:23", from: Arjun, say: "INC0043177 Tolvane Dairies, leave balances doubled, with eng. eng say fix ships wednesday, client only knows about a mail at 19:30" }
  - { at: "16:24", from: Farhan, say: "tolvane mine" }
  - { at: "16:25", from: Zoë, say: "reading, one sec" }
  - at: "16:26"
    from: Meera
    draft: |
      [BATON v1]
      PAY-26-0981 | promise: file 2026-10-15; call 18:00 | waiting: customer, signed form | owner: ? | source: Meera 16:21
      INC0043177 | promise: email 19:30 | waiting: engineering | owner: Farhan | source: Arjun 16:23
  - { at: "16:27", from: Farhan, say: "@ledger claim INC0043177 v1" }
  - { at: "16:28", from: Zoë, say: "@ledger claim PAY-26-0981 v1" }
  - { at: "16:29", from: Zoë, say: "I know that form by heart" }
  - { at: "16:31", from: Kavitha, review: [{ case: PAY-26-0981, kind: no-permission }] }
  - { at: "16:34", from: José, say: "The form yes, the portal no. I take Brevanta." }
  - { at: "16:35", from: Zoë, say: "@ledger release PAY-26-0981" }
  - { at: "16:36", from: José, say: "@ledger claim PAY-26-0981 v1" }
  - { at: "16:38", from: Kavitha, review: [] }
