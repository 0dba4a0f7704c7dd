format: 1
title: A visit moves by a day while the wholesaler's own day slips
date: 2026-10-13
tags: [dev, fenwick-fibre, promises, day-only, action, vendor-eta]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "13:32", from: Callum, say: "4 from me, typing one handed, sandwich" }
  - { at: "13:33", from: Callum, say: "FLT-23104 Mrs Tolhurst, Mill Lane, drops whenever it rains. promised her we'll visit thursday, no slot given. waiting on field team to say whose van" }
  - { at: "13:35", from: Callum, say: "FLT-23109 Mr Anand, no sync. with Brackenline, they're saying friday for the fix. all he's had from us is that we ring at half 4 today" }
  - { at: "13:36", from: Callum, say: "FLT-23112 Ms Kerrigan, slow upload, NOC looking. text her 17:10" }
  - { from: Callum, say: "FLT-23115 the launderette, waiting for them to send a pic of the wall box. email at 6 tonight" }
  - { at: "13:37", from: Bev, say: "Anand's mine. what's in the sandwich" }
  - { from: Callum, say: "regret" }
  - at: "13:39"
    from: Callum
    draft: |
      [BATON v1]
      FLT-23104 | promise: visit 2026-10-15 | waiting: field team | owner: ? | source: Callum 13:33
      FLT-23109 | promise: call 16:30 | waiting: Brackenline | owner: Bev | source: Callum 13:35
      FLT-23112 | promise: text 17:10 | waiting: NOC | owner: ? | source: Callum 13:36
      FLT-23115 | promise: email 18:00 | waiting: customer, photo | owner: ? | source: Callum 13:36
  - { at: "13:40", from: Bev, say: "@ledger claim FLT-23109 v1" }
  - { at: "13:46", from: Callum, say: "Brackenline now say monday for 109. shocker" }
  - { from: Bev, say: "lovely, I'll break it to him on the call" }
  - { at: "13:48", from: Maureen, review: [] }
  - { at: "13:55", from: Gemma, say: "Mrs Tolhurst forgot she's at her sister's on Thursday. Told her we'll come Friday instead. Still no van named." }
  - { at: "13:57", from: Maureen, review: [{ case: FLT-23104, kind: wrong-time }] }
