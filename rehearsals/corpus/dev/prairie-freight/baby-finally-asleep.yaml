format: 1
title: A buyer wants the phone quiet and another load delivers
date: 2026-09-22
tags: [dev, prairie-freight, channel, closure, by-customer]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "22:05", from: Marcy, say: "evening owls. three for ya" }
  - { at: "22:06", from: Marcy, say: "7738420 Brindlemoor Cheese, waiting on shipper to finish loading. owe their buyer Nadine a call at 11:40pm" }
  - { at: "22:07", from: Marcy, say: "7738466 Kestrow Fasteners, unloaded, waiting on driver to send the POD. I said email by 1am" }
  - { at: "22:09", from: Marcy, say: "7738501 Yarrowby Seed, waiting on rcvr for a new appt. promised an update 6:15am, didnt say how" }
  - { at: "22:11", from: Wendell, say: "cheese is mine. could do the seed one if my board stays light, dont count on it" }
  - at: "22:13"
    from: Marcy
    draft: |
      [BATON v1]
      7738420 | promise: call 23:40 | waiting: shipper, loading | owner: Wendell | source: Marcy 22:06
      7738466 | promise: email 2026-09-23 01:00 | waiting: carrier, POD | owner: ? | source: Marcy 22:07
      7738501 | promise: update 2026-09-23 06:15 | waiting: receiver, new appointment | owner: ? | source: Marcy 22:09
  - { at: "22:14", from: Wendell, say: "@ledger claim 7738420 v1" }
  - { at: "22:26", from: Marcy, say: "Nadine just got the baby down. if her phone rings she will drive here. wants a text, same time, I said ok" }
  - { at: "22:34", from: Marcy, say: "Kestrow POD came in, fwd it, they said thx. closed" }
  - at: "22:36"
    from: Bernice
    review:
      - { case: "7738420", kind: wrong-channel }
      - { case: "7738466", kind: closed-case }
  - { at: "22:38", from: Joelle, say: "I'll take Yarrowby" }
  - at: "22:40"
    from: Marcy
    draft: |
      [BATON v2]
      7738420 | promise: text 23:40 | waiting: shipper, loading | owner: Wendell | source: Marcy 22:26
      7738501 | promise: update 2026-09-23 06:15 | waiting: receiver, new appointment | owner: Joelle | source: Marcy 22:09
  - { at: "22:41", from: Joelle, say: "@ledger claim 7738501 v2" }
  - { at: "22:42", from: Wendell, say: "texting only. I value my life" }
  - { at: "22:44", from: Bernice, review: [] }
