format: 1
title: A ticket keeps two of three promises on one fault
date: 2026-10-27
tags: [test, fenwick-fibre, promises, day-only, several, near-miss]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "13:20", from: Gemma, say: "Deep breath. FLT-21190 Dr Imrie, off for a week, waiting on Trenchwick. I promised a call at four today, that we'd ship her a 4G hub by tomorrow, and a £45 credit by the 30th." }
  - { at: "13:21", from: Bev, say: "did you offer her a kidney as well" }
  - { at: "13:23", from: Callum, say: "FLT-21196 Mr Foyle, slow evenings, with NOC. email quarter past six. he's after a month free, i said no" }
  - { at: "13:24", from: Callum, say: "FLT-21199 Miss Garland, waiting for her to send a pic of the lights. nothing promised" }
  - at: "13:26"
    from: baton
    say: |
      [BATON v1]
      FLT-21190 | promise: call 16:00; credit 2026-10-30 | waiting: Trenchwick | owner: ? | source: Gemma 13:20
      FLT-21196 | promise: email 18:15 | waiting: NOC | owner: ? | source: Callum 13:23
      FLT-21199 | promise: - | waiting: customer | owner: ? | source: Callum 13:24
  - { at: "13:28", from: Maureen, review: [{ case: FLT-21190, kind: wrong-time }] }
  - { at: "13:30", from: Tomasz, say: "45 is inside my limit, Imrie is mine" }
  - { at: "13:31", from: Bev, say: "foyle then" }
  - { at: "13:32", from: Callum, say: "is that bev taking him or bev sighing" }
  - { from: Bev, say: "taking him. and sighing" }
  - at: "13:34"
    from: Gemma
    draft: |
      [BATON v2]
      FLT-21190 | promise: call 16:00; ship 2026-10-28; credit 2026-10-30 | waiting: Trenchwick | owner: Tomasz | source: Gemma 13:20
      FLT-21196 | promise: email 18:15 | waiting: NOC | owner: Bev | source: Callum 13:23
      FLT-21199 | promise: - | waiting: customer | owner: ? | source: Callum 13:24
  - { at: "13:35", from: Tomasz, say: "@ledger claim FLT-21190 v2" }
  - { from: Bev, say: "@ledger claim FLT-21196 v2" }
  - { at: "13:37", from: Maureen, review: [] }
