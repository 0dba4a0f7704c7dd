format: 1
title: Fifteen faults on the day after a bank holiday
date: 2026-09-01
tags: [test, fenwick-fibre, long, short-id, correction]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "13:00", from: Maureen, say: "Starting early today. The long weekend has left us a pile." }
  - { at: "13:00", from: Bev, say: "how big a pile" }
  - { at: "13:01", from: Gemma, say: "Fifteen between us." }
  - { at: "13:01", from: Owen, say: "I knew I should have stayed in the caravan." }
  - { at: "13:02", from: Gemma, say: "FLT-20402, Mr Ashby, no sync since Saturday. With Brackenline." }
  - { at: "13:02", from: Gemma, say: "Ringing him at half three." }
  - { at: "13:03", from: Gemma, say: "FLT-20407, Mrs Kaur, puppy ate the power lead. New one's with the courier." }
  - { at: "13:03", from: Bev, say: "what sort of puppy" }
  - { at: "13:04", from: Gemma, say: "Beagle. She gets a text at five." }
  - { at: "13:04", from: Callum, say: "FLT-20411 the Drovers Rest pub, tills offline, NOC on it" }
  - { at: "13:05", from: Callum, say: "promised the pub a call quarter to three" }
  - { at: "13:05", from: Priya, say: "I'll take the pub." }
  - { at: "13:06", from: Gemma, say: "FLT-20416, Miss Elphick, priority care register. Waiting on the field team." }
  - { at: "13:06", from: Gemma, say: "Call at ten past four, let it ring a good while." }
  - { at: "13:07", from: Bev, say: "Miss Elphick's mine" }
  - { at: "13:08", from: Callum, say: "FLT-20423 Mr Wojcik, wifi dead upstairs. waiting for him to send photos of where the router is" }
  - { at: "13:08", from: Callum, say: "we ring him at 6, in Polish, that's what I promised" }
  - { at: "13:09", from: Tomasz, say: "so that one is mine" }
  - { at: "13:09", from: Owen, say: "Has anyone seen my headset?" }
  - { at: "13:10", from: Bev, say: "on the yucca" }
  - { at: "13:11", from: Gemma, say: "FLT-20428, Ms Thorne, cut off despite paying. Billing are tracing the payment." }
  - { at: "13:11", from: Gemma, say: "Email by twenty to five." }
  - { at: "13:12", from: Callum, say: "FLT-20434 Mr Gillespie, put a spade through his own fibre" }
  - { at: "13:12", from: Tomasz, say: "bank holiday classic" }
  - { at: "13:13", from: Callum, say: "waiting on civils for that. they say thursday. we text him tomorrow 9am" }
  - { at: "13:14", from: Gemma, say: "FLT-20439, Orchard Court flats. Need the freeholder's say-so to drill." }
  - { at: "13:14", from: Gemma, say: "No promise made on that one." }
  - { at: "13:15", from: Priya, say: "Is 428 the same Thorne as last month?" }
  - { at: "13:15", from: Gemma, say: "Her sister, apparently." }
  - { at: "13:16", from: Callum, say: "FLT-20445 Dr Mensah, VPN keeps dropping, with network ops. email at half five" }
  - { at: "13:17", from: Callum, say: "FLT-20451 Mrs Lacey, missed install. field team owe us a date" }
  - { at: "13:17", from: Callum, say: "call her at seven and add a £40 credit while she's on" }
  - { at: "13:18", from: Owen, say: "I might do Mensah, let me see what else there is." }
  - { at: "13:19", from: Gemma, say: "Correction on Ashby: half four. Half three is my dentist." }
  - { at: "13:19", from: Bev, say: "dont mix those up love" }
  - { at: "13:20", from: Gemma, say: "FLT-20456, Sedge Lane allotments office. Waiting on the council for a road closure." }
  - { at: "13:21", from: Gemma, say: "Said they'd hear from us by noon tomorrow, didn't say how." }
  - { at: "13:22", from: Callum, say: "FLT-20462 Mr Yeo, half the speed he pays for. wholesaler's testing, their eta is 4" }
  - { at: "13:22", from: Callum, say: "our text to him is quarter past six" }
  - { at: "13:23", from: Maureen, say: "That's twelve. Keep going." }
  - { at: "13:24", from: Gemma, say: "FLT-20468, Ms Baptiste. Waiting for her to try a factory reset." }
  - { at: "13:24", from: Gemma, say: "Phoning her at twenty past five." }
  - { at: "13:25", from: Callum, say: "FLT-20473 Mr Noakes, can't log in to the router. no one to wait for, just email him the guide by 3" }
  - { at: "13:26", from: Owen, say: "Now that's my level. Taking Noakes." }
  - { at: "13:27", from: Gemma, say: "Last: FLT-20479, Pennywell Dental, phones cutting out. With NOC. Call at four." }
  - { at: "13:27", from: Tomasz, say: "is it your dentist" }
  - { at: "13:28", from: Gemma, say: "Mercifully not." }
  - { at: "13:29", from: Priya, say: "Ashby to me as well." }
  - { at: "13:29", from: Maureen, say: "Bev, could you look at 407?" }
  - { at: "13:30", from: Bev, say: "will see how I get on" }
  - at: "13:31"
    from: Maureen
    draft: |
      [BATON v1]
      FLT-20402 | promise: call 16:30 | waiting: Brackenline | owner: Priya | source: Gemma 13:19
      FLT-20407 | promise: text 17:00 | waiting: Parcelwren | owner: ? | source: Gemma 13:04
      FLT-20411 | promise: call 14:45 | waiting: NOC | owner: Priya | source: Callum 13:05
      FLT-20416 | promise: call 16:10 | waiting: field team | owner: Bev | source: Gemma 13:06
      FLT-20423 | promise: call 18:00 | waiting: customer | owner: Tomasz | source: Callum 13:08
      FLT-20428 | promise: email 16:40 | waiting: billing | owner: ? | source: Gemma 13:11
      FLT-20434 | promise: text 2026-09-02 09:00 | waiting: Trenchwick | owner: ? | source: Callum 13:13
      FLT-20439 | promise: - | waiting: landlord | owner: ? | source: Gemma 13:14
      FLT-20445 | promise: email 17:30 | waiting: NOC | owner: ? | source: Callum 13:16
      FLT-20451 | promise: call 19:00; credit 19:00 | waiting: field team | owner: ? | source: Callum 13:17
      FLT-20456 | promise: update 2026-09-02 12:00 | waiting: council | owner: ? | source: Gemma 13:21
      FLT-20462 | promise: text 18:15 | waiting: Brackenline | owner: ? | source: Callum 13:22
      FLT-20468 | promise: call 17:20 | waiting: customer | owner: ? | source: Gemma 13:24
      FLT-20473 | promise: email 15:00 | waiting: - | owner: Owen | source: Callum 13:25
      FLT-20479 | promise: call 16:00 | waiting: NOC | owner: ? | source: Gemma 13:27
  - { at: "13:32", from: Priya, say: "@ledger claim FLT-20411 v1" }
  - { at: "13:32", from: Priya, say: "@ledger claim FLT-20402 v1" }
  - { at: "13:33", from: Bev, say: "@ledger claim FLT-20416 v1" }
  - { at: "13:33", from: Tomasz, say: "@ledger claim FLT-20423 v1" }
  - { at: "13:34", from: Owen, say: "@ledger claim FLT-20473 v1" }
  - { at: "13:35", from: Callum, say: "wholesale now saying 5 for Yeo. our text stays put" }
  - { at: "13:36", from: Tomasz, say: "if the pub is still down at teatime do we send a 4G hub?" }
  - { at: "13:36", from: Maureen, say: "We'd think about it then." }
  - { at: "13:37", from: Gemma, say: "Ms Thorne wants a call rather than the email." }
  - { at: "13:38", from: Gemma, say: "No she doesn't, that's the sister's old note. Ignore me." }
  - { at: "13:39", from: Bev, say: "kettles on, shout now" }
  - { at: "13:39", from: Owen, say: "White, two." }
  - { at: "13:39", from: Priya, say: "Black coffee, please." }
  - { at: "13:40", from: Maureen, review: [] }
  - { at: "13:42", from: Callum, say: "Dr Mensah just rang" }
  - { at: "13:42", from: Callum, say: "can't get at her email without the VPN, obviously. text her instead, same time" }
  - { at: "13:43", from: Priya, say: "We should have seen that coming." }
  - { at: "13:44", from: Owen, say: "@ledger claim FLT-20451 v1" }
  - { at: "13:45", from: Gemma, say: "Ms Baptiste did the reset." }
  - { at: "13:45", from: Tomasz, say: "and?" }
  - { at: "13:46", from: Gemma, say: "All working, she's delighted, no call needed. Closed." }
  - { at: "13:46", from: Maureen, say: "One down." }
  - { at: "13:47", from: Bev, say: "whose is the mug with the badger" }
  - { at: "13:47", from: Callum, say: "mine, do not touch the badger" }
  - { at: "13:48", from: Gemma, say: "Freeholder has signed for Orchard Court." }
  - { at: "13:49", from: Gemma, say: "So 439 now sits with the field team to book the drilling." }
  - { at: "13:50", from: Priya, say: "Pub's tills flickered back for a minute." }
  - { at: "13:50", from: Maureen, say: "Two down?" }
  - { at: "13:51", from: Priya, say: "No, gone again. NOC are still at it." }
  - { at: "13:52", from: Callum, say: "479 have patients till half four" }
  - { at: "13:52", from: Callum, say: "so I've agreed quarter to five for their call" }
  - { at: "13:53", from: Tomasz, say: "@ledger claim FLT-20462 v1" }
  - { at: "13:54", from: Gemma, say: "Courier says the beagle's lead is nine stops away." }
  - { at: "13:54", from: Owen, say: "The power lead, or the beagle's lead?" }
  - { at: "13:55", from: Gemma, say: "Go away, Owen." }
  - { at: "13:56", from: Maureen, say: "@ledger status" }
  - at: "13:57"
    from: Maureen
    review:
      - { case: FLT-20439, kind: wrong-waiting }
      - { case: FLT-20445, kind: wrong-channel }
      - { case: FLT-20451, kind: no-permission }
      - { case: FLT-20468, kind: closed-case }
      - { case: FLT-20479, kind: wrong-time }
  - { at: "13:58", from: Owen, say: "Didn't spot the forty quid on Lacey. Putting her back." }
  - { at: "13:58", from: Owen, say: "@ledger release FLT-20451" }
  - { at: "13:59", from: Tomasz, say: "I take Lacey. and Yeo is mine too" }
  - { at: "14:00", from: Bev, say: "go on then I'll have the beagle" }
  - { at: "14:01", from: Owen, say: "And I'm having Mensah, definitely this time." }
  - { at: "14:02", from: Callum, say: "civils moved Gillespie's dig to friday btw. doesn't change our text" }
  - { at: "14:03", from: Priya, say: "I'd do the dental place if the Ashby call doesn't run over." }
  - { at: "14:04", from: Gemma, say: "Billing still hunting for Ms Thorne's money." }
  - { at: "14:05", from: Callum, say: "anyone need me? going once" }
  - { at: "14:05", from: Bev, say: "take your badger" }
  - { at: "14:06", from: Gemma, say: "Off to be drilled. Wish me luck." }
  - { at: "14:06", from: Tomasz, say: "good luck" }
  - { at: "14:07", from: Priya, say: "Can we have a fresh list before anyone else claims?" }
  - { at: "14:07", from: Maureen, say: "Getting one now. Thank you, both." }
  - { at: "14:08", from: Callum, say: "ta ra" }
  - at: "14:09"
    from: Maureen
    draft: |
      [BATON v2]
      FLT-20402 | promise: call 16:30 | waiting: Brackenline | owner: Priya | source: Gemma 13:19
      FLT-20407 | promise: text 17:00 | waiting: Parcelwren | owner: Bev | source: Gemma 13:04
      FLT-20411 | promise: call 14:45 | waiting: NOC | owner: Priya | source: Callum 13:05
      FLT-20416 | promise: call 16:10 | waiting: field team | owner: Bev | source: Gemma 13:06
      FLT-20423 | promise: call 18:00 | waiting: customer | owner: Tomasz | source: Callum 13:08
      FLT-20428 | promise: email 16:40 | waiting: billing | owner: ? | source: Gemma 13:11
      FLT-20434 | promise: text 2026-09-02 09:00 | waiting: Trenchwick | owner: ? | source: Callum 13:13
      FLT-20439 | promise: - | waiting: field team | owner: ? | source: Gemma 13:49
      FLT-20445 | promise: text 17:30 | waiting: NOC | owner: Owen | source: Callum 13:42
      FLT-20451 | promise: call 19:00; credit 19:00 | waiting: field team | owner: Tomasz | source: Callum 13:17
      FLT-20456 | promise: update 2026-09-02 12:00 | waiting: council | owner: ? | source: Gemma 13:21
      FLT-20462 | promise: text 18:15 | waiting: Brackenline | owner: Tomasz | source: Callum 13:22
      FLT-20473 | promise: email 15:00 | waiting: - | owner: Owen | source: Callum 13:25
      FLT-20479 | promise: call 16:45 | waiting: NOC | owner: ? | source: Callum 13:52
