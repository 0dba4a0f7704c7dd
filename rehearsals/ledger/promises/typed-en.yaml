format: 2
title: People type times as they speak, in English
date: 2026-11-04
tags: [ledger-suite, promises]
desk:
  zone: Asia/Ho_Chi_Minh
  language: en
  people: { Ha: outgoing, Dung: incoming, Lan: lead }
steps:
  - { at: "14:00", from: Lan, say: "@ledger add SR-1 call tomorrow 9am", expect: { due: { SR-1: "2026-11-05 09:00" } } }
  - { from: Lan, say: "@ledger add SR-2 refund by Friday", expect: { due: { SR-2: "2026-11-06 17:00" } } }
  - { from: Lan, say: "@ledger add SR-3 call in 2 hours", expect: { due: { SR-3: "16:00" } } }
  - { from: Lan, say: "@ledger move SR-3 1630", expect: { due: { SR-3: "16:30" } } }
  - { from: Lan, say: "@ledger move SR-1 10:00", expect: { due: { SR-1: "2026-11-05 10:00" } } }
  - { from: Lan, say: "@ledger add SR-4 call tomorrow morning", expect: { result: invalid } }
  - from: baton
    say: |
      [BATON v6]
      SR-1 | promise: call in 2 hours | waiting: - | owner: ? | source: Ha 14:00
    expect: { result: invalid }
