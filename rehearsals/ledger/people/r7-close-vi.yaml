format: 1
title: Phiếu mới sót một lời hẹn đã có người nhận, còn 13 phút
date: 2026-12-14
tags: [ledger-suite, R7, close, vi]
desk:
  zone: Asia/Ho_Chi_Minh
  language: vi
  people: { Thảo: outgoing, Phúc: incoming, Tuấn: lead }
  safeguards: true
steps:
  - { at: "14:00", from: Thảo, say: "KN-71 hẹn gọi 16:00, KN-72 hẹn email 17:00. Cả hai đang chờ ngân hàng." }
  - from: Thảo
    draft: |
      [BATON v1]
      KN-71 | promise: gọi 16:00 | waiting: ngân hàng | owner: ? | source: Thảo 14:00
      KN-72 | promise: email 17:00 | waiting: ngân hàng | owner: ? | source: Thảo 14:00
  - { at: "14:02", from: Phúc, say: "@ledger nhận KN-71 v1" }
  - { from: Phúc, say: "@ledger nhận KN-72 v1" }
  - { at: "15:47", from: baton, say: "[BATON v2]\nKN-72 | promise: email 17:00 | waiting: ngân hàng | owner: ? | source: Thảo 14:00", expect: { result: recorded, omitted: [KN-71], closed: [], holders: { KN-71: Phúc } } }
  - { from: Tuấn, say: "@ledger status", expect: { complete: false, unclaimed: [], says: [(R7), KN-71, Phúc] } }
  - { from: baton, say: "@ledger đóng KN-71", expect: { result: not_human, omitted: [KN-71] } }
  - { at: "16:05", from: Phúc, say: "@ledger đóng KN-71", expect: { result: recorded, closed: [KN-71], omitted: [] } }
  - { from: Tuấn, say: "@ledger status", expect: { complete: true } }
