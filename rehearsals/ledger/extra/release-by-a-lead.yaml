format: 1
title: The lead frees the case of someone who went home
date: 2026-12-07
tags: [ledger-suite, R4, release]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:30", from: Ha, say: "SR-1440, a gift card that won't redeem, with NovaSoft, call at 17:00. SR-1441, a VAT question, with billing, no time promised." }
  - from: Ha
    draft: |
      [BATON v1]
      SR-1440 | promise: call 17:00 | waiting: NovaSoft | owner: ? | source: Ha 14:30
      SR-1441 | promise: - | waiting: billing | owner: ? | source: Ha 14:30
  - { at: "14:33", from: Mai, say: "@ledger claim SR-1440 v1" }
  - { from: Mai, say: "@ledger claim SR-1441 v1" }
  - { at: "15:05", from: Lan, say: "Mai's had to fetch her son from school and won't be back before six." }
  - from: Ha
    say: "@ledger release SR-1440"
    expect: { name: The outgoing shift cannot release it, result: not_holder }
  - from: checker
    say: "@ledger release SR-1440"
    expect: { name: Nor can an agent, result: not_holder, holders: { SR-1440: Mai } }
  - from: Lan
    say: "@ledger release SR-1440"
    expect: { name: The lead frees that case alone, result: released, holders: { SR-1440: null, SR-1441: Mai } }
  - { at: "15:07", from: Dung, say: "@ledger claim SR-1440 v1", expect: { result: claimed } }
  - { from: Lan, say: "@ledger status", expect: { complete: true, holders: { SR-1440: Dung, SR-1441: Mai } } }
