format: 1
title: A small Friday queue changes and then empties
date: 2026-10-16
tags: [dev, tally-payroll, channel, closure, hypothetical]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "17:30", from: Farhan, say: "tell me it's an empty board" }
  - { at: "17:32", from: Meera, say: "nearly! INC0043240 Lorrimer Quay Foods can't find the reimbursement tab, I owe them instructions by mail at seven this evening. not blocked on anyone" }
  - { at: "17:33", from: Meera, say: "PAY-26-1003 Bexhollow Media want a duplicate invoice, billing is generating it. no time promised" }
  - from: Meera
    draft: |
      [BATON v1]
      INC0043240 | promise: email 19:00 | waiting: - | owner: ? | source: Meera 17:32
      PAY-26-1003 | promise: - | waiting: billing | owner: ? | source: Meera 17:33
  - { at: "17:37", from: Farhan, say: "would a screenshare not be easier for Lorrimer?" }
  - { at: "17:38", from: Meera, say: "might be. if they ask we can switch, so far they haven't" }
  - { from: Farhan, review: [] }
  - { at: "17:50", from: Meera, say: "you summoned them:\n\"Written steps never work for me. Could someone show me over video at 7 instead? - Mihir, Lorrimer Quay\"\nsaid yes" }
  - { at: "17:53", from: Meera, say: "and Bexhollow have their invoice, 1003 closed" }
  - from: Farhan
    review:
      - { case: INC0043240, kind: wrong-channel }
      - { case: PAY-26-1003, kind: closed-case }
  - { at: "18:05", from: Meera, say: "he found the tab. it was the one labelled Reimbursements. screenshare cancelled, case closed, have a good weekend" }
  - from: Meera
    draft: |
      [BATON v2]
      none
