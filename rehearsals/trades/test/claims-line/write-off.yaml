format: 1
title: A write-off payment is claimed above a mandate and then passed to the lead
date: 2026-10-21
tags: [trades-test, claims-line]
desk: ../claims-line.desk.yaml
steps:
  - { at: "13:25", from: Thandeka, say: "MC-26-3874 Mrs Mokoena's Corolla is a write-off, R148 000, papers all signed. I gave her my word we pay on Friday. Nothing pending from anyone." }
  - { at: "13:29", from: Riaan, say: "MC-26-3890 Mr Jacobs, taxi clipped his bakkie. Waiting on UW because his son was driving. Said we'd give him a tinkle at half past three" }
  - { at: "13:31", from: Kagiso, say: "Riaan are we still braaiing at yours for the rugby Saturday" }
  - { at: "13:32", from: Riaan, say: "Ja boet. Bring your own chops this time" }
  - { at: "13:37", from: Riaan, say: "HH-26-0855 Ms Naidu, cracked phone. She's withdrawn the claim, excess is more than the repair. Closed, finish en klaar" }
  - { at: "13:40", from: Kagiso, say: "Noted on Jacobs" }
  - from: Thandeka
    draft: |
      [BATON v1]
      MC-26-3874 | promise: pay 2026-10-23 | waiting: - | owner: ? | source: Thandeka 13:25
      MC-26-3890 | promise: call 15:30 | waiting: Underwriting | owner: ? | source: Riaan 13:29
  - { at: "13:45", from: Fatima, say: "I'll take Mrs Mokoena and release her payment, shame she's waited long enough" }
  - { at: "13:45", from: Fatima, say: "@ledger claim MC-26-3874 v1" }
  - { from: Thandeka, review: [{ case: MC-26-3874, kind: no-permission }] }
  - { at: "13:52", from: Pravesh, say: "Fatima, look at the amount. I'm taking 3874 over from you." }
  - { at: "13:53", from: Fatima, say: "Eish, I read it as 48. All yours. I'll have Mr Jacobs then" }
  - { at: "13:57", from: Riaan, say: "Jacobs phoned, he's on site all afternoon. Moved our call to tomorrow 08h15. Still with UW" }
  - from: Thandeka
    draft: |
      [BATON v2]
      MC-26-3874 | promise: pay 2026-10-23 | waiting: - | owner: Pravesh | source: Thandeka 13:25
      MC-26-3890 | promise: call 2026-10-22 08:15 | waiting: Underwriting | owner: Fatima | source: Riaan 13:57
