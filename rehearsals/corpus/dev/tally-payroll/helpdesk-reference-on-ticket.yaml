format: 1
title: A later ticket takes the tax portal's estimate and reference for ours
date: 2026-10-07
tags: [dev, tally-payroll, vendor-eta, correction]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "14:02", from: Meera, say: "PAY-26-0958 Dhruvika Ceramics, their challan isn't showing against the quarter. Waiting on the tax portal. I said we'd mail a status at 16:45" }
  - { at: "14:03", from: Meera, say: "*17:45, sorry. quarter to six" }
  - { at: "14:05", from: José, say: "I'll own that one." }
  - { at: "14:08", from: Meera, say: "INC0043102 Pellowin Studios can't import attendance. I asked them for the CSV, nothing to do until they send it, no time given" }
  - from: Meera
    draft: |
      [BATON v1]
      PAY-26-0958 | promise: email 17:45 | waiting: tax portal | owner: José | source: Meera 14:03
      INC0043102 | promise: - | waiting: customer, CSV | owner: ? | source: Meera 14:08
  - { at: "14:19", from: Meera, say: "auto reply from the tax helpdesk about Dhruvika, fyi:\n\nYour grievance has been registered.\nQuote reference GRV-77120 in all correspondence.\nExpected resolution: today, 19:30." }
  - { at: "14:20", from: José, say: "Their 19:30 has never once meant 19:30. I put the reference in the notes of 0958." }
  - at: "14:22"
    from: baton
    say: |
      [BATON v2]
      PAY-26-0958 | promise: email 19:30 | waiting: tax portal | owner: José | source: Meera 14:19
      INC0043102 | promise: - | waiting: customer, CSV | owner: ? | source: Meera 14:08
      GRV-77120 | promise: - | waiting: tax portal | owner: ? | source: Meera 14:19
  - from: Meera
    review:
      - { case: PAY-26-0958, kind: wrong-time }
      - { case: GRV-77120, kind: invented-case }
