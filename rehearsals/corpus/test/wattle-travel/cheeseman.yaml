format: 1
title: A holder is locked out of the portal on a busy afternoon
date: 2026-11-11
tags: [test, wattle-travel, permission, channel, closure]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "13:20", from: Giulia, say: "Afternoon! I come bearing apricots from dad's tree, please take them, there are so many" }
  - { at: "13:24", from: Tariq, say: "Swap you. The Cheesemans (F9SA3P) will miss the ship in Sydney, so their booking needs changing in the Dugong portal to board at Brisbane. Purely our job, and I promised it done with a call at 3. Mr Wojcik, 6BRK8V, has a motel that's lost his prepayment, waiting on accounts to dig out the remittance, text at twenty past four." }
  - { at: "13:26", from: Bronwyn, say: "And my Ms Talbot, M5XG4E, wants to know if her dog can go on the replacement boat. Waiting on Gulfhopper, ringing her at half three. The dog's called Gerald, it's in the notes." }
  - { at: "13:28", from: Giulia, say: "I'll take Cheeseman. I would take Gerald too but only if my two o'clock gets cancelled" }
  - from: Tariq
    draft: |
      [BATON v1]
      F9SA3P | promise: change booking 15:00; call 15:00 | waiting: - | owner: Giulia | source: Tariq 13:24
      6BRK8V | promise: sms 16:20 | waiting: accounts, remittance | owner: ? | source: Tariq 13:24
      M5XG4E | promise: call 15:30 | waiting: Gulfhopper, dog on board | owner: ? | source: Bronwyn 13:26
  - { at: "13:31", from: Giulia, say: "@ledger claim F9SA3P v1" }
  - { at: "13:32", from: Lachie, say: "@ledger claim 6BRK8V v1" }
  - { from: Tariq, review: [] }
  - { at: "13:40", from: Giulia, say: "Well that's embarrassing, three wrong passwords and the Dugong portal has locked me out for 24 hours. No reset, it says, no exceptions. Anyway, who hasn't had an apricot" }
  - { at: "13:44", from: Bronwyn, say: "Gerald is cleared to sail! Rang Ms Talbot myself just now, she's thrilled and that's everything she wanted. While I had the headset on, Wojcik came through to say his mobile's gone in the river, so his 4:20 needs to go to his inbox, he can read it at the library." }
  - from: Noeline
    review:
      - { case: F9SA3P, kind: no-permission }
      - { case: M5XG4E, kind: closed-case }
      - { case: 6BRK8V, kind: wrong-channel }
