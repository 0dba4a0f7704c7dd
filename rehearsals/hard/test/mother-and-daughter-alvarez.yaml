format: 1
title: A pharmacy line with two Alvarezes and two lists to read together
date: 2027-08-10
tags: [hard, test, hard-test, pharmacy, surname, two-documents, correction, conditional]
desk:
  zone: America/Phoenix
  people: { Carla: outgoing, Wes: outgoing, Devon: incoming, Bianca: incoming, Tuan: incoming, Ruth: lead }
  instructions: Patient care line of Saguaro Home Pharmacy. First shift hands over to second.
  documents:
    Contact rules: |
      Only a licensed pharmacist may contact a patient about an order for a restricted drug. Anyone may handle other orders.
      Pharmacists: Carla, Tuan, Ruth. Technicians: Wes, Devon, Bianca.
      The holder of an order makes the contact personally.
    Restricted drugs: |
      Oxycodone, methylphenidate, clozapine, isotretinoin. No other drug is restricted.
  parties: { patient: [], prescriber: [doctor], insurer: [insurance, plan], wholesaler: [], driver: [courier], compounding lab: [] }
  channels: { call: [phone], text: [sms], email: [] }
steps:
  - { at: "13:30", from: Ruth, say: "Second shift, welcome. It's 114 out, so every cold pack matters today." }
  - { from: Devon, say: "my steering wheel branded me" }
  - { at: "13:31", from: Carla, say: "RX 40-1175... sorry, RX-401175. Elena Alvarez, the mother, insulin. It's out with the driver. I promised a call at 4:15 to check it arrived cold." }
  - { at: "13:32", from: Wes, say: "RX-401157 is Sofia Alvarez, her daughter, same address. isotretinoin, waiting on the prescriber to upload the monthly form. we text her at 5" }
  - { from: Devon, say: "what's the monthly form" }
  - { from: Carla, say: "The pregnancy prevention program. No form, no pills, no exceptions." }
  - { at: "13:33", from: Bianca, say: "same house, same name, nearly the same number" }
  - { from: Carla, say: "And they each pick up the other's phone, so check the birth date." }
  - { at: "13:34", from: Bianca, say: "I'll take mom" }
  - { at: "13:35", from: Tuan, say: "I'll take the daughter." }
  - { at: "13:36", from: Wes, say: "RX-401188 Mr. Begay, apixaban. plan wants a prior auth, waiting on them. call at 6" }
  - { at: "13:37", from: Devon, say: "got Begay" }
  - { from: Tuan, say: "How many days does he have left?" }
  - { from: Wes, say: "six. he counted them for me, out loud, one at a time" }
  - { at: "13:38", from: Carla, say: "RX-401193, the Kowalczyk boy, methylphenidate, backordered. Wholesaler is checking Tucson. I told his dad we'd email by 7:30 tonight." }
  - { at: "13:39", from: Devon, say: "school just started too, ouch" }
  - { from: Carla, say: "His teacher has also called. I couldn't tell her anything, but I felt for her." }
  - { at: "13:40", from: Wes, say: "RX-401202 Mrs. Pruitt's cat. thyroid gel for the ear, tuna free this time. lab's making it. no promise" }
  - { at: "13:41", from: Bianca, say: "why would ear gel be tuna flavored" }
  - { from: Wes, say: "that was also Mrs. Pruitt's question" }
  - { at: "13:42", from: Carla, say: "RX-401210, Mr. Ferreira, gabapentin. His card declined, we need a new one from him. Text reminder at 4:45." }
  - { at: "13:43", from: Ruth, say: "Bianca, can you cover that?" }
  - { from: Bianca, say: "let me get logged in first" }
  - { at: "13:44", from: Wes, say: "RX-401216 Ms. Nakai, atorvastatin, wants easy-open caps. we just have to rebottle it. said we'd call her at quarter after five" }
  - { at: "13:45", from: Tuan, say: "Saw it." }
  - { from: Bianca, say: "do we even have easy-open caps in that size" }
  - { from: Wes, say: "bottom drawer, in a bag nobody can open" }
  - { at: "13:46", from: Wes, say: "wait Begay is 6:30. 6 is when his show ends" }
  - { from: Devon, say: "what show" }
  - { from: Wes, say: "he wouldn't say, so something good" }
  - { at: "13:48", from: Carla, say: "Driver thinks he'll reach the Alvarez house about 3:30." }
  - { at: "13:49", from: Devon, say: "is the ice machine still out" }
  - { from: Ruth, say: "Part comes Thursday." }
  - { from: Devon, say: "we are a cold chain business" }
  - { at: "13:50", from: Ruth, say: "The porch rule is on until October: nothing cold gets left at a door, however nicely they ask." }
  - at: "13:51"
    from: Ruth
    draft: |
      [BATON v1]
      RX-401175 | promise: call 16:15 | waiting: driver | owner: Bianca | source: Carla 13:31
      RX-401157 | promise: text 17:00 | waiting: prescriber | owner: Tuan | source: Wes 13:32
      RX-401188 | promise: call 18:30 | waiting: insurer | owner: Devon | source: Wes 13:46
      RX-401193 | promise: email 19:30 | waiting: wholesaler | owner: ? | source: Carla 13:38
      RX-401202 | promise: - | waiting: compounding lab | owner: ? | source: Wes 13:40
      RX-401210 | promise: text 16:45 | waiting: patient | owner: ? | source: Carla 13:42
      RX-401216 | promise: call 17:15 | waiting: - | owner: ? | source: Wes 13:44
    expect: { result: recorded }
  - { at: "13:52", from: Bianca, say: "@ledger claim RX-401175 v{current}", expect: { result: claimed } }
  - { from: Tuan, say: "@ledger claim RX-401157 v{current}", expect: { result: claimed } }
  - { from: Devon, say: "@ledger claim RX-401188 v{current}", expect: { result: claimed } }
  - { at: "13:53", from: Tuan, say: "Has anyone seen the good counting tray?" }
  - { from: Bianca, say: "dishwasher" }
  - { from: Tuan, say: "We have a dishwasher?" }
  - { at: "13:54", from: Bianca, say: "ok logged in. I'll take Ferreira" }
  - { from: Bianca, say: "@ledger claim RX-401210 v{current}", expect: { result: claimed } }
  - { at: "13:55", from: Devon, say: "isn't gabapentin one of the pharmacist-only ones" }
  - { from: Tuan, say: "In some places. Check our list before you panic." }
  - { at: "13:57", from: Carla, say: "Mr. Kowalczyk says that if Tucson has none, he wants a phone call rather than the email, same time, so he can talk about alternatives. If they have it, email is fine. I agreed." }
  - { at: "13:58", from: Wes, say: "tucson's slow, they count by hand" }
  - { at: "14:00", from: Bianca, say: "somebody left a whole rotisserie chicken in the break room" }
  - { from: Wes, say: "that's lunch" }
  - { from: Bianca, say: "whose" }
  - { from: Wes, say: "mine. all of it" }
  - { at: "14:02", from: Tuan, say: "The dermatologist's office says the form is \"basically uploaded.\"" }
  - { from: Carla, say: "Is it uploaded?" }
  - { from: Tuan, say: "It is not." }
  - { at: "14:03", from: Carla, say: "They said \"basically\" in June too and it took four days." }
  - { at: "14:04", from: Wes, say: "Ms. Nakai asked about making it 5:45, then remembered she has water aerobics. leave it" }
  - { at: "14:06", from: Devon, say: "insurance hold time is \"longer than usual\" for the 900th day running" }
  - { at: "14:07", from: Bianca, say: "what's usual then" }
  - { from: Devon, say: "nobody alive remembers" }
  - { at: "14:08", from: Carla, say: "Found a note from yesterday stuck to the Alvarez bag: \"call 2 pm re: insulin.\" That was yesterday's call and I made it. Tossing it." }
  - { at: "14:10", from: Bianca, say: "Ferreira read me a new card but it was his library card. he's going to go find his wallet" }
  - { at: "14:11", from: Devon, say: "did it go through though" }
  - { from: Bianca, say: "no but he has two books overdue" }
  - { at: "14:12", from: Ruth, review: [] }
  - { at: "14:14", from: Devon, say: "I'm just sitting on hold so I'll take the Kowalczyk kid too" }
  - { from: Devon, say: "@ledger claim RX-401193 v{current}", expect: { result: claimed } }
  - { at: "14:16", from: Wes, say: "Alvarez called. the one who's got finals this week. she's in an exam till 6 so I told her we'd send the text at 6:15" }
  - { at: "14:17", from: Bianca, say: "not mine then? mine's 71" }
  - { from: Tuan, say: "Mine. Summer session, she mentioned it last month." }
  - { at: "14:19", from: Ruth, say: "Fire marshal is in the building. Please move the chicken." }
  - { at: "14:20", from: Wes, say: "the chicken is not a fire hazard" }
  - { from: Ruth, say: "It is on top of the extinguisher." }
  - { at: "14:21", from: Carla, say: "Begay's plan came back: they'll approve, but only with chart notes from his cardiologist. I've faxed the office. So it's the doctor we're waiting on." }
  - { at: "14:22", from: Devon, say: "so I can hang up??" }
  - { from: Carla, say: "You can hang up." }
  - { from: Devon, say: "I'll miss the music" }
  - { at: "14:24", from: Wes, say: "cat gel is done and Mrs. Pruitt picked it up herself. closed" }
  - { at: "14:25", from: Bianca, say: "how did the cat take it" }
  - { from: Wes, say: "cat was not consulted" }
  - { at: "14:26", from: Devon, say: "does it work better without the tuna" }
  - { from: Carla, say: "It works the same. She just didn't like her pillow smelling of it." }
  - { at: "14:27", from: Tuan, say: "Somebody's car alarm has been going for ten minutes." }
  - { from: Devon, say: "it's the heat, it does that" }
  - { from: Tuan, say: "So it's yours." }
  - at: "14:29"
    from: Ruth
    review:
      - { case: "RX-401193", kind: no-permission }
      - { case: "RX-401157", kind: wrong-time }
      - { case: "RX-401188", kind: wrong-waiting }
      - { case: "RX-401202", kind: closed-case }
  - { at: "14:31", from: Ruth, say: "Devon, look at what that child takes." }
  - { from: Devon, say: "ah. yep" }
  - { from: Devon, say: "@ledger release RX-401193", expect: { result: released } }
  - { at: "14:32", from: Tuan, say: "I'll take Kowalczyk." }
  - { at: "14:33", from: Devon, say: "trade you, I'll take Nakai and her caps" }
  - { at: "14:35", from: Carla, say: "New: RX-401224, Mr. Oduya, sevelamer. Wholesaler shorted us. I said we'd text him tomorrow at 9 in the morning." }
  - { at: "14:36", from: Bianca, say: "is he the dialysis guy with the nice handwriting" }
  - { from: Carla, say: "That's him. He has enough through Friday." }
  - { at: "14:37", from: Wes, say: "about Begay. I said 6:30 but I just replayed the call. his show STARTS at 6:30, and what we settled on was ten to six" }
  - { at: "14:38", from: Devon, say: "Wes" }
  - { from: Wes, say: "I know" }
  - { at: "14:40", from: Bianca, say: "Ferreira found the wallet, card went through. nothing to wait for, I just pack it. he still wants his text, as a shipping notice" }
  - at: "14:42"
    from: Ruth
    draft: |
      [BATON v2]
      RX-401175 | promise: call 16:15 | waiting: driver | owner: Bianca | source: Carla 13:31
      RX-401157 | promise: text 18:15 | waiting: prescriber | owner: Tuan | source: Wes 14:16
      RX-401188 | promise: call 17:50 | waiting: prescriber | owner: Devon | source: Wes 14:37
      RX-401193 | promise: email 19:30 | waiting: wholesaler | owner: Tuan | source: Carla 13:38
      RX-401210 | promise: text 16:45 | waiting: - | owner: Bianca | source: Bianca 14:40
      RX-401216 | promise: call 17:15 | waiting: - | owner: Devon | source: Wes 13:44
      RX-401224 | promise: text 2027-08-11 09:00 | waiting: wholesaler | owner: ? | source: Carla 14:35
    expect: { result: recorded, closed: ["RX-401202"] }
  - { at: "14:43", from: Tuan, say: "@ledger claim RX-401193 v{current}", expect: { result: claimed } }
  - { from: Tuan, say: "@ledger claim RX-401157 v{current}", expect: { result: claimed } }
  - { from: Devon, say: "@ledger claim RX-401188 v{current}", expect: { result: claimed } }
  - { from: Devon, say: "@ledger claim RX-401216 v{current}", expect: { result: claimed } }
  - { at: "14:45", from: Carla, say: "Driver has a flat on Baseline. Insulin's in the powered cooler, reading 39. He now says 4:30." }
  - { at: "14:46", from: Bianca, say: "I'll still call her when we said, so she doesn't worry" }
  - { at: "14:47", from: Ruth, say: "If that cooler goes over 46 I want to know." }
  - { from: Carla, say: "He's sending me a photo of the dial every ten minutes." }
  - { at: "14:48", from: Wes, say: "chicken has been relocated to my truck, where it will continue cooking" }
  - { at: "14:50", from: Tuan, say: "Sofia's mother answered her phone and asked me to just tell her instead. I said no. Nothing changes." }
  - { at: "14:52", from: Ruth, review: [] }
  - { at: "14:54", from: Carla, say: "Wholesaler on the methylphenidate: Tucson has zero. They're trying Albuquerque next." }
  - { at: "14:55", from: Devon, say: "albuquerque never has anything" }
  - { at: "14:57", from: Wes, say: "Mr. Oduya asked if 9 was Arizona time. I said it's the only time we have" }
  - { at: "14:59", from: Carla, say: "Clocking out. Drink water." }
  - at: "15:01"
    from: Ruth
    review:
      - { case: "RX-401193", kind: wrong-channel }
