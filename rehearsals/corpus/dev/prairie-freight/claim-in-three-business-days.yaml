format: 1
title: Three business days are counted through the weekend
date: 2026-09-17
tags: [dev, prairie-freight, promises, span, action, several, faulty-ticket]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "21:48", from: Tasha, say: "7763305 Winnow Creek Pottery, 2 skids crushed. just told them we'll file the damage claim in 3 business days. waiting on the driver for pics" }
  - { at: "21:49", from: Tasha, say: "they also get a call 7am tmrw" }
  - { from: Joelle, say: "how crushed" }
  - { from: Tasha, say: "its gravel now" }
  - { at: "21:52", from: Dale, say: "7763341 Eastlake Bedding, waiting on tire shop. text em 11:30 tonight" }
  - { at: "21:53", from: Dale, say: "7763388 Korhonen Saunas, waiting on accounting to find a payment. acctg says by tuesday. I only promised an email 8am tomorrow" }
  - at: "21:55"
    from: baton
    say: |
      [BATON v1]
      7763305 | promise: call 2026-09-18 07:00; file 2026-09-20 | waiting: carrier, photos | owner: ? | source: Tasha 21:49
      7763341 | promise: text 23:30 | waiting: roadside | owner: ? | source: Dale 21:52
      7763388 | promise: email 2026-09-22 | waiting: billing | owner: ? | source: Dale 21:53
  - at: "21:56"
    from: Bernice
    review:
      - { case: "7763305", kind: wrong-time }
      - { case: "7763388", kind: wrong-time }
  - { at: "21:58", from: Bernice, say: "I'll take the pottery. Run that ticket again" }
  - { at: "21:59", from: Rico, say: "got bedding" }
  - at: "22:00"
    from: Bernice
    draft: |
      [BATON v2]
      7763305 | promise: call 2026-09-18 07:00; file 2026-09-22 | waiting: carrier, photos | owner: Bernice | source: Tasha 21:49
      7763341 | promise: text 23:30 | waiting: roadside | owner: Rico | source: Dale 21:52
      7763388 | promise: email 2026-09-18 08:00 | waiting: billing | owner: ? | source: Dale 21:53
  - { at: "22:01", from: Rico, say: "@ledger claim 7763341 v2" }
  - { at: "22:03", from: Tasha, review: [] }
