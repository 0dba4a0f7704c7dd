format: 1
title: The only Welsh speaker loses his voice
date: 2026-11-16
tags: [test, fenwick-fibre, permission, closure, spoken-time]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "13:36", from: Maureen, say: "Good match on Saturday, Owen?" }
  - { at: "13:36", from: Owen, say: "Sang for eighty minutes solid." }
  - { at: "13:38", from: Gemma, say: "Then you'll like FLT-21502. Mrs Bevan, wants her call in Welsh, twenty-five past three. We're waiting on Trenchwick to clear her duct." }
  - { at: "13:40", from: Gemma, say: "FLT-21506 is the launderette on Mill Street, card reader offline. With network operations, text due at half two." }
  - { at: "13:41", from: Callum, say: "FLT-21509 Mr Achebe, waiting on him to send a pic of the wall box. email him 8pm" }
  - { at: "13:42", from: Owen, say: "I'll have Mrs Bevan and Mr Achebe." }
  - at: "13:43"
    from: Gemma
    draft: |
      [BATON v1]
      FLT-21502 | promise: call 15:25 | waiting: Trenchwick | owner: Owen | source: Gemma 13:38
      FLT-21506 | promise: text 14:30 | waiting: NOC | owner: ? | source: Gemma 13:40
      FLT-21509 | promise: email 20:00 | waiting: customer | owner: Owen | source: Callum 13:41
  - { at: "13:44", from: Owen, say: "@ledger claim FLT-21502 v1" }
  - { at: "13:44", from: Owen, say: "@ledger claim FLT-21509 v1" }
  - { at: "13:52", from: Owen, say: "Bit awkward. Just tried to answer the phone and nothing came out. Voice has completely gone." }
  - { at: "13:53", from: Maureen, say: "Then you're off the phones for the whole shift. Written work only." }
  - { at: "13:56", from: Gemma, say: "Launderette rang to say the reader's taking cards again and they're all sorted. I've resolved it." }
  - at: "13:58"
    from: Callum
    review:
      - { case: FLT-21502, kind: no-permission }
      - { case: FLT-21506, kind: closed-case }
