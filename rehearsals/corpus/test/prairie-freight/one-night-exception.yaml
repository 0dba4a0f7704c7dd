format: 1
title: The lead lets a holder confirm a credit for one night
date: 2026-10-20
tags: [test, prairie-freight, permission, near-miss, spoken-time]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "22:36", from: Bernice, say: "Joelle's out sick. Rico and Wendell, it's you two" }
  - { at: "22:38", from: Marcy, say: "Bad night for it. 7744519 Thistledown Mattress is owed $150 for our late truck. I promised a call at twenty past one tonight to confirm the credit" }
  - { at: "22:39", from: Marcy, say: "Waiting on billing for the memo number, they figure 12:30" }
  - { at: "22:40", from: Wendell, say: "I'd take it if I was allowed near money" }
  - { at: "22:42", from: Marcy, say: "Other one is 7744587 Graywhistle Brewing, empty kegs. Waiting on the receiver's count. Haven't promised them a thing" }
  - { at: "22:43", from: Rico, say: "kegs, me" }
  - at: "22:44"
    from: Marcy
    draft: |
      [BATON v1]
      7744519 | promise: call 2026-10-21 01:20 | waiting: billing, memo number | owner: ? | source: Marcy 22:38
      7744587 | promise: - | waiting: receiver, count | owner: Rico | source: Marcy 22:42
  - { at: "22:47", from: Bernice, say: "Exception, tonight only: Wendell may confirm credits up to $200" }
  - { at: "22:48", from: Wendell, say: "@ledger claim 7744519 v1" }
  - { from: Rico, say: "@ledger claim 7744587 v1" }
  - { at: "22:49", from: Rico, say: "dont let it change you" }
  - { at: "22:52", from: Marcy, review: [] }
