format: 1
title: Cảnh báo giữ bàn giao lại cho đến khi có người bỏ qua
date: 2026-12-14
tags: [ledger-suite, R8, dismiss, vi]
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
  - { at: "14:02", from: Phúc, say: "@ledger nhận KN-71 v1" }
  - { from: checker, say: "- KN-72 [missing-case]: phiếu thiếu email lúc 17:00", expect: { findings: [KN-72] } }
  - { from: Tuấn, say: "@ledger status", expect: { complete: false, unclaimed: [], says: [(R8), KN-72] } }
  - { from: Tuấn, say: "@ledger thêm KN-72 email 17:00", expect: { result: recorded, findings: [KN-72] } }
  - { from: Phúc, say: "@ledger nhận KN-72 v2" }
  - { from: baton, say: "@ledger bỏ qua KN-72", expect: { result: not_human } }
  - { from: Tuấn, say: "@ledger bỏ qua KN-71", expect: { result: no_finding } }
  - { from: Tuấn, say: "@ledger status", expect: { complete: false } }
  - { from: Tuấn, say: "@ledger bỏ qua KN-72", expect: { result: dismissed, findings: [] } }
  - { from: Tuấn, say: "@ledger status", expect: { complete: true } }
