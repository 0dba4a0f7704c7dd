format: 1
title: A promised re-run is claimed without re-run rights
date: 2026-10-27
tags: [dev, tally-payroll, permission, short-id, spoken-time]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "13:20", from: Kavitha, say: "Tomasz, what are you leaving us?" }
  - { at: "13:23", from: Tomasz, say: "PAY-26-1044, Brenvik Marine. October went through without overtime for the dock crew. I promised we re-run the payroll live with them on a screenshare at 16:00. Corrected sheet is already in, not waiting on anyone." }
  - { at: "13:25", from: Tomasz, say: "And INC0043390, Hesperine Labs, payslip PDFs come out blank. Devs have it. We phone them 17:00." }
  - { at: "13:26", from: Kavitha, say: "Only two? Are you feeling well" }
  - { at: "13:27", from: Tomasz, say: "do not jinx" }
  - from: Tomasz
    draft: |
      [BATON v1]
      PAY-26-1044 | promise: video 16:00; re-run 16:00 | waiting: - | owner: ? | source: Tomasz 13:23
      INC0043390 | promise: call 17:00 | waiting: engineering | owner: ? | source: Tomasz 13:25
  - { from: Tomasz, review: [] }
  - { at: "13:38", from: Farhan, say: "@ledger claim PAY-26-1044 v1" }
  - { at: "13:44", from: Tomasz, say: "she jinxed it. the 3390 contact has to leave early for a school thing, I agreed we phone at quarter past four instead" }
  - { at: "13:45", from: Farhan, say: "@ledger status" }
  - from: Kavitha
    review:
      - { case: PAY-26-1044, kind: no-permission }
      - { case: INC0043390, kind: wrong-time }
