format: 1
title: Không bật safeguards thì cảnh báo được ghi nhận nhưng không chặn bàn giao
date: 2026-12-14
tags: [ledger-suite, dismiss, vi]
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
  - { from: checker, say: "- KN-71 [wrong-channel]: khách xin nhắn tin", expect: { findings: [KN-71] } }
  - { from: Tuấn, say: "@ledger status", expect: { complete: true } }
  - { from: Tuấn, say: "@ledger bỏ qua KN-71", expect: { result: dismissed, findings: [] } }
