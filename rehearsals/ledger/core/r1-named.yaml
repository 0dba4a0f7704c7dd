format: 1
title: Being named as the owner is no claim
date: 2026-11-03
tags: [ledger-suite, R1, violation]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:20", from: Quang, say: "SR-1210, invoice numbers skipping at the hardware store. Waiting on NovaSoft, email promised for 17:00. Mai has taken it, we spoke at lunch." }
  - { at: "14:21", from: Quang, say: "SR-1214 is a question about the annual plan, billing is checking. No time promised. Dung has taken that one." }
  - from: Quang
    draft: |
      [BATON v1]
      SR-1210 | promise: email 17:00 | waiting: NovaSoft | owner: Mai | source: Quang 14:20
      SR-1214 | promise: - | waiting: billing | owner: Dung | source: Quang 14:21
    expect: { name: Owners on the ticket hold nothing, result: recorded, holders: { SR-1210: null, SR-1214: null } }
  - at: "14:25"
    from: Lan
    say: "@ledger status"
    expect: { name: Both named cases are unclaimed, complete: false, unclaimed: [SR-1210, SR-1214], says: [(R1)] }
  - { at: "14:27", from: Dung, say: "@ledger claim SR-1214 v1", expect: { result: claimed } }
  - { from: Lan, say: "@ledger status", expect: { complete: false, unclaimed: [SR-1210] } }
  - { at: "14:30", from: Lan, say: "Mai's gone home with a fever. Dung, can you manage hers too?" }
  - from: Dung
    say: "@ledger claim SR-1210 v1"
    expect:
      - { name: The hint reserves nothing, result: claimed, holders: { SR-1210: Dung } }
      - { name: The differing hint is noted, says: [Mai] }
  - { from: Lan, say: "@ledger status", expect: { complete: true } }
