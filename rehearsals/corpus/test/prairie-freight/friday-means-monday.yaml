format: 1
title: A Saturday email moves to Monday at the same hour
date: 2026-11-13
tags: [test, prairie-freight, correction, closure, by-customer]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "22:15", from: Marcy, say: "Happy Friday the 13th, and it shows" }
  - { at: "22:16", from: Marcy, say: "7753671 Underloft Pianos. One got dropped. Waiting on insurance. Emailing the customer Saturday 7:30am" }
  - { at: "22:17", from: Rico, say: "like in a cartoon?" }
  - { from: Marcy, say: "Off a liftgate" }
  - { at: "22:19", from: Marcy, say: "7753718 Redwattle Eggs. Truck won't start, waiting on a mechanic. Calling Redwattle 11:45 tonight" }
  - at: "22:21"
    from: Marcy
    draft: |
      [BATON v1]
      7753671 | promise: email 2026-11-14 07:30 | waiting: insurer | owner: ? | source: Marcy 22:16
      7753718 | promise: call 23:45 | waiting: roadside, no start | owner: ? | source: Marcy 22:19
  - { at: "22:23", from: Wendell, say: "@ledger claim 7753718 v1" }
  - { at: "22:36", from: Marcy, say: "Piano people are shut all weekend, turns out. We agreed on Monday instead, same hour" }
  - { at: "22:38", from: Rico, review: [{ case: "7753671", kind: wrong-time }] }
  - { at: "22:55", from: Wendell, say: "eggs got a jump from the truck next door. rolling. talked to Redwattle, they dont need the call, closed it" }
  - at: "22:57"
    from: Rico
    review:
      - { case: "7753671", kind: wrong-time }
      - { case: "7753718", kind: closed-case }
