format: 1
title: A sleeping baby and a router that was switched off at the wall
date: 2026-10-14
tags: [dev, fenwick-fibre, channel, closure, by-customer]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "13:30", from: Gemma, say: "Afternoon all. Three from me, none of them exciting." }
  - { at: "13:31", from: Gemma, say: "FLT-21007, Ms Adeyemi, drops every 20 mins. With network ops. Promised her a call at ten past three." }
  - { at: "13:33", from: Gemma, say: "FLT-21012, Mr Crouch, no lights on anything. Waiting for him to get home and check the plug. We're texting him at four." }
  - { at: "13:34", from: Gemma, say: "FLT-21015, the Pilbeams, new router is out with the courier. Haven't promised them any contact." }
  - { at: "13:35", from: Tomasz, say: "seen, just logging in" }
  - at: "13:36"
    from: Gemma
    draft: |
      [BATON v1]
      FLT-21007 | promise: call 15:10 | waiting: NOC | owner: ? | source: Gemma 13:31
      FLT-21012 | promise: text 16:00 | waiting: customer | owner: ? | source: Gemma 13:33
      FLT-21015 | promise: - | waiting: Parcelwren | owner: ? | source: Gemma 13:34
  - { at: "13:47", from: Callum, say: "Ms Adeyemi's been on the web chat. baby has FINALLY gone down, she's begging us not to make anything ring today. SMS at the same time pls, I said of course" }
  - { at: "13:50", from: Gemma, say: "Mr Crouch got in early. Cleaner had switched it off at the wall. He's online, very sheepish, says no need for anything else." }
  - { at: "13:50", from: Tomasz, say: "always the cleaner" }
  - at: "13:52"
    from: Tomasz
    review:
      - { case: FLT-21007, kind: wrong-channel }
      - { case: FLT-21012, kind: closed-case }
  - { at: "13:54", from: Tomasz, say: "ok the dropouts one is mine. Priya could you do the Pilbeams?" }
  - at: "13:55"
    from: Gemma
    draft: |
      [BATON v2]
      FLT-21007 | promise: text 15:10 | waiting: NOC | owner: Tomasz | source: Callum 13:47
      FLT-21015 | promise: - | waiting: Parcelwren | owner: ? | source: Gemma 13:34
  - { at: "13:56", from: Tomasz, say: "@ledger claim FLT-21007 v2" }
  - { at: "13:58", from: Gemma, review: [] }
