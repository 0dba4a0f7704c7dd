format: 1
title: Gaining a time and losing one both make a claim stale
date: 2026-11-16
tags: [ledger-suite, R3, violation]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:30", from: Ha, say: "CS-1116-001, slow search at the toy shop. With L2, nothing promised." }
  - { at: "14:31", from: Ha, say: "CS-1116-002, wrong company name on the optician's bill. With billing, I said we'd call at 16:40." }
  - from: Ha
    draft: |
      [BATON v1]
      CS-1116-001 | promise: - | waiting: L2 | owner: ? | source: Ha 14:30
      CS-1116-002 | promise: call 16:40 | waiting: billing | owner: ? | source: Ha 14:31
    expect: { due: { CS-1116-001: null, CS-1116-002: "16:40" } }
  - { at: "14:33", from: Dung, say: "@ledger claim CS-1116-001 v1" }
  - { from: Mai, say: "@ledger claim CS-1116-002 v1" }
  - { at: "14:40", from: Ha, say: "The toy shop has lost patience, so I've promised a call at 16:10 on 001." }
  - from: Ha
    draft: |
      [BATON v2]
      CS-1116-001 | promise: call 16:10 | waiting: L2 | owner: ? | source: Ha 14:40
      CS-1116-002 | promise: call 16:40 | waiting: billing | owner: ? | source: Ha 14:31
    expect: { name: Gaining a time is announced, stale: [CS-1116-001] }
  - { at: "14:45", from: Ha, say: "And the optician says forget 16:40, just call whenever billing has answered." }
  - from: Ha
    draft: |
      [BATON v3]
      CS-1116-001 | promise: call 16:10 | waiting: L2 | owner: ? | source: Ha 14:40
      CS-1116-002 | promise: call when there is news | waiting: billing | owner: ? | source: Ha 14:45
    expect: { name: Losing a time is announced and the earlier move is not repeated, stale: [CS-1116-002] }
  - from: Ha
    say: "@ledger status"
    expect: { name: Status shows both as stale, complete: false, stale: [CS-1116-001, CS-1116-002] }
  - { at: "14:47", from: Dung, say: "@ledger claim CS-1116-001 v3", expect: { result: claimed } }
  - { from: Mai, say: "@ledger claim CS-1116-002 v3", expect: { result: claimed } }
  - { from: Ha, say: "@ledger status", expect: { complete: true, stale: [] } }
