format: 1
title: A port reset goes to whoever spoke first
date: 2027-01-04
tags: [test, fenwick-fibre, permission, channel, closure]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "13:39", from: Bev, say: "happy new year you lot. my resolution is to volunteer more" }
  - { at: "13:41", from: Gemma, say: "Good timing. FLT-22003, Ironbark Gym, turnstiles offline on their busiest day. No one to wait on. We ring at quarter to three and reset their port while they watch the lights." }
  - { at: "13:41", from: Bev, say: "mine! nearest I'll get to a gym" }
  - { at: "13:43", from: Callum, say: "FLT-22008 Mr Castellano, wifi booster lost in the post, chasing the courier. email at 5" }
  - { at: "13:44", from: Callum, say: "FLT-22014 Miss Drury, new build, waiting on her landlord to unlock the comms cupboard. txt at twenty to seven" }
  - at: "13:46"
    from: Gemma
    draft: |
      [BATON v1]
      FLT-22003 | promise: call 14:45; reset 14:45 | waiting: - | owner: Bev | source: Gemma 13:41
      FLT-22008 | promise: email 17:00 | waiting: Parcelwren | owner: ? | source: Callum 13:43
      FLT-22014 | promise: text 18:40 | waiting: landlord | owner: ? | source: Callum 13:44
  - { at: "13:47", from: Bev, say: "@ledger claim FLT-22003 v1" }
  - { at: "13:48", from: Gemma, review: [{ case: FLT-22003, kind: no-permission }] }
  - { at: "13:55", from: Callum, say: "booster was in Castellano's recycling bin all along. he's plugged it in, signal everywhere, says we can cross him off" }
  - { at: "13:58", from: Gemma, say: "Miss Drury has had enough of automated texts and wants to speak to a human being. Time suits her as it is. I said that's fine." }
  - at: "14:00"
    from: Maureen
    review:
      - { case: FLT-22003, kind: no-permission }
      - { case: FLT-22008, kind: closed-case }
      - { case: FLT-22014, kind: wrong-channel }
