format: 1
title: A portal post goes to someone without a login
date: 2026-07-28
tags: [test, prairie-freight, permission, closure, spoken-time]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "22:29", from: Marcy, say: "Varnholt Home Stores 7722053. They fine us if status isn't posted on the portal by half past two tonight, so that's what I promised. Waiting on the driver for an arrival time." }
  - { at: "22:31", from: Marcy, say: "Peachbarrow Orchards 7722097. Waiting on the consignee to sign for it. Text Peachbarrow at five to midnight." }
  - { at: "22:32", from: Rico, say: "k" }
  - at: "22:33"
    from: Marcy
    draft: |
      [BATON v1]
      7722053 | promise: portal 2026-07-29 02:30 | waiting: carrier, arrival time | owner: ? | source: Marcy 22:29
      7722097 | promise: text 23:55 | waiting: receiver, signature | owner: ? | source: Marcy 22:31
  - { at: "22:35", from: Rico, say: "@ledger claim 7722053 v1" }
  - { at: "22:36", from: Rico, say: "storm knocked my fence over btw. dog is now a neighborhood dog" }
  - { at: "22:43", from: Marcy, say: "Peaches signed for, texted them early, all done and closed. Sorry about the dog." }
  - at: "22:45"
    from: Bernice
    review:
      - { case: "7722053", kind: no-permission }
      - { case: "7722097", kind: closed-case }
  - { at: "22:49", from: Rico, say: "@ledger release 7722053" }
  - { at: "22:50", from: Joelle, say: "Varnholt comes to me" }
  - at: "22:51"
    from: Marcy
    draft: |
      [BATON v2]
      7722053 | promise: portal 2026-07-29 02:30 | waiting: carrier, arrival time | owner: Joelle | source: Marcy 22:29
  - { at: "22:52", from: Joelle, say: "@ledger claim 7722053 v2" }
  - { at: "22:54", from: Bernice, review: [] }
