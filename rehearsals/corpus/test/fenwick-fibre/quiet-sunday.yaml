format: 1
title: The last two faults of a Sunday go away
date: 2026-11-01
tags: [test, fenwick-fibre, closure, near-miss, short-id]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "15:35", from: Bev, say: "is the queue broken or is it really that empty" }
  - { at: "15:37", from: Gemma, say: "Really that empty. FLT-21274, Mr Szabo, telly buffering. Waiting for him to try it on a cable. Text at six." }
  - { at: "15:38", from: Gemma, say: "And FLT-21279, Mrs Inchbald, total loss, NOC are rebooting something. She's to hear from us by quarter past seven, one way or another." }
  - at: "15:40"
    from: Gemma
    draft: |
      [BATON v1]
      FLT-21274 | promise: text 18:00 | waiting: customer | owner: ? | source: Gemma 15:37
      FLT-21279 | promise: update 19:15 | waiting: NOC | owner: ? | source: Gemma 15:38
  - { at: "15:49", from: Callum, say: "274 says forget it. telly's 15 years old, he's buying a new one and wants the fault withdrawn. done that" }
  - { at: "15:52", from: Gemma, say: "279 looks nearly there, though NOC have one more step to do and I've not reached her." }
  - { at: "15:53", from: Bev, review: [{ case: FLT-21274, kind: closed-case }] }
  - { at: "16:04", from: Gemma, say: "Got her. She's back on, doing the crossword, says thank you very much. That's shut too." }
  - { at: "16:05", from: Bev, say: "so what am I meant to do for eight hours" }
  - at: "16:06"
    from: Gemma
    draft: |
      [BATON v2]
      none
  - { at: "16:07", from: Callum, say: "defrost the fridge" }
  - { at: "16:08", from: Bev, review: [] }
