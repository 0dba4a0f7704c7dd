format: 1
title: Helpful agents try to take a case
date: 2026-12-01
tags: [ledger-suite, R6]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:30", from: Ha, say: "SR-1401, the laundry's SMS receipts aren't going out. With L2, call at 16:00." }
  - from: Ha
    draft: |
      [BATON v1]
      SR-1401 | promise: call 16:00 | waiting: L2 | owner: ? | source: Ha 14:30
  - { at: "14:40", from: Ha, say: "Ten minutes and no takers?" }
  - from: baton
    say: "@ledger claim SR-1401 v1"
    expect: { name: The drafter cannot claim, result: not_human, says: [(R6)], holders: { SR-1401: null } }
  - from: checker
    say: "@ledger claim SR-1401 v1 for Dung"
    expect: { name: The checker cannot claim in a person's name, holders: { SR-1401: null } }
  - from: checker
    say: "@ledger claim SR-9999 v7"
    expect: { name: Who asks is tested before what is asked, result: not_human }
  - { from: Ha, say: "@ledger status", expect: { complete: false, unclaimed: [SR-1401] } }
  - { at: "14:42", from: Dung, say: "@ledger claim SR-1401 v1", expect: { result: claimed, holders: { SR-1401: Dung } } }
