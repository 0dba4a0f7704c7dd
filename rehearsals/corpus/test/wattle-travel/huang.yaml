format: 1
title: The daughter who was to translate has to leave
date: 2026-10-22
tags: [test, wattle-travel, permission, closure, by-customer]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "18:02", from: Bronwyn, say: "I've got a parent teacher night to get to so this'll be brisk, by my standards. Mrs Huang, D8YB5N, is in Cairns with a room that's been given away, waiting on the hotel to find another. She only speaks Mandarin but her daughter's with her and does the talking in English, and we ring at 7:45. On Mr Scanlon, 3QLT6U, we are waiting on Bindi to give back a bond they should never have kept. Email at eight." }
  - { at: "18:04", from: Lachie, say: "both mine, off you go. tell them he's gifted" }
  - from: Bronwyn
    draft: |
      [BATON v1]
      D8YB5N | promise: call 19:45 | waiting: hotel, another room | owner: Lachie | source: Bronwyn 18:02
      3QLT6U | promise: email 20:00 | waiting: Bindi, bond | owner: Lachie | source: Bronwyn 18:02
  - { at: "18:06", from: Lachie, say: "@ledger claim D8YB5N v1" }
  - { from: Lachie, say: "@ledger claim 3QLT6U v1" }
  - { at: "18:09", from: Tariq, say: "Bindi told me they're 'just about to press the button' on Scanlon's bond. Not pressed yet, mind." }
  - { from: Bronwyn, review: [] }
  - { at: "18:24", from: Tariq, say: "Picked up two on Bron's line. The Huang daughter has to catch her own flight at seven and will be in the air, so it'll be Mum on her own answering that call. And Scanlon's bond is back on his card, he's seen it, says skip the email and have a good night." }
  - { at: "18:25", from: Lachie, say: "a button was pressed!" }
  - from: Tariq
    review:
      - { case: D8YB5N, kind: no-permission }
      - { case: 3QLT6U, kind: closed-case }
