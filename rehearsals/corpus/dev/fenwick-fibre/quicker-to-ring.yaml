format: 1
title: The holder thinks it would be quicker to ring
date: 2026-12-09
tags: [dev, fenwick-fibre, channel, permission, closure]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "13:40", from: Maureen, say: "Fire alarm test at two, so let's be brisk." }
  - { at: "13:41", from: Callum, say: "FLT-21803 Mr Dacre, wants everything by email, he's keeping a file on us. due 16:20, waiting on NOC" }
  - { at: "13:42", from: Callum, say: "FLT-21810 Mrs Fairweather, fifth outage this year and she's had enough. waiting on accounts for her final balance. we ring at half six and waive her early exit fee on the call" }
  - { at: "13:44", from: Gemma, say: "FLT-21814, Mr Nakamura, red light on the wall box. Field engineer is there now and we're waiting on her. Text to him at 15:00." }
  - { at: "13:45", from: Owen, say: "Dacre's with me." }
  - at: "13:46"
    from: Maureen
    draft: |
      [BATON v1]
      FLT-21803 | promise: email 16:20 | waiting: NOC | owner: Owen | source: Callum 13:41
      FLT-21810 | promise: call 18:30; waive 18:30 | waiting: billing | owner: ? | source: Callum 13:42
      FLT-21814 | promise: text 15:00 | waiting: field team | owner: ? | source: Gemma 13:44
  - { at: "13:47", from: Owen, say: "@ledger claim FLT-21803 v1" }
  - { at: "13:48", from: Owen, say: "Not typing all that out mind. I'll just give him a bell at twenty past four instead, much quicker." }
  - { at: "13:50", from: Gemma, review: [{ case: FLT-21803, kind: wrong-channel }] }
  - { at: "13:52", from: Owen, say: "Oh, THAT Mr Dacre. Fine, no bell, he gets his email." }
  - { at: "13:53", from: Priya, say: "@ledger claim FLT-21810 v1" }
  - { at: "13:56", from: Gemma, say: "814: respliced, Mr Nakamura has confirmed he's got full speed. Done and dusted." }
  - at: "13:58"
    from: Gemma
    review:
      - { case: FLT-21810, kind: no-permission }
      - { case: FLT-21814, kind: closed-case }
