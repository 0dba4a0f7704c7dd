format: 1
title: A caller has no order number, one of two promises is kept, and a case moves from the customer to the warehouse
date: 2026-12-01
tags: [trades-dev, furniture]
desk: furniture.desk.yaml
steps:
  - { at: "13:50", from: Gwen, say: "We survived Cyber Monday. Pizza at 4, on me." }
  - { at: "13:51", from: Luis, say: "no pineapple I am begging" }
  - { at: "13:56", from: Marcy, say: "W447209 recliner, dead motor, going back. Promised Ms. Tran two things: we email the return paperwork by 3 today, and we pick the chair up Friday. not waiting on anyone" }
  - { at: "14:02", from: DeShawn, say: "had a Mr. Abernathy on the line about a crib, he was driving and had no order #, can't find him by name. told him we'd call him tomorrow 9:30am" }
  - { at: "14:06", from: DeShawn, say: "W446880 scratched dresser. waiting on the cust to send pics, no promises made" }
  - { at: "14:08", from: Gwen, say: "Tori takes the recliner. Luis, could you look at the dresser?" }
  - { at: "14:09", from: Tori, say: "on it" }
  - at: "14:12"
    from: Marcy
    draft: |
      [BATON v1]
      W447209 | promise: email 15:00; collect 2026-12-04 | waiting: - | owner: Tori | source: Marcy 13:56
      NEW-1 | promise: call 2026-12-02 09:30; for Mr. Abernathy | waiting: - | owner: ? | source: DeShawn 14:02
      W446880 | promise: - | waiting: customer | owner: ? | source: DeShawn 14:06
  - { at: "14:15", from: Tori, say: "@ledger claim W447209 v1" }
  - { at: "14:21", from: DeShawn, say: "dresser pics landed, it's just the top drawer front. asked the DC if they have a spare so now we're waiting on them. still haven't promised her anything" }
  - { at: "14:23", from: DeShawn, review: [{ case: W446880, kind: wrong-waiting }] }
  - { at: "14:27", from: Luis, say: "sorry was stuck on a call. yes I'll take 6880" }
  - { at: "14:32", from: Tori, say: "Tran's paperwork is emailed and she replied that she has it. only the Friday pickup left" }
  - { at: "14:33", from: Marcy, say: "speed demon" }
  - at: "14:36"
    from: Marcy
    draft: |
      [BATON v2]
      W447209 | promise: collect 2026-12-04 | waiting: - | owner: Tori | source: Tori 14:32
      NEW-1 | promise: call 2026-12-02 09:30; for Mr. Abernathy | waiting: - | owner: ? | source: DeShawn 14:02
      W446880 | promise: - | waiting: warehouse | owner: Luis | source: DeShawn 14:21
