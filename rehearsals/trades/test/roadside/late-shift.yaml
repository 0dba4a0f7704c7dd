format: 1
title: At the night handover a kept promise gives way to a new one, and a scripted ticket names the wrong party
date: 2027-03-03
tags: [trades-test, roadside]
desk: ../roadside.desk.yaml
steps:
  - { at: "21:31", from: Manpreet, say: "RD-59715 Mr Ostapchuk hit a deer outside Cochrane. He's fine, got a ride home. Waiting on Chinook to pick the car up. Owe him a call at 10." }
  - { at: "21:35", from: Darcy, say: "RD-59722 lost key at Nakiska, Ms Bui. waiting on the lock guy, he says he can cut one by noon tmrw. what I told her is we'd email her by 8:30 in the morning" }
  - { at: "21:38", from: Josee, say: "Evening. Northern lights are out over the airport if anyone wants a look" }
  - { at: "21:39", from: Tyler, say: "no way, brb" }
  - { at: "21:44", from: Darcy, say: "RD-59728 no heat in his Kicks the whole trip, car's returned now. promised him a $60 credit within 3 business days. no one to chase" }
  - { at: "21:52", from: Manpreet, say: "Did the 715 call a bit early, so that's done. Chinook has the car too. New promise: we deliver a replacement to his house tomorrow, no set time. Now waiting on Fleet to assign one." }
  - { at: "21:55", from: Colleen, say: "Giving 715 to Josee and 722 to Tyler." }
  - { at: "21:56", from: Josee, say: "Parfait" }
  - { at: "21:57", from: Tyler, say: "10-4. also it was a cloud" }
  - from: Darcy
    draft: |
      [BATON v1]
      RD-59715 | promise: deliver 2027-03-04 | waiting: Fleet | owner: Josee | source: Manpreet 21:52
      RD-59722 | promise: email 2027-03-04 08:30 | waiting: locksmith | owner: Tyler | source: Darcy 21:35
      RD-59728 | promise: credit 2027-03-08 | waiting: - | owner: ? | source: Darcy 21:44
  - { at: "22:01", from: Josee, say: "It was not a cloud." }
  - at: "22:03"
    from: baton
    say: |
      [BATON v2]
      RD-59715 | promise: deliver 2027-03-04 | waiting: Chinook Towing | owner: Josee | source: Manpreet 21:52
      RD-59722 | promise: email 2027-03-04 08:30 | waiting: locksmith | owner: Tyler | source: Darcy 21:35
      RD-59728 | promise: credit 2027-03-08 | waiting: - | owner: ? | source: Darcy 21:44
  - { at: "22:04", from: Tyler, say: "@ledger claim RD-59722 v2" }
  - { from: Darcy, review: [{ case: RD-59715, kind: wrong-waiting }] }
