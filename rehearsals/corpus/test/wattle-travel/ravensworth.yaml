format: 1
title: A holder saves time with a text, and a booking is mentioned in passing
date: 2026-04-28
tags: [test, wattle-travel, channel, spoken-time]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "07:10", from: Tariq, say: "Survived. Mr Ravensworth (K4DU8S) was taken off the ship at Eden with a crook hip and we're waiting on the underwriter to approve getting him home. His wife was very firm that she wants a human voice, so it's a phone call, at quarter to ten. Ms Iqbal, 9VHM2C, needs her visa moved to match the new dates, waiting on the embassy, email at five past one." }
  - { at: "07:13", from: Mei, say: "Poor man. I'll take Ravensworth. Noted on Iqbal" }
  - from: Tariq
    draft: |
      [BATON v1]
      K4DU8S | promise: call 09:45 | waiting: insurer, approval to travel | owner: Mei | source: Tariq 07:10
      9VHM2C | promise: email 13:05 | waiting: consulate, visa dates | owner: ? | source: Tariq 07:10
  - { at: "07:16", from: Mei, say: "@ledger claim K4DU8S v1" }
  - { at: "07:21", from: Mei, say: "Just saw they've put me in the systems briefing at 11 and I'd like to get through the pre-reading. Mrs R does love a chat, so I'll send her a text at 9:45 instead, that'll do her." }
  - { at: "07:26", from: Tariq, say: "Coffee machine's descaling itself again, allow twenty minutes and some swearing. Oh and before it falls out of my head, the Baxendales on T3NZ7F were left at the Coober Pedy stop at 5am, waiting on Gibberline to send something back for them, said we'd ring at half eight. Milk's off too." }
  - from: Noeline
    review:
      - { case: K4DU8S, kind: wrong-channel }
      - { case: T3NZ7F, kind: missing-case }
  - { at: "07:33", from: Noeline, say: "The briefing's moved to next week, half the office is away." }
  - { at: "07:35", from: Mei, say: "Oh good, then scrap the text, I'll ring her properly at quarter to ten. And I'll take the Baxendales, nobody should be left in Coober Pedy" }
  - from: Tariq
    draft: |
      [BATON v2]
      K4DU8S | promise: call 09:45 | waiting: insurer, approval to travel | owner: Mei | source: Tariq 07:10
      9VHM2C | promise: email 13:05 | waiting: consulate, visa dates | owner: ? | source: Tariq 07:10
      T3NZ7F | promise: call 08:30 | waiting: Gibberline, pick-up | owner: Mei | source: Tariq 07:26
  - { at: "07:38", from: Mei, say: "@ledger claim T3NZ7F v2" }
  - { from: Noeline, review: [] }
