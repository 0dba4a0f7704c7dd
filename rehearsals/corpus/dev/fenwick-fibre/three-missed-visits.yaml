format: 1
title: A credit for three missed visits changes hands
date: 2026-10-22
tags: [dev, fenwick-fibre, permission, correction]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "14:02", from: Maureen, say: "Who had the gentleman who was shouting?" }
  - { at: "14:03", from: Callum, say: "me. FLT-21140, Mr Haverstock. three missed visits so honestly fair enough" }
  - { at: "14:05", from: Callum, say: "waiting on the field team for a new slot. promised we'd phone at five and put £20 on his account there and then" }
  - { at: "14:06", from: Callum, say: "*£20 per missed visit I mean, all in one go. and it's quarter past five not five, can't read my own writing" }
  - { at: "14:07", from: Owen, say: "Go on then, I'll take him. I like a shouter." }
  - at: "14:08"
    from: Callum
    draft: |
      [BATON v1]
      FLT-21140 | promise: call 17:15; credit 17:15 | waiting: field team | owner: Owen | source: Callum 14:06
  - { at: "14:09", from: Owen, say: "@ledger claim FLT-21140 v1" }
  - { at: "14:10", from: Callum, say: "legend. off for my bus" }
  - { at: "14:12", from: Maureen, review: [{ case: FLT-21140, kind: no-permission }] }
  - { at: "14:15", from: Owen, say: "Just did the sum. Not one for me after all." }
  - { at: "14:15", from: Owen, say: "@ledger release FLT-21140" }
  - { at: "14:17", from: Priya, say: "I've got Haverstock, then." }
  - at: "14:18"
    from: Priya
    draft: |
      [BATON v2]
      FLT-21140 | promise: call 17:15; credit 17:15 | waiting: field team | owner: Priya | source: Callum 14:06
  - { at: "14:19", from: Priya, say: "@ledger claim FLT-21140 v2" }
  - { at: "14:20", from: Maureen, review: [] }
