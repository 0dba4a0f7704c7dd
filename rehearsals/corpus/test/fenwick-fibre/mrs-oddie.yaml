format: 1
title: A visit moves by a day and a router keeps its date
date: 2026-09-22
tags: [test, fenwick-fibre, promises, day-only, action, correction, vendor-eta]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "13:31", from: Gemma, say: "FLT-20731 Mrs Oddie, socket's come off the wall. I've promised her a visit on Thursday, no slot given. Waiting on the field team to name who's going." }
  - { at: "13:33", from: Callum, say: "FLT-20736 Mr Sandhu, router's cooked. told him we'll ship a new one by tomorrow. not waiting on anyone, just needs boxing" }
  - { at: "13:34", from: Callum, say: "FLT-20740 Tern Street Vets, dropping every hour, with Brackenline. they reckon friday. we ring the vets at ten to five" }
  - { at: "13:35", from: Bev, say: "vets for me" }
  - { at: "13:36", from: Owen, say: "I can box a router. Sandhu's mine." }
  - at: "13:37"
    from: Gemma
    draft: |
      [BATON v1]
      FLT-20731 | promise: visit 2026-09-24 | waiting: field team | owner: ? | source: Gemma 13:31
      FLT-20736 | promise: ship 2026-09-23 | waiting: - | owner: Owen | source: Callum 13:33
      FLT-20740 | promise: call 16:50 | waiting: Brackenline | owner: Bev | source: Callum 13:34
  - { at: "13:38", from: Bev, say: "@ledger claim FLT-20740 v1" }
  - { from: Owen, say: "@ledger claim FLT-20736 v1" }
  - { at: "13:43", from: Callum, say: "wholesale now saying monday for the vets. lovely. our call's unchanged" }
  - { at: "13:44", from: Maureen, review: [] }
  - { at: "13:51", from: Gemma, say: "Mrs Oddie forgot she has her feet done that day. Agreed we'll come the day after instead." }
  - { at: "13:52", from: Owen, say: "Where do we keep the parcel tape?" }
  - { at: "13:54", from: Maureen, review: [{ case: FLT-20731, kind: wrong-time }] }
