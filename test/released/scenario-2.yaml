format: 2
title: A call and a refund on one case, and only a review makes the handover complete
date: 2027-01-15
desk:
  zone: Europe/Dublin
  day_ends: "18:00"
  people: { Nora: outgoing, Sam: incoming }
steps:
  - {
      at: "13:40",
      from: Nora,
      say: "OR-5120 is waiting on the warehouse. I promised a call at 16:00, and a refund by Monday.",
    }
  - from: Nora
    draft: |
      [BATON v1]
      OR-5120 | promise: call 16:00; refund 2027-01-18 | waiting: warehouse | owner: ? | source: Nora 13:40
  - { from: Sam, say: "@ledger claim OR-5120 v1" }
  - { from: Nora, review: [] }
