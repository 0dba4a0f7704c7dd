format: 1
title: The first ticket lists a quote number and drops a real load
date: 2026-11-18
tags: [dev, prairie-freight, spoken-time, near-miss, by-customer]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "22:20", from: Marcy, say: "Anybody seen my good stapler" }
  - { at: "22:22", from: Tasha, say: "no. 7755126 Ashwindle Tarp & Twine, forklift went thru a carton. waiting on the adjuster. told them we'd email at half past eight tomorrow morning" }
  - { at: "22:24", from: Marcy, say: "I sent Bellhaddon a spot quote, ref 7755900. That's a quote number not a load, sales has it, nothing for us" }
  - { at: "22:27", from: Marcy, say: "Found it. Oh and 7755203 Nettlecombe Bakery gets a call at ten past midnight, waiting on the trucker for an empty time" }
  - at: "22:29"
    from: baton
    say: |
      [BATON v1]
      7755126 | promise: email 2026-11-19 08:30 | waiting: insurer | owner: ? | source: Tasha 22:22
      7755900 | promise: - | waiting: - | owner: ? | source: Marcy 22:24
  - at: "22:31"
    from: Wendell
    review:
      - { case: "7755900", kind: invented-case }
      - { case: "7755203", kind: missing-case }
  - { at: "22:33", from: Wendell, say: "I'll do the bakery. Rico you want tarps?" }
  - at: "22:35"
    from: Wendell
    draft: |
      [BATON v2]
      7755126 | promise: email 2026-11-19 08:30 | waiting: insurer | owner: ? | source: Tasha 22:22
      7755203 | promise: call 2026-11-19 00:10 | waiting: carrier, empty time | owner: Wendell | source: Marcy 22:27
  - { at: "22:36", from: Wendell, say: "@ledger claim 7755203 v2" }
  - { at: "22:44", from: Marcy, say: "Nettlecombe is about this close to done, 2 pallets left on. Don't close it, still no empty time" }
  - { at: "22:46", from: Tasha, review: [] }
