format: 1
title: The ledger reminds once when a case is urgent and once when it is overdue, and never of a claimed one
date: 2026-11-06
tags: [rehearsal, reminders]
desk: desks/lotus-support.desk.yaml
steps:
  - at: "14:30"
    from: baton
    say: |
      [BATON v1]
      SR-3101 | promise: call 15:30 | waiting: L2 | owner: ? | source: Ha 14:30
      SR-3102 | promise: email 15:40 | waiting: NovaSoft | owner: ? | source: Ha 14:30
      SR-3103 | promise: call 16:30 | waiting: L2 | owner: ? | source: Ha 14:30
      SR-3104 | promise: - | waiting: customer | owner: ? | source: Ha 14:30
    expect: { result: recorded }
  - { at: "14:35", from: Dung, say: "@ledger claim SR-3102 v1", expect: { result: claimed } }
  - { at: "15:00", from: Ha, say: "Packing up.", expect: { name: Exactly 30 minutes is not urgent, reminded: [] } }
  - { at: "15:01", from: Ha, say: "Leaving.", expect: { name: At 29 minutes it reminds, reminded: [SR-3101] } }
  - { at: "15:20", from: Mai, say: "On a call.", expect: { name: Not twice and not of a claimed case, reminded: [] } }
  - { at: "15:31", from: Mai, say: "Still on it.", expect: { name: Overdue is the second, reminded: [SR-3101] } }
  - { at: "15:45", from: Mai, say: "Done now.", expect: { name: There is no third, reminded: [] } }
  - { at: "16:05", from: Mai, say: "@ledger claim SR-3103 v1", expect: { reminded: [SR-3103], result: claimed } }
  - { at: "16:40", from: Mai, say: "Dialling.", expect: { name: A claim ends the reminders, reminded: [] } }
  - from: baton
    say: |
      [BATON v2]
      SR-3103 | promise: call 17:30 | waiting: L2 | owner: Mai | source: Mai 16:40
    expect: { result: recorded, stale: [SR-3103] }
  - { at: "17:10", from: Lan, say: "Anyone?", expect: { name: A stale claim is no cover, reminded: [SR-3103] } }
