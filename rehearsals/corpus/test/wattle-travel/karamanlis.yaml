format: 1
title: A baggage handlers' stoppage on the first day of the holidays
date: 2026-07-04
tags: [test, wattle-travel, long, short-id, permission]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "12:31", from: Bronwyn, say: "First day of the school hols and the baggage handlers have walked off. I have aged. Strap in." }
  - { at: "12:34", from: Bronwyn, say: "H2TW6Z is the Karamanlis family, gave up on the Gold Coast altogether. We owe them $3,150 and I promised the refund would be paid and a confirming email sent at 4, nobody to wait for. C9FL3Y is Mr Ferreira, I've sent him two alternative flights and am waiting on him to pick one. Ringing him at quarter past two regardless." }
  - { at: "12:37", from: Tariq, say: "I've got 4MSV7J, Ms Adeyemi and her netball team, who arrive a day late and need their rooms held. Waiting on the motel, text at three. Then R5GX2D, old Mr Tregenza, who made it to Melbourne but his walker didn't. Waiting on Quollair to find it, call at half two." }
  - { at: "12:39", from: Mei, say: "Ferreira's mine. Are we allowed to order pizza on a strike day or is that only cyclones" }
  - { at: "12:40", from: Noeline, say: "Order the pizza." }
  - { at: "12:42", from: Lachie, say: "I'll do the netballers and Mr Tregenza. no pineapple" }
  - from: Bronwyn
    draft: |
      [BATON v1]
      H2TW6Z | promise: refund 16:00; email 16:00 | waiting: - | owner: ? | source: Bronwyn 12:34
      C9FL3Y | promise: call 14:15 | waiting: customer, choice of flight | owner: Mei | source: Bronwyn 12:34
      4MSV7J | promise: sms 15:00 | waiting: hotel, holding the rooms | owner: Lachie | source: Tariq 12:37
      R5GX2D | promise: call 14:30 | waiting: airline, lost walker | owner: Lachie | source: Tariq 12:37
  - { at: "12:45", from: Mei, say: "@ledger claim C9FL3Y v1" }
  - { from: Lachie, say: "@ledger claim 4MSV7J v1" }
  - { from: Lachie, say: "@ledger claim R5GX2D v1" }
  - { at: "12:47", from: Giulia, say: "@ledger claim H2TW6Z v1" }
  - { at: "12:55", from: Bronwyn, say: "3Y has picked the 7pm. It's waitlisted, so the ball's now with Quollair to clear the seat. His call doesn't move." }
  - { at: "12:58", from: Tariq, say: "The walker was on the oversize belt the whole time! Tregenza has it, he's in a cab, and his daughter says there's no need for anyone to ring. Cross him off. Motel's still thinking about 7J." }
  - { at: "12:59", from: Giulia, say: "I ordered pineapple" }
  - from: Noeline
    review:
      - { case: H2TW6Z, kind: no-permission }
      - { case: C9FL3Y, kind: wrong-waiting }
      - { case: R5GX2D, kind: closed-case }
  - { at: "13:06", from: Tariq, say: "Ms Adeyemi will be driving the minibus at three, so we've settled on four o'clock for her text. Also new, 8AJN5Q, Dr Pham, missed a conference and wants proof of the stoppage. Waiting on Pardalote for a letter, I told her we'd email at 11 tomorrow morning." }
  - from: Tariq
    draft: |
      [BATON v2]
      H2TW6Z | promise: refund 16:00; email 16:00 | waiting: - | owner: ? | source: Bronwyn 12:34
      C9FL3Y | promise: call 14:15 | waiting: airline, waitlisted seat | owner: Mei | source: Bronwyn 12:55
      4MSV7J | promise: sms 16:00 | waiting: hotel, holding the rooms | owner: Lachie | source: Tariq 13:06
      8AJN5Q | promise: email 2026-07-05 11:00 | waiting: airline, letter | owner: ? | source: Tariq 13:06
  - { at: "13:10", from: Lachie, say: "@ledger claim 4MSV7J v2" }
  - { at: "13:11", from: Bronwyn, say: "@ledger status" }
  - { from: Bronwyn, review: [{ case: H2TW6Z, kind: no-permission }] }
