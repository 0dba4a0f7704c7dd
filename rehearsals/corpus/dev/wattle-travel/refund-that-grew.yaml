format: 1
title: A refund grows past its holder's limit
date: 2026-03-24
tags: [dev, wattle-travel, permission, correction, closure]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "16:10", from: Tariq, say: "Money day. The Dimitrious (C6NK4W) lost their reef trip to the weather and we owe them $460. I promised we'd pay the refund and email the receipt at 6, nobody to wait for. Mr Fairweather, and yes I know, is 9ESB2J: flooded out of his cabin at Halls Gap, waiting on the lodge to find him another, call at quarter to six." }
  - { at: "16:12", from: Lachie, say: "Dimitriou is mine then. I like the ones where people are happy to hear from me" }
  - { at: "16:13", from: Giulia, say: "and I'll take Mr Ironic Surname" }
  - from: Tariq
    draft: |
      [BATON v1]
      C6NK4W | promise: refund 18:00; email 18:00 | waiting: - | owner: Lachie | source: Tariq 16:10
      9ESB2J | promise: call 17:45 | waiting: hotel, another cabin | owner: Giulia | source: Tariq 16:10
  - { at: "16:16", from: Lachie, say: "@ledger claim C6NK4W v1" }
  - { from: Giulia, say: "@ledger claim 9ESB2J v1" }
  - { from: Tariq, review: [] }
  - { at: "16:27", from: Tariq, say: "Ugh, read the invoice properly and that $460 is per head. Three of them, so the refund is $1,380, all on the one booking. I've told Mrs D the right figure, she's delighted, same email at the same time." }
  - { at: "16:31", from: Giulia, say: "Fairweather beat me to it and rang us. They've put him in the spa suite at no charge, he has the key in his hand and says don't bother ringing, he'll be in the bath. That's that one finished." }
  - from: Noeline
    review:
      - { case: C6NK4W, kind: no-permission }
      - { case: 9ESB2J, kind: closed-case }
