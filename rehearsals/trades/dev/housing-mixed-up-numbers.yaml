format: 1
title: Two job numbers are mixed up and put right before the ticket, and later chat changes nothing
date: 2026-11-10
tags: [trades-dev, housing]
desk: housing.desk.yaml
steps:
  - { at: "12:28", from: Kev, say: "two showers today just to confuse everyone" }
  - { at: "12:30", from: Kev, say: "REP-4315 is Mr Bashir, shower pump. REP-4351 is Mrs Bell, shower seat come off the wall" }
  - { at: "12:32", from: Kev, say: "4315 promised we'd be there 10 tomorrow morning, our own fitter, not waiting on anybody" }
  - { at: "12:34", from: Kev, say: "no hang on wrong way round. the 10am visit is Mrs Bell 4351. Mr Bashir 4315 is waiting on Dobsons for the pump and all ive promised him is an email by friday" }
  - { at: "12:35", from: Maureen, say: "Specsavers is open til 6 Kev" }
  - { at: "12:38", from: Maureen, say: "REP-4298 Ms Whitlock, ran our dehumidifier for a fortnight. Told her we'll credit her rent account £25 for the electric by the 20th. Nothing holding it up" }
  - { at: "12:39", from: Maureen, say: "REP-4327 communal light at Fern House is fixed and closed so ignore that if you see it" }
  - { at: "12:41", from: Nasreen, say: "I'll pick up Ms Whitlock" }
  - { at: "12:43", from: Callum, say: "bagsy mrs bell shes lovely. might do bashir an all if its quiet, no promises" }
  - at: "12:45"
    from: Kev
    draft: |
      [BATON v1]
      REP-4315 | promise: email 2026-11-13 | waiting: Dobsons | owner: ? | source: Kev 12:34
      REP-4351 | promise: visit 2026-11-11 10:00 | waiting: - | owner: Callum | source: Kev 12:34
      REP-4298 | promise: credit 2026-11-20 | waiting: - | owner: Nasreen | source: Maureen 12:38
  - { at: "12:47", from: Nasreen, say: "@ledger claim REP-4298 v1" }
  - { at: "12:48", from: Callum, say: "@ledger claim REP-4351 v1" }
  - { at: "12:52", from: Kev, say: "rang dobsons, they think pump lands thursday. thats only them guessing, not told Mr B" }
  - { at: "12:54", from: Callum, say: "mrs bell rang to check its still 10 tomorrow, told her yep. shes getting biscuits in" }
  - { at: "12:56", from: Maureen, review: [] }
