format: 1
title: A holder gives a case back
date: 2026-12-04
tags: [ledger-suite, R4, release]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:30", from: Quang, say: "SR-1430, the butcher's prices reset overnight. With L2, call at 15:45." }
  - from: Quang
    draft: |
      [BATON v1]
      SR-1430 | promise: call 15:45 | waiting: L2 | owner: ? | source: Quang 14:30
  - { at: "14:32", from: Dung, say: "@ledger claim SR-1430 v1", expect: { result: claimed } }
  - { at: "15:20", from: Mai, say: "Dung, you're stuck on that outage. Let me have the butcher." }
  - from: Mai
    say: "@ledger release SR-1430"
    expect: { name: A colleague cannot release it, result: not_holder, holders: { SR-1430: Dung } }
  - at: "15:21"
    from: Dung
    say: "@ledger release SR-1430"
    expect: { name: The holder can, result: released, holders: { SR-1430: null } }
  - from: Lan
    say: "@ledger status"
    expect: { name: The released case is unclaimed and urgent, complete: false, unclaimed: [SR-1430], urgent: [SR-1430] }
  - { from: Mai, say: "@ledger claim SR-1430 v1", expect: { result: claimed, holders: { SR-1430: Mai } } }
  - from: Dung
    say: "@ledger release SR-1430"
    expect: { name: The former holder has no say any more, result: not_holder, holders: { SR-1430: Mai } }
