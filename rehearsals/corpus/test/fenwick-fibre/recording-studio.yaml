format: 1
title: A studio goes quiet while a new fault comes in
date: 2026-12-04
tags: [test, fenwick-fibre, channel, by-customer, taken-back]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "13:25", from: Priya, say: "Heating's off again. Typing in gloves, forgive any errors." }
  - { at: "13:27", from: Gemma, say: "FLT-21760, Owl Loft recording studio, uploads failing. NOC have it. They asked for a text at quarter past four, no ringing as they've got mics live all day." }
  - { at: "13:29", from: Gemma, say: "FLT-21766, Mr Pugh, cable draped across his drive. Field team to reroute it. Calling him at 17:40." }
  - { at: "13:30", from: Tomasz, say: "studio is mine, maybe they need a drummer" }
  - at: "13:31"
    from: Gemma
    draft: |
      [BATON v1]
      FLT-21760 | promise: text 16:15 | waiting: NOC | owner: Tomasz | source: Gemma 13:27
      FLT-21766 | promise: call 17:40 | waiting: field team | owner: ? | source: Gemma 13:29
  - { at: "13:32", from: Tomasz, say: "@ledger claim FLT-21760 v1" }
  - { at: "13:36", from: Callum, say: "Pugh asked to move to tomorrow morning, then his wife said they're out tomorrow, so he's leaving it as it was" }
  - { at: "13:38", from: Priya, review: [] }
  - { at: "13:44", from: Tomasz, say: "these upload logs are too long for a text. I will phone the studio at 16:15 and explain" }
  - { at: "13:47", from: Callum, say: "Pugh AGAIN. field have been out and say it's not their job, it needs burying. so we're waiting on the dig crew now" }
  - { at: "13:50", from: Gemma, say: "Just logged FLT-21771 for Mrs Anand, squirrel damage, passed to Brackenline. She's down for an email at six." }
  - at: "13:52"
    from: Priya
    review:
      - { case: FLT-21760, kind: wrong-channel }
      - { case: FLT-21766, kind: wrong-waiting }
      - { case: FLT-21771, kind: missing-case }
