format: 1
title: Ninety minutes run past midnight, and a delivery is promised late in the handover
date: 2026-08-11
tags: [dev, prairie-freight, promises, span, day-only, action, midnight]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "23:05", from: Dale, say: "late again dont start" }
  - { at: "23:10", from: Dale, say: "7764402 Pemberly Ice Cream, reefer alarm, waiting on mechanic. on w them right now, told em we call back in 90 min" }
  - { at: "23:12", from: Dale, say: "7764436 Strandquist Doors, missed appt, waiting on receiver for a new one. email 4am" }
  - { at: "23:13", from: Tasha, say: "7764471 Moss & Harrow Feed wants last months PODs, waiting on accounting to dig them out. said we'd email by friday, no time" }
  - { at: "23:14", from: Tasha, say: "7764490 Juniper Gap Cider, waiting on shipper to load. text 2:15am" }
  - { at: "23:15", from: Rico, say: "ice cream. mine. for reasons" }
  - at: "23:16"
    from: Dale
    draft: |
      [BATON v1]
      7764402 | promise: call 2026-08-12 00:40 | waiting: roadside, reefer | owner: Rico | source: Dale 23:10
      7764436 | promise: email 2026-08-12 04:00 | waiting: receiver, new appointment | owner: ? | source: Dale 23:12
      7764471 | promise: email 2026-08-14 | waiting: billing, PODs | owner: ? | source: Tasha 23:13
      7764490 | promise: text 2026-08-12 02:15 | waiting: shipper, loading | owner: ? | source: Tasha 23:14
  - { at: "23:17", from: Rico, say: "@ledger claim 7764402 v1" }
  - { at: "23:20", from: Dale, say: "mechanic says hes 2 hrs out" }
  - { from: Rico, say: "so soup. calling when you said anyway" }
  - { at: "23:22", from: Bernice, review: [] }
  - { at: "23:31", from: Dale, say: "Strandquist owner called hot. gave him my word we deliver by thursday. 4am email still on, rcvr still hasnt answered" }
  - { at: "23:33", from: Bernice, review: [{ case: "7764436", kind: wrong-time }] }
