format: 1
title: The dig crew's finish time lands on the ticket
date: 2026-11-18
tags: [dev, fenwick-fibre, vendor-eta, spoken-time]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "13:20", from: Tomasz, say: "what am I walking into" }
  - { at: "13:22", from: Gemma, say: "Collapsed duct on Coopers Row, FLT-21533, Mr Bellamy. We're waiting on Trenchwick, who expect to finish digging at quarter to six." }
  - { at: "13:23", from: Gemma, say: "He's been promised a text at half four with how far they've got." }
  - { at: "13:26", from: Gemma, say: "And FLT-21538, Ms Quayle in the flats. Can't get at the riser until her managing agent hands over a key. Emailing her tomorrow at ten in the morning." }
  - { at: "13:27", from: Tomasz, say: "only two?" }
  - { at: "13:27", from: Gemma, say: "Only two, and Callum has none. Don't jinx it." }
  - at: "13:29"
    from: baton
    say: |
      [BATON v1]
      FLT-21533 | promise: text 17:45 | waiting: Trenchwick | owner: ? | source: Gemma 13:22
      FLT-21538 | promise: email 2026-11-19 10:00 | waiting: landlord | owner: ? | source: Gemma 13:26
      FLT-21541 | promise: call 15:00 | waiting: NOC | owner: ? | source: Gemma 13:27
  - at: "13:31"
    from: Maureen
    review:
      - { case: FLT-21533, kind: wrong-time }
      - { case: FLT-21541, kind: invented-case }
  - { at: "13:33", from: Tomasz, say: "I take Bellamy and Quayle both. Gemma that ticket looks off, get a new one please" }
  - at: "13:34"
    from: Gemma
    draft: |
      [BATON v2]
      FLT-21533 | promise: text 16:30 | waiting: Trenchwick | owner: Tomasz | source: Gemma 13:23
      FLT-21538 | promise: email 2026-11-19 10:00 | waiting: landlord | owner: Tomasz | source: Gemma 13:26
  - { at: "13:35", from: Tomasz, say: "@ledger claim FLT-21533 v2" }
  - { at: "13:38", from: Gemma, say: "Dig crew have found a tree root, so more like seven for them now. Nothing new said to Mr B." }
  - { at: "13:40", from: Maureen, review: [] }
