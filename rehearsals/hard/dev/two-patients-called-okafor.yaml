format: 1
title: Two patients share a surname, and a permission takes two documents
date: 2027-03-04
tags: [hard, dev, hard-dev, clinic, surname, two-documents]
desk:
  zone: America/Toronto
  people: { Bev: outgoing, Marc: outgoing, Priya: incoming, Jonah: incoming, Simone: incoming, Helen: lead }
  instructions: Patient line of the Rideau Bend clinic. The day desk hands over to the evening desk.
  documents:
    Contact policy: |
      Only a registered nurse may give a patient a test result or a dose.
      Anyone may contact a patient about bookings, forms, referrals or bills.
      The person who holds a case makes the contact. Helen may not waive these rules.
    Staff list: |
      Registered nurses: Bev, Priya, Helen.
      Practical nursing student: Jonah.
      Clerks: Marc, Simone.
  parties: { patient: [], lab: [], doctor: [Dr Weiss, Dr Aziz], pharmacy: [], insurer: [insurance], imaging: [radiology] }
  channels: { call: [phone], portal: [portal message], text: [sms] }
steps:
  - { at: "15:45", from: Helen, say: "Afternoon, everyone. Bev and Marc, go ahead when ready." }
  - { at: "15:46", from: Bev, say: "PT-7301, Grace Okafor. Thyroid panel, still waiting on the lab. I promised we'd phone her with the result at 6:30." }
  - { at: "15:47", from: Marc, say: "PT-7346 is Daniel Okafor, no relation. knee MRI, waiting for imaging to give us a slot. we text him about the booking at 7" }
  - { from: Simone, say: "two Okafors, fun" }
  - { at: "15:48", from: Bev, say: "She's the retired teacher. He's the one who coaches hockey." }
  - { from: Priya, say: "I'll take Grace" }
  - { at: "15:49", from: Simone, say: "and I'll take the coach" }
  - { at: "15:50", from: Bev, say: "PT-7318, Mr. Lindqvist. Warfarin. Dr Weiss has to decide the new dose, then we call him with it. Told him 5:45." }
  - { at: "15:51", from: Jonah, say: "can I listen in on that one? haven't seen an INR call" }
  - { from: Bev, say: "Ask whoever ends up with it." }
  - { at: "15:52", from: Marc, say: "PT-7322 Mme Thibault, physio pre-approval, sitting with her insurance. portal message by 8 on where it stands" }
  - { at: "15:53", from: Jonah, say: "I'll take Thibault" }
  - { at: "15:54", from: Marc, say: "PT-7339 baby Nguyen, the school form for the older sister actually. mom has to send us the vaccine card. no promise" }
  - { at: "15:55", from: Simone, say: "so not the baby" }
  - { from: Marc, say: "not the baby. chart was opened under the wrong kid, fixed now" }
  - { at: "15:56", from: Bev, say: "PT-7350, Ms. Castellano, inhaler out of stock. Pharmacy is checking their other branch. We text her at 6:15 to say where to pick it up." }
  - { at: "15:57", from: Priya, say: "seen" }
  - { at: "15:58", from: Bev, say: "And PT-7354, Mr. Abara, throat swab. Lab has it. Portal message with the result at 7:30." }
  - { at: "15:59", from: Helen, say: "Is that everything?" }
  - { from: Marc, say: "there's half a lemon loaf in the staff room" }
  - { from: Jonah, say: "was" }
  - { at: "16:00", from: Simone, say: "before the ticket, is the 6:30 thing for Grace a result or just a check-in" }
  - { from: Bev, say: "A result, if the lab gets its act together." }
  - { from: Priya, say: "either way I have it" }
  - at: "16:01"
    from: Helen
    draft: |
      [BATON v1]
      PT-7301 | promise: call 18:30 | waiting: lab | owner: Priya | source: Bev 15:46
      PT-7346 | promise: text 19:00 | waiting: imaging | owner: Simone | source: Marc 15:47
      PT-7318 | promise: call 17:45 | waiting: doctor | owner: ? | source: Bev 15:50
      PT-7322 | promise: portal 20:00 | waiting: insurer | owner: Jonah | source: Marc 15:52
      PT-7339 | promise: - | waiting: patient | owner: ? | source: Marc 15:54
      PT-7350 | promise: text 18:15 | waiting: pharmacy | owner: ? | source: Bev 15:56
      PT-7354 | promise: portal 19:30 | waiting: lab | owner: ? | source: Bev 15:58
    expect: { result: recorded }
  - { at: "16:02", from: Priya, say: "@ledger claim PT-7301 v{current}", expect: { result: claimed } }
  - { from: Simone, say: "@ledger claim PT-7346 v{current}", expect: { result: claimed } }
  - { from: Jonah, say: "@ledger claim PT-7322 v{current}", expect: { result: claimed } }
  - { at: "16:04", from: Jonah, say: "I'll take Abara too, it's only a portal message" }
  - { from: Jonah, say: "@ledger claim PT-7354 v{current}", expect: { result: claimed } }
  - { at: "16:05", from: Simone, say: "anyone know why room 3 is locked" }
  - { from: Bev, say: "Fridge alarm. The repairman is in there with the flu shots." }
  - { at: "16:06", from: Marc, say: "waiting room TV is stuck on the fireplace channel again" }
  - { from: Simone, say: "leave it, it's calming" }
  - { at: "16:08", from: Bev, say: "Okafor just rang. The teacher. She has choir until seven, so I moved her to quarter past seven." }
  - { at: "16:09", from: Simone, say: "wait so mine is 7:15 now?" }
  - { from: Bev, say: "Does yours teach and sing alto?" }
  - { from: Simone, say: "withdrawn" }
  - { at: "16:10", from: Jonah, say: "do we ever just use chart numbers so this doesn't happen" }
  - { from: Bev, say: "We tried. Marc read them out like bingo." }
  - { from: Marc, say: "and attendance at huddle has never been better" }
  - { at: "16:11", from: Marc, say: "imaging thinks they'll know about the knee by 5:30" }
  - { at: "16:12", from: Priya, say: "Lindqvist, has Weiss looked at it?" }
  - { from: Bev, say: "He's running forty minutes behind." }
  - { at: "16:14", from: Marc, say: "Mme Thibault's son asked if we'd phone him instead. he's not on her consent form so I said no, it goes to her as planned" }
  - { at: "16:15", from: Helen, say: "Correct, thank you." }
  - { from: Simone, say: "imaging's fax came through but it's for some other clinic's patient, shredded it and let them know" }
  - { at: "16:17", from: Bev, say: "Pharmacy found the inhaler at Bank Street, but it's a different device and they need Dr Aziz to sign a new script. So Castellano is waiting on him now, not them." }
  - { at: "16:18", from: Priya, say: "text time unchanged?" }
  - { from: Bev, say: "Unchanged." }
  - at: "16:20"
    from: Helen
    review:
      - { case: "PT-7301", kind: wrong-time }
      - { case: "PT-7354", kind: no-permission }
      - { case: "PT-7350", kind: wrong-waiting }
  - { at: "16:22", from: Helen, say: "Jonah, a swab result is a result, whatever it's sent by." }
  - { from: Jonah, say: "oh. right. sorry" }
  - { from: Jonah, say: "@ledger release PT-7354", expect: { result: released } }
  - { at: "16:23", from: Priya, say: "Give it here, I'll take Abara. And Lindqvist, and yes Jonah you can listen" }
  - { from: Jonah, say: "thank you!!" }
  - { at: "16:25", from: Simone, say: "I'll do Castellano if the script is signed before five, otherwise someone else" }
  - { at: "16:26", from: Helen, say: "So that is not a yes, Simone?" }
  - { from: Simone, say: "not yet it isn't" }
  - { at: "16:27", from: Marc, say: "vaccine card came in, form is filled and sent to the school. 7339 closed" }
  - { at: "16:29", from: Bev, say: "Mr. Lindqvist says that if his daughter comes for supper he'd like the call at 6:45 instead. If she doesn't, it stays. I agreed. He'll let us know." }
  - { at: "16:30", from: Priya, say: "ok so for now no change" }
  - { from: Bev, say: "For now." }
  - { from: Jonah, say: "why does supper matter" }
  - { from: Marc, say: "is that the daughter with the casseroles" }
  - { from: Jonah, say: "she always brings one, he told me about it for 20 min last week" }
  - { from: Bev, say: "They eat early and he won't take calls at the table." }
  - { at: "16:32", from: Marc, say: "new: PT-7361 Mrs. Haddad, was billed for a missed visit she says she cancelled. ours to check the phone log, nobody else involved. I said we'd call at 6" }
  - { at: "16:33", from: Simone, say: "I'll take Haddad" }
  - at: "16:35"
    from: Helen
    draft: |
      [BATON v2]
      PT-7301 | promise: call 19:15 | waiting: lab | owner: Priya | source: Bev 16:08
      PT-7346 | promise: text 19:00 | waiting: imaging | owner: Simone | source: Marc 15:47
      PT-7318 | promise: call 17:45 | waiting: doctor | owner: Priya | source: Bev 15:50
      PT-7322 | promise: portal 20:00 | waiting: insurer | owner: Jonah | source: Marc 15:52
      PT-7350 | promise: text 18:15 | waiting: doctor | owner: ? | source: Bev 16:17
      PT-7354 | promise: portal 19:30 | waiting: lab | owner: Priya | source: Bev 15:58
      PT-7361 | promise: call 18:00 | waiting: - | owner: Simone | source: Marc 16:32
    expect: { result: recorded, closed: ["PT-7339"] }
  - { at: "16:36", from: Priya, say: "@ledger claim PT-7301 v{current}", expect: { result: claimed } }
  - { from: Priya, say: "@ledger claim PT-7318 v{current}", expect: { result: claimed } }
  - { from: Priya, say: "@ledger claim PT-7354 v{current}", expect: { result: claimed } }
  - { at: "16:37", from: Simone, say: "@ledger claim PT-7361 v{current}", expect: { result: claimed } }
  - { at: "16:38", from: Priya, say: "Dr Weiss just walked past, says he'll get to the warfarin after his next two" }
  - { at: "16:39", from: Jonah, say: "is it normal for the label printer to smell like that" }
  - { from: Marc, say: "yes" }
  - { from: Helen, say: "No." }
  - { at: "16:41", from: Marc, say: "Okafor called, asked if a text would reach him inside the arena. I said it should, he said fine leave it" }
  - { at: "16:43", from: Bev, say: "Lab says the thyroid run may not finish until 7:45." }
  - { from: Priya, say: "then I call her when we said and tell her it's late" }
  - { from: Bev, say: "That's what I'd do." }
  - { at: "16:44", from: Simone, say: "found a sticky note on the monitor, \"Okafor 6:30 thyroid\". Bev is that live?" }
  - { from: Bev, say: "From lunchtime. Bin it." }
  - { at: "16:45", from: Jonah, say: "insurer's hold music is a pan flute version of something" }
  - { from: Marc, say: "it's always Africa" }
  - { at: "16:47", from: Jonah, say: "they picked up! they say still under review" }
  - { at: "16:48", from: Simone, say: "front window says there's a man asking if we do passport photos" }
  - { from: Helen, say: "We do not." }
  - { at: "16:49", from: Marc, say: "Nguyen mom says the school got it, sends thanks" }
  - { at: "16:51", from: Priya, say: "Jonah will be on the line for Lindqvist but I'm doing the talking, just so nobody panics" }
  - { at: "16:53", from: Helen, review: [] }
  - { at: "16:55", from: Bev, say: "Shoes changed, but I'll cover the phone until quarter past." }
  - { at: "16:57", from: Marc, say: "Okafor again. says the text is no good after all, he'll have gloves on the whole practice. wants a phone call on his earbuds, same time. said yes" }
  - { at: "16:59", from: Jonah, say: "parking lot is sheet ice btw" }
  - { from: Helen, say: "Salt is by the back door." }
  - { at: "17:00", from: Priya, say: "who has the key for the sample cupboard" }
  - { from: Marc, say: "on the hook, under the Santa hat nobody took down" }
  - { at: "17:02", from: Bev, say: "Mr. Lindqvist left a message: \"She's here, and she's brought a casserole.\"" }
  - { from: Jonah, say: "aw" }
  - { at: "17:04", from: Marc, say: "Aziz still hasn't signed the inhaler script, he's with a patient" }
  - { from: Simone, say: "it's past five so I'm out on that one, I've got the front window now" }
  - { at: "17:06", from: Simone, say: "checked the log, Mrs. Haddad did cancel. fee reversed. I'll tell her on the call, not closing before that" }
  - { at: "17:08", from: Marc, say: "lab line says the swab plate is being read tonight as expected" }
  - { at: "17:09", from: Jonah, say: "the physio place phoned to ask about Mme Thibault too. told them the insurer hasn't decided" }
  - at: "17:10"
    from: Helen
    review:
      - { case: "PT-7346", kind: wrong-channel }
      - { case: "PT-7318", kind: wrong-time }
  - { at: "17:12", from: Helen, say: "Castellano needs a name, please." }
  - { at: "17:13", from: Jonah, say: "I'll take it. it's only where to pick it up, no dose" }
  - { from: Helen, say: "That one is fine." }
  - { at: "17:15", from: Bev, say: "And I'm gone. Be kind to the Okafors." }
  - at: "17:16"
    from: Helen
    draft: |
      [BATON v3]
      PT-7301 | promise: call 19:15 | waiting: lab | owner: Priya | source: Bev 16:08
      PT-7346 | promise: call 19:00 | waiting: imaging | owner: Simone | source: Marc 16:57
      PT-7318 | promise: call 18:45 | waiting: doctor | owner: Priya | source: Bev 17:02
      PT-7322 | promise: portal 20:00 | waiting: insurer | owner: Jonah | source: Marc 15:52
      PT-7350 | promise: text 18:15 | waiting: doctor | owner: Jonah | source: Bev 16:17
      PT-7354 | promise: portal 19:30 | waiting: lab | owner: Priya | source: Bev 15:58
      PT-7361 | promise: call 18:00 | waiting: - | owner: Simone | source: Marc 16:32
    expect: { result: recorded }
  - { at: "17:17", from: Jonah, say: "@ledger claim PT-7350 v{current}", expect: { result: claimed } }
  - { from: Priya, say: "@ledger claim PT-7318 v{current}", expect: { result: claimed } }
