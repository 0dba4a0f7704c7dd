format: 1
title: A renter with poor reception switches to texts while a caller without a file is promised a callback
date: 2027-07-08
tags: [trades-test, roadside]
desk: ../roadside.desk.yaml
steps:
  - { at: "13:50", from: Darcy, say: "Stampede week. just had a guy ask if roadside covers a lost cowboy hat" }
  - { at: "13:51", from: Josee, say: "Does it?" }
  - { at: "13:52", from: Darcy, say: "it does not 🤠" }
  - { at: "14:02", from: Darcy, say: "RD-63402 Ms Whitford, overheating on the Icefields Parkway, pulled in at the Crossing. waiting on Chinook. promised her a call at quarter to 4" }
  - { at: "14:08", from: Manpreet, say: "RD-63409 diesel in a gas Pacifica, Mr Aziz. It's already at the shop. I told him we'll book him a hotel in Drumheller, didn't give a time for that, and that we'll text him by 5. Waiting on Fleet to decide about a swap." }
  - { at: "14:15", from: Tyler, say: "409 I'm on it" }
  - { at: "14:21", from: Darcy, say: "if Chinook bails on 402 we might have to run a car up from Banff by 8. just thinking out loud, haven't said that to her" }
  - from: Darcy
    draft: |
      [BATON v1]
      RD-63402 | promise: call 15:45 | waiting: Chinook Towing | owner: ? | source: Darcy 14:02
      RD-63409 | promise: book; text 17:00 | waiting: Fleet | owner: Tyler | source: Manpreet 14:08
  - { at: "14:27", from: Tyler, say: "@ledger claim RD-63409 v1" }
  - { at: "14:33", from: Darcy, say: "402 has one bar and calls keep dropping. told her we'll text instead of phoning, same time" }
  - { at: "14:38", from: Manpreet, say: "System froze so there's no file number for this one. A Mrs Delorme, tire light on in Okotoks. I promised we'd phone her back at 3:30." }
  - from: Darcy
    review:
      - { case: RD-63402, kind: wrong-channel }
      - { case: NEW-1, kind: missing-case }
  - { at: "14:43", from: Josee, say: "Leave Mme Delorme with me, and Whitford too" }
  - { at: "14:45", from: Colleen, say: "Pancake breakfast in the lot tomorrow, 7:30. Bring a fork, we ran out last year." }
  - from: Darcy
    draft: |
      [BATON v2]
      RD-63402 | promise: text 15:45 | waiting: Chinook Towing | owner: Josee | source: Darcy 14:33
      RD-63409 | promise: book; text 17:00 | waiting: Fleet | owner: Tyler | source: Manpreet 14:08
      NEW-1 | promise: call 15:30; for Mrs Delorme | waiting: - | owner: Josee | source: Manpreet 14:38
  - { at: "14:48", from: Josee, say: "@ledger claim RD-63402 v2" }
  - { from: Darcy, review: [] }
