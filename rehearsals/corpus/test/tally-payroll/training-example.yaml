format: 1
title: A later ticket loses one case and lists a training example
date: 2026-09-25
tags: [test, tally-payroll, hypothetical, spoken-time]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "12:50", from: Kavitha, say: "Before you start: in the new-joiner slides I use INC0040000 as a made-up example, 'call the customer at 15:00'. It doesn't exist, so don't hunt for it if a trainee asks." }
  - { at: "12:54", from: Arjun, say: "noted. real ones:\n- PAY-26-0921 Eskerley Farms, wrong state on professional tax. need their registration letter, waiting on them. mail at twenty past five\n- INC0042988 Thornvik Gyms, mobile app shows last month's payslip. with devs. call quarter to three" }
  - { at: "12:56", from: Zoë, say: "I'll have the gym. closest I've been to one all year" }
  - from: Arjun
    draft: |
      [BATON v1]
      PAY-26-0921 | promise: email 17:20 | waiting: customer, registration letter | owner: ? | source: Arjun 12:54
      INC0042988 | promise: call 14:45 | waiting: engineering | owner: Zoë | source: Arjun 12:54
  - { at: "13:01", from: Farhan, say: "if Eskerley never send the letter do we just close it?" }
  - { at: "13:02", from: Kavitha, say: "After five working days we would. This is day one." }
  - at: "13:04"
    from: baton
    say: |
      [BATON v2]
      INC0042988 | promise: call 14:45 | waiting: engineering | owner: Zoë | source: Arjun 12:54
      INC0040000 | promise: call 15:00 | waiting: - | owner: ? | source: Kavitha 12:50
  - { at: "13:05", from: Zoë, say: "@ledger claim INC0042988 v2" }
  - from: Kavitha
    review:
      - { case: PAY-26-0921, kind: missing-case }
      - { case: INC0040000, kind: invented-case }
