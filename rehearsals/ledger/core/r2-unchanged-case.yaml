format: 1
title: An old version is refused even for a case that did not change
date: 2026-11-10
tags: [ledger-suite, R2, violation]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:30", from: Ha, say: "SR-1250, the salon wants a copy of September's bill. With billing, email promised by 17:30." }
  - from: Ha
    draft: |
      [BATON v1]
      SR-1250 | promise: email 17:30 | waiting: billing | owner: ? | source: Ha 14:30
  - { at: "14:36", from: Quang, say: "Late entry from me: SR-1253, loyalty points not adding up at the pet shop. L2 is on it, no time given." }
  - from: Quang
    draft: |
      [BATON v2]
      SR-1250 | promise: email 17:30 | waiting: billing | owner: ? | source: Ha 14:30
      SR-1253 | promise: - | waiting: L2 | owner: ? | source: Quang 14:36
    expect: { result: recorded, cases: [SR-1250, SR-1253], closed: [] }
  - at: "14:37"
    from: Dung
    say: "@ledger claim SR-1250 v1"
    expect: { name: The same line under an old version is refused, result: old_version, says: [(R2)] }
  - { from: Dung, say: "But that line's identical! Fine, fine." }
  - { from: Ha, say: "@ledger status", expect: { unclaimed: [SR-1250, SR-1253] } }
  - { at: "14:38", from: Dung, say: "@ledger claim SR-1250 v2", expect: { result: claimed } }
  - { from: Mai, say: "@ledger claim SR-1253 v2", expect: { result: claimed } }
  - { from: Ha, say: "@ledger status", expect: { complete: true, holders: { SR-1250: Dung, SR-1253: Mai } } }
