format: 1
title: A quote due by close of business is handed over late
date: 2026-09-18
tags: [test, wattle-travel, promises, day-only, span, action, channel]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "11:15", from: Bronwyn, say: "Z2RF5H Mr Kestrel, hire car's died at Wilpena, waiting on Bindi. He's only just rung off, said we'd call him back within the hour." }
  - { at: "11:17", from: Tariq, say: "7NGE3D Ms Varga, bag's in Perth and she isn't. waiting on Pardalote, email at 3" }
  - { at: "11:18", from: Lachie, say: "kestrel mine" }
  - { at: "11:19", from: Lachie, say: "footy tips close at noon btw, nobody blame me this week" }
  - { at: "11:22", from: Giulia, say: "I'll take Varga" }
  - at: "11:23"
    from: baton
    say: |
      [BATON v1]
      Z2RF5H | promise: call 12:15 | waiting: Bindi | owner: Lachie | source: Bronwyn 11:15
      7NGE3D | promise: email 15:00 | waiting: airline, bag | owner: Giulia | source: Tariq 11:17
  - { at: "11:24", from: Lachie, say: "@ledger claim Z2RF5H v1" }
  - { from: Giulia, say: "@ledger claim 7NGE3D v1" }
  - { at: "11:30", from: Tariq, say: "argh forgot B5YU6M, the Myponga bowls club, coach trip fell over. promised them a quote for a new one by close of business today. waiting on Gibberline for prices" }
  - { at: "11:32", from: Bronwyn, say: "And Varga would like a text rather than the email, same time. Told her fine." }
  - at: "11:34"
    from: Noeline
    review:
      - { case: B5YU6M, kind: missing-case }
      - { case: 7NGE3D, kind: wrong-channel }
  - at: "11:36"
    from: Tariq
    draft: |
      [BATON v2]
      Z2RF5H | promise: call 12:15 | waiting: Bindi | owner: Lachie | source: Bronwyn 11:15
      7NGE3D | promise: sms 15:00 | waiting: airline, bag | owner: Giulia | source: Bronwyn 11:32
      B5YU6M | promise: quote 2026-09-18 | waiting: Gibberline, prices | owner: ? | source: Tariq 11:30
