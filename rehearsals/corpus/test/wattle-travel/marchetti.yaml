format: 1
title: A morning promise lands on the wrong day
date: 2026-12-17
tags: [test, wattle-travel, midnight, by-customer]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "23:21", from: Bronwyn, say: "Lightning shut the ramp for two hours and I've got no voice left, so you're getting it typed. Mr Marchetti, W9CP2T, is bedded down in Sydney, waiting on Quollair to give him a morning flight. He's a shift worker and wide awake, asked us to ring at half past midnight. The Udalls (5KXF7A) have a claim in for their soaked luggage, waiting on Numbat. They're camping all tomorrow, so their email is the day after, the 19th, at 10am." }
  - { at: "23:25", from: Bronwyn, say: "And Ms Penhale, B6ZH3R, whose hire car desk closed before she landed. Waiting on Bindi's after-hours person to turn up. I haven't promised her anything, she'll shout if she needs us, but keep it open till she's got wheels." }
  - at: "23:27"
    from: baton
    say: |
      [BATON v1]
      W9CP2T | promise: call 2026-12-18 00:30 | waiting: airline, morning flight | owner: ? | source: Bronwyn 23:21
      5KXF7A | promise: email 2026-12-18 10:00 | waiting: insurer, luggage claim | owner: ? | source: Bronwyn 23:21
  - from: Giulia
    review:
      - { case: 5KXF7A, kind: wrong-time }
      - { case: B6ZH3R, kind: missing-case }
  - { at: "23:35", from: Giulia, say: "Honey and lemon, Bron. I'll take Marchetti. Is he one of my Italians?" }
  - { at: "23:36", from: Bronwyn, say: "Born in Whyalla, couldn't order a pizza. English all the way." }
  - { at: "23:38", from: Lachie, say: "penhale's with me. someone on days can have the udalls" }
  - from: Bronwyn
    draft: |
      [BATON v2]
      W9CP2T | promise: call 2026-12-18 00:30 | waiting: airline, morning flight | owner: Giulia | source: Bronwyn 23:21
      5KXF7A | promise: email 2026-12-19 10:00 | waiting: insurer, luggage claim | owner: ? | source: Bronwyn 23:21
      B6ZH3R | promise: - | waiting: Bindi, after-hours desk | owner: Lachie | source: Bronwyn 23:25
  - { at: "23:42", from: Giulia, say: "@ledger claim W9CP2T v2" }
  - { at: "2026-12-18 00:04", from: Giulia, say: "Happy Friday. Quollair's hold message now says seats get handed out at 2am, which I'll pass on when I ring him at half past as arranged." }
  - { from: Giulia, review: [] }
