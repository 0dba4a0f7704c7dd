format: 1
title: A tenant with no heating asks for a text in place of the promised call
date: 2026-11-18
tags: [trades-dev, housing]
desk: housing.desk.yaml
steps:
  - { at: "12:32", from: Nasreen, say: "Bus is crawling, be 5 mins. Put kettle on x" }
  - { at: "12:35", from: Maureen, say: "Already on love. Right, REP-4471 Mrs Ogden 14 Larch Close, no heating or hot water. Waiting on Heatwise to get the part. I've told her we'll ring her at half 3" }
  - { at: "12:37", from: Maureen, say: "Heatwise reckon the part might be in by 2 but you know what they're like, not said that to her" }
  - { at: "12:40", from: Kev, say: "REP-4458 back door wont lock, 3 Tanners Row. promised him we'll be round tomorrow, no time given. our own joiner, its in the diary, nowt to wait for" }
  - { at: "12:42", from: Kev, say: "REP-4436 gutter at the bungalows, waiting on Pickerings to price it. tenants not been promised anything" }
  - { at: "12:46", from: Nasreen, say: "Here now. Leave Mrs Ogden with me" }
  - { at: "12:47", from: Callum, say: "👍 read all that" }
  - at: "12:50"
    from: Maureen
    draft: |
      [BATON v1]
      REP-4471 | promise: call 15:30 | waiting: Heatwise | owner: Nasreen | source: Maureen 12:35
      REP-4458 | promise: visit 2026-11-19 | waiting: - | owner: ? | source: Kev 12:40
      REP-4436 | promise: - | waiting: Pickerings | owner: ? | source: Kev 12:42
  - { at: "12:52", from: Nasreen, say: "@ledger claim REP-4471 v1" }
  - { at: "12:58", from: Maureen, say: "Mrs Ogden's been back on. She's off to sit in the library to keep warm and can't talk in there so I've said we'll text her instead, same time" }
  - { at: "12:59", from: Kev, say: "bless her" }
  - { at: "13:00", from: Maureen, review: [{ case: REP-4471, kind: wrong-channel }] }
  - { at: "13:02", from: Callum, say: "ill have tanners row" }
  - at: "13:04"
    from: Maureen
    draft: |
      [BATON v2]
      REP-4471 | promise: text 15:30 | waiting: Heatwise | owner: Nasreen | source: Maureen 12:58
      REP-4458 | promise: visit 2026-11-19 | waiting: - | owner: Callum | source: Kev 12:40
      REP-4436 | promise: - | waiting: Pickerings | owner: ? | source: Kev 12:42
  - { at: "13:06", from: Kev, say: "pickerings say we should have their price by monday. im off, ta ra" }
  - { at: "13:08", from: Maureen, review: [] }
