format: 2
title: People type times as they speak, in Vietnamese
date: 2026-11-04
tags: [ledger-suite, promises]
desk:
  zone: Asia/Ho_Chi_Minh
  language: vi
  people: { Ha: outgoing, Dung: incoming, Lan: lead }
steps:
  - { at: "14:00", from: Lan, say: "@ledger thêm SR-1 gọi 9h sáng mai", expect: { due: { SR-1: "2026-11-05 09:00" } } }
  - { from: Lan, say: "@ledger thêm SR-2 hoàn tiền trước thứ sáu", expect: { due: { SR-2: "2026-11-06 17:00" } } }
  - { from: Lan, say: "@ledger thêm SR-3 gọi 2 tiếng nữa", expect: { due: { SR-3: "16:00" } } }
  - { from: Lan, say: "@ledger dời SR-3 1630", expect: { due: { SR-3: "16:30" } } }
  - { from: Lan, say: "@ledger dời SR-1 10:00", expect: { due: { SR-1: "2026-11-05 10:00" } } }
  - { from: Lan, say: "@ledger thêm SR-4 gọi chiều mai", expect: { result: invalid } }
  - from: baton
    say: |
      [BATON v6]
      SR-1 | promise: gọi 2 tiếng nữa | waiting: - | owner: ? | source: Ha 14:00
    expect: { result: invalid }
