format: 1
title: On a late salary night a promise runs past midnight, and a ticket has the wrong channel and party
date: 2026-11-30
tags: [trades-dev, saas]
desk: saas.desk.yaml
steps:
  - { at: "22:40", from: Rohit, say: "Salary day double shift finally over. Dinner was 2 Parle-G packets. Handing over" }
  - { at: "22:45", from: Rohit, say: "#72933 Apex Security, salary payout for 410 guards stuck in processing. Waiting on PG. Just now told their finance head we will call in 2 hours" }
  - { at: "22:48", from: Ananya, say: "#72951 Lotus Academy, bank file getting rejected. Was with engg but they found the IFSC codes are wrong, so now waiting for the client to send a corrected sheet. Promised a screenshare tomorrow 9:15 am" }
  - { at: "22:51", from: Ananya, say: "#72907 Urban Tiffin was charged for 15 extra seats. Refund promised by this Thursday. Awaiting accounts team sign-off" }
  - { at: "22:52", from: Farhan, say: "Apex I'm owning" }
  - { at: "22:53", from: Meenakshi, say: "Other two are mine. Go home both of you" }
  - at: "22:55"
    from: baton
    say: |
      [BATON v1]
      #72933 | promise: call 2026-12-01 00:45 | waiting: gateway | owner: Farhan | source: Rohit 22:45
      #72951 | promise: email 2026-12-01 09:15 | waiting: engineering | owner: Meenakshi | source: Ananya 22:48
      #72907 | promise: refund 2026-12-03 | waiting: finance | owner: Meenakshi | source: Ananya 22:51
  - at: "22:57"
    from: Ananya
    review:
      - { case: "#72951", kind: wrong-channel }
      - { case: "#72951", kind: wrong-waiting }
  - { at: "23:02", from: Farhan, say: "PaySetu is saying the queue should clear by 11:45. Let's see" }
  - { at: "23:05", from: Meenakshi, say: "Accounts team also is awake it seems, sign-off received for 72907. No blocker now, refund date same" }
  - { at: "23:06", from: Rohit, say: "Month end mein nobody sleeps" }
  - at: "23:08"
    from: Ananya
    draft: |
      [BATON v2]
      #72933 | promise: call 2026-12-01 00:45 | waiting: gateway | owner: Farhan | source: Rohit 22:45
      #72951 | promise: video 2026-12-01 09:15 | waiting: customer | owner: Meenakshi | source: Ananya 22:48
      #72907 | promise: refund 2026-12-03 | waiting: - | owner: Meenakshi | source: Meenakshi 23:05
  - { at: "23:10", from: Farhan, say: "@ledger claim #72933 v2" }
  - { at: "23:11", from: Farhan, say: "Will ring Apex at 12:45 sharp. Gn guys" }
  - { at: "23:13", from: Ananya, review: [] }
