format: 1
title: A client asks for mail in place of a call, and a claim thought finished is opened again
date: 2026-12-03
tags: [trades-test, claims-line]
desk: ../claims-line.desk.yaml
steps:
  - { at: "13:15", from: Kagiso, say: "Power's out in the whole block again. Generator is on, aircon is not 🥵" }
  - { at: "13:19", from: Thandeka, say: "MC-26-4788 Adv Khumalo, rear-ended on the M4. Waiting on the assessor. We owe her a call at 15h45, I promised." }
  - { at: "13:23", from: Riaan, say: "HH-26-1024 Mr Fourie's stolen bicycle. Paid this morning, he's happy, claim closed" }
  - { at: "13:27", from: Riaan, say: "MC-26-4793 Mr Mthembu, his Ranger is standing in a tow yard in Pinetown. Told him we'll collect it tomorrow. Waiting on him to sign the release form" }
  - { at: "13:30", from: Fatima, say: "I've got the advocate, dealt with her last year" }
  - { at: "13:31", from: Kagiso, say: "Will see about 4793 just now, depends if my PC comes back on" }
  - from: Thandeka
    draft: |
      [BATON v1]
      MC-26-4788 | promise: call 15:45 | waiting: assessor | owner: Fatima | source: Thandeka 13:19
      MC-26-4793 | promise: collect 2026-12-04 | waiting: client | owner: ? | source: Riaan 13:27
  - { at: "13:36", from: Fatima, say: "@ledger claim MC-26-4788 v1" }
  - { at: "13:42", from: Thandeka, say: "Adv Khumalo is stuck in court, can't take calls. Agreed we'll mail her instead, still 15h45." }
  - { at: "13:47", from: Riaan, say: "Jislaaik. Fourie's payment bounced back, 1024 is open again. Waiting on Finance. I promised we'd pay him by Tuesday, R7 200" }
  - from: Thandeka
    review:
      - { case: MC-26-4788, kind: wrong-channel }
      - { case: HH-26-1024, kind: missing-case }
  - { at: "13:52", from: Kagiso, say: "PC is alive 🙌🏾 taking Mthembu and Fourie both" }
  - { at: "13:53", from: Pravesh, say: "Good man. Ice lollies in the kitchen before they melt, everyone." }
  - from: Thandeka
    draft: |
      [BATON v2]
      MC-26-4788 | promise: email 15:45 | waiting: assessor | owner: Fatima | source: Thandeka 13:42
      MC-26-4793 | promise: collect 2026-12-04 | waiting: client | owner: Kagiso | source: Riaan 13:27
      HH-26-1024 | promise: pay 2026-12-08 | waiting: Finance | owner: Kagiso | source: Riaan 13:47
  - { at: "13:57", from: Kagiso, say: "@ledger claim HH-26-1024 v2" }
  - { from: Thandeka, review: [] }
