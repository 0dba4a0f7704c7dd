format: 1
title: A customer joins the care register after her fault is claimed
date: 2026-09-17
tags: [test, fenwick-fibre, permission, by-customer]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "13:44", from: Tomasz, say: "give me something easy, I was at a wedding" }
  - { at: "13:46", from: Gemma, say: "On a Wednesday? Have FLT-20655, Mrs Tibbs. Line's up and down, Brackenline are testing it. Just a courtesy ring at five past four." }
  - { at: "13:46", from: Tomasz, say: "sold, mine" }
  - { at: "13:48", from: Gemma, say: "Other one is FLT-20661, Mr Farouk, wrong router sent. Waiting on Parcelwren to swap it. I said we'd email at half six and credit him £25 at the same time." }
  - { at: "13:49", from: Bev, say: "I'll do Farouk" }
  - at: "13:50"
    from: Gemma
    draft: |
      [BATON v1]
      FLT-20655 | promise: call 16:05 | waiting: Brackenline | owner: Tomasz | source: Gemma 13:46
      FLT-20661 | promise: email 18:30; credit 18:30 | waiting: Parcelwren | owner: Bev | source: Gemma 13:48
  - { at: "13:51", from: Tomasz, say: "@ledger claim FLT-20655 v1" }
  - { at: "13:51", from: Bev, say: "@ledger claim FLT-20661 v1" }
  - { at: "13:53", from: Maureen, review: [] }
  - { at: "14:01", from: Callum, say: "Mrs Tibbs's son phoned, turns out she's 91 with a pendant alarm on that line. I've put her on the priority care register, live as of now. she's still expecting us same time" }
  - { at: "14:02", from: Gemma, say: "Ninety-one! She told me she was off to aqua aerobics." }
  - { at: "14:04", from: Maureen, review: [{ case: FLT-20655, kind: no-permission }] }
