format: 1
title: A large credit and a holder who plans to phone
date: 2026-10-13
tags: [dev, tally-payroll, permission, channel]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "13:31", from: Meera, say: "Sorry in advance for both of these." }
  - { at: "13:33", from: Meera, say: "PAY-26-0987 Ravenor Steelworks, compensation for last week's outage. Promised we'd issue an INR 24,000 credit and confirm by email at 4 pm. Not waiting on anybody." }
  - { at: "13:35", from: Meera, say: "INC0043188 Ilvara Mills, biometric sync is down, with eng. The supervisor is on the weaving floor and can't hear a thing, so he asked for SMS only. Due 15:10." }
  - from: Meera
    draft: |
      [BATON v1]
      PAY-26-0987 | promise: credit 16:00; email 16:00 | waiting: - | owner: ? | source: Meera 13:33
      INC0043188 | promise: sms 15:10 | waiting: engineering | owner: ? | source: Meera 13:35
  - { at: "13:42", from: Zoë, say: "@ledger claim PAY-26-0987 v1" }
  - { at: "13:43", from: José, say: "@ledger claim INC0043188 v1" }
  - { at: "13:44", from: José, say: "I will give Ilvara a ring at ten past three, quicker than typing all that." }
  - from: Meera
    review:
      - { case: PAY-26-0987, kind: no-permission }
      - { case: INC0043188, kind: wrong-channel }
  - { at: "13:52", from: Kavitha, say: "Zoë, I'm granting you an exception for Ravenor: the full 24,000, today only. Your limit is raised in the system." }
  - { at: "13:53", from: Zoë, say: "such power" }
  - { at: "13:55", from: José, say: "Ah, I only now read about the looms. No ring, I send the SMS as he asked." }
  - { from: Meera, review: [] }
