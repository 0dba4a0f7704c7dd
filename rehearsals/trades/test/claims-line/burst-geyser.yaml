format: 1
title: A scripted ticket uses the plumber's arrival time and drops a payment date
date: 2026-07-16
tags: [trades-test, claims-line]
desk: ../claims-line.desk.yaml
steps:
  - { at: "13:20", from: Riaan, say: "Geyser season is here mense. 14 degrees and Durban thinks it's the Arctic" }
  - { at: "13:24", from: Riaan, say: "HH-26-0611 Mrs Pillay in Chatsworth, geyser came through the ceiling. Waiting on the plumber, he says he'll be there about 17h00. I told her we'll WhatsApp her by 15h30 with the excess amount" }
  - { at: "13:30", from: Thandeka, say: "MC-26-2980 Mr Zulu, stolen Hilux. Waiting on SAPS for the docket. Promised him feedback by Monday, he didn't mind how." }
  - { at: "13:34", from: Thandeka, say: "HH-26-0618 Ms van Wyk, power surge took her fridge and TV. Signed off at R23 500. I told her we'll pay within 2 working days, and we'll mail the settlement letter by 16h30 today. Waiting on Finance to verify her bank account." }
  - { at: "13:37", from: Kagiso, say: "Anyone want a bunny from downstairs? Going now now" }
  - { at: "13:38", from: Fatima, say: "Quarter beans please 🙏" }
  - { at: "13:41", from: Pravesh, say: "Allocations: 0618 to Fatima, 0611 to Kagiso. 2980 I'll decide later." }
  - { at: "13:42", from: Kagiso, say: "Sharp" }
  - { at: "13:42", from: Fatima, say: "Will do" }
  - at: "13:46"
    from: baton
    say: |
      [BATON v1]
      HH-26-0611 | promise: message 17:00 | waiting: plumber | owner: Kagiso | source: Riaan 13:24
      MC-26-2980 | promise: update 2026-07-20 | waiting: SAPS | owner: ? | source: Thandeka 13:30
      HH-26-0618 | promise: email 16:30 | waiting: Finance | owner: Fatima | source: Thandeka 13:34
  - from: Riaan
    review:
      - { case: HH-26-0611, kind: wrong-time }
      - { case: HH-26-0618, kind: wrong-time }
  - { at: "13:50", from: Riaan, say: "Nee wat, that one's not right. Again please" }
  - from: Riaan
    draft: |
      [BATON v2]
      HH-26-0611 | promise: message 15:30 | waiting: plumber | owner: Kagiso | source: Riaan 13:24
      MC-26-2980 | promise: update 2026-07-20 | waiting: SAPS | owner: ? | source: Thandeka 13:30
      HH-26-0618 | promise: pay 2026-07-20; email 16:30 | waiting: Finance | owner: Fatima | source: Thandeka 13:34
  - { at: "13:54", from: Fatima, say: "@ledger claim HH-26-0618 v2" }
  - { from: Riaan, review: [] }
