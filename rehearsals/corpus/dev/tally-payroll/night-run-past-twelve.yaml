format: 1
title: Two promises fall after midnight and one move is undone
date: 2026-10-29
tags: [dev, tally-payroll, midnight, taken-back, near-miss]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "22:48", from: Zoë, say: "bonsoir. who finished the good coffee" }
  - { at: "22:49", from: Arjun, say: "no comment" }
  - { at: "22:52", from: Arjun, say: "INC0043455 Marrowgate Freight, pay run frozen at 80%, eng are on it. their controller is in Montréal and wants a call in French, I promised 12:40 am our time" }
  - { at: "22:53", from: Zoë, say: "well that's me then, taking it" }
  - { at: "22:56", from: Arjun, say: "PAY-26-1071 Sundrelle Apparel, waiting for the bank to confirm 9 returned credits. text to their HR head tomorrow morning at 7" }
  - { at: "22:58", from: Arjun, say: "INC0043460 Kestrava Dairy, wrong logo on payslips, fixed on our side and nobody to wait for. just owe them a mail at 23:50 with a sample" }
  - from: Arjun
    draft: |
      [BATON v1]
      INC0043455 | promise: call 2026-10-30 00:40 | waiting: engineering | owner: Zoë | source: Arjun 22:52
      PAY-26-1071 | promise: sms 2026-10-30 07:00 | waiting: bank | owner: ? | source: Arjun 22:56
      INC0043460 | promise: email 23:50 | waiting: - | owner: ? | source: Arjun 22:58
  - { at: "23:01", from: Zoë, say: "@ledger claim INC0043455 v1" }
  - { from: Zoë, review: [] }
  - { at: "23:09", from: Arjun, say: "Marrowgate want 1:30 am instead, said ok" }
  - { at: "23:10", from: Zoë, say: "fine, I'm not going anywhere" }
  - { at: "23:16", from: Arjun, say: "ha, scrap that. his meeting got cancelled, we agreed to go back to twenty to one" }
  - { from: Arjun, review: [] }
