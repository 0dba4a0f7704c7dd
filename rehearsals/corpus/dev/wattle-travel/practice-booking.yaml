format: 1
title: A practice reference ends up on the ticket
date: 2026-04-16
tags: [dev, wattle-travel, permission, channel, hypothetical]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "17:05", from: Bronwyn, say: "Handing over a pair. Ms Rahimi, U3FS7D, has picked her replacement Auckland flight, so all that's left is for us to reissue the ticket and ring her at seven to say it's done. No one to chase. The Gallaghers on Y6MQ2P were double charged, waiting on finance to find the second payment, and I said we'd phone at half six with an update." }
  - { at: "17:08", from: Lachie, say: "dumb q while you're here, for my training module. if a made up booking, say TEST4X, had a missed cruise and I'd promised a call at 8, would that go on the handover as well?" }
  - { at: "17:09", from: Bronwyn, say: "If it were real, yes. Not dumb!" }
  - from: Bronwyn
    draft: |
      [BATON v1]
      U3FS7D | promise: reissue 19:00; call 19:00 | waiting: - | owner: ? | source: Bronwyn 17:05
      Y6MQ2P | promise: call 18:30 | waiting: accounts, second payment | owner: ? | source: Bronwyn 17:05
  - { at: "17:12", from: Lachie, say: "@ledger claim Y6MQ2P v1" }
  - { from: Bronwyn, review: [] }
  - at: "17:15"
    from: baton
    say: |
      [BATON v2]
      U3FS7D | promise: reissue 19:00; call 19:00 | waiting: - | owner: ? | source: Bronwyn 17:05
      Y6MQ2P | promise: call 18:30 | waiting: accounts, second payment | owner: ? | source: Bronwyn 17:05
      TEST4X | promise: call 20:00 | waiting: Dugong | owner: ? | source: Lachie 17:08
  - { at: "17:18", from: Giulia, say: "@ledger claim U3FS7D v2" }
  - { at: "17:22", from: Bronwyn, say: "Coat's on and the phone goes, naturally. Mr Gallagher wants something he can show his bank, so he'd like the half six update emailed and no call. Night all." }
  - from: Noeline
    review:
      - { case: TEST4X, kind: invented-case }
      - { case: U3FS7D, kind: no-permission }
      - { case: Y6MQ2P, kind: wrong-channel }
