format: 1
title: A late handover learns that a load is hazmat
date: 2026-10-02
tags: [dev, prairie-freight, permission, midnight, closure]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "23:48", from: Dale, say: "sorry late, system was down. 7739871 Vandermoss Pool Supply, waiting on shipper to release it. update call to cust 2:15" }
  - { at: "23:52", from: Dale, say: "7739905 Hobbleton Carpet, waiting on cust to give us a PO. said we'd text a reminder at 1. both am obv" }
  - { at: "23:55", from: Rico, say: "ill take both go home" }
  - at: "2026-10-03 00:02"
    from: Dale
    draft: |
      [BATON v1]
      7739871 | promise: call 02:15 | waiting: shipper, release | owner: Rico | source: Dale 23:48
      7739905 | promise: text 01:00 | waiting: customer, PO | owner: Rico | source: Dale 23:52
  - { at: "2026-10-03 00:03", from: Rico, say: "@ledger claim 7739871 v1" }
  - { from: Rico, say: "@ledger claim 7739905 v1" }
  - { at: "2026-10-03 00:04", from: Dale, review: [] }
  - { at: "2026-10-03 00:11", from: Dale, say: "from the parking lot: just read the BOL on the pool load. not liners, its chlorine tabs. hazmat, placards and all" }
  - { at: "2026-10-03 00:12", from: Rico, say: "neat" }
  - { at: "2026-10-03 00:13", from: Joelle, review: [{ case: "7739871", kind: no-permission }] }
  - { at: "2026-10-03 00:24", from: Rico, say: "Hobbleton sent the PO on their own, keyed it, no reminder needed. 905 closed" }
  - at: "2026-10-03 00:26"
    from: Joelle
    review:
      - { case: "7739871", kind: no-permission }
      - { case: "7739905", kind: closed-case }
