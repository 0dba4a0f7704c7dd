format: 1
title: On the last night of the year, a bare time has to pick its day
date: 2026-12-31
tags: [ledger-suite, R5, midnight]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "20:55", from: Ha, say: "SR-1530 is with L2. We were meant to call at 09:00 this morning and nobody did. SR-1531 is with billing, call tomorrow at 08:55, before they open." }
  - at: "21:00"
    from: Ha
    draft: |
      [BATON v1]
      SR-1530 | promise: call 09:00 | waiting: L2 | owner: ? | source: Ha 20:55
      SR-1531 | promise: call 08:55 | waiting: billing | owner: ? | source: Ha 20:55
    expect:
      - { name: Exactly 12 hours past stays today, due: { SR-1530: "2026-12-31 09:00" } }
      - { name: Over 12 hours past is tomorrow, due: { SR-1531: "2027-01-01 08:55" } }
  - { from: Lan, say: "@ledger status", expect: { urgent: [SR-1530] } }
  - { at: "2027-01-01 00:58", from: Quang, say: "Happy new year. Two more, both with L2: SR-1532 gets an email this evening at 21:00, and SR-1533 missed its 21:05 message last night." }
  - at: "01:00"
    from: Quang
    draft: |
      [BATON v2]
      SR-1530 | promise: call 09:00 | waiting: L2 | owner: ? | source: Ha 20:55
      SR-1531 | promise: call 08:55 | waiting: billing | owner: ? | source: Ha 20:55
      SR-1532 | promise: email 21:00 | waiting: L2 | owner: ? | source: Quang 00:58
      SR-1533 | promise: message 21:05 | waiting: L2 | owner: ? | source: Quang 00:58
    expect:
      - { name: Exactly 20 hours ahead stays today, due: { SR-1532: "2027-01-01 21:00" } }
      - { name: Over 20 hours ahead is yesterday, due: { SR-1533: "2026-12-31 21:05" } }
      - { name: The missed call does not slide into the new year, due: { SR-1530: "2026-12-31 09:00" } }
  - { from: Lan, say: "@ledger status", expect: { urgent: [SR-1530, SR-1533] } }
