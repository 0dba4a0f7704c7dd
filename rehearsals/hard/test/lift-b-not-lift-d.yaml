format: 1
title: A lift company's long evening, told slowly
date: 2027-12-17
tags: [hard, test, hard-test, lifts, correction, conditional, merge, midnight, two-documents, invented]
desk:
  zone: Asia/Hong_Kong
  people: { Winnie: outgoing, Gordon: outgoing, Kit: incoming, Aman: incoming, Yan: incoming, Teresa: lead }
  instructions: Service centre of Pinnacle Lift Services. The evening and night shifts overlap, and work in English. Trapped passengers go to the emergency line, never to this room.
  documents:
    Service rules: |
      A mechanic's estimate is not our promise. A job merged into another is closed.
      Only an account-cleared agent may contact a customer on a Platinum contract. Anyone may contact the others.
      The holder of a job makes the contact personally.
    Contracts and clearances: |
      Platinum contracts: St Brendan's Hospital, Harbour Crest Hotel. All others are Standard.
      Account-cleared: Winnie, Kit, Teresa.
  parties: { customer: [building management], mechanic: [], parts store: [stores], factory: [], inspector: [], power company: [] }
  channels: { call: [phone, ring], whatsapp: [], email: [] }
steps:
  - { at: "21:45", from: Teresa, say: "Good evening. A week to Christmas, every building is having a party and every party is overloading a lift." }
  - { from: Kit, say: "evening" }
  - { from: Aman, say: "hello hello" }
  - { from: Yan, say: "here, with egg waffles" }
  - { at: "21:46", from: Winnie, say: "L-3306B, Fortune Court, lift B. Doors reopen by themselves. Mechanic is on the way. I promised the night guard a call at 1am" }
  - { at: "21:47", from: Winnie, say: "L-3306D, Fortune Court again, lift D, separate fault. Display is blank, waiting on stores for a board. WhatsApp to the estate manager at 7 tomorrow morning" }
  - { from: Kit, say: "is the guard the one who calls us \"lift company\" like it's our name" }
  - { from: Winnie, say: "Mr Cheung. Yes" }
  - { at: "21:48", from: Aman, say: "B for boy and D for dog, on a bad phone line. lovely" }
  - { from: Aman, say: "I'll take boy" }
  - { from: Yan, say: "I'll take dog" }
  - { at: "21:49", from: Kit, say: "how many floors is Fortune Court" }
  - { from: Winnie, say: "41. They have A and C still running, and a queue" }
  - { at: "21:50", from: Yan, say: "are the queues bad" }
  - { from: Winnie, say: "Someone has put out a stool" }
  - { at: "21:51", from: Gordon, say: "L-3318, St Brendan's Hospital, bed lift 2 stopping 3cm low. Mechanic on site. We ring the facilities officer at half past midnight." }
  - { at: "21:52", from: Kit, say: "hospital is mine" }
  - { at: "21:53", from: Yan, say: "is 3cm a lot" }
  - { from: Gordon, say: "Try pushing a bed over it with someone's new hip on board." }
  - { at: "21:54", from: Aman, say: "is it safe to use meanwhile" }
  - { from: Gordon, say: "It's locked off. They're sending beds the long way, via the gift shop." }
  - { at: "21:55", from: Gordon, say: "L-3322, Golden Carp Restaurant. Dumbwaiter jammed with a suckling pig inside. Mechanic to attend. Call the owner, Mr Lau, at 1:15." }
  - { at: "21:56", from: Aman, say: "is the pig ok" }
  - { from: Gordon, say: "The pig was past caring before it boarded." }
  - { at: "21:57", from: Teresa, say: "Aman, interested?" }
  - { from: Aman, say: "very interested, but not taking it yet" }
  - { at: "21:58", from: Kit, say: "how do you jam a dumbwaiter with a pig" }
  - { from: Gordon, say: "You ignore the little sign that says 50 kg, and add a second pig's worth of garnish." }
  - { at: "21:59", from: Winnie, say: "L-3327, Lau Kee Godown, a Mrs Lau, nothing to do with the restaurant. Goods lift permit lapsed, waiting on the inspector for a date. Email her by 6am" }
  - { at: "22:00", from: Aman, say: "what does she keep in the godown" }
  - { from: Winnie, say: "Dried seafood. You can tell the mechanics who've been there" }
  - { at: "22:01", from: Yan, say: "waffles are going cold, people" }
  - { from: Kit, say: "coming" }
  - { at: "22:03", from: Gordon, say: "The call-logging system has a new demo record in it, L-9000 Sample Towers, \"lift noisy, call 23:30\". The trainers put it there for Monday's class. It isn't a building." }
  - { at: "22:04", from: Yan, say: "shame, sounds like a nice place" }
  - { at: "22:05", from: Kit, say: "why do the trainers use the live system" }
  - { from: Gordon, say: "The training system has been down since the training." }
  - { at: "22:06", from: Winnie, say: "Fortune Court guard says 1am is his patrol, so half past one please. Agreed" }
  - { from: Aman, say: "which one" }
  - { from: Winnie, say: "The guard is only for the doors one" }
  - { at: "22:08", from: Gordon, say: "L-3331, Jade Terrace. Resident says the lift \"smells of electricity\". We need building management to let us into the motor room. No promise yet." }
  - { at: "22:09", from: Kit, say: "what does electricity smell like" }
  - { from: Gordon, say: "Expensive." }
  - { at: "22:10", from: Teresa, say: "Is anyone trapped, smoking or on fire at Jade Terrace?" }
  - { from: Gordon, say: "None of the three. It's one resident and one nose." }
  - { at: "22:11", from: Gordon, say: "Hospital mechanic thinks he'll be finished by 11:45." }
  - { at: "22:12", from: Aman, say: "Teresa, can I take the 27th off" }
  - { from: Teresa, say: "Put it on the form and I'll disappoint you in writing." }
  - { at: "22:13", from: Teresa, say: "Ticket, please." }
  - at: "22:14"
    from: baton
    say: |
      [BATON v1]
      L-3306B | promise: call 2027-12-18 01:30 | waiting: mechanic | owner: Aman | source: Winnie 22:06
      L-3306D | promise: whatsapp 2027-12-18 07:00 | waiting: parts store | owner: Yan | source: Winnie 21:47
      L-3318 | promise: call 23:45 | waiting: mechanic | owner: Kit | source: Gordon 22:11
      L-3322 | promise: call 2027-12-18 01:15 | waiting: mechanic | owner: ? | source: Gordon 21:55
      L-3327 | promise: email 2027-12-18 06:00 | waiting: inspector | owner: ? | source: Winnie 21:59
      L-9000 | promise: call 23:30 | waiting: - | owner: ? | source: Gordon 22:03
    expect: { result: recorded }
  - { at: "22:15", from: Aman, say: "@ledger claim L-3306B v{current}", expect: { result: claimed } }
  - { from: Yan, say: "@ledger claim L-3306D v{current}", expect: { result: claimed } }
  - { from: Kit, say: "@ledger claim L-3318 v{current}", expect: { result: claimed } }
  - { at: "22:17", from: Yan, say: "someone's playing Last Christmas in the car park on a loop" }
  - { from: Winnie, say: "That's the security guard. It's been since Tuesday" }
  - { at: "22:18", from: Kit, say: "has anyone asked him to stop" }
  - { from: Winnie, say: "I did. He said it's the only tape he has" }
  - { at: "22:19", from: Aman, say: "mechanic for lift B is stuck at the tunnel" }
  - { at: "22:20", from: Yan, say: "which tunnel" }
  - { from: Aman, say: "he just said \"the tunnel\" in a dead voice" }
  - at: "22:21"
    from: Teresa
    review:
      - { case: "L-9000", kind: invented-case }
      - { case: "L-3318", kind: wrong-time }
      - { case: "L-3331", kind: missing-case }
  - { at: "22:23", from: Teresa, say: "I'll get that redone shortly. Carry on." }
  - { at: "22:24", from: Winnie, say: "Mrs Lau says if the inspector can come before Christmas she'd like a phone call instead of the email, same time, so she can book her lorries. If it's after, email is enough. I said yes" }
  - { at: "22:25", from: Yan, say: "I'll take Mrs Lau" }
  - { at: "22:26", from: Kit, say: "is she fierce" }
  - { from: Winnie, say: "She's fair. She just never blinks" }
  - { at: "22:27", from: Gordon, say: "L-3336, Harbour Crest Hotel. Scenic lift has no lights, so it's very scenic. Waiting on stores for a driver unit. Email to the duty manager by 2am." }
  - { at: "22:28", from: Kit, say: "guests must love it" }
  - { from: Gordon, say: "There's a queue of couples." }
  - { at: "22:29", from: Yan, say: "is it the glass one facing the harbour" }
  - { from: Gordon, say: "The same. Forty floors in total darkness, they could charge for it." }
  - { at: "22:30", from: Aman, say: "ok I'll take the pig" }
  - { at: "22:31", from: Teresa, say: "I knew you'd come round." }
  - { at: "22:32", from: Winnie, say: "L-3340, Golden Carp, reported by the head chef. \"Food lift not moving.\" Mechanic. I told him we'd call at midnight" }
  - { at: "22:33", from: Aman, say: "Winnie that's my pig" }
  - { from: Winnie, say: "They have two dumbwaiters, it could be the other. I'll ask when he's stopped shouting" }
  - { at: "22:34", from: Kit, say: "what's he shouting" }
  - { from: Winnie, say: "Mostly the pig's cooking time" }
  - { at: "22:35", from: Kit, say: "hospital mechanic wants the wiring diagram, I've sent it. he's carrying on" }
  - { at: "22:37", from: Yan, say: "does anyone know if the 24h bakery is really 24h" }
  - { from: Kit, say: "it's 24h until about 2" }
  - { at: "22:38", from: Aman, say: "the one behind the wet market is, but you have to knock" }
  - { at: "22:39", from: Gordon, say: "Jade Terrace found their motor room key. Now waiting for our mechanic to go and sniff. I promised their manager a WhatsApp at 3am." }
  - { at: "22:41", from: Teresa, say: "Annual dinner seating plan is on the board. No swapping." }
  - { from: Aman, say: "I'm next to the auditor" }
  - { from: Teresa, say: "No swapping." }
  - { at: "22:42", from: Kit, say: "I'm next to Gordon" }
  - { from: Gordon, say: "Lucky you. I'm bringing slides." }
  - { at: "22:43", from: Winnie, say: "Chef confirms it's the same dumbwaiter. Merging mine into Gordon's. Chef doesn't need his own call, Mr Lau's is the only one" }
  - { at: "22:45", from: Yan, say: "stores say they might have the display board in Kwai Chung, they're checking" }
  - { at: "22:46", from: Winnie, say: "If anyone's cold, the heater under my desk is legal as long as Teresa doesn't see it" }
  - { from: Teresa, say: "I can read, Winnie." }
  - { at: "22:47", from: Gordon, say: "Kit, do you remember whether the hospital wanted the report in Chinese as well?" }
  - { at: "22:48", from: Aman, say: "pig update, it's between floors 1 and 2 and the wedding has moved on to the fish" }
  - at: "22:50"
    from: Teresa
    draft: |
      [BATON v2]
      L-3306B | promise: call 2027-12-18 01:30 | waiting: mechanic | owner: Aman | source: Winnie 22:06
      L-3306D | promise: whatsapp 2027-12-18 07:00 | waiting: parts store | owner: Yan | source: Winnie 21:47
      L-3318 | promise: call 2027-12-18 00:30 | waiting: mechanic | owner: Kit | source: Gordon 21:51
      L-3322 | promise: call 2027-12-18 01:15 | waiting: mechanic | owner: Aman | source: Gordon 21:55
      L-3327 | promise: email 2027-12-18 06:00 | waiting: inspector | owner: Yan | source: Winnie 21:59
      L-3331 | promise: whatsapp 2027-12-18 03:00 | waiting: mechanic | owner: ? | source: Gordon 22:39
      L-3336 | promise: email 2027-12-18 02:00 | waiting: parts store | owner: ? | source: Gordon 22:27
    expect: { result: recorded, closed: ["L-9000"] }
  - { at: "22:51", from: Aman, say: "@ledger claim L-3322 v{current}", expect: { result: claimed } }
  - { from: Yan, say: "@ledger claim L-3327 v{current}", expect: { result: claimed } }
  - { from: Kit, say: "@ledger claim L-3318 v{current}", expect: { result: claimed } }
  - { at: "22:53", from: Winnie, say: "Estate manager at Fortune Court asked if 6:30 was possible for the display one. Then he said no, he'd only be angry earlier. Leave it" }
  - { at: "22:54", from: Kit, say: "how angry is he at the normal time" }
  - { from: Winnie, say: "Seven out of ten, steady" }
  - { at: "22:55", from: Yan, say: "I like him" }
  - { at: "22:57", from: Gordon, say: "Mr Lau has been on to say what a marvellous job we're doing and that we should take all the time we like." }
  - { from: Aman, say: "really?" }
  - { from: Gordon, say: "He was holding the phone next to the bride's father while he said it. No. Nothing has changed." }
  - { at: "22:59", from: Yan, say: "poor bride" }
  - { from: Gordon, say: "The bride is reportedly the only one laughing." }
  - { at: "23:00", from: Kit, say: "both languages yes" }
  - { from: Gordon, say: "Thank you, I'd forgotten I asked." }
  - { at: "23:02", from: Winnie, say: "Inspector's office has an answering machine that just says \"no\"" }
  - { at: "23:03", from: Aman, say: "is that the whole message" }
  - { from: Winnie, say: "There's a beep after" }
  - { at: "23:04", from: Yan, say: "if stores don't have the board do we go to the factory" }
  - { from: Winnie, say: "We would, but they haven't finished looking" }
  - { at: "23:06", from: Aman, say: "lift B mechanic has arrived. found a Christmas bauble in the door track" }
  - { from: Kit, say: "fixed then?" }
  - { from: Aman, say: "he says there's more than one thing wrong. still working" }
  - { at: "23:07", from: Yan, say: "what colour bauble" }
  - { from: Aman, say: "gold. he's keeping it" }
  - { at: "23:09", from: Gordon, say: "Found in the job notes for lift B: \"ring guard 01:00 - W\". Winnie, shall I delete it?" }
  - { from: Winnie, say: "Please, that was before he changed it" }
  - { at: "23:11", from: Teresa, say: "The car park music has stopped." }
  - { from: Yan, say: "he's turning the tape over" }
  - { at: "23:12", from: Kit, say: "a TAPE. I thought you were joking" }
  - { at: "23:13", from: Teresa, review: [] }
  - { at: "23:15", from: Yan, say: "I have room for one more, I'll take the hotel" }
  - { from: Yan, say: "@ledger claim L-3336 v{current}", expect: { result: claimed } }
  - { at: "23:17", from: Kit, say: "hospital mechanic says the levelling sensor is dead and he hasn't got one. stores have to send it, he's sitting down till then" }
  - { at: "23:18", from: Teresa, say: "Is bed lift 1 all right?" }
  - { from: Kit, say: "yes, they're managing" }
  - { at: "23:19", from: Gordon, say: "They did the same in the typhoon. That hospital could run on a rope and pulley." }
  - { at: "23:20", from: Gordon, say: "Jade Terrace is solved. It was a resident's new hair straightener, in her handbag, switched on. Mechanic has checked the motor room anyway. Manager says skip the WhatsApp. Closed." }
  - { at: "23:21", from: Yan, say: "how was it switched on in a handbag" }
  - { from: Gordon, say: "Cordless. We live in an age of wonders." }
  - { at: "23:22", from: Kit, say: "did the resident apologise" }
  - { from: Gordon, say: "She asked if we could recommend a handbag." }
  - { at: "23:23", from: Winnie, say: "Guard at Fortune Court again. His patrol's been moved, so now he wants us twenty minutes later than the last time we agreed. I said fine" }
  - { from: Aman, say: "writing it on my arm" }
  - { at: "23:25", from: Aman, say: "going to the bakery before it stops being 24h. orders?" }
  - { from: Kit, say: "pineapple bun" }
  - { from: Teresa, say: "Nothing, thank you. Actually an egg tart." }
  - { at: "23:26", from: Yan, say: "two egg tarts and I'll pay you in January" }
  - { at: "23:28", from: Winnie, say: "New one, L-3349 Bauhinia Mansions. Both lifts dead, but so is the whole block. Waiting on the power company. I promised the chairwoman a call at 2:30" }
  - { at: "23:29", from: Kit, say: "why is she calling us if the whole block's off" }
  - { from: Winnie, say: "She has called everybody. We were the ones who answered" }
  - { at: "23:30", from: Yan, say: "how many floors have they got to walk" }
  - { from: Winnie, say: "Only twelve, but it's mostly retired people, so they've all stayed downstairs and started a mahjong game by torchlight" }
  - { at: "23:32", from: Gordon, say: "My last train is 00:40, so I have an hour of wisdom left if anyone wants it." }
  - { from: Yan, say: "what's the worst job you ever had" }
  - { from: Gordon, say: "2009, a lift full of durians and a magistrate." }
  - { at: "23:33", from: Kit, say: "and then what happened" }
  - { from: Gordon, say: "I'm not permitted to say. There was an order." }
  - at: "23:35"
    from: Teresa
    review:
      - { case: "L-3336", kind: no-permission }
      - { case: "L-3318", kind: wrong-waiting }
      - { case: "L-3331", kind: closed-case }
      - { case: "L-3306B", kind: wrong-time }
      - { case: "L-3349", kind: missing-case }
  - { at: "23:37", from: Teresa, say: "Yan, look up the hotel's contract." }
  - { from: Yan, say: "oh. platinum. sorry" }
  - { from: Yan, say: "@ledger release L-3336", expect: { result: released } }
  - { at: "23:38", from: Kit, say: "I'll take the hotel" }
  - { from: Yan, say: "then I'll take the chairwoman" }
  - { at: "23:41", from: Aman, say: "back. they had no pineapple buns so I got you a sausage one" }
  - { from: Kit, say: "that is not the same family of bun" }
  - { at: "23:42", from: Teresa, say: "Where is my egg tart?" }
  - { from: Aman, say: "it had a difficult journey" }
  - { at: "23:43", from: Aman, say: "pig is out! closing 3322" }
  - { at: "23:44", from: Gordon, say: "The pig is out, the dumbwaiter isn't fixed. The mechanic took it out through the hatch." }
  - { at: "23:45", from: Aman, say: "ah. right, I take that back. open, with the mechanic, calling Mr Lau as planned" }
  - { at: "23:46", from: Yan, say: "did they serve it" }
  - { from: Gordon, say: "To applause." }
  - { at: "23:47", from: Kit, say: "somebody tell me why I'm moved by this" }
  - { at: "23:48", from: Yan, say: "stores have no board for lift D anywhere. it's gone to the factory now, we wait on them" }
  - { at: "23:50", from: Winnie, say: "Inspector's clerk called back, working late. He can come on the 22nd" }
  - { at: "23:51", from: Winnie, say: "So he's given his date, and now we're waiting on Mrs Lau to confirm she'll have the lift emptied" }
  - { at: "23:53", from: Kit, say: "hospital officer is going into a meeting about something worse than us, wants the call at quarter past one. agreed" }
  - { at: "23:56", from: Teresa, say: "Anyone who has not done the fire safety module has until the end of today." }
  - { from: Aman, say: "that's four minutes" }
  - { from: Teresa, say: "Then I'd start." }
  - { at: "23:57", from: Yan, say: "question 4 is \"should you use the lift in a fire\", I feel we have an advantage" }
  - { at: "2027-12-18 00:00", from: Yan, say: "Saturday!" }
  - { from: Aman, say: "I got 60%, is that a pass" }
  - { from: Teresa, say: "It's a pass." }
  - { at: "00:03", from: Winnie, say: "One correction before I go. I told Aman twenty minutes later for the guard. I've checked his message and he wrote twenty minutes EARLIER, which is what I said fine to" }
  - { at: "00:04", from: Aman, say: "earlier than the half past one?" }
  - { from: Winnie, say: "Yes" }
  - { from: Aman, say: "I need another arm" }
  - { at: "00:06", from: Gordon, say: "Hotel duty manager wants WhatsApp, not email, as he's walking the floors. Same deadline. I agreed." }
  - { from: Kit, say: "ok" }
  - at: "00:08"
    from: Teresa
    draft: |
      [BATON v3]
      L-3306B | promise: call 01:10 | waiting: mechanic | owner: Aman | source: Winnie 00:03
      L-3306D | promise: whatsapp 07:00 | waiting: factory | owner: Yan | source: Yan 23:48
      L-3318 | promise: call 01:15 | waiting: parts store | owner: Kit | source: Kit 23:53
      L-3322 | promise: call 01:15 | waiting: mechanic | owner: Aman | source: Gordon 21:55
      L-3327 | promise: call 06:00 | waiting: customer | owner: Yan | source: Winnie 23:51
      L-3336 | promise: whatsapp 02:00 | waiting: parts store | owner: Kit | source: Gordon 00:06
      L-3349 | promise: call 02:30 | waiting: power company | owner: Yan | source: Winnie 23:28
    expect: { result: recorded, closed: ["L-3331"] }
  - { at: "00:09", from: Kit, say: "@ledger claim L-3318 v{current}", expect: { result: claimed } }
  - { from: Kit, say: "@ledger claim L-3336 v{current}", expect: { result: claimed } }
  - { from: Aman, say: "@ledger claim L-3306B v{current}", expect: { result: claimed } }
  - { from: Yan, say: "@ledger claim L-3349 v{current}", expect: { result: claimed } }
  - { at: "00:11", from: Yan, say: "power company says Bauhinia by 4am. I'll tell the chairwoman when I ring at the time we gave her" }
  - { at: "00:12", from: Teresa, say: "Is the mahjong still going?" }
  - { from: Yan, say: "she's winning, she's in no hurry" }
  - { at: "00:13", from: Aman, say: "Mr Lau sent a photo of the pig with the whole wedding round it, and our mechanic in the back row" }
  - { at: "00:14", from: Kit, say: "is he still fixing it or is he a guest now" }
  - { from: Aman, say: "both" }
  - { at: "00:16", from: Winnie, say: "Goodnight all. Boy is doors, dog is display" }
  - { at: "00:18", from: Kit, say: "sensor for the hospital is in a taxi, stores say. not there yet" }
  - { at: "00:20", from: Gordon, say: "And goodnight from me. The music has started again." }
  - { at: "00:22", from: Teresa, review: [] }
