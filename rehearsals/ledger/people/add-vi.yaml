format: 1
title: Trưởng ca thêm những hồ sơ bị sót
date: 2026-12-14
tags: [ledger-suite, add, vi]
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
  - { at: "14:02", from: Phúc, say: "@ledger nhận KN-71 v1" }
  - { from: baton, say: "@ledger thêm KN-72 email 17:00", expect: { result: not_human, cases: [KN-71] } }
  - { from: Tuấn, say: "@ledger thêm KN-72 email chiều mai", expect: { result: invalid, cases: [KN-71] } }
  - { from: Tuấn, say: "@ledger thêm #KN-72 email 17:00", expect: { result: recorded, due: { KN-72: "17:00" }, says: [v2, Tuấn] } }
  - { from: Tuấn, say: "@ledger thêm KN-72 gọi 18:00", expect: { result: exists, due: { KN-72: "17:00" } } }
  - { from: Tuấn, say: "@ledger status", expect: { complete: false, unclaimed: [KN-72], holders: { KN-71: Phúc } } }
  - { at: "14:05", from: Thảo, say: "@ledger thêm NEW gọi cô Hạnh 18:30", expect: { result: recorded, due: { NEW-1: "18:30" } } }
  - { from: Phúc, say: "@ledger nhận KN-72 v2", expect: { result: old_version } }
  - { from: Phúc, say: "@ledger nhận KN-72 v3", expect: { result: claimed } }
  - { from: Phúc, say: "@ledger nhận NEW-1 v3", expect: { result: claimed } }
  - { from: Tuấn, say: "@ledger status", expect: { complete: true } }
