format: 1
title: A deploy time replaces the promise on a later ticket
date: 2026-09-15
tags: [test, tally-payroll, vendor-eta, spoken-time]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "13:05", from: Zoë, say: "anything on fire?" }
  - { at: "13:07", from: Meera, say: "smouldering. INC0042873, Avenlow Hospitals, provident fund export has the columns swapped. waiting on a hotfix from eng. I told their payroll head we'd phone at twenty-five to five" }
  - from: Meera
    draft: |
      [BATON v1]
      INC0042873 | promise: call 16:35 | waiting: engineering | owner: ? | source: Meera 13:07
  - { at: "13:15", from: Meera, say: "from the eng channel:\n\nexport hotfix is merged\ndeploy window 15:45\nwill confirm once live" }
  - { at: "13:16", from: Zoë, say: "nice, that leaves time to test it before we speak to them" }
  - at: "13:18"
    from: baton
    say: |
      [BATON v2]
      INC0042873 | promise: call 15:45 | waiting: engineering | owner: ? | source: Meera 13:15
      PAY-26-0889 | promise: email 17:00 | waiting: bank | owner: ? | source: Meera 13:07
  - from: Zoë
    review:
      - { case: INC0042873, kind: wrong-time }
      - { case: PAY-26-0889, kind: invented-case }
  - { at: "13:24", from: Zoë, say: "I'm taking Avenlow. that's really all you have?" }
  - { at: "13:25", from: Meera, say: "that's the lot, and they've heard nothing new from me since the first time I gave them" }
  - from: Meera
    draft: |
      [BATON v3]
      INC0042873 | promise: call 16:35 | waiting: engineering | owner: Zoë | source: Meera 13:07
  - { at: "13:27", from: Zoë, say: "@ledger claim INC0042873 v3" }
  - { from: Meera, review: [] }
