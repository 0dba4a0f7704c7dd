format: 1
title: One promise is kept early and the one for end of day remains
date: 2026-12-03
tags: [test, tally-payroll, promises, day-only, several, fulfilled]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "13:10", from: Arjun, say: "PAY-26-1262 Halvike Marine, 11 crew salaries bounced, corvane tracing. two things owed: call to their HR head at 2:30, and a mail with the list of names by EOD" }
  - { at: "13:12", from: Meera, say: "INC0043955 Orlisk Media, tax declaration page times out. eng. sms to their admin at 16:00" }
  - { at: "13:13", from: José, say: "Orlisk is for me." }
  - { at: "13:14", from: José, say: "Who took my blue pen, it is the only one that works" }
  - { at: "13:22", from: Arjun, say: "halvike HR head was free so i made the call myself just now, she doesn't need another. mail still owed as agreed, bank still tracing" }
  - { at: "13:23", from: Farhan, say: "ok i'll take what's left of it" }
  - at: "13:25"
    from: Arjun
    draft: |
      [BATON v1]
      PAY-26-1262 | promise: email 2026-12-03 | waiting: bank, tracing | owner: Farhan | source: Arjun 13:22
      INC0043955 | promise: sms 16:00 | waiting: engineering | owner: José | source: Meera 13:12
  - { at: "13:26", from: Farhan, say: "@ledger claim PAY-26-1262 v1" }
  - { from: José, say: "@ledger claim INC0043955 v1" }
  - { at: "13:28", from: Kavitha, review: [] }
  - { at: "13:37", from: Meera, say: "Orlisk got cross so i've also promised a Rs 3,000 credit by monday. sms as before" }
  - { at: "13:38", from: Meera, say: "also i have your pen" }
  - { at: "13:40", from: Kavitha, review: [{ case: INC0043955, kind: wrong-time }] }
