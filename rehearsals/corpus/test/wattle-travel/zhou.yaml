format: 1
title: Three bookings, each with a holder who is allowed to finish it
date: 2026-02-10
tags: [test, wattle-travel, permission, near-miss, correction]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "15:12", from: Noeline, say: "I'm in budget meetings from four, so let's have the list early please." }
  - { at: "15:15", from: Tariq, say: "Mr and Mrs Zhou, N7BA4K, Mandarin only, their Barossa day tour fell over and we're waiting on Gibberline for a spare pair of seats. Call booked for 17:00. Mrs Eckermann is 2HJR6V, her $2,400 holiday went fine apart from one night without hot water, so we're refunding $310 of it and emailing when it's paid, by 6pm. Nothing outstanding from anybody on hers." }
  - { at: "15:18", from: Bronwyn, say: "From me just Q8LM5E, the Sorensens. I promised we'd change their cruise dinner sitting in the portal and text at half four to confirm. Doesn't depend on anyone else." }
  - { at: "15:19", from: Bronwyn, say: "Sorry, that's Q8LM5F, F for Fred. The other doesn't exist, I need new glasses." }
  - { at: "15:21", from: Mei, say: "Zhous for me, naturally. Lachie do you want the other two?" }
  - from: Noeline
    draft: |
      [BATON v1]
      N7BA4K | promise: call 17:00 | waiting: Gibberline, two seats | owner: Mei | source: Tariq 15:15
      2HJR6V | promise: refund 18:00; email 18:00 | waiting: - | owner: ? | source: Tariq 15:15
      Q8LM5F | promise: change sitting 16:30; sms 16:30 | waiting: - | owner: ? | source: Bronwyn 15:18
  - { at: "15:25", from: Mei, say: "@ledger claim N7BA4K v1" }
  - { at: "15:27", from: Lachie, say: "@ledger claim 2HJR6V v1" }
  - { from: Lachie, say: "@ledger claim Q8LM5F v1" }
  - { at: "15:30", from: Tariq, say: "Mrs Eckermann did mutter that if it had been two nights she'd have wanted the whole lot back. It was one night. She's happy with her $310." }
  - { from: Noeline, review: [] }
