format: 1
title: A piano teacher changes her mind twice
date: 2026-12-01
tags: [dev, fenwick-fibre, taken-back, hypothetical, near-miss]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "13:28", from: Gemma, say: "Anyone want a mince pie before I start? On the filing cabinet." }
  - { at: "13:30", from: Gemma, say: "FLT-21715, Ms Lindqvist, teaches piano online and her upload's hopeless. Nobody to wait for. I've promised a call at ten to four, and we change her line profile while she's on." }
  - { at: "13:32", from: Gemma, say: "FLT-21722, Mr Obi, new router installed. Waiting for him to tell us it's holding. Text him at seven tonight." }
  - { at: "13:33", from: Tomasz, say: "piano for me. and two pies" }
  - at: "13:35"
    from: Gemma
    draft: |
      [BATON v1]
      FLT-21715 | promise: call 15:50; change profile 15:50 | waiting: - | owner: Tomasz | source: Gemma 13:30
      FLT-21722 | promise: text 19:00 | waiting: customer | owner: ? | source: Gemma 13:32
  - { at: "13:36", from: Tomasz, say: "@ledger claim FLT-21715 v1" }
  - { at: "13:42", from: Callum, say: "lindqvist rang, she's got a pupil then. wants an email at six instead" }
  - { at: "13:49", from: Callum, say: "aaand the pupil has chickenpox. forget all that, back to exactly what Gemma arranged" }
  - { at: "13:51", from: Tomasz, review: [] }
  - { at: "13:54", from: Bev, say: "722 has been solid for 3 hours on my screen, can we not just close it" }
  - { at: "13:55", from: Maureen, say: "Not until he says so. If he replies happy tonight, close it then. If it drops again it would go to Brackenline and we'd probably phone him." }
  - { at: "13:55", from: Bev, say: "worth a try" }
  - { at: "13:57", from: Maureen, review: [] }
