format: 1
title: Ash cloud, and a change fee that we promised to drop
date: 2026-05-26
tags: [test, wattle-travel, permission, channel, by-customer]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "14:44", from: Tariq, say: "The volcano's at it again so nothing is leaving Denpasar. The Okonkwos, L5VT8C, have now been moved three times and our system has slugged them a $150 change fee for the privilege. I gave my word we'd waive it and ring at ten past five to say it's gone. That's all on us, no supplier involved." }
  - { at: "14:47", from: Tariq, say: "Same ash, different problem: Ms Bergstrom (8DQW3H) needs two more nights where she is. Waiting on the resort for a yes, and she's expecting an email at 4:30. Haven't had lunch so excuse any typso." }
  - { at: "14:49", from: Giulia, say: "there's banana bread by the printer. Bergstrom can be mine" }
  - from: Tariq
    draft: |
      [BATON v1]
      L5VT8C | promise: waive 17:10; call 17:10 | waiting: - | owner: ? | source: Tariq 14:44
      8DQW3H | promise: email 16:30 | waiting: hotel, two more nights | owner: Giulia | source: Tariq 14:47
  - { at: "14:53", from: Giulia, say: "@ledger claim 8DQW3H v1" }
  - { at: "14:54", from: Mei, say: "@ledger claim L5VT8C v1" }
  - { at: "15:01", from: Tariq, say: "Excellent banana bread. Bergstrom got the front desk to put her through, the wifi's died across the whole place and she can't open her inbox, so can we get her on the room phone at that time instead. Number's in the file." }
  - from: Tariq
    review:
      - { case: L5VT8C, kind: no-permission }
      - { case: 8DQW3H, kind: wrong-channel }
