format: 1
title: Two promises have no case number, and a third caller is owed nothing
date: 2026-12-03
tags: [dev, tally-payroll, no-case-id]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "17:20", from: Meera, say: "Promised Ms Rao from the dental clinic an email tomorrow at 10:00 about her leave balances" }
  - { at: "17:22", from: Arjun, say: "Mr Pillai phoned just to ask our holiday hours. Answered, nothing promised" }
  - { at: "17:24", from: Tomasz, say: "The printing works has no case number yet. Their salary file bounced, waiting on the bank. I told them we'd call at 19:30" }
  - at: "17:26"
    from: Meera
    draft: |
      [BATON v1]
      NEW-1 | promise: email 2026-12-04 10:00 | waiting: - | owner: ? | source: Meera 17:20
      NEW-2 | promise: call 19:30 | waiting: bank | owner: ? | source: Tomasz 17:24
  - { at: "17:27", from: Farhan, say: "@ledger claim NEW-2 v1" }
  - { at: "17:28", from: Kavitha, review: [] }
  - { at: "17:40", from: Tomasz, say: "printing works wants the call at 20:15 instead, their accountant is out till then. I agreed" }
  - { at: "17:41", from: Kavitha, review: [{ case: NEW-2, kind: wrong-time }] }
  - at: "17:42"
    from: Tomasz
    draft: |
      [BATON v2]
      NEW-1 | promise: email 2026-12-04 10:00 | waiting: - | owner: ? | source: Meera 17:20
      NEW-2 | promise: call 20:15 | waiting: bank | owner: ? | source: Tomasz 17:40
