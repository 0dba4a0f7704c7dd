format: 1
title: Two customers with one surname, and a third who was never there
date: 2026-09-03
tags: [test, wattle-travel, by-customer, short-id, near-miss]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "20:05", from: Bronwyn, say: "Pay attention because I have two Ashworths and they're no relation. Colin Ashworth is G2WF6K, his Norfolk Island flight turned back, waiting on Pardalote for a new one, call at half nine tonight. Priya Ashworth is Y7CJ3T, broke her wrist at the snow, and we're waiting on her to send the doctor's certificate. She gets an email at 8 tomorrow morning." }
  - { at: "20:07", from: Mei, say: "Of course there's two. I'll have Colin. I'm gone by six so not Priya" }
  - from: Bronwyn
    draft: |
      [BATON v1]
      G2WF6K | promise: call 21:30 | waiting: airline, new flight | owner: Mei | source: Bronwyn 20:05
      Y7CJ3T | promise: email 2026-09-04 08:00 | waiting: customer, doctor's certificate | owner: ? | source: Bronwyn 20:05
  - { at: "20:10", from: Mei, say: "@ledger claim G2WF6K v1" }
  - { at: "20:14", from: Bronwyn, say: "6K wondered whether a text would be less bother for us, then decided he'd never work out how to open it. So we ring, as planned. Lovely man, told me all about his pine trees." }
  - { from: Mei, review: [] }
  - { at: "20:22", from: Bronwyn, say: "The wrist Ashworth has sent her certificate, typed left handed and very apologetic. I've forwarded it to Numbat and it's their move now. Email's unchanged, and nothing new for the pine tree Ashworth." }
  - at: "20:24"
    from: baton
    say: |
      [BATON v2]
      G2WF6K | promise: call 21:30 | waiting: airline, new flight | owner: Mei | source: Bronwyn 20:05
      Y7CJ3T | promise: email 2026-09-04 08:00 | waiting: customer, doctor's certificate | owner: ? | source: Bronwyn 20:05
      A4PH9W | promise: sms 22:00 | waiting: hotel | owner: ? | source: Bronwyn 20:14
  - from: Bronwyn
    review:
      - { case: Y7CJ3T, kind: wrong-waiting }
      - { case: A4PH9W, kind: invented-case }
  - { at: "20:31", from: Noeline, say: "I open tomorrow, so I'm taking Priya. And Bronwyn, your shift ended half an hour ago." }
  - from: Bronwyn
    draft: |
      [BATON v3]
      G2WF6K | promise: call 21:30 | waiting: airline, new flight | owner: Mei | source: Bronwyn 20:05
      Y7CJ3T | promise: email 2026-09-04 08:00 | waiting: insurer, certificate forwarded | owner: Noeline | source: Bronwyn 20:22
  - { at: "20:34", from: Noeline, say: "@ledger claim Y7CJ3T v3" }
  - { from: Noeline, review: [] }
