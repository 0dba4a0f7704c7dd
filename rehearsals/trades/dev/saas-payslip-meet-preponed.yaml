format: 1
title: A video meeting about wrong payslips is brought forward after the ticket
date: 2026-10-29
tags: [trades-dev, saas]
desk: saas.desk.yaml
steps:
  - { at: "17:31", from: Farhan, say: "Hi all, logged in. Silk Board took 50 mins today, new personal best" }
  - { at: "17:33", from: Ananya, say: "Month end + traffic, best combo. Sharing my pendings" }
  - { at: "17:35", from: Ananya, say: "#70412 Kaveri Textiles, PF is calculating wrong on 38 payslips. Pending with engg. Have committed a Meet with their HR at 8 pm today" }
  - { at: "17:37", from: Ananya, say: "Engg is giving ETA 7:15 for the patch. Internal only, pls do not share with client" }
  - { at: "17:40", from: Rohit, say: "#70388 Nimbus Labs wants GSTIN corrected on their invoice. Pending with accounts team. Told them we will mail by tmrw EOD" }
  - { at: "17:42", from: Rohit, say: "#70431 biometric sync issue, awaiting device logs from cx. No commitment from our side" }
  - { at: "17:43", from: Farhan, say: "Picking 70412" }
  - { at: "17:44", from: Meenakshi, say: "Noted all" }
  - at: "17:46"
    from: Ananya
    draft: |
      [BATON v1]
      #70412 | promise: video 20:00 | waiting: engineering | owner: Farhan | source: Ananya 17:35
      #70388 | promise: email 2026-10-30 | waiting: finance | owner: ? | source: Rohit 17:40
      #70431 | promise: - | waiting: customer | owner: ? | source: Rohit 17:42
  - { at: "17:48", from: Farhan, say: "@ledger claim #70412 v1" }
  - { at: "17:50", from: Ananya, say: "Engg ETA slipped to 7:45 now. No change for the client" }
  - { at: "17:51", from: Ananya, review: [] }
  - { at: "17:56", from: Ananya, say: "Arre Kaveri HR has to leave early, she asked to prepone. I have confirmed 7 pm and updated the invite, patch or no patch" }
  - { at: "17:57", from: Rohit, say: "All the best Farhan bhai :pray:" }
  - { at: "17:58", from: Ananya, review: [{ case: "#70412", kind: wrong-time }] }
  - { at: "18:00", from: Venkat, say: "Assigning 70388 and 70431 to Meenakshi." }
  - { at: "18:01", from: Meenakshi, say: "Sure Venkat" }
  - at: "18:03"
    from: Rohit
    draft: |
      [BATON v2]
      #70412 | promise: video 19:00 | waiting: engineering | owner: Farhan | source: Ananya 17:56
      #70388 | promise: email 2026-10-30 | waiting: finance | owner: Meenakshi | source: Rohit 17:40
      #70431 | promise: - | waiting: customer | owner: Meenakshi | source: Rohit 17:42
