format: 1
title: A car hire desk with a promise that moves and comes back
date: 2027-08-20
tags: [hard, test, hard-test, car-hire, zones, correction, merge, late-reply, unavailable]
desk:
  zone: America/Halifax
  people: { Colleen: outgoing, Andre: outgoing, Maeve: incoming, Russ: incoming, Jin: incoming, Paulette: lead }
  instructions: Renter assistance for Bluenose Car Hire, in Halifax. Days hand over to evenings.
  documents:
    Assistance guide: |
      Times are Halifax time unless stated. St. John's is 30 minutes ahead of us, Toronto 1 hour behind and Calgary 3 hours behind.
      The holder of a case makes the promised contact personally, in a language that the renter speaks.
      A case merged into another is closed.
    Team: |
      Everyone speaks English. Andre, Maeve and Paulette also speak French. Jin also speaks Korean.
  parties: { renter: [customer], tow company: [tow], branch: [], locksmith: [], damage unit: [], billing: [], ferry line: [] }
  channels: { call: [phone, ring], text: [sms], email: [] }
steps:
  - { at: "15:00", from: Paulette, say: "Afternoon. The Newfoundland ferry is cancelled for wind, so half our fleet is on the wrong side of the water." }
  - { from: Russ, say: "so a normal Friday" }
  - { at: "15:01", from: Colleen, say: "RA-66019, the MacNeils, Donald and Joan. Stuck in St. John's with our van. Waiting on the ferry line to rebook them. I said we'd phone at 7 their time." }
  - { at: "15:02", from: Maeve, say: "I'll take Donald and Joan" }
  - { from: Russ, say: "how long could they be stuck" }
  - { from: Colleen, say: "Last August it was four days. One couple bought a house." }
  - { at: "15:03", from: Andre, say: "RA-66091 is a Ms. MacNeil too, Kirsty, keys locked in the trunk at Peggy's Cove. locksmith is going. text her 5:30" }
  - { at: "15:04", from: Jin, say: "related?" }
  - { from: Colleen, say: "It's Nova Scotia, so yes, but not so they'd know." }
  - { from: Jin, say: "I'll take Kirsty" }
  - { at: "15:05", from: Maeve, say: "is she alone out there" }
  - { from: Andre, say: "her and about nine hundred people off a cruise ship" }
  - { at: "15:06", from: Andre, say: "RA-66034 M. Gagnon, flat tire on the Cabot Trail, no spare. waiting on the tow. call at 6" }
  - { at: "15:07", from: Russ, say: "Gagnon's mine" }
  - { from: Jin, say: "why do none of our cars have spares" }
  - { from: Paulette, say: "They have a can of foam and a leaflet." }
  - { at: "15:08", from: Colleen, say: "RA-66042, Mr. Brandvold, home in Calgary now, disputes a scratch. Damage unit is pulling the photos. Email by 5 p.m. his time." }
  - { at: "15:09", from: Paulette, say: "Russ, room for that as well?" }
  - { at: "15:10", from: Andre, say: "RA-66057 Mrs. Park, wants a child seat brought to her hotel. airport branch is seeing if they have one. told her we'd text at quarter to seven" }
  - { from: Russ, say: "which bit of the car is the scratch on" }
  - { from: Colleen, say: "Rear bumper. He's measured it and sent a diagram." }
  - { at: "15:11", from: Maeve, say: "how old's the kid" }
  - { from: Andre, say: "three, and I could hear that he's against it" }
  - { at: "15:12", from: Paulette, say: "Jin, the seats in our own back room are all expired, so don't be tempted." }
  - { from: Jin, say: "car seats expire??" }
  - { from: Paulette, say: "Everything expires." }
  - { at: "15:13", from: Colleen, say: "RA-66063, a Mr. Toope, charged for fuel though he filled up. We need his receipt. No promise." }
  - { at: "15:14", from: Jin, say: "did he fill up at the airport station? their printer never works" }
  - { from: Colleen, say: "He says he has it somewhere in the laundry." }
  - { at: "15:15", from: Jin, say: "the donair place has a two for one on" }
  - { from: Maeve, say: "it's three in the afternoon" }
  - { from: Jin, say: "I don't see the connection" }
  - { at: "15:16", from: Russ, say: "man at my counter wants a convertible. in this" }
  - { from: Maeve, say: "let him" }
  - { at: "15:17", from: Colleen, say: "Donald called back. They're going to a kitchen party, could we do it an hour later. I said yes." }
  - { at: "15:18", from: Russ, say: "what's a kitchen party" }
  - { from: Colleen, say: "You've lived here six years, Russ." }
  - { at: "15:19", from: Andre, say: "tow says 5:15 for Gagnon, maybe, there's a moose situation" }
  - { at: "15:21", from: Russ, say: "sorry Paulette, missed that. no, not the scratch, I've got the walk-up counter too" }
  - at: "15:23"
    from: Paulette
    draft: |
      [BATON v1]
      RA-66019 | promise: call 19:30 | waiting: ferry line | owner: Maeve | source: Colleen 15:17
      RA-66091 | promise: text 17:30 | waiting: locksmith | owner: Jin | source: Andre 15:03
      RA-66034 | promise: call 18:00 | waiting: tow company | owner: Russ | source: Andre 15:06
      RA-66042 | promise: email 20:00 | waiting: damage unit | owner: ? | source: Colleen 15:08
      RA-66057 | promise: text 18:45 | waiting: branch | owner: ? | source: Andre 15:10
      RA-66063 | promise: - | waiting: renter | owner: ? | source: Colleen 15:13
    expect: { result: recorded }
  - { at: "15:24", from: Maeve, say: "@ledger claim RA-66019 v{current}", expect: { result: claimed } }
  - { from: Jin, say: "@ledger claim RA-66091 v{current}", expect: { result: claimed } }
  - { from: Russ, say: "@ledger claim RA-66034 v{current}", expect: { result: claimed } }
  - { at: "15:25", from: Andre, say: "who left a box of live lobster in the return lane" }
  - { from: Jin, say: "it came back in a Corolla. I've put it in the staff fridge" }
  - { from: Paulette, say: "Label it, please." }
  - { at: "15:26", from: Colleen, say: "Joan has overruled Donald. They aren't going to any party. Back to the time we first gave them, and I've agreed." }
  - { from: Maeve, say: "go Joan" }
  - { at: "15:28", from: Jin, say: "Kirsty asks is she allowed to wait in the restaurant. told her yes, stay off the black rocks" }
  - { at: "15:29", from: Maeve, say: "people never stay off the black rocks" }
  - { at: "15:30", from: Andre, say: "Toope sent a receipt, it's for a lobster roll. asked again" }
  - { at: "15:31", from: Colleen, say: "Was it a good price, at least?" }
  - { from: Andre, say: "31 dollars" }
  - { from: Colleen, say: "Then we should be charging him more for the fuel." }
  - { at: "15:32", from: Russ, say: "what's a moose situation exactly" }
  - { from: Andre, say: "moose is on the road and doesn't want to not be" }
  - { at: "15:34", from: Colleen, say: "And Donald again. Joan has been talked round, the neighbour has a fiddle. So it's the later time after all. Promised." }
  - { at: "15:35", from: Maeve, say: "I'm going to wait for Joan to confirm" }
  - { from: Colleen, say: "She was on the extension. It's settled." }
  - { at: "15:36", from: Jin, say: "I'm invested in this marriage now" }
  - { at: "15:37", from: Andre, say: "Mrs. Park's husband asked for a call instead. she took the phone off him and said text, the boy will be asleep. text" }
  - { at: "15:39", from: Paulette, say: "Head office would like to know why our utilization is down. I've sent them the marine forecast." }
  - { at: "15:40", from: Russ, say: "did they reply" }
  - { from: Paulette, say: "They asked if the wind could be escalated." }
  - { at: "15:41", from: Jin, say: "locksmith's van is behind a tour bus, he says 5ish" }
  - { at: "15:43", from: Paulette, review: [] }
  - { at: "15:44", from: Jin, say: "lobster owner has been in, he's got his box and he's very emotional" }
  - { at: "15:45", from: Colleen, say: "Andre, when you had Mr. Gagnon, was that in English?" }
  - { at: "15:46", from: Jin, say: "I'll take Mrs. Park" }
  - { from: Jin, say: "@ledger claim RA-66057 v{current}", expect: { result: claimed } }
  - { at: "15:48", from: Andre, say: "new one RA-66078, a Mme Roy, says she's a passenger in a car with a flat near Cheticamp. waiting on the tow. promised a call at 5:45" }
  - { at: "15:49", from: Russ, say: "how many flats can one trail have" }
  - { from: Andre, say: "honestly several. checking the plate" }
  - { at: "15:51", from: Maeve, say: "ferry line's website has a picture of a calm sea and the words \"please stand by\"" }
  - { at: "15:52", from: Russ, say: "convertible man is back. he has changed his mind and he's soaked" }
  - { at: "15:53", from: Colleen, say: "Damage unit found the scratch in the pickup photos, so it was there before him. They're finished. Billing has to reverse the charge now, so we're waiting on them. Email as promised." }
  - { at: "15:55", from: Jin, say: "donairs are here" }
  - { from: Maeve, say: "I said no" }
  - { from: Jin, say: "you said it was three. it's nearly four" }
  - { at: "15:56", from: Russ, say: "is there extra sauce" }
  - { from: Jin, say: "there is only extra sauce" }
  - { at: "15:58", from: Andre, say: "same plate, Mme Roy is Gagnon's wife. merged hers into his. one call, at his time, they're fine with that" }
  - { at: "16:00", from: Andre, say: "and no Colleen, all French. neither of them has any English at all" }
  - { at: "16:02", from: Maeve, say: "Toope's real receipt came in, billing refunded him on the spot, he's happy. closed" }
  - { at: "16:03", from: Jin, say: "where was it" }
  - { from: Maeve, say: "in a sock" }
  - { at: "16:04", from: Russ, say: "wind just took the sandwich board across the lot" }
  - { from: Paulette, say: "Is it near any cars?" }
  - { from: Russ, say: "not any more" }
  - at: "16:06"
    from: Paulette
    review:
      - { case: "RA-66034", kind: no-permission }
      - { case: "RA-66042", kind: wrong-waiting }
      - { case: "RA-66063", kind: closed-case }
  - { at: "16:08", from: Paulette, say: "Russ, how is your French?" }
  - { from: Russ, say: "cereal box" }
  - { from: Russ, say: "@ledger release RA-66034", expect: { result: released } }
  - { at: "16:09", from: Maeve, say: "I'll take the Gagnons" }
  - { at: "16:10", from: Russ, say: "then I will do the scratch after all, counter's gone dead" }
  - { at: "16:12", from: Colleen, say: "Mr. Brandvold says if billing gets it done today he doesn't mind waiting until 6 his time for the email. If not he wants it when we said. Fine by me, I told him." }
  - { at: "16:14", from: Jin, say: "Kirsty's trunk is open! closing" }
  - { at: "16:16", from: Jin, say: "nope. the keys weren't in the trunk. unclosing. locksmith is cutting a new one, text stays" }
  - { from: Maeve, say: "where ARE they then" }
  - { from: Jin, say: "she's looking at the ocean in a way I don't like" }
  - { at: "16:17", from: Russ, say: "do we charge for keys lost at sea" }
  - { from: Paulette, say: "We do, but not today, and not in that tone." }
  - { at: "16:19", from: Andre, say: "branch has a seat for Mrs. Park. need her to tell us the hotel room so the driver can leave it, waiting on her" }
  - { at: "16:21", from: Russ, say: "billing says the Calgary reversal won't happen before Monday, their system's down for an upgrade" }
  - { at: "16:23", from: Colleen, say: "Ferry line has the MacNeils on a waitlist, no booking yet. I'm away, it's my bowling night." }
  - { at: "16:24", from: Maeve, say: "good luck Colleen, knock them over" }
  - at: "16:25"
    from: Paulette
    draft: |
      [BATON v2]
      RA-66019 | promise: call 19:30 | waiting: ferry line | owner: Maeve | source: Colleen 15:34
      RA-66091 | promise: text 17:30 | waiting: locksmith | owner: Jin | source: Andre 15:03
      RA-66034 | promise: call 18:00 | waiting: tow company | owner: Maeve | source: Andre 15:06
      RA-66042 | promise: email 20:00 | waiting: billing | owner: Russ | source: Colleen 15:53
      RA-66057 | promise: text 18:45 | waiting: renter | owner: Jin | source: Andre 16:19
    expect: { result: recorded, closed: ["RA-66063"] }
  - { at: "16:26", from: Maeve, say: "@ledger claim RA-66034 v{current}", expect: { result: claimed } }
  - { from: Russ, say: "@ledger claim RA-66042 v{current}", expect: { result: claimed } }
  - { at: "16:28", from: Andre, say: "old sticky on my screen says \"MacNeil 6:30\". that's from one of the Joan periods, ignore" }
  - { at: "16:30", from: Maeve, say: "moose has moved on, tow's rolling, now says 6:20. I'll phone them when we promised and tell them" }
  - { at: "16:32", from: Andre, say: "bonne soirée tout le monde" }
  - { from: Russ, say: "and also with you" }
  - { at: "16:34", from: Paulette, review: [] }
