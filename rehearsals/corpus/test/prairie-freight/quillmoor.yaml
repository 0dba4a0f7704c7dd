format: 1
title: A credit slips past the weekend while its call stays
date: 2026-10-07
tags: [test, prairie-freight, promises, day-only, several, correction]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "22:04", from: Tasha, say: "7741208 Quillmoor Paper, we blew their appt. waiting on rcvr for a new one. told em call at 11:40 tonight" }
  - { at: "22:05", from: Tasha, say: "also promised em a $180 credit on the account by friday" }
  - { at: "22:06", from: Joelle, say: "money so thats me. taking it" }
  - { at: "22:08", from: Dale, say: "7741255 Hobnail Creamery, reefer unit quit, waiting on mechanic. text cust 11:15p. they want the whole freight bill refunded, told em i cant promise that" }
  - { at: "22:09", from: Rico, say: "how warm is the butter" }
  - { from: Dale, say: "spreadable" }
  - at: "22:11"
    from: Tasha
    draft: |
      [BATON v1]
      7741208 | promise: call 23:40; credit 2026-10-09 | waiting: receiver, new appointment | owner: Joelle | source: Tasha 22:05
      7741255 | promise: text 23:15 | waiting: roadside, reefer unit | owner: ? | source: Dale 22:08
  - { at: "22:12", from: Joelle, say: "@ledger claim 7741208 v1" }
  - { at: "22:13", from: Rico, say: "@ledger claim 7741255 v1" }
  - { at: "22:15", from: Bernice, review: [] }
  - { at: "22:26", from: Tasha, say: "quillmoor again. their books are locked till the weekend so we agreed the credit goes on tues the 13th instead. call tonight no change" }
  - { at: "22:27", from: Joelle, say: "first time anybody asked for money slower" }
  - { at: "22:29", from: Bernice, review: [{ case: "7741208", kind: wrong-time }] }
