format: 1
title: An Eastern time is corrected, then the board empties
date: 2026-07-14
tags: [dev, prairie-freight, correction, channel, closure]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "21:40", from: Wendell, say: "in early, AC's out at home. what do we have" }
  - { at: "21:42", from: Tasha, say: "barely anything. 7718332 Pruitt-Oakhollow Labs, call at 12:30am, waiting on carrier for a location ping" }
  - { at: "21:43", from: Tasha, say: "7718379 Saltmeadow Snacks, email 11:15pm, waiting on billing to lift their credit hold" }
  - at: "21:45"
    from: Tasha
    draft: |
      [BATON v1]
      7718332 | promise: call 2026-07-15 00:30 | waiting: carrier, location | owner: ? | source: Tasha 21:42
      7718379 | promise: email 23:15 | waiting: billing, credit hold | owner: ? | source: Tasha 21:43
  - { at: "21:57", from: Tasha, say: "wait. the labs are in Ohio and I promised 12:30 THEIR time. eastern" }
  - { at: "22:02", from: Tasha, say: "and Saltmeadows inbox is bouncing everything, they asked us to put it on the portal instead. time's the same" }
  - at: "22:04"
    from: Wendell
    review:
      - { case: "7718332", kind: wrong-time }
      - { case: "7718379", kind: wrong-channel }
  - { at: "22:31", from: Wendell, say: "hold's lifted, posted it for Saltmeadow, they acked. closed" }
  - { at: "22:48", from: Tasha, say: "and 332 turned up AT the labs. delivered, signed, they said skip the call. closed" }
  - { at: "22:49", from: Wendell, say: "nobody say the q word" }
  - at: "22:50"
    from: Tasha
    draft: |
      [BATON v2]
      none
