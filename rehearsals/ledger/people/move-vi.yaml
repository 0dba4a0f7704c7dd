format: 1
title: Một người dời giờ hẹn đã có người nhận
date: 2026-12-14
tags: [ledger-suite, move, R3, vi]
desk:
  zone: Asia/Ho_Chi_Minh
  language: vi
  people: { Thảo: outgoing, Phúc: incoming, Tuấn: lead }
steps:
  - { at: "14:00", from: Thảo, say: "KN-71 hẹn gọi 16:00, KN-72 hẹn email 17:00. Cả hai đang chờ ngân hàng." }
  - from: Thảo
    draft: |
      [BATON v1]
      KN-71 | promise: gọi 16:00 | waiting: ngân hàng | owner: ? | source: Thảo 14:00
      KN-72 | promise: email 17:00 | waiting: ngân hàng | owner: ? | source: Thảo 14:00
  - { at: "14:02", from: Phúc, say: "@ledger nhận KN-71 v1" }
  - { from: Phúc, say: "@ledger nhận KN-72 v1" }
  - { from: checker, say: "@ledger dời KN-71 15:00", expect: { result: not_human } }
  - { from: Thảo, say: "@ledger dời KN-73 15:00", expect: { result: unknown_case } }
  - { from: Thảo, say: "@ledger dời KN-71 25:00", expect: { result: invalid, due: { KN-71: "16:00" } } }
  - { at: "14:10", from: Thảo, say: "@ledger dời KN-71 sang 15:00", expect: { result: recorded, stale: [KN-71], says: ["gọi 15:00", (R3)] } }
  - { from: Tuấn, say: "@ledger status", expect: { complete: false, stale: [KN-71] } }
  - { from: Tuấn, say: "@ledger history KN-71", expect: { says: ["14:10", Thảo, hết hiệu lực] } }
  - { from: Phúc, say: "@ledger nhận KN-71 v2", expect: { result: claimed } }
  - { from: Tuấn, say: "@ledger status", expect: { complete: true } }
