format: 1
title: A closure typed into the wrong tab
date: 2026-11-26
tags: [test, fenwick-fibre, taken-back, short-id, near-miss]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "05:45", from: Callum, say: "warning I have been awake for 19 hours" }
  - { at: "05:47", from: Callum, say: "FLT-21647 Ms Harcourt, works from home, no light on the line. waiting on Brackenline, due on site 8ish. we phone her at half ten" }
  - { at: "05:49", from: Callum, say: "FLT-21674 Mr Lomax, down for 9 days. waiting on highways for a permit. text at midday with a £90 credit put on at the same time" }
  - { at: "05:51", from: Priya, say: "Those numbers are asking for trouble. I'll take Lomax." }
  - at: "05:52"
    from: Callum
    draft: |
      [BATON v1]
      FLT-21647 | promise: call 10:30 | waiting: Brackenline | owner: ? | source: Callum 05:47
      FLT-21674 | promise: text 12:00; credit 12:00 | waiting: council | owner: Priya | source: Callum 05:49
  - { at: "05:53", from: Priya, say: "@ledger claim FLT-21674 v1" }
  - { at: "05:56", from: Callum, say: "oh nice 647 is fixed, closing it" }
  - { at: "05:57", from: Priya, say: "Before they've even turned up?" }
  - { at: "05:59", from: Callum, say: "no. that was the training system in my other tab. 647 is still down, still open, nothing's changed, I'm so sorry" }
  - { at: "06:00", from: Maureen, say: "Bed, Callum." }
  - { at: "06:01", from: Maureen, review: [] }
