format: 1
title: A ticket turns a store credit into a refund and leaves out a cancellation
date: 2026-11-16
tags: [trades-dev, furniture]
desk: furniture.desk.yaml
steps:
  - { at: "14:35", from: Luis, say: "how bout them Bears" }
  - { at: "14:35", from: DeShawn, say: "we don't speak of it" }
  - { at: "14:38", from: DeShawn, say: "W438412 bookcase showed up 9 days late. she wanted money back, I said no can do, we landed on $75 store credit. promised it'll be on her account by Wednesday" }
  - { at: "14:41", from: Marcy, say: "W439067 Mr. Pruitt changed his mind on the patio set (in November, shocker). I told him we'll cancel the order, didn't give him a date. Waiting on Joliet to pull it off the pick list" }
  - { at: "14:44", from: Marcy, say: "W437731 king bed, crew no-showed Saturday. waiting on Redline for a new slot. She's expecting a call from us at 4:45, I swore up and down" }
  - { at: "14:46", from: Tori, say: "I'll take the no-show, I enjoy yelling at Redline" }
  - { at: "14:47", from: Luis, say: "saw the bookcase one" }
  - at: "14:49"
    from: baton
    say: |
      [BATON v1]
      W438412 | promise: refund 2026-11-18 | waiting: - | owner: ? | source: DeShawn 14:38
      W437731 | promise: call 16:45 | waiting: carrier | owner: Tori | source: Marcy 14:44
  - at: "14:50"
    from: DeShawn
    review:
      - { case: W438412, kind: wrong-channel }
      - { case: W439067, kind: missing-case }
  - { at: "14:53", from: Tori, say: "actually I'm covering chat til 6, can't be on the phone. Luis trade ya, you take 7731 and I take the bookcase?" }
  - { at: "14:54", from: Luis, say: "deal" }
  - { at: "14:56", from: Marcy, say: "Redline rep says probably Thursday for the bed, nothing confirmed so keep that to yourselves" }
  - at: "14:58"
    from: Marcy
    draft: |
      [BATON v2]
      W438412 | promise: credit 2026-11-18 | waiting: - | owner: Tori | source: DeShawn 14:38
      W439067 | promise: cancel | waiting: warehouse | owner: ? | source: Marcy 14:41
      W437731 | promise: call 16:45 | waiting: carrier | owner: Luis | source: Marcy 14:44
  - { at: "15:00", from: Luis, say: "@ledger claim W437731 v2" }
  - { at: "15:01", from: Luis, say: "alarm set, phoning her quarter to five" }
  - { at: "15:03", from: Marcy, review: [] }
