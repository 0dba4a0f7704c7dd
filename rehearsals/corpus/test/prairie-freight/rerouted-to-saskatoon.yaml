format: 1
title: A reroute crosses the border under its holder
date: 2026-09-15
tags: [test, prairie-freight, permission, channel, by-customer]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "22:02", from: Tasha, say: "Harrowmere Ag, load 7736240, combine parts to Minot ND. waiting on shipper to crate em. status email goes out 3:30a" }
  - { at: "22:04", from: Tasha, say: "Juniper Kettle Soups, 7736288. trailer light out, waiting on roadside. told the cust we ring at midnight-thirty" }
  - { at: "22:05", from: Rico, say: "midnight-thirty is not a time" }
  - { from: Tasha, say: "12:30am professor" }
  - { at: "22:07", from: Wendell, say: "parts I'll take" }
  - at: "22:08"
    from: Tasha
    draft: |
      [BATON v1]
      7736240 | promise: email 2026-09-16 03:30 | waiting: shipper, crating | owner: Wendell | source: Tasha 22:02
      7736288 | promise: call 2026-09-16 00:30 | waiting: roadside, trailer light | owner: ? | source: Tasha 22:04
  - { at: "22:09", from: Wendell, say: "@ledger claim 7736240 v1" }
  - { at: "22:15", from: Tasha, say: "Harrowmere's thinking about sending it to their Canada store. only thinking, still Minot" }
  - { at: "22:17", from: Dale, review: [] }
  - { at: "22:39", from: Tasha, say: "they thought. its going to Saskatoon, rebooked as a Canada load. same number, same email, still not crated" }
  - { at: "22:44", from: Dale, say: "picked up your line, soup lady will be on the kettle floor w earplugs in. she wants sms. I left the time alone" }
  - at: "22:46"
    from: Dale
    review:
      - { case: "7736240", kind: no-permission }
      - { case: "7736288", kind: wrong-channel }
