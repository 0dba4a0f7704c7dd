format: 1
title: A ticket turns a refund into a credit
date: 2026-11-10
tags: [test, fenwick-fibre, promises, day-only, action, span]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "13:40", from: Callum, say: "FLT-21418 Mr Quayle, paid for an install we never did. promised him the £60 refunded to his card by friday. he was VERY clear, card, not a credit on the account" }
  - { at: "13:41", from: Callum, say: "waiting on billing to find the payment" }
  - { at: "13:45", from: Gemma, say: "FLT-21422 Ms Lindo, no service, NOC looking. Put the phone down this second, told her we'd text within 90 minutes." }
  - { at: "13:46", from: Gemma, say: "FLT-21425 Copperkettle Cafe, waiting on their landlord for roof access. Call at half five." }
  - { at: "13:47", from: Tomasz, say: "seen all three" }
  - at: "13:48"
    from: baton
    say: |
      [BATON v1]
      FLT-21418 | promise: credit 2026-11-13 | waiting: billing | owner: ? | source: Callum 13:41
      FLT-21422 | promise: text 15:15 | waiting: NOC | owner: ? | source: Gemma 13:45
      FLT-21425 | promise: call 17:30 | waiting: landlord | owner: ? | source: Gemma 13:46
  - { at: "13:50", from: Maureen, review: [{ case: FLT-21418, kind: wrong-channel }] }
  - { at: "13:52", from: Priya, say: "I'll have Quayle, I've met him before." }
  - { at: "13:53", from: Tomasz, say: "and I take Lindo" }
  - at: "13:55"
    from: Callum
    draft: |
      [BATON v2]
      FLT-21418 | promise: refund 2026-11-13 | waiting: billing | owner: Priya | source: Callum 13:41
      FLT-21422 | promise: text 15:15 | waiting: NOC | owner: Tomasz | source: Gemma 13:45
      FLT-21425 | promise: call 17:30 | waiting: landlord | owner: ? | source: Gemma 13:46
  - { at: "13:56", from: Priya, say: "@ledger claim FLT-21418 v2" }
  - { from: Tomasz, say: "@ledger claim FLT-21422 v2" }
  - { at: "13:58", from: Maureen, review: [] }
