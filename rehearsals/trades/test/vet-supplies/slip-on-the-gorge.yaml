format: 1
title: A road closure withdraws a delivery promise, and a case changes hands between two drafts
date: 2027-06-23
tags: [trades-test, vet-supplies]
desk: ../vet-supplies.desk.yaml
steps:
  - { at: "12:10", from: Hamish, say: "Hosing down out there. Bring your gumboots" }
  - { at: "12:14", from: Hamish, say: "SO75066 Waihi Vets, 8 cartons of IV fluids. Promised we'd deliver by 3 today on our own van. Loaded, not waiting on anything" }
  - { at: "12:18", from: Aroha, say: "SO75071 Putaruru, their new scales read 2kg heavy, lots of offended labradors. waiting on Weighwell for a calibration code. i said we'd ring within 2 hrs" }
  - { at: "12:22", from: Aroha, say: "SO75079 Morrinsville paid the same invoice twice. told them we'll refund the extra, didn't give a date. nobody to wait for" }
  - { at: "12:25", from: Sione, say: "sweet as, i've got the scales" }
  - { at: "12:26", from: Hamish, say: "Bex could you keep an eye on Waihi?" }
  - { at: "12:28", from: Bex, say: "only if I get out of stocktake in time, will let you know" }
  - from: Hamish
    draft: |
      [BATON v1]
      SO75066 | promise: deliver 15:00 | waiting: - | owner: ? | source: Hamish 12:14
      SO75071 | promise: call 14:18 | waiting: Weighwell | owner: Sione | source: Aroha 12:18
      SO75079 | promise: refund | waiting: - | owner: ? | source: Aroha 12:22
  - { at: "12:40", from: Marg, say: "Big slip in the gorge, road's shut. Our van has turned back." }
  - { at: "12:46", from: Hamish, say: "Rang Waihi and told them the delivery is off, no new date given. Only thing promised now is a text by 5 today with a plan. Waiting on Swiftline to say if they can get round by the coast" }
  - { at: "12:50", from: Sione, say: "Marg's put me on the forklift all arvo 😩 Bex can u have the scales off me" }
  - { at: "12:52", from: Bex, say: "yep stocktake's canned, scales are mine now. I'll have Waihi as well" }
  - { at: "12:53", from: Sione, say: "chur" }
  - from: Hamish
    draft: |
      [BATON v2]
      SO75066 | promise: text 17:00 | waiting: Swiftline | owner: Bex | source: Hamish 12:46
      SO75071 | promise: call 14:18 | waiting: Weighwell | owner: Bex | source: Aroha 12:18
      SO75079 | promise: refund | waiting: - | owner: ? | source: Aroha 12:22
  - { at: "12:56", from: Bex, say: "@ledger claim SO75066 v2" }
  - { at: "12:59", from: Aroha, say: "Weighwell guy says prob 3ish for the code btw" }
  - { from: Hamish, review: [] }
