format: 1
title: Road closures in the ranges keep five bookings moving
date: 2026-01-21
tags: [dev, wattle-travel, long, by-customer, short-id]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "14:02", from: Noeline, say: "43 degrees and the road north is shut for smoke. Everyone of ours is safe and accounted for. Bronwyn, Tariq, in your own time." }
  - { at: "14:05", from: Bronwyn, say: "V8PL3K, the Achterbergs, are in Hawker with a coach that can't go on. Waiting on Gibberline for a way back, ringing them at half three. A5WD2Q is Mrs Quill, who was meant to fly up today, waiting on Quollair to say if the flight's going. She gets a text at 4." }
  - { at: "14:08", from: Tariq, say: "Mine: 6TYN8F, Mr Baptiste, left his hire car at Quorn when they were moved on, waiting on Bindi to say what to do with the keys, email at five. And J9KR5S, the Moffats' anniversary stay, waiting on the resort to put in writing that they're shut. Said I'd phone at 4:45." }
  - { at: "14:10", from: Mei, say: "I'll have Quill. Can look at the Moffats if nobody else wants them" }
  - { at: "14:11", from: Lachie, say: "taking achterberg + baptiste. is the aircon meant to be making that noise" }
  - { at: "14:12", from: Noeline, say: "No." }
  - from: Tariq
    draft: |
      [BATON v1]
      V8PL3K | promise: call 15:30 | waiting: Gibberline, a way back | owner: Lachie | source: Bronwyn 14:05
      A5WD2Q | promise: sms 16:00 | waiting: airline, flight status | owner: Mei | source: Bronwyn 14:05
      6TYN8F | promise: email 17:00 | waiting: Bindi, keys | owner: Lachie | source: Tariq 14:08
      J9KR5S | promise: call 16:45 | waiting: hotel, closure letter | owner: ? | source: Tariq 14:08
  - { at: "14:15", from: Lachie, say: "@ledger claim V8PL3K v1" }
  - { from: Lachie, say: "@ledger claim 6TYN8F v1" }
  - { at: "14:16", from: Mei, say: "@ledger claim A5WD2Q v1" }
  - { at: "14:24", from: Bronwyn, say: "Mr Achterberg got through for about ten seconds: one bar of signal, calls keep dropping, please text instead at the same time. Mrs Quill is still at the gate with her knitting, no news there." }
  - { at: "14:27", from: Tariq, say: "The resort's letter for 5S arrived and I've lodged it with the claim, so the Moffats now hang on Numbat's decision. Same call. And Bindi collected the car and keys off Baptiste in person, no charge, he's confirmed he needs nothing more from us, email included." }
  - from: Noeline
    review:
      - { case: V8PL3K, kind: wrong-channel }
      - { case: J9KR5S, kind: wrong-waiting }
      - { case: 6TYN8F, kind: closed-case }
  - { at: "14:34", from: Bronwyn, say: "Last one, promise. E2XU6M, Ms Tuiasosopo, turned back at the roadblock and needs a bed in Port Augusta. Waiting on the motel to confirm a room and I told her we'd ring at ten to four." }
  - { at: "14:36", from: Giulia, say: "Here! Sorry, car was an oven. I'm taking Tuiasosopo and the Moffats." }
  - from: Bronwyn
    draft: |
      [BATON v2]
      V8PL3K | promise: sms 15:30 | waiting: Gibberline, a way back | owner: Lachie | source: Bronwyn 14:24
      A5WD2Q | promise: sms 16:00 | waiting: airline, flight status | owner: Mei | source: Bronwyn 14:05
      J9KR5S | promise: call 16:45 | waiting: insurer, claim decision | owner: Giulia | source: Tariq 14:27
      E2XU6M | promise: call 15:50 | waiting: hotel, a room | owner: Giulia | source: Bronwyn 14:34
  - { at: "14:39", from: Giulia, say: "@ledger claim J9KR5S v2" }
  - { at: "14:41", from: Mei, say: "If Quollair do cancel I'd probably ring Quill rather than text, but they haven't, so as we were." }
  - { from: Noeline, review: [] }
  - at: "14:44"
    from: baton
    say: |
      [BATON v3]
      V8PL3K | promise: sms 15:30 | waiting: Gibberline, a way back | owner: Lachie | source: Bronwyn 14:24
      J9KR5S | promise: call 16:45 | waiting: insurer, claim decision | owner: Giulia | source: Tariq 14:27
      E2XU6M | promise: call 15:50 | waiting: hotel, a room | owner: Giulia | source: Bronwyn 14:34
  - { from: Noeline, review: [{ case: A5WD2Q, kind: missing-case }] }
