format: 1
title: Cảnh báo hết khi lần kiểm tra sau không còn nêu
date: 2026-12-14
tags: [ledger-suite, R8, vi]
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
  - { from: checker, say: "- KN-71 [wrong-channel]: khách xin nhắn tin\n- KN-72 [wrong-waiting]: đang chờ khách", expect: { findings: [KN-71, KN-72] } }
  - { from: checker, say: "Tôi không đọc được phiếu.", expect: { findings: [KN-71, KN-72] } }
  - { from: checker, say: "- KN-72 [wrong-waiting]: đang chờ khách", expect: { findings: [KN-72] } }
  - { from: Tuấn, say: "@ledger status", expect: { complete: false } }
  - { from: checker, say: "No findings.", expect: { findings: [] } }
  - { from: Tuấn, say: "@ledger status", expect: { complete: true } }
