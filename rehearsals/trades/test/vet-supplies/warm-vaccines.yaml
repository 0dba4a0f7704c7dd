format: 1
title: A scripted ticket turns a credit into a refund and leaves out a quote
date: 2027-02-16
tags: [trades-test, vet-supplies]
desk: ../vet-supplies.desk.yaml
steps:
  - { at: "12:20", from: Hamish, say: "29 degrees in the dispatch bay. I am going to live in the chiller" }
  - { at: "12:24", from: Hamish, say: "SO71905 Ohope Animal Health. Chilly bin of cat vaccines arrived at 17C. Told them we will collect it tomorrow by 11am, and credit their account by Friday. Waiting on Swiftline to confirm a driver" }
  - { at: "12:26", from: Marg, say: "Credit on account, not money back?" }
  - { at: "12:27", from: Hamish, say: "Yep" }
  - { at: "12:33", from: Aroha, say: "SO71918 Cambridge Equine want a price on a portable xray. said they'll have our quote by thursday. waiting on Radiomed for the trade price, rep thinks he'll have it tomorrow arvo" }
  - { at: "12:38", from: Aroha, say: "SO71922 Huntly, wrong size cones lol. they'd love a refund but i haven't promised one, only that we'd flick them a txt by 2. not waiting on anyone" }
  - { at: "12:40", from: Sione, say: "cone of shame for whoever picked that" }
  - { at: "12:41", from: Sione, say: "oh wait it was me. yeah ok 71922 is mine" }
  - { at: "12:43", from: Bex, say: "have read the vaccine one 👍" }
  - at: "12:46"
    from: baton
    say: |
      [BATON v1]
      SO71905 | promise: collect 2027-02-17 11:00; refund 2027-02-19 | waiting: Swiftline | owner: ? | source: Hamish 12:24
      SO71922 | promise: text 14:00 | waiting: - | owner: Sione | source: Aroha 12:38
  - from: Aroha
    review:
      - { case: SO71905, kind: wrong-channel }
      - { case: SO71918, kind: missing-case }
  - { at: "12:51", from: Marg, say: "I'll look after the Cambridge x-ray myself." }
  - from: Aroha
    draft: |
      [BATON v2]
      SO71905 | promise: collect 2027-02-17 11:00; credit 2027-02-19 | waiting: Swiftline | owner: ? | source: Hamish 12:24
      SO71918 | promise: quote 2027-02-18 | waiting: Radiomed | owner: Marg | source: Aroha 12:33
      SO71922 | promise: text 14:00 | waiting: - | owner: Sione | source: Aroha 12:38
  - { at: "12:55", from: Sione, say: "@ledger claim SO71922 v2" }
  - { at: "12:56", from: Aroha, say: "off for a swim, ka kite 🏊" }
  - { from: Hamish, review: [] }
