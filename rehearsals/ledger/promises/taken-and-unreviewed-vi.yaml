format: 2
title: The drafter takes nothing away, and no review means not complete, in Vietnamese
date: 2026-11-04
tags: [ledger-suite, promises]
desk:
  zone: Asia/Ho_Chi_Minh
  language: vi
  people: { Ha: outgoing, Dung: incoming, Lan: lead }
steps:
  - { at: "14:00", from: Lan, say: "!invite-agent @checker" }
  - from: baton
    say: |
      [BATON v1]
      SR-1 | promise: gọi 16:00; hoàn tiền 2026-11-09 | waiting: - | owner: ? | source: Ha 14:00
    expect: { review: pending }
  - { from: Dung, say: "@ledger nhận SR-1 v1", expect: { result: claimed } }
  - { from: Lan, say: "@ledger status", expect: { complete: false, unclaimed: [] } }
  - { from: checker, say: "No findings", expect: { review: reviewed } }
  - { from: Lan, say: "@ledger status", expect: { complete: true } }
  - from: baton
    say: |
      [BATON v2]
      SR-1 | promise: gọi 16:00 | waiting: - | owner: ? | source: Ha 14:00
    expect: { omitted: [SR-1], stale: [] }
  - { from: Lan, say: "@ledger giữ SR-1", expect: { result: kept, omitted: [] } }
  - { from: Lan, say: "@ledger status", expect: { complete: false } }
  - { from: Lan, say: "@ledger miễn kiểm tra", expect: { result: waived } }
  - { from: Lan, say: "@ledger status", expect: { complete: true, review: waived } }
  - { from: Lan, say: "@ledger dời SR-1 gọi 17:00; hoàn tiền 2026-11-09", expect: { stale: [SR-1] } }
  - from: baton
    say: |
      [BATON v4]
      SR-1 | promise: gọi 16:00; hoàn tiền 2026-11-09 | waiting: - | owner: ? | source: Ha 14:00
    expect: { omitted: [SR-1], due: { SR-1: "17:00" } }
