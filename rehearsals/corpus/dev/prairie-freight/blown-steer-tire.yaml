format: 1
title: The tire shop slips twice and the callback holds
date: 2026-10-13
tags: [dev, prairie-freight, vendor-eta, near-miss, midnight]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "22:31", from: Dale, say: "7741093 Ottervane Mills blew a steer outside Kearney. sitting on the shoulder waiting on the tire shop, they say 11:45" }
  - { at: "22:32", from: Dale, say: "told Ottervane we call em 12:30am rolling or not" }
  - { at: "22:33", from: Rico, say: "anybody hurt" }
  - { from: Dale, say: "nah. mudflap didnt make it" }
  - { at: "22:35", from: Rico, say: "rip. I got 093" }
  - { at: "22:38", from: Tasha, say: "one from me, 7741150 Pellwick Paper. waiting on accounting to fix a double invoice. no promise made to Pellwick, just keep it on the board" }
  - { at: "22:39", from: Joelle, say: "seen" }
  - at: "22:41"
    from: Dale
    draft: |
      [BATON v1]
      7741093 | promise: call 2026-10-14 00:30 | waiting: roadside, steer tire | owner: Rico | source: Dale 22:32
      7741150 | promise: - | waiting: billing, double invoice | owner: ? | source: Tasha 22:38
  - { at: "22:42", from: Rico, say: "@ledger claim 7741093 v1" }
  - { at: "22:50", from: Dale, say: "tire shop now 12:15" }
  - { at: "22:56", from: Dale, say: "lol make that 1am, wrong size on the van" }
  - { at: "22:57", from: Rico, say: "so do I push Ottervane to 1:15" }
  - { from: Dale, say: "no. rolling or not means rolling or not" }
  - { at: "22:59", from: Bernice, review: [] }
