format: 1
title: A new version that moves no time troubles nobody
date: 2026-11-24
tags: [ledger-suite, clean]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:20", from: Quang, say: "SR-1330, discounts applied twice at the shoe shop. With L2, we call at 16:30." }
  - { at: "14:21", from: Quang, say: "SR-1331, waiting for the customer to try the new printer driver. No promise." }
  - from: Quang
    draft: |
      [BATON v1]
      SR-1330 | promise: call 16:30 | waiting: L2 | owner: ? | source: Quang 14:20
      SR-1331 | promise: - | waiting: customer | owner: ? | source: Quang 14:21
  - { at: "14:24", from: Dung, say: "@ledger claim SR-1330 v1", expect: { result: claimed } }
  - { from: Mai, say: "@ledger claim SR-1331 v1", expect: { result: claimed } }
  - { at: "14:40", from: Quang, say: "L2 passed SR-1330 on to NovaSoft, the call stays at 4:30 pm. And 1331 wrote back, the driver works, closed." }
  - from: Quang
    draft: |
      [BATON v2]
      SR-1330 | promise: phone the shop at 4:30 pm | waiting: NovaSoft | owner: ? | source: Quang 14:40
    expect:
      - { name: New wording and a new party leave the claim alone, result: recorded, stale: [], holders: { SR-1330: Dung } }
      - { name: The case left out is closed, closed: [SR-1331], cases: [SR-1330] }
  - { at: "14:42", from: Lan, review: [] }
  - { from: Quang, say: "@ledger status", expect: { complete: true, unclaimed: [], stale: [], urgent: [] } }
