format: 1
title: A cabin move is claimed late, by someone without the cruise portal
date: 2026-02-18
tags: [dev, wattle-travel, permission, by-customer]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "14:31", from: Tariq, say: "Dugong swapped ships on the Noumea sailing and the Pettigrews (H8WN3C) have landed directly under the disco. They're both 81. There's a free cabin on deck 9, so I promised we'd move them in the portal and phone at half past four with the new number. Not waiting on anyone, I just ran out of day." }
  - { at: "14:33", from: Giulia, say: "you don't know, maybe they love a disco" }
  - { at: "14:35", from: Tariq, say: "Reader, they do not. Other one is Ms Sandhu, 5LDK8P, suitcase didn't make it to Perth. Pardalote are tracing it and we're waiting on them. I said we'd text her at 5 with wherever it's got to." }
  - from: Tariq
    draft: |
      [BATON v1]
      H8WN3C | promise: move cabin 16:30; call 16:30 | waiting: - | owner: ? | source: Tariq 14:31
      5LDK8P | promise: sms 17:00 | waiting: airline, bag trace | owner: ? | source: Tariq 14:35
  - { at: "14:42", from: Lachie, say: "@ledger claim 5LDK8P v1" }
  - { at: "14:43", from: Lachie, say: "third lost bag this week, I should get a loyalty card" }
  - { at: "14:45", from: Tariq, say: "@ledger status" }
  - { from: Tariq, review: [] }
  - { at: "14:53", from: Tariq, say: "Oh good, Mr Pettigrew just rang to say they're off to bowls and could we make it quarter past five instead. Told him yes. Still by phone, still the deck 9 move. No word on Sandhu's bag." }
  - from: Tariq
    draft: |
      [BATON v2]
      H8WN3C | promise: move cabin 17:15; call 17:15 | waiting: - | owner: ? | source: Tariq 14:53
      5LDK8P | promise: sms 17:00 | waiting: airline, bag trace | owner: ? | source: Tariq 14:35
  - { at: "14:56", from: Mei, say: "@ledger claim H8WN3C v2" }
  - { from: Noeline, review: [{ case: H8WN3C, kind: no-permission }] }
