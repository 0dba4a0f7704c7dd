format: 1
title: A ticket keeps the WhatsApp message on a double debit but drops the refund
date: 2026-11-19
tags: [trades-dev, saas]
desk: saas.desk.yaml
steps:
  - { at: "17:25", from: Rohit, say: "Guys samosas in pantry, Deepak from QA got engaged" }
  - { at: "17:26", from: Meenakshi, say: "Keep 2 for me pls, in the lift" }
  - { at: "17:30", from: Ananya, say: "#72105 Shree Balaji Motors got debited twice, Rs 23,600. Waiting on PaySetu to confirm the second txn. I have assured them refund within 4 working days, counting from tomorrow, Sat Sun excluded" }
  - { at: "17:31", from: Ananya, say: "Same ticket, also promised the owner a status on WA by 9 tonight. He doesn't check mails" }
  - { at: "17:34", from: Rohit, say: "#72140 Orchid Clinics adding 120 seats. Told them we will give the quote by Monday. No dependency, just needs to be prepared" }
  - { at: "17:36", from: Rohit, say: "#72098 SSO login loop, pending with infra. Said we will revert in 90 mins, mode not specified" }
  - { at: "17:38", from: Meenakshi, say: "Balaji I will handle" }
  - { at: "17:39", from: Farhan, say: "72098 assigning to myself" }
  - at: "17:41"
    from: baton
    say: |
      [BATON v1]
      #72105 | promise: whatsapp 21:00 | waiting: gateway | owner: Meenakshi | source: Ananya 17:31
      #72140 | promise: quote 2026-11-23 | waiting: - | owner: ? | source: Rohit 17:34
      #72098 | promise: update 19:06 | waiting: devops | owner: Farhan | source: Rohit 17:36
  - { at: "17:43", from: Ananya, review: [{ case: "#72105", kind: wrong-time }] }
  - { at: "17:49", from: Farhan, say: "Infra rotated the cert, SSO is working. Informed the client and they confirmed. Marking 72098 resolved" }
  - { at: "17:50", from: Venkat, say: "Good. Someone kindly take up the Orchid quote also." }
  - at: "17:53"
    from: Ananya
    draft: |
      [BATON v2]
      #72105 | promise: whatsapp 21:00; refund 2026-11-25 | waiting: gateway | owner: Meenakshi | source: Ananya 17:31
      #72140 | promise: quote 2026-11-23 | waiting: - | owner: ? | source: Rohit 17:34
  - { at: "17:55", from: Meenakshi, say: "@ledger claim #72105 v2" }
  - { at: "17:57", from: Meenakshi, say: "PG support says 7-10 days for their reconciliation, standard dialogue. Our date to Balaji stays" }
  - { at: "17:59", from: Ananya, review: [] }
