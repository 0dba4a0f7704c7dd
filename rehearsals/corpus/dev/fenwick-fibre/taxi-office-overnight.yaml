format: 1
title: A taxi office is down as the date changes
date: 2026-11-06
tags: [dev, fenwick-fibre, midnight, spoken-time, vendor-eta]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "23:32", from: Priya, say: "Evening. Roads are like glass out there, mind how you go." }
  - { at: "23:34", from: Gemma, say: "Will do. Big one is FLT-21388, Nightjar Cabs. Booking system offline on a Friday night. NOC are swapping a line card, they say done by one." }
  - { at: "23:35", from: Gemma, say: "I promised the dispatcher a ring at quarter to one so he knows where he stands." }
  - { at: "23:37", from: Gemma, say: "Then FLT-21390, Dr Whitlow, fibre's been strimmed. Waiting on the field team to offer a visit. She gets an email from us at half eight tomorrow morning." }
  - { at: "23:39", from: Priya, say: "Cabs are mine." }
  - { at: "23:40", from: Owen, say: "I could do the doctor if I'm still here then, depends whether my swap goes through" }
  - { at: "23:44", from: Callum, say: "last from me: FLT-21391 Mr Iqbal, wifi name vanished. not waiting on anyone, I just owe him the instructions. said he'd hear from us by five to midnight" }
  - at: "23:46"
    from: Gemma
    draft: |
      [BATON v1]
      FLT-21388 | promise: call 2026-11-07 00:45 | waiting: NOC | owner: Priya | source: Gemma 23:35
      FLT-21390 | promise: email 2026-11-07 08:30 | waiting: field team | owner: ? | source: Gemma 23:37
      FLT-21391 | promise: update 23:55 | waiting: - | owner: ? | source: Callum 23:44
  - { at: "23:47", from: Priya, say: "@ledger claim FLT-21388 v1" }
  - { at: "23:53", from: Callum, say: "did 391 myself with my coat on. he's connected and happy, closed" }
  - { at: "2026-11-07 00:04", from: Priya, say: "NOC have slipped to half one. Told the dispatcher, he still wants his call when we said." }
  - { at: "2026-11-07 00:06", from: Owen, say: "still no word on my swap btw" }
  - at: "2026-11-07 00:07"
    from: Priya
    draft: |
      [BATON v2]
      FLT-21388 | promise: call 00:45 | waiting: NOC | owner: Priya | source: Gemma 23:35
      FLT-21390 | promise: email 08:30 | waiting: field team | owner: ? | source: Gemma 23:37
  - { at: "2026-11-07 00:09", from: Priya, review: [] }
