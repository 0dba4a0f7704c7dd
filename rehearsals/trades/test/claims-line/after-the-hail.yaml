format: 1
title: After a hailstorm the assessor reports, and a claim now waits on someone else
date: 2026-11-10
tags: [trades-test, claims-line]
desk: ../claims-line.desk.yaml
steps:
  - { at: "13:32", from: Thandeka, say: "Sanibonani team. Yoh, that hail in Maritzburg. 41 calls before tea 😮‍💨" }
  - { at: "13:36", from: Thandeka, say: "MC-26-4417 Mr Govender, Polo looks like a golf ball. Waiting on the assessor's report. I promised to have someone phone him at 16h00." }
  - { at: "13:41", from: Riaan, say: "HH-26-0932 Mev Botha, skylight smashed. Claim is approved, R8 400, nothing outstanding. Told her we pay by Thursday and she gets an SMS today still with the breakdown" }
  - { at: "13:44", from: Kagiso, say: "Howzit all. Robots are out on Umgeni Road, took me an hour" }
  - { at: "13:45", from: Riaan, say: "Ag shame man" }
  - { at: "13:49", from: Riaan, say: "MC-26-4425 Ms Dube, windscreen. Waiting for her to send a pic of the licence disc. No commitments from our side" }
  - { at: "13:52", from: Fatima, say: "Afternoon lovelies. I'll run with Mr Govender." }
  - { at: "13:53", from: Kagiso, say: "0932 you can put under me 👊🏾" }
  - from: Thandeka
    draft: |
      [BATON v1]
      MC-26-4417 | promise: call 16:00 | waiting: assessor | owner: Fatima | source: Thandeka 13:36
      HH-26-0932 | promise: pay 2026-11-12; text 2026-11-10 | waiting: - | owner: Kagiso | source: Riaan 13:41
      MC-26-4425 | promise: - | waiting: client | owner: ? | source: Riaan 13:49
  - { at: "13:57", from: Kagiso, say: "@ledger claim HH-26-0932 v1" }
  - { at: "13:58", from: Fatima, say: "@ledger claim MC-26-4417 v1" }
  - { from: Thandeka, review: [] }
  - { at: "14:06", from: Thandeka, say: "Assessor's report on 4417 just landed, so he's finished. Now we're waiting on the panelbeaters for their costing, they say maybe Friday. The call stays as is." }
  - { at: "14:07", from: Fatima, say: "Thanks sisi, go home now" }
  - { from: Thandeka, review: [{ case: MC-26-4417, kind: wrong-waiting }] }
