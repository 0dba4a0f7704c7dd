format: 1
title: A hill farmer was promised a call in Welsh
date: 2026-11-24
tags: [dev, fenwick-fibre, permission, by-customer]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "13:50", from: Callum, say: "FLT-21604 Mr Pritchard up at the hill farm, overhead span is down. with Brackenline. he struggles in English so I promised the 4pm call would be in Welsh" }
  - { at: "13:52", from: Callum, say: "FLT-21609 Kettle & Crumb cafe, needs the pavement up. stuck till highways grant the permit. email to the owner by half five" }
  - { at: "13:53", from: Callum, say: "FLT-21611 Mrs Gossage, she's on the priority care register. waiting on the courier with her battery backup. ring her at three" }
  - { at: "13:55", from: Bev, say: "Mrs Gossage is mine, we're old pals. I'll do the farm an all" }
  - at: "13:56"
    from: Callum
    draft: |
      [BATON v1]
      FLT-21604 | promise: call 16:00 | waiting: Brackenline | owner: Bev | source: Callum 13:50
      FLT-21609 | promise: email 17:30 | waiting: council | owner: ? | source: Callum 13:52
      FLT-21611 | promise: call 15:00 | waiting: Parcelwren | owner: Bev | source: Callum 13:53
  - { at: "13:57", from: Bev, say: "@ledger claim FLT-21611 v1" }
  - { at: "13:57", from: Bev, say: "@ledger claim FLT-21604 v1" }
  - { at: "14:03", from: Gemma, say: "Permit for the cafe just came through! So it's only Trenchwick holding it up now, they have to give us a crew." }
  - { at: "14:04", from: Owen, say: "Sorry I'm late, sheep on the bypass. Not even joking." }
  - at: "14:05"
    from: Maureen
    review:
      - { case: FLT-21604, kind: no-permission }
      - { case: FLT-21609, kind: wrong-waiting }
