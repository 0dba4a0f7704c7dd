format: 1
title: A lorry driver is about to board the night ferry
date: 2026-09-28
tags: [test, fenwick-fibre, midnight, channel, spoken-time]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "22:38", from: Callum, say: "two night owls for whoever wants them" }
  - { at: "22:40", from: Callum, say: "FLT-20802 Mr Rennie, lorry driver, home cameras went offline and he's fretting. NOC checking the port. said we'd ring him twenty past midnight" }
  - { at: "22:42", from: Callum, say: "FLT-20806 Crust & Co bakery, ordering tablet's dead, waiting on wholesale's overnight works. text them half four in the morning when they start the ovens" }
  - { at: "22:43", from: Owen, say: "Do they pay in buns? Bakery's mine." }
  - at: "22:45"
    from: Callum
    draft: |
      [BATON v1]
      FLT-20802 | promise: call 2026-09-29 00:20 | waiting: NOC | owner: ? | source: Callum 22:40
      FLT-20806 | promise: text 2026-09-29 04:30 | waiting: Brackenline | owner: Owen | source: Callum 22:42
  - { at: "22:46", from: Owen, say: "@ledger claim FLT-20806 v1" }
  - { at: "22:54", from: Gemma, say: "Mr Rennie again. They've put him on an earlier boat, so he'll be at sea with only the ship's wifi. He'd like an email in place of the call, time's still fine." }
  - { at: "22:56", from: Bev, review: [{ case: FLT-20802, kind: wrong-channel }] }
  - { at: "22:58", from: Bev, say: "I'll take the sailor" }
  - { at: "23:00", from: Callum, say: "wholesale's works window now ends 5am not 3. bakery text stays as is, just be honest with them" }
  - at: "23:02"
    from: Gemma
    draft: |
      [BATON v2]
      FLT-20802 | promise: email 2026-09-29 00:20 | waiting: NOC | owner: Bev | source: Gemma 22:54
      FLT-20806 | promise: text 2026-09-29 04:30 | waiting: Brackenline | owner: Owen | source: Callum 22:42
  - { at: "23:03", from: Bev, say: "@ledger claim FLT-20802 v2" }
  - { at: "23:05", from: Bev, review: [] }
