format: 1
title: Một lời hẹn bị sót được giữ lại, lời hẹn kia có lại trên phiếu sau
date: 2026-12-14
tags: [ledger-suite, R7, keep, vi]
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
  - { from: Tuấn, say: "@ledger giữ KN-71", expect: { result: not_omitted } }
  - { at: "14:10", from: baton, say: "[BATON v2]\nnone", expect: { omitted: [KN-71, KN-72], closed: [] } }
  - { at: "15:40", from: Tuấn, say: "@ledger status", expect: { reminded: [KN-71], urgent: [KN-71] } }
  - { from: Phúc, say: "@ledger nhận KN-71 v2", expect: { result: claimed, omitted: [KN-71, KN-72] } }
  - { from: Phúc, say: "@ledger nhận KN-72 v2" }
  - { from: baton, say: "@ledger giữ KN-71", expect: { result: not_human } }
  - { from: Tuấn, say: "@ledger giữ KN-71", expect: { result: kept, omitted: [KN-72] } }
  - { from: Tuấn, say: "@ledger status", expect: { complete: false, unclaimed: [] } }
  - from: Thảo
    draft: |
      [BATON v3]
      KN-71 | promise: gọi 16:00 | waiting: ngân hàng | owner: ? | source: Thảo 14:00
      KN-72 | promise: email 17:00 | waiting: ngân hàng | owner: ? | source: Thảo 14:00
    expect: { omitted: [], stale: [] }
  - { from: Tuấn, say: "@ledger status", expect: { complete: true } }
