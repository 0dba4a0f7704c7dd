format: 1
title: Bonus week with four cases and a late arrival
date: 2026-11-05
tags: [test, tally-payroll, long, short-id, permission]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "17:45", from: Meera, say: "there's kaju katli by the printer, take some before Tomasz finds it" }
  - { at: "17:46", from: Tomasz, say: "too late" }
  - { at: "17:48", from: Tomasz, say: "PAY-26-1138 Indravel Jewellers ran the bonus twice. Promised we reverse the second payroll and mail confirmation at 21:00. Waiting on their director's written go-ahead." }
  - { at: "17:50", from: Tomasz, say: "PAY-26-1141 Korrindale Tyres, bonus batch held for a limit check at the bank. Just a status SMS, 8.15 pm." }
  - { at: "17:52", from: Meera, say: "INC0043660 Ulverane Retail, gift vouchers taxed as cash. devs confirmed the bug and are fixing. call 19:45" }
  - { at: "17:53", from: Meera, say: "INC0043666 Pembrix Travel, dashboard slow, also devs. only told them we'd be in touch by 22:00" }
  - { at: "17:55", from: Farhan, say: "1141 is with me" }
  - { at: "17:56", from: Meera, say: "Zoë can you do 3660?" }
  - { at: "17:57", from: Zoë, say: "let me see what's in my own queue first" }
  - from: Meera
    draft: |
      [BATON v1]
      PAY-26-1138 | promise: reverse 21:00; email 21:00 | waiting: customer, go-ahead | owner: ? | source: Tomasz 17:48
      PAY-26-1141 | promise: sms 20:15 | waiting: bank | owner: Farhan | source: Tomasz 17:50
      INC0043660 | promise: call 19:45 | waiting: engineering | owner: ? | source: Meera 17:52
      INC0043666 | promise: update 22:00 | waiting: engineering | owner: ? | source: Meera 17:53
  - { at: "18:00", from: Farhan, say: "@ledger claim PAY-26-1141 v1" }
  - { at: "18:01", from: José, say: "@ledger claim PAY-26-1138 v1" }
  - { at: "18:08", from: Meera, say: "phone again. Davorin Plastics, raised it as INC0043671, bonus letters print without amounts. sent to eng, promised a mail at half past eight tonight" }
  - from: Kavitha
    review:
      - { case: PAY-26-1138, kind: no-permission }
      - { case: INC0043671, kind: missing-case }
  - { at: "18:14", from: Tomasz, say: "Corvane cleared the limit check on 1141. Now the batch only lacks Korrindale's own second approver, so we wait on him. SMS stays." }
  - { at: "18:17", from: Zoë, say: "ok queue is fine, taking 3660" }
  - { at: "18:19", from: Meera, say: "3666 was their own VPN. they apologised, no follow-up wanted, closed" }
  - { at: "18:20", from: Kavitha, say: "@ledger status" }
  - from: Kavitha
    review:
      - { case: PAY-26-1138, kind: no-permission }
      - { case: INC0043671, kind: missing-case }
      - { case: PAY-26-1141, kind: wrong-waiting }
      - { case: INC0043666, kind: closed-case }
  - from: Meera
    draft: |
      [BATON v2]
      PAY-26-1138 | promise: reverse 21:00; email 21:00 | waiting: customer, go-ahead | owner: ? | source: Tomasz 17:48
      PAY-26-1141 | promise: sms 20:15 | waiting: customer, second approver | owner: Farhan | source: Tomasz 18:14
      INC0043660 | promise: call 19:45 | waiting: engineering | owner: Zoë | source: Meera 17:52
      INC0043671 | promise: email 20:30 | waiting: engineering | owner: ? | source: Meera 18:08
