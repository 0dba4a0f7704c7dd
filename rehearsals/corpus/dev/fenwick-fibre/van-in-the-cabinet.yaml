format: 1
title: A van hits a cabinet and the repair estimate keeps sliding
date: 2026-10-06
tags: [dev, fenwick-fibre, vendor-eta, spoken-time, near-miss]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "13:41", from: Callum, say: "so a bread van has reversed into the cabinet on Tanyard Lane" }
  - { at: "13:41", from: Bev, say: "is the bread ok" }
  - { at: "13:43", from: Callum, say: "bread's fine. FLT-20931 Mrs Ollerton is dead in the water though. Waiting on Brackenline, they reckon three o'clock. I told her we'd ring at half three either way" }
  - { at: "13:45", from: Callum, say: "unrelated, FLT-20944 Mr Sandhu, slow every evening. NOC are pulling the graphs, he's expecting an email from us by quarter to five" }
  - { at: "13:46", from: Bev, say: "I'll have Mrs Ollerton" }
  - at: "13:48"
    from: Callum
    draft: |
      [BATON v1]
      FLT-20931 | promise: call 15:30 | waiting: Brackenline | owner: Bev | source: Callum 13:43
      FLT-20944 | promise: email 16:45 | waiting: NOC | owner: ? | source: Callum 13:45
  - { at: "13:49", from: Bev, say: "@ledger claim FLT-20931 v1" }
  - { at: "13:55", from: Callum, say: "Brackenline now saying six for Tanyard Lane, needs a whole new door and tray" }
  - { at: "13:56", from: Bev, say: "does that shift my call?" }
  - { at: "13:56", from: Callum, say: "nope, she just gets worse news on it" }
  - { at: "13:58", from: Maureen, review: [] }
  - { at: "14:04", from: Gemma, say: "Just had Mrs Ollerton on. She's collecting the grandkids so we agreed twenty past four for the call instead." }
  - { at: "14:07", from: Callum, say: "and NOC are finished with 944, nothing our side. Now we need Mr Sandhu to send wired speed tests, nothing moves till he does. our email deadline's the same" }
  - at: "14:09"
    from: Maureen
    review:
      - { case: FLT-20931, kind: wrong-time }
      - { case: FLT-20944, kind: wrong-waiting }
