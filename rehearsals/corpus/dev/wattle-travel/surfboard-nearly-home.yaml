format: 1
title: The only open booking is nearly done, then done
date: 2026-11-28
tags: [dev, wattle-travel, closure, near-miss]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "11:35", from: Mei, say: "Is the board really this empty or is my screen broken?" }
  - { at: "11:38", from: Tariq, say: "It's real, don't say the Q word. I wrapped up the Yilmaz seat mix-up (G7CB3U) at ten, all sorted. That leaves young Mr Delacroix, 4RAZ8N, whose surfboard went to Launceston without him. Waiting on Quollair to deliver it to his hostel, and we said we'd text at one o'clock." }
  - from: Tariq
    draft: |
      [BATON v1]
      4RAZ8N | promise: sms 13:00 | waiting: airline, board delivery | owner: ? | source: Tariq 11:38
  - { at: "11:49", from: Tariq, say: "Quollair say the board's on their van and ten minutes off, so that's as good as closed. I'll believe it when he's holding it though, they told me the same yesterday. Text stands till then." }
  - { from: Mei, review: [] }
  - { at: "12:08", from: Tariq, say: "He has sent a selfie with the board. Not a ding on it. Says no need for the text, he's going in the water, cheers legends. And with that we have nothing at all." }
  - { at: "12:09", from: Mei, say: "so you could say it's quiet" }
  - { at: "12:09", from: Tariq, say: "MEI" }
  - { from: Mei, review: [{ case: 4RAZ8N, kind: closed-case }] }
  - from: Tariq
    draft: |
      [BATON v2]
      none
