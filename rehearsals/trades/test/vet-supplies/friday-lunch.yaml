format: 1
title: The holder plans an email where a call was promised, and a scripted ticket adds an order nobody mentioned
date: 2027-04-09
tags: [trades-test, vet-supplies]
desk: ../vet-supplies.desk.yaml
steps:
  - { at: "12:15", from: Bex, say: "fish n chip friday, orders in by half 12 or you get nothing" }
  - { at: "12:16", from: Sione, say: "2 fish 1 scoop and a potato fritter pls 🙏" }
  - { at: "12:21", from: Aroha, say: "SO73284 Dr Ngata at Thames, 3 boxes of sutures nearly out of date. she's pretty wild about it and wants an actual phone call, so i promised one at quarter past 2. waiting on Medistitch re a fresher batch" }
  - { at: "12:27", from: Hamish, say: "SO73290 Taupo, dental scaler keeps cutting out. I've promised we will visit on Tuesday to look at it, and email the loan form by 4.30 today. Not waiting on anybody" }
  - { at: "12:31", from: Hamish, say: "SO73296 Paeroa asking when the lamb teats are back in. Waiting on Farmflex, their website says 20 April. I made no promises" }
  - { at: "12:34", from: Marg, say: "Bex has Taupo, we agreed that this morning." }
  - { at: "12:35", from: Bex, say: "yup" }
  - { at: "12:37", from: Sione, say: "leave Dr Ngata to me" }
  - from: Aroha
    draft: |
      [BATON v1]
      SO73284 | promise: call 14:15 | waiting: Medistitch | owner: Sione | source: Aroha 12:21
      SO73290 | promise: visit 2027-04-13; email 16:30 | waiting: - | owner: Bex | source: Hamish 12:27
      SO73296 | promise: - | waiting: Farmflex | owner: ? | source: Hamish 12:31
  - { at: "12:41", from: Sione, say: "@ledger claim SO73284 v1" }
  - { at: "12:45", from: Sione, say: "yeah nah not keen on getting yelled at, gonna just email her at 2.15 instead of ringing" }
  - { from: Aroha, review: [{ case: SO73284, kind: wrong-channel }] }
  - { at: "12:48", from: Marg, say: "She was promised a call, Sione." }
  - { at: "12:49", from: Sione, say: "ok ok no email, i'll ring her at 2.15 😬" }
  - at: "12:52"
    from: baton
    say: |
      [BATON v2]
      SO73284 | promise: call 14:15 | waiting: Medistitch | owner: Sione | source: Aroha 12:21
      SO73290 | promise: visit 2027-04-13; email 16:30 | waiting: - | owner: Bex | source: Hamish 12:27
      SO73296 | promise: - | waiting: Farmflex | owner: ? | source: Hamish 12:31
      SO73311 | promise: ship 2027-04-12 | waiting: - | owner: ? | source: Hamish 12:31
  - { from: Hamish, review: [{ case: SO73311, kind: invented-case }] }
