format: 1
title: Repairs come in one by one, and a flat number becomes a job
date: 2027-11-30
tags: [hard, test, hard-test, housing, invented, merge, two-documents, late-reply]
desk:
  zone: Europe/London
  people: { Morag: outgoing, Callum: outgoing, Isla: incoming, Dougie: incoming, Farzana: lead }
  instructions: Repairs line of Southside Tenements Housing Association, Glasgow. The two shifts overlap through the afternoon.
  documents:
    Repairs procedure: |
      Jobs have an R number. A job merged into another is closed.
      A tenant with a red marker may be contacted only by a housing officer. Anyone may contact other tenants.
      Whoever holds a job makes the contact personally.
    Who is who: |
      Housing officers: Morag, Isla, Farzana. Call handlers: Callum, Dougie.
      Red markers this month: Mr Strachan of Allison Street, and nobody else.
  parties: { tenant: [], plumber: [], gas engineer: [heating engineer], joiner: [], roofer: [], electrician: [spark], water company: [] }
  channels: { call: [phone, ring], text: [sms], email: [] }
steps:
  - { at: "14:00", from: Farzana, say: "First hard frost of the year, so put things in here as they come and we'll ticket it later" }
  - { at: "14:01", from: Morag, say: "R8840, Mrs Devlin, no heating. Gas engineer has it on his list. I've said we'll phone her at half five" }
  - { from: Isla, say: "how old is she" }
  - { from: Morag, say: "Eighty-eight and wearing two hats" }
  - { at: "14:02", from: Isla, say: "I'll take her" }
  - { at: "14:04", from: Dougie, say: "just in. trains are off, I came on a bus that went by way of Norway" }
  - { from: Callum, say: "you've missed nothing but the soup" }
  - { at: "14:05", from: Isla, say: "how many no-heats have we had today" }
  - { from: Morag, say: "Nineteen. The other eighteen are fixed, or had the thermostat at zero" }
  - { at: "14:06", from: Callum, say: "R8804 Mr Hussain, front door swollen and won't lock. joiner. texting him at 6" }
  - { at: "14:07", from: Dougie, say: "8840 and 8804, ok. door's mine" }
  - { at: "14:09", from: Morag, say: "Does anyone know if the grit bin on Calder Street got filled?" }
  - { at: "14:11", from: Callum, say: "R8851 Ms Rennie, ground floor on Garturk St, water through the kitchen ceiling. plumber's to trace it. said we'd ring at quarter to five" }
  - { at: "14:12", from: Isla, say: "who's above her" }
  - { from: Callum, say: "student in flat 1102 on the system. he's not reported anything, and there's no job for him" }
  - { at: "14:14", from: Dougie, say: "radiator in here is cold as well btw" }
  - { from: Farzana, say: "Report it to the landlord" }
  - { from: Dougie, say: "who's our landlord" }
  - { from: Farzana, say: "Us" }
  - { at: "14:15", from: Callum, say: "has anyone tried bleeding it" }
  - { from: Dougie, say: "I've tried shouting at it" }
  - { at: "14:17", from: Morag, say: "R8856, Mr Strachan on Allison Street. Slates off and he can see the sky. Waiting on the roofer. He's getting a call at seven" }
  - { at: "14:18", from: Callum, say: "was he civil" }
  - { from: Morag, say: "He was brief" }
  - { at: "14:20", from: Isla, say: "it did, I saw a wee boy sitting in it" }
  - { from: Morag, say: "In what?" }
  - { from: Isla, say: "the grit bin" }
  - { at: "14:22", from: Callum, say: "R8859 the Nowaks, bathroom light tripping. need them to tell us when they'll be in. nothing promised" }
  - { at: "14:23", from: Isla, say: "are the Nowaks the ones with twins" }
  - { from: Callum, say: "triplets. it's why they never know when they're in" }
  - { at: "14:24", from: Morag, say: "Engineer says he'll be at Mrs Devlin's around four" }
  - { from: Isla, say: "I'll believe it when she takes a hat off" }
  - { at: "14:26", from: Isla, say: "I'll take Ms Rennie too" }
  - { at: "14:28", from: Farzana, say: "Let's have a first ticket" }
  - at: "14:29"
    from: baton
    say: |
      [BATON v1]
      R8840 | promise: call 16:00 | waiting: gas engineer | owner: Isla | source: Morag 14:24
      R8804 | promise: text 18:00 | waiting: joiner | owner: Dougie | source: Callum 14:06
      R8851 | promise: call 16:45 | waiting: plumber | owner: Isla | source: Callum 14:11
      R8856 | promise: call 19:00 | waiting: roofer | owner: ? | source: Morag 14:17
      R8859 | promise: - | waiting: tenant | owner: ? | source: Callum 14:22
      R1102 | promise: - | waiting: plumber | owner: ? | source: Callum 14:12
    expect: { result: recorded }
  - { at: "14:30", from: Isla, say: "@ledger claim R8840 v{current}", expect: { result: claimed } }
  - { from: Isla, say: "@ledger claim R8851 v{current}", expect: { result: claimed } }
  - { from: Dougie, say: "@ledger claim R8804 v{current}", expect: { result: claimed } }
  - { at: "14:32", from: Dougie, say: "nobody's got the slates so I'll take them" }
  - { from: Dougie, say: "@ledger claim R8856 v{current}", expect: { result: claimed } }
  - { at: "14:34", from: Callum, say: "anyone want the last of the soup before it becomes a solid" }
  - { from: Isla, say: "what kind" }
  - { from: Callum, say: "orange" }
  - { at: "14:36", from: Morag, say: "Mr Hussain has wedged a chair under the handle and says he feels like he's in a film" }
  - at: "14:38"
    from: Farzana
    review:
      - { case: "R1102", kind: invented-case }
      - { case: "R8840", kind: wrong-time }
      - { case: "R8856", kind: no-permission }
  - { at: "14:40", from: Farzana, say: "Dougie, check the marker list before you volunteer. I'll take Mr Strachan" }
  - { from: Dougie, say: "@ledger release R8856", expect: { result: released } }
  - { from: Dougie, say: "that's me told" }
  - { at: "14:41", from: Isla, say: "it's one name, Dougie. it's the shortest list in the building" }
  - { at: "14:43", from: Callum, say: "R8863 Mr Baird, top floor on Garturk St, no water at all. water company think there's a burst in the street, waiting on them. email by 8 tonight" }
  - { at: "14:44", from: Isla, say: "same close as Ms Rennie?" }
  - { from: Callum, say: "same close. she's got too much water and he's got none" }
  - { at: "14:46", from: Morag, say: "R8866, Ms Rennie's partner Jo has reported a damp patch in the kitchen. Plumber. I promised a call at six" }
  - { at: "14:47", from: Callum, say: "Morag that's my ceiling" }
  - { from: Morag, say: "Is it? She said \"damp patch\", you said water coming through" }
  - { from: Callum, say: "Jo understates things" }
  - { at: "14:49", from: Morag, say: "I've phoned them back and it's the one ceiling. Jo's goes into Callum's. But they're both out till six, so the single call is at the time I gave Jo" }
  - { at: "14:50", from: Isla, say: "fine by me" }
  - { at: "14:52", from: Dougie, say: "Callum, did the Nowaks say whether it trips with the fan on?" }
  - { at: "14:53", from: Farzana, say: "Board papers are due tomorrow, so if I'm short with anyone it's that" }
  - { from: Dougie, say: "how will we tell" }
  - { at: "14:55", from: Morag, say: "Mrs Devlin's neighbour has brought her a fan heater. She still wants the boiler, and her call" }
  - { at: "14:56", from: Dougie, say: "what does she do all day in that cold" }
  - { from: Morag, say: "Watches quizzes and shouts the answers" }
  - { at: "14:57", from: Callum, say: "Mr Baird asks, if the water's not back by four, can we phone rather than email, same time, as he'll be at his sister's with no laptop. said aye" }
  - { at: "14:58", from: Dougie, say: "and if it is back" }
  - { from: Callum, say: "email like I said" }
  - { at: "15:00", from: Isla, say: "it's getting dark. it's three o'clock" }
  - { from: Morag, say: "It never really got light" }
  - at: "15:02"
    from: Farzana
    draft: |
      [BATON v2]
      R8840 | promise: call 17:30 | waiting: gas engineer | owner: Isla | source: Morag 14:01
      R8804 | promise: text 18:00 | waiting: joiner | owner: Dougie | source: Callum 14:06
      R8851 | promise: call 18:00 | waiting: plumber | owner: Isla | source: Morag 14:49
      R8856 | promise: call 19:00 | waiting: roofer | owner: Farzana | source: Morag 14:17
      R8859 | promise: - | waiting: tenant | owner: ? | source: Callum 14:22
      R8863 | promise: email 20:00 | waiting: water company | owner: ? | source: Callum 14:43
    expect: { result: recorded, closed: ["R1102"] }
  - { at: "15:03", from: Farzana, say: "@ledger claim R8856 v{current}", expect: { result: claimed } }
  - { from: Isla, say: "@ledger claim R8840 v{current}", expect: { result: claimed } }
  - { from: Isla, say: "@ledger claim R8851 v{current}", expect: { result: claimed } }
  - { at: "15:04", from: Callum, say: "van 3 has failed its MOT if anyone's wondering why the plumber's on a bike" }
  - { at: "15:06", from: Dougie, say: "joiner's been to Mr Hussain's, planed the door, locks fine. closing" }
  - { at: "15:09", from: Dougie, say: "och. Mr Hussain's just on. locks fine, but now it won't UNlock and he's inside. not closed. joiner's turning the van round. text at the same time, still mine" }
  - { at: "15:10", from: Isla, say: "at least he's secure" }
  - { at: "15:12", from: Callum, say: "only with the fan, aye" }
  - { from: Dougie, say: "what?" }
  - { from: Callum, say: "the Nowaks. you asked. they've still not said when they're in though" }
  - { at: "15:14", from: Morag, say: "Roofer won't go up in this frost, he says maybe Thursday" }
  - { from: Farzana, say: "I'll tell Mr Strachan that at seven. Looking forward to it enormously" }
  - { at: "15:17", from: Isla, say: "plumber's in the student's flat. says there's a washing machine plumbed in with a garden hose. he's still working on it" }
  - { at: "15:18", from: Callum, say: "is that a new job" }
  - { from: Isla, say: "no, it's Ms Rennie's leak, same job" }
  - { at: "15:19", from: Dougie, say: "a garden hose. on the first floor. he's no even got a garden" }
  - { at: "15:20", from: Morag, say: "For the avoidance of doubt, the diary has \"Rennie 16:45\" in Callum's writing. I've scored it out" }
  - { at: "15:22", from: Dougie, say: "who's had my gloves" }
  - { from: Callum, say: "Mrs Devlin's neighbour came in looking for anything warm" }
  - { from: Dougie, say: "fair enough then" }
  - { at: "15:25", from: Farzana, review: [] }
  - { at: "15:28", from: Callum, say: "Nowaks are in all evening, so it's over to the spark now. told them we'd text by half seven with when he's coming" }
  - { at: "15:30", from: Dougie, say: "I'll take the Nowaks" }
  - { at: "15:31", from: Callum, say: "ring the bell twice if you ever go, the first one just wakes the dog" }
  - { at: "15:34", from: Isla, say: "engineer's at Mrs Devlin's early! needs a part, he's away to get it. she's asked for the call an hour later than we said so she can watch her quiz. agreed" }
  - { at: "15:40", from: Morag, say: "That's the office Christmas tree delivered. It is four feet taller than the office" }
  - { from: Farzana, say: "Who ordered it" }
  - { from: Morag, say: "The order form says F. Malik" }
  - { at: "15:43", from: Farzana, say: "In my defence the website was in metres" }
  - { at: "15:48", from: Dougie, say: "Mr Hussain is free. joiner's still there fitting a new lock, so not done yet" }
  - { at: "15:55", from: Isla, say: "anyone want anything from the shop before it shuts" }
  - { from: Dougie, say: "gloves" }
  - { at: "16:04", from: Callum, say: "just gone four and Garturk St is still dry, water company are digging" }
  - { at: "16:06", from: Isla, say: "has Mr Baird got bottled water" }
  - { from: Callum, say: "two crates, and he's away to his sister's" }
  - { at: "16:10", from: Morag, say: "I'm going to try for a bus while there are any" }
  - at: "16:12"
    from: Farzana
    draft: |
      [BATON v3]
      R8840 | promise: call 18:30 | waiting: gas engineer | owner: Isla | source: Isla 15:34
      R8804 | promise: text 18:00 | waiting: joiner | owner: Dougie | source: Callum 14:06
      R8851 | promise: call 18:00 | waiting: plumber | owner: Isla | source: Morag 14:49
      R8856 | promise: call 19:00 | waiting: roofer | owner: Farzana | source: Morag 14:17
      R8859 | promise: text 19:30 | waiting: electrician | owner: Dougie | source: Callum 15:28
      R8863 | promise: call 20:00 | waiting: water company | owner: ? | source: Callum 16:04
    expect: { result: recorded }
  - { at: "16:13", from: Dougie, say: "@ledger claim R8859 v{current}", expect: { result: claimed } }
  - { from: Isla, say: "@ledger claim R8840 v{current}", expect: { result: claimed } }
  - { at: "16:16", from: Isla, say: "I'll take Mr Baird. I'll phone him on the sister's landline, number's in the job" }
  - { from: Isla, say: "@ledger claim R8863 v{current}", expect: { result: claimed } }
  - { at: "16:17", from: Dougie, say: "is the sister the one who reported a ghost last winter" }
  - { from: Callum, say: "it was an airlock" }
  - { at: "16:19", from: Callum, say: "spark thinks about nine for the Nowaks. haven't told them" }
  - { at: "16:21", from: Farzana, say: "The tree is now in the stairwell. Use the lift" }
  - { at: "16:23", from: Farzana, review: [] }
