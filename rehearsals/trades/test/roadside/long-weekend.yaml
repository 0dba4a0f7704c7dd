format: 1
title: A scripted ticket takes the glass shop's estimate for a deadline and keeps a finished file
date: 2027-05-21
tags: [trades-test, roadside]
desk: ../roadside.desk.yaml
steps:
  - { at: "14:05", from: Colleen, say: "Long weekend, folks. Highway 1 is already a parking lot westbound. Keep your notes tidy please." }
  - { at: "14:09", from: Manpreet, say: "RD-61033, rock through the windshield near Lake Louise, Mr Tanaka. Waiting on Clearpane, they think their van can be there for 5:30. I promised him an email by 4 with the damage waiver wording." }
  - { at: "14:13", from: Darcy, say: "RD-61040 flat on Deerfoot, Chinook is on the way to put the spare on" }
  - { at: "14:18", from: Darcy, say: "RD-61046 the Brennan family, van's in limp mode at their Banff hotel. I committed to us delivering another van by 10 tomorrow morning. waiting on Fleet to free one up" }
  - { at: "14:20", from: Tyler, say: "anybody actually camping this wknd? it's gonna snow, it always snows" }
  - { at: "14:21", from: Josee, say: "Not a chance. I have tomatoes to worry about." }
  - { at: "14:34", from: Darcy, say: "040 spare's on, she's rolling, doesn't need anything else from us. closed it" }
  - { at: "14:37", from: Colleen, say: "Tyler, the Brennans are yours (046)." }
  - { at: "14:38", from: Tyler, say: "yup got it" }
  - { at: "14:40", from: Josee, say: "I could maybe do 033 if the phones calm down, don't count on me yet" }
  - at: "14:43"
    from: baton
    say: |
      [BATON v1]
      RD-61033 | promise: email 17:30 | waiting: glass shop | owner: ? | source: Manpreet 14:09
      RD-61040 | promise: - | waiting: Chinook Towing | owner: ? | source: Darcy 14:13
      RD-61046 | promise: deliver 2027-05-22 10:00 | waiting: Fleet | owner: Tyler | source: Darcy 14:18
  - from: Manpreet
    review:
      - { case: RD-61033, kind: wrong-time }
      - { case: RD-61040, kind: closed-case }
  - { at: "14:49", from: Manpreet, say: "One more before I go. RD-61052, Ms Oduya got dinged twice for roadside cover. Waiting on Billing to confirm. I told her she'll have an email from us by end of day today." }
  - { at: "14:51", from: Josee, say: "Ok phones are fine, 033 is mine" }
  - from: Manpreet
    draft: |
      [BATON v2]
      RD-61033 | promise: email 16:00 | waiting: glass shop | owner: Josee | source: Manpreet 14:09
      RD-61046 | promise: deliver 2027-05-22 10:00 | waiting: Fleet | owner: Tyler | source: Darcy 14:18
      RD-61052 | promise: email 2027-05-21 | waiting: Billing | owner: ? | source: Manpreet 14:49
  - { at: "14:54", from: Tyler, say: "@ledger claim RD-61046 v2" }
  - { at: "14:55", from: Darcy, say: "outta here, have a good one eh" }
  - { from: Manpreet, review: [] }
