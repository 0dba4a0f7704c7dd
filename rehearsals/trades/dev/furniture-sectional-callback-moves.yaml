format: 1
title: A callback about a lost sectional moves after the ticket, while the carrier's own estimate changes nothing
date: 2026-10-13
tags: [trades-dev, furniture]
desk: furniture.desk.yaml
steps:
  - { at: "14:31", from: Tori, say: "afternoon y'all. who left half a sheet cake in the break room and is it fair game" }
  - { at: "14:32", from: Marcy, say: "go nuts. ok brain dump incoming" }
  - { at: "14:34", from: Marcy, say: "W418273 Mrs. Okafor, only 2 of the 3 sectional pieces showed up. Waiting on Redline to find the chaise. Told her she gets a call from us at 5 whether they find it or not" }
  - { at: "14:35", from: Tori, say: "dibs on Okafor, I sold her that thing" }
  - { at: "14:38", from: DeShawn, say: "W418906 bunk bed came with no hardware bag lol. promised the dad we'd ship a new bag by Thursday. got one right here in the parts cage so not waiting on anybody" }
  - { at: "14:40", from: DeShawn, say: "also W417550, says she got charged twice for a nightstand. it's sitting with accounting to check. I didn't promise her a thing" }
  - { at: "14:41", from: Luis, say: ":eyes:" }
  - { at: "14:43", from: Gwen, say: "Luis, 8906 is yours." }
  - { at: "14:44", from: Luis, say: "yep got it" }
  - at: "14:46"
    from: Marcy
    draft: |
      [BATON v1]
      W418273 | promise: call 17:00 | waiting: carrier | owner: Tori | source: Marcy 14:34
      W418906 | promise: ship 2026-10-15 | waiting: - | owner: Luis | source: DeShawn 14:38
      W417550 | promise: - | waiting: billing | owner: ? | source: DeShawn 14:40
  - { at: "14:48", from: Tori, say: "@ledger claim W418273 v1" }
  - { at: "14:51", from: Marcy, say: "Redline dispatch thinks they'll be done searching the dock around 4:15, fwiw. haven't passed that on" }
  - { at: "14:52", from: Tori, say: "redline 4:15 is like regular people friday" }
  - { at: "14:53", from: Marcy, review: [] }
  - { at: "14:57", from: Marcy, say: "ugh Okafor just called back, she's at her kid's soccer game at 5. told her we'll call at 6:30 instead" }
  - { at: "14:58", from: DeShawn, say: "I'm out, somebody save me a corner piece" }
  - { at: "14:59", from: Marcy, review: [{ case: W418273, kind: wrong-time }] }
  - at: "15:01"
    from: Marcy
    draft: |
      [BATON v2]
      W418273 | promise: call 18:30 | waiting: carrier | owner: Tori | source: Marcy 14:57
      W418906 | promise: ship 2026-10-15 | waiting: - | owner: Luis | source: DeShawn 14:38
      W417550 | promise: - | waiting: billing | owner: ? | source: DeShawn 14:40
