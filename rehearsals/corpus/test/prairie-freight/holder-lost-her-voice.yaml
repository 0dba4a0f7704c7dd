format: 1
title: One holder cannot talk and another plans the wrong channel
date: 2026-12-02
tags: [test, prairie-freight, permission, channel]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "22:40", from: Joelle, say: "fyi laryngitis. no voice at all, cant do phones tonight. typing is fine" }
  - { at: "22:41", from: Dale, say: "a christmas miracle" }
  - { at: "22:43", from: Dale, say: "7758924 Oxbow Lantern Co. waiting on receiver to reopen, power's out. owner wants a live call 1:05a, promised" }
  - { at: "22:44", from: Dale, say: "7758960 Sprucewhittle Tree Farm. waiting on origin to finish baling. text at 3:15a, he said do NOT email he never checks it" }
  - { at: "22:46", from: Dale, say: "7758993 Calderwisp Solvents, hazmat. waiting on carrier for their permit. email 5a" }
  - at: "22:47"
    from: Dale
    draft: |
      [BATON v1]
      7758924 | promise: call 2026-12-03 01:05 | waiting: receiver, power outage | owner: ? | source: Dale 22:43
      7758960 | promise: text 2026-12-03 03:15 | waiting: shipper, baling | owner: ? | source: Dale 22:44
      7758993 | promise: email 2026-12-03 05:00 | waiting: carrier, permit | owner: ? | source: Dale 22:46
  - { at: "22:49", from: Wendell, say: "@ledger claim 7758993 v1" }
  - { from: Joelle, say: "@ledger claim 7758924 v1" }
  - { at: "22:50", from: Rico, say: "@ledger claim 7758960 v1" }
  - { at: "22:52", from: Rico, say: "tree guy's getting an email from me at 315, already got a template for it" }
  - { at: "22:53", from: Dale, say: "@ledger status" }
  - at: "22:54"
    from: Bernice
    review:
      - { case: "7758924", kind: no-permission }
      - { case: "7758960", kind: wrong-channel }
