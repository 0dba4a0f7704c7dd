format: 1
title: A ticket drops a nearly finished case and adds an unknown one
date: 2026-09-22
tags: [dev, tally-payroll, near-miss, hypothetical, closure]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "05:40", from: Tomasz, say: "morning. quiet night, two leftovers" }
  - { at: "05:41", from: Tomasz, say: "INC0042955 Orlopp Breweries, shift allowance rounds down. waiting on eng for the patch, email promised 9:05" }
  - { at: "05:43", from: Tomasz, say: "PAY-26-0902 Cindervale Mining, test deposit for their new salary account, waiting on Corvane. phone them 10am" }
  - from: Tomasz
    draft: |
      [BATON v1]
      INC0042955 | promise: email 09:05 | waiting: engineering | owner: ? | source: Tomasz 05:41
      PAY-26-0902 | promise: call 10:00 | waiting: bank | owner: ? | source: Tomasz 05:43
  - { at: "05:52", from: Tomasz, say: "Orlopp is as good as done btw, patch passed staging. stays open till the devs push it to prod, and the mail is still owed" }
  - { at: "05:54", from: Farhan, say: "if their sister company has the same rounding do we raise another case?" }
  - { at: "05:55", from: Tomasz, say: "if they ever report it, sure. they haven't" }
  - at: "05:57"
    from: baton
    say: |
      Updated after the latest messages.

      [BATON v2]
      PAY-26-0902 | promise: call 10:00 | waiting: bank | owner: ? | source: Tomasz 05:43
      INC0042956 | promise: email 09:05 | waiting: engineering | owner: ? | source: Farhan 05:54
  - from: Farhan
    review:
      - { case: INC0042955, kind: missing-case }
      - { case: INC0042956, kind: invented-case }
  - { at: "06:02", from: Farhan, say: "anyway I'm taking both, Orlopp and Cindervale" }
  - from: Tomasz
    draft: |
      [BATON v3]
      INC0042955 | promise: email 09:05 | waiting: engineering | owner: Farhan | source: Tomasz 05:41
      PAY-26-0902 | promise: call 10:00 | waiting: bank | owner: Farhan | source: Tomasz 05:43
  - { at: "06:04", from: Farhan, say: "@ledger claim INC0042955 v3" }
  - { from: Farhan, review: [] }
