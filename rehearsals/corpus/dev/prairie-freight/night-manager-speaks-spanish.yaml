format: 1
title: Two claims, one language gap and one wrong plan
date: 2026-08-19
tags: [dev, prairie-freight, permission, channel, short-id]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "22:47", from: Marcy, say: "Quick, my ride's outside. 7729058 Tres Alondras Produce, reefer reading 44, should be 36. Waiting on driver for a pic of the unit." }
  - { at: "22:48", from: Marcy, say: "Call their night mgr Eulalio 12:10a. He has zero English, Bernice put it into Spanish for me earlier." }
  - { at: "22:49", from: Marcy, say: "7729184 Stonnard Cabinets. Waiting on origin for the corrected BOL. Email Stonnard 5:30a. Has to be email, their auditor wants it in writing." }
  - { at: "22:50", from: Marcy, say: "7729190 Wickerlane Toys, just send them the tracking link by text at 11:45p. Not waiting on anyone." }
  - at: "22:51"
    from: Marcy
    draft: |
      [BATON v1]
      7729058 | promise: call 2026-08-20 00:10 | waiting: carrier, photo of the reefer unit | owner: ? | source: Marcy 22:48
      7729184 | promise: email 2026-08-20 05:30 | waiting: shipper, corrected BOL | owner: ? | source: Marcy 22:49
      7729190 | promise: text 23:45 | waiting: - | owner: ? | source: Marcy 22:50
  - { at: "22:53", from: Wendell, say: "@ledger claim 7729058 v1" }
  - { from: Rico, say: "@ledger claim 7729184 v1" }
  - { at: "22:54", from: Joelle, say: "@ledger claim 7729190 v1" }
  - { at: "22:55", from: Rico, say: "not typing all that out for 184, gonna just ring em at 530 instead" }
  - { at: "22:56", from: Joelle, say: "@ledger status" }
  - at: "22:57"
    from: Joelle
    review:
      - { case: "7729058", kind: no-permission }
      - { case: "7729184", kind: wrong-channel }
