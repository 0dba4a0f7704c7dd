format: 1
title: A closure is announced for the wrong company and withdrawn
date: 2026-09-10
tags: [test, tally-payroll, taken-back, near-miss, by-customer]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "13:35", from: José, say: "Is the aircon broken or is it me" }
  - { at: "13:36", from: Arjun, say: "both. ok so PAY-26-0880, Halvorne Textiles, yesterday's contractor file expired unsent. I promised we resend the bank file and text their CFO at ten to four. nobody to wait for, the window just opens at 15:30" }
  - { at: "13:37", from: Farhan, say: "mine obviously" }
  - { at: "13:39", from: Arjun, say: "INC0042840 Halcombe Tiles, new joiners don't get the invite. eng investigating, call at 5pm" }
  - from: Arjun
    draft: |
      [BATON v1]
      PAY-26-0880 | promise: resend 15:50; sms 15:50 | waiting: - | owner: Farhan | source: Arjun 13:36
      INC0042840 | promise: call 17:00 | waiting: engineering | owner: ? | source: Arjun 13:39
  - { at: "13:42", from: Farhan, say: "@ledger claim PAY-26-0880 v1" }
  - { at: "13:50", from: Arjun, say: "Halcombe says all sorted, closing" }
  - { at: "13:51", from: José, say: "That was fast, the devs have not even replied" }
  - { at: "13:53", from: Arjun, say: "ugh no. I was reading their thank-you from August. Reopened, everything as I first said. it's the heat" }
  - { from: Kavitha, review: [] }
