format: 1
title: Five cases from two people at the filing deadline
date: 2026-10-30
tags: [dev, tally-payroll, long, permission, short-id]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "16:01", from: Kavitha, say: "Filing deadline tomorrow, so one at a time please. Arjun first." }
  - { at: "16:03", from: Arjun, say: "PAY-26-1090 Teshwar Cements. Quarterly return rejected for 3 bad tax IDs. Waiting on the client for the right ones. I promised we'll submit the amended filing ourselves and mail the receipt at 20:00" }
  - { at: "16:05", from: Arjun, say: "PAY-26-1093 Glimmerby Toys, salary file shows pending at Corvane, waiting on them. status call 6.30pm" }
  - { at: "16:06", from: Arjun, say: "INC0043501 Aurvale Schools, can't download certificates, portal is timing out so we wait for them. no promise made" }
  - { at: "16:07", from: Kavitha, say: "Meera." }
  - { at: "16:09", from: Meera, say: "INC0043510 Fennimar Pharma, cost centre report crashes, devs have the logs. screenshare at 19:15" }
  - { at: "16:10", from: Meera, say: "INC0043515 Yelloran Cabs, asked how arrears get taxed. answer is drafted, nothing pending, mail goes at 18:00" }
  - { at: "16:11", from: Farhan, say: "Glimmerby I'll take" }
  - { at: "16:12", from: Kavitha, say: "José, could you look at 3510?" }
  - { at: "16:13", from: Zoë, say: "he's still stuck in the lift queue" }
  - from: Kavitha
    draft: |
      [BATON v1]
      PAY-26-1090 | promise: file 20:00; email 20:00 | waiting: customer, tax IDs | owner: ? | source: Arjun 16:03
      PAY-26-1093 | promise: call 18:30 | waiting: bank | owner: Farhan | source: Arjun 16:05
      INC0043501 | promise: - | waiting: tax portal | owner: ? | source: Arjun 16:06
      INC0043510 | promise: video 19:15 | waiting: engineering | owner: ? | source: Meera 16:09
      INC0043515 | promise: email 18:00 | waiting: - | owner: ? | source: Meera 16:10
  - { at: "16:16", from: Farhan, say: "@ledger claim PAY-26-1093 v1" }
  - { at: "16:17", from: Zoë, say: "@ledger claim PAY-26-1090 v1" }
  - { at: "16:24", from: Arjun, say: "Corvane answered on 1093: nothing wrong at their end, our checksum is malformed. so they're done and it sits with eng now. call unchanged" }
  - from: Arjun
    review:
      - { case: PAY-26-1090, kind: no-permission }
      - { case: PAY-26-1093, kind: wrong-waiting }
  - { at: "16:30", from: José, say: "Here! Eleven floors by the stairs. Reading up." }
  - { at: "16:33", from: Meera, say: "sent 3515 early, they replied 'crystal clear'. closed" }
  - { at: "16:36", from: Meera, say: "3510: their IT blocks screen sharing, they've asked for a plain phone call in the same slot" }
  - { at: "16:38", from: Arjun, say: "3501 got two certificates out of 90 before the portal died again, so no, not done" }
  - from: Kavitha
    review:
      - { case: PAY-26-1090, kind: no-permission }
      - { case: PAY-26-1093, kind: wrong-waiting }
      - { case: INC0043515, kind: closed-case }
      - { case: INC0043510, kind: wrong-channel }
  - { at: "16:42", from: José, say: "OK, I have Fennimar." }
  - from: Kavitha
    draft: |
      [BATON v2]
      PAY-26-1090 | promise: file 20:00; email 20:00 | waiting: customer, tax IDs | owner: ? | source: Arjun 16:03
      PAY-26-1093 | promise: call 18:30 | waiting: engineering | owner: Farhan | source: Arjun 16:24
      INC0043501 | promise: - | waiting: tax portal | owner: ? | source: Arjun 16:06
      INC0043510 | promise: call 19:15 | waiting: engineering | owner: José | source: Meera 16:36
