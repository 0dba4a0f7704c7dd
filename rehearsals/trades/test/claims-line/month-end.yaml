format: 1
title: Five matters at month end, one without a claim number, stay correct through later chatter
date: 2026-08-31
tags: [trades-test, claims-line]
desk: ../claims-line.desk.yaml
steps:
  - { at: "13:10", from: Pravesh, say: "Month end, people. Timesheets to me by 15h00 or payroll will have my head." }
  - { at: "13:14", from: Riaan, say: "MC-26-3302 Mr Steyn, hit a kudu near Pongola. Waiting on the body shop, they reckon the car's ready 11 Sept. I did NOT promise him that. What I promised is we book his hire car by 16h00 today" }
  - { at: "13:18", from: Thandeka, say: "HH-26-0744 Gogo Ndlovu, break-in at Umlazi. Told her one of us will visit on Wednesday to help with the forms. Not waiting on anyone." }
  - { at: "13:21", from: Thandeka, say: "MC-26-3315 Ms Adams was charged her excess twice, R4 500. Promised the refund by this Friday. Waiting on Finance to trace the second debit." }
  - { at: "13:23", from: Kagiso, say: "Aweh. Gogo is mine, I stay five minutes from her" }
  - { at: "13:28", from: Riaan, say: "Also a Mr Cassim, gate motor struck by lightning. Line cut before I could register it so no claim number yet. Got him on his cell after and said we'll phone him in 90 minutes from now" }
  - { at: "13:31", from: Thandeka, say: "HH-26-0750 Dr Singh, storm damage to the boundary wall. Waiting on the loss adjuster. I said we'd SMS him by 17h00." }
  - { at: "13:33", from: Thandeka, say: "Sorry, wrong note. Dr Singh's SMS is by 16h15, not 17h00." }
  - { at: "13:36", from: Fatima, say: "Steyn and Adams come to me. Can't do more, I have training at 3" }
  - { at: "13:37", from: Riaan, say: "Kagiso can you help with Mr Cassim?" }
  - from: Riaan
    draft: |
      [BATON v1]
      MC-26-3302 | promise: book 16:00 | waiting: panel beater | owner: Fatima | source: Riaan 13:14
      HH-26-0744 | promise: visit 2026-09-02 | waiting: - | owner: Kagiso | source: Thandeka 13:18
      MC-26-3315 | promise: refund 2026-09-04 | waiting: Finance | owner: Fatima | source: Thandeka 13:21
      NEW-1 | promise: call 14:58; for Mr Cassim | waiting: - | owner: ? | source: Riaan 13:28
      HH-26-0750 | promise: text 16:15 | waiting: assessor | owner: ? | source: Thandeka 13:33
  - { at: "13:42", from: Fatima, say: "@ledger claim MC-26-3315 v1" }
  - { at: "13:43", from: Kagiso, say: "@ledger claim HH-26-0744 v1" }
  - { at: "13:47", from: Thandeka, say: "Finance think they'll have traced the Adams debit by Wednesday. Nothing changes for her." }
  - { at: "13:49", from: Riaan, say: "Spring Day tomorrow, I expect to see florals. Lekker middag julle" }
  - { from: Riaan, review: [] }
