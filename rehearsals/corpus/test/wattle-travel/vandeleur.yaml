format: 1
title: A bride moves her call and her mother moves it back
date: 2026-03-12
tags: [test, wattle-travel, taken-back, spoken-time, closure]
desk: ../../../desks/wattle-travel.desk.yaml
steps:
  - { at: "08:50", from: Lachie, say: "why is there a post-it on my monitor that just says DRESS" }
  - { at: "08:53", from: Bronwyn, say: "Because Ms Vandeleur (S2GK9W) is getting married in Fiji in two days and her dress is in Brisbane. We're waiting on Pardalote to get it on a plane, and I swore we'd phone her at twenty to eleven. Less dramatic, Mr Hocking on X4NE7B wants his boat to the island moved to a later sailing, waiting on Gulfhopper, text at noon." }
  - { at: "08:55", from: Lachie, say: "I accept the dress. Hocking maybe, depends how the dress goes" }
  - from: Bronwyn
    draft: |
      [BATON v1]
      S2GK9W | promise: call 10:40 | waiting: airline, forwarding the dress | owner: Lachie | source: Bronwyn 08:53
      X4NE7B | promise: sms 12:00 | waiting: Gulfhopper, later sailing | owner: ? | source: Bronwyn 08:53
  - { at: "08:58", from: Lachie, say: "@ledger claim S2GK9W v1" }
  - { at: "09:04", from: Bronwyn, say: "Bride says she's got a hair trial, make it half twelve. Told her no worries." }
  - { at: "09:11", from: Bronwyn, say: "Bride again, with mother audible in the background. The hair can wait and the dress cannot, so please go back to the time we first said. Agreed, obviously." }
  - { from: Lachie, review: [] }
  - { at: "09:19", from: Bronwyn, say: "One small mercy. Hocking wandered up to the counter, they had a spot on the later boat and he's got the boarding pass. Gulfhopper have dropped our request and he says thanks, save yourselves the text. Dress remains in Brisbane." }
  - { from: Bronwyn, review: [{ case: X4NE7B, kind: closed-case }] }
