format: 1
title: A call that has to be made in Italian
date: 2026-09-15
tags: [dev, wattle-travel, permission, by-customer]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "14:20", from: Bronwyn, say: "Right, gather round. Signora Bellomo, F4JC6Y, is 84 and on her way home to Naples, flight retimed, waiting on Pardalote to confirm her wheelchair. Her grandson set up a call for 4pm but he'll be at work by then and she hasn't a word of English, so it's Italian or nothing." }
  - { at: "14:23", from: Bronwyn, say: "Also T7RM3B, Mr Whitlock, whose passport went through the wash in Bali. We're waiting on him to send a photo of what's left of it. I said we'd get back to him by half five, didn't say how. Oh and P2ZD9H, the Lims, coach tour cancelled, waiting on Gibberline for other dates, no promise made as they're in no rush." }
  - { at: "14:25", from: Tariq, say: "Giulia could you do Bellomo when you're out of training?" }
  - from: Bronwyn
    draft: |
      [BATON v1]
      F4JC6Y | promise: call 16:00 | waiting: airline, wheelchair | owner: ? | source: Bronwyn 14:20
      T7RM3B | promise: update 17:30 | waiting: customer, passport photo | owner: ? | source: Bronwyn 14:23
      P2ZD9H | promise: - | waiting: Gibberline, other dates | owner: ? | source: Bronwyn 14:23
  - { at: "14:31", from: Lachie, say: "just sat down, grabbing from the top" }
  - { from: Lachie, say: "@ledger claim F4JC6Y v1" }
  - { at: "14:33", from: Mei, say: "@ledger claim T7RM3B v1" }
  - { at: "14:39", from: Bronwyn, say: "Whitlock's photo is in and it's basically papier mache. I've sent it on, so he's done his bit and it's the consulate we're sitting on now, for an emergency appointment. Nothing from the coach people about the Lims." }
  - from: Bronwyn
    review:
      - { case: F4JC6Y, kind: no-permission }
      - { case: T7RM3B, kind: wrong-waiting }
