format: 1
title: A credit due on the 15th is claimed by someone who may not touch money
date: 2026-10-08
tags: [dev, prairie-freight, promises, several, action, day-only, permission]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "22:02", from: Marcy, say: "Three and I'm gone" }
  - { at: "22:03", from: Marcy, say: "7762118 Hallowmere Oats. We billed $210 detention that wasn't theirs. Promised we credit it on the 15th, and they get an email at 6a with the in/out times" }
  - { from: Marcy, say: "Waiting on the driver for his log" }
  - { at: "22:05", from: Marcy, say: "7762140 Brackwater Pipe, waiting on rcvr for a door. Call 11:45p" }
  - { at: "22:06", from: Marcy, say: "7762177 Tollefsen Mulch. Shipper says product won't be ready til Monday, waiting on them. Text cust 5:30a, that's all I promised" }
  - { at: "22:07", from: Wendell, say: "pipe's mine" }
  - at: "22:08"
    from: Marcy
    draft: |
      [BATON v1]
      7762118 | promise: email 2026-10-09 06:00; credit 2026-10-15 | waiting: carrier, log | owner: ? | source: Marcy 22:03
      7762140 | promise: call 23:45 | waiting: receiver, door | owner: Wendell | source: Marcy 22:05
      7762177 | promise: text 2026-10-09 05:30 | waiting: shipper, product | owner: ? | source: Marcy 22:06
  - { at: "22:09", from: Wendell, say: "@ledger claim 7762140 v1" }
  - { at: "22:12", from: Rico, say: "oats looks easy" }
  - { from: Rico, say: "@ledger claim 7762118 v1" }
  - { at: "22:14", from: Marcy, review: [{ case: "7762118", kind: no-permission }] }
  - { at: "22:16", from: Rico, say: "oh theres money in it. nvm" }
  - { from: Rico, say: "@ledger release 7762118" }
  - { at: "22:17", from: Joelle, say: "@ledger claim 7762118 v1" }
  - { at: "22:19", from: Bernice, review: [] }
