format: 1
title: Một người đóng hồ sơ, phiếu mới lại sót hồ sơ khác
date: 2026-12-14
tags: [ledger-suite, close, history, vi]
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
  - { from: baton, say: "@ledger đóng KN-71", expect: { result: not_human, cases: [KN-71, KN-72] } }
  - { at: "14:10", from: Thảo, say: "@ledger đóng KN-71", expect: { result: recorded, closed: [KN-71], holders: { KN-71: null }, says: [Phúc] } }
  - { from: Thảo, say: "@ledger đóng KN-71", expect: { result: closed_case } }
  - { from: Thảo, say: "@ledger đóng KN-73", expect: { result: unknown_case } }
  - { at: "14:20", from: baton, say: "[BATON v3]\nnone", expect: { name: Không bật safeguards thì hồ sơ bị sót sẽ đóng, closed: [KN-72], omitted: [] } }
  - { from: Tuấn, say: "@ledger history", expect: { says: [KN-72, Phúc, "14:20", KN-71, Thảo] } }
  - { from: Tuấn, say: "@ledger thêm KN-72 email 17:00", expect: { result: recorded, holders: { KN-72: null } } }
