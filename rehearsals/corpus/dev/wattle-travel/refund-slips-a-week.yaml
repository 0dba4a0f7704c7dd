format: 1
title: The refund day moves and the text on the same booking does not
date: 2026-05-12
tags: [dev, wattle-travel, promises, several, action, day-only, moved]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "15:10", from: Bronwyn, say: "Running for the 3:30 bus so no jokes. The Hendersons, K8RT2W, houseboat cancelled. I promised we'd refund their $840 by Friday, and text at half five today with the reference. Waiting on accounts to release the money." }
  - { at: "15:12", from: Bronwyn, say: "Mr Okoye, 3MZP7D, bumped off his Darwin flight, waiting on Quollair for a seat. Ringing him at 4:20." }
  - { at: "15:13", from: Tariq, say: "Ms Petrakis, V5HC9N, waiting on Numbat, who say a decision by the 22nd. She gets an email from us at six tonight." }
  - { at: "15:14", from: Giulia, say: "Hendersons are mine" }
  - { from: Lachie, say: "not even one joke?" }
  - at: "15:15"
    from: Bronwyn
    draft: |
      [BATON v1]
      K8RT2W | promise: sms 17:30; refund 2026-05-15 | waiting: accounts | owner: Giulia | source: Bronwyn 15:10
      3MZP7D | promise: call 16:20 | waiting: airline, a seat | owner: ? | source: Bronwyn 15:12
      V5HC9N | promise: email 18:00 | waiting: insurer | owner: ? | source: Tariq 15:13
  - { at: "15:16", from: Giulia, say: "@ledger claim K8RT2W v1" }
  - { at: "15:22", from: Tariq, say: "Heads up, accounts say their payment run might not go till Monday. Nobody's said a word to the Hendersons." }
  - { at: "15:23", from: Noeline, review: [] }
  - { at: "15:34", from: Giulia, say: "rang Mrs H and owned up. she's fine, we agreed refund by Tuesday the 19th. still wants her text at half five. accounts still sitting on it" }
  - { at: "15:35", from: Noeline, review: [{ case: K8RT2W, kind: wrong-time }] }
