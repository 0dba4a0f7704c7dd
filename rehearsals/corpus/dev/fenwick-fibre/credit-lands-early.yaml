format: 1
title: One of two promises is kept early, and a refund is only demanded
date: 2026-11-09
tags: [dev, fenwick-fibre, promises, several, action, day-only, fulfilled]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "13:40", from: Gemma, say: "Quick ones, I've the dentist at half two." }
  - { at: "13:41", from: Gemma, say: "FLT-23230 Mr Lacey, off all weekend, with the NOC. Told him two things: we'll credit him £15 by Wednesday, and we'll ring at five today." }
  - { at: "13:43", from: Gemma, say: "FLT-23236 Mrs Dunphy, buffering, waiting on Brackenline. She wants October refunded by Friday. I did NOT agree to that, only to an email at 16:20." }
  - { at: "13:44", from: Callum, say: "FLT-23241 Mr Szabo, router's with the courier. text at quarter past 6" }
  - { at: "13:45", from: Owen, say: "I'll have Lacey" }
  - at: "13:46"
    from: Gemma
    draft: |
      [BATON v1]
      FLT-23230 | promise: call 17:00; credit 2026-11-11 | waiting: NOC | owner: Owen | source: Gemma 13:41
      FLT-23236 | promise: email 16:20 | waiting: Brackenline | owner: ? | source: Gemma 13:43
      FLT-23241 | promise: text 18:15 | waiting: Parcelwren | owner: ? | source: Callum 13:44
  - { at: "13:47", from: Owen, say: "@ledger claim FLT-23230 v1" }
  - { at: "13:48", from: Maureen, review: [] }
  - { at: "13:56", from: Owen, say: "had Lacey's account open anyway so the £15 is on, he can see it in the app. line's still dead, still ringing him" }
  - { at: "13:58", from: Callum, say: "dunphy on chat again, FRIDAY in capitals this time. said I can't promise any money" }
  - at: "14:00"
    from: Owen
    draft: |
      [BATON v2]
      FLT-23230 | promise: call 17:00 | waiting: NOC | owner: Owen | source: Owen 13:56
      FLT-23236 | promise: email 16:20 | waiting: Brackenline | owner: ? | source: Gemma 13:43
      FLT-23241 | promise: text 18:15 | waiting: Parcelwren | owner: ? | source: Callum 13:44
  - { at: "14:02", from: Maureen, review: [] }
