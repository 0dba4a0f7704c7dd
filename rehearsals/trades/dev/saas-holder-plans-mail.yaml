format: 1
title: The agent who claimed a promised call plans to send a mail instead, and a new ticket arrives
date: 2026-09-22
tags: [trades-dev, saas]
desk: saas.desk.yaml
steps:
  - { at: "17:28", from: Rohit, say: "Raining like anything in HSR, leaving sharp at 6 today" }
  - { at: "17:30", from: Rohit, say: "#68217 Zenith Logistics, leave balances showing zero after import. Dev team is checking, blocked on them. Their admin Mr Iyer is very upset, I promised a phone call by 7:30 pm" }
  - { at: "17:33", from: Ananya, say: "#68190 Pixelwala Studios doesn't want the geo-fencing add-on any more. Confirmed to them that we will cancel it by 30th. Nothing pending from anyone" }
  - { at: "17:34", from: Venkat, say: "Farhan, do you have bandwidth for Zenith?" }
  - { at: "17:35", from: Farhan, say: "Haan yes, taking it" }
  - { at: "17:36", from: Meenakshi, say: "Will see 68190 only if my onboarding demo gets over early, not confirming now" }
  - at: "17:38"
    from: Rohit
    draft: |
      [BATON v1]
      #68217 | promise: call 19:30 | waiting: engineering | owner: Farhan | source: Rohit 17:30
      #68190 | promise: cancel 2026-09-30 | waiting: - | owner: ? | source: Ananya 17:33
  - { at: "17:40", from: Farhan, say: "@ledger claim #68217 v1" }
  - { at: "17:41", from: Farhan, say: "One doubt, Zenith is on the old leave module or new?" }
  - { at: "17:42", from: Rohit, say: "Old one only" }
  - { at: "17:43", from: Rohit, review: [] }
  - { at: "17:47", from: Farhan, say: "Ok. My headset is acting up so instead of calling Iyer sir I'll just drop him a mail by 7:30, he will see it" }
  - { at: "17:51", from: Ananya, say: "One more just came. #68244 Greenleaf Foods, Form 16 download failing, pending with backend. Told them we'll reply on the portal by 11 am tomorrow" }
  - at: "17:53"
    from: Rohit
    review:
      - { case: "#68217", kind: wrong-channel }
      - { case: "#68244", kind: missing-case }
