format: 1
title: A callback is corrected three times, beside its near twin
date: 2027-02-09
tags: [hard, dev, hard-dev, telecom, correction, twin-ids]
desk:
  zone: Europe/Dublin
  people: { Aoife: outgoing, Colm: outgoing, Niamh: incoming, Tomasz: incoming, Fergal: lead }
  instructions: Business faults desk of Shannonlink Telecom. Days hand over to lates.
  documents:
    Desk notes: |
      A fault stays open until one of us says that it is closed.
      Whoever holds a fault makes the promised contact in person.
      Credits: Niamh may confirm up to 150 euro, Tomasz up to 50, Fergal any amount.
  parties: { customer: [], field crew: [splicers, van], NOC: [], porting: [], stores: [warehouse], billing: [] }
  channels: { call: [ring, phone], text: [sms], email: [mail] }
steps:
  - { at: "15:30", from: Aoife, say: "Right, starting early because the list is a disgrace" }
  - { from: Niamh, say: "how bad" }
  - { from: Aoife, say: "Eight between us and one of them is the dentist" }
  - { at: "15:31", from: Tomasz, say: "oh no" }
  - { at: "15:32", from: Aoife, say: "FLT-48213 Kilbrack Dental, no dial tone on either line. Waiting on the field crew. I told Dr Hanlon we'd ring her mobile at six" }
  - { at: "15:33", from: Aoife, say: "FLT-48231 Kilbride Motors, broadband dropping. That's with the NOC. Ring them half six" }
  - { from: Niamh, say: "213 and 231, Kilbrack and Kilbride. who did this to us" }
  - { at: "15:34", from: Fergal, say: "Pure chance. Say the name along with the number, please" }
  - { at: "15:35", from: Niamh, say: "I'll take the dentist so" }
  - { at: "15:36", from: Colm, say: "FLT-48177 Moran's Pharmacy, number port stuck, waiting on porting. email by 7" }
  - { from: Colm, say: "FLT-48190 the credit union. router's dead, stores are looking for a spare. text the manager 17:45" }
  - { at: "15:37", from: Tomasz, say: "I take credit union" }
  - { at: "15:38", from: Aoife, say: "Sorry, dentist is twenty past six, not six. I was reading the line above" }
  - { from: Niamh, say: "grand" }
  - { at: "15:40", from: Colm, say: "FLT-48244 Glenview Nursing Home were billed twice for a callout. billing are checking it. we said we'd email at 8 confirming a 120 euro credit" }
  - { at: "15:41", from: Fergal, say: "Tomasz, could you have a look at Moran's?" }
  - { from: Tomasz, say: "maybe, if the router thing is quick. don't write me down yet" }
  - { at: "15:43", from: Aoife, say: "FLT-48252 Barna Boatyard. Crackle on the line, we need them to try another handset and tell us. Nothing promised" }
  - { at: "15:44", from: Colm, say: "FLT-48260 Tully Solicitors, voicemail not recording. nobody to wait on, one of us just has to rebuild the mailbox. ring them at ten to seven" }
  - { at: "15:45", from: Tomasz, say: "solicitors are mine, I like mailboxes" }
  - { from: Colm, say: "said nobody ever" }
  - { at: "15:46", from: Aoife, say: "And FLT-48266 Ardlea Creche, door intercom is off since the power cut. Waiting on the field crew, I promised an update by quarter past seven" }
  - { at: "15:47", from: Niamh, say: "update how?" }
  - { from: Aoife, say: "Didn't say, and she didn't ask" }
  - { at: "15:49", from: Colm, say: "is the kettle on 2 still tripping the sockets" }
  - { from: Fergal, say: "Facilities have been told. Twice" }
  - { at: "15:51", from: Aoife, say: "Dr Hanlon again. She has a root canal booked in, could we make it twenty to seven. I said yes" }
  - { at: "15:52", from: Niamh, say: "she's doing it or getting it?" }
  - { from: Aoife, say: "Doing it, I hope" }
  - { at: "15:54", from: Colm, say: "splicers reckon they'll be at the creche about 5" }
  - { from: Fergal, say: "That's their guess. Don't pass it on" }
  - { from: Colm, say: "wasn't going to" }
  - { at: "15:55", from: Tomasz, say: "what is an intercom doing on our network anyway" }
  - { from: Aoife, say: "It dials the office phone when a parent presses the bell. No line, no bell" }
  - { at: "15:56", from: Niamh, say: "nursing home, I'll have that too" }
  - { at: "15:57", from: Colm, say: "so they've a child posted at the window" }
  - at: "15:58"
    from: Fergal
    draft: |
      [BATON v1]
      FLT-48213 | promise: call 18:40 | waiting: field crew | owner: Niamh | source: Aoife 15:51
      FLT-48231 | promise: call 18:30 | waiting: NOC | owner: ? | source: Aoife 15:33
      FLT-48177 | promise: email 19:00 | waiting: porting | owner: ? | source: Colm 15:36
      FLT-48190 | promise: text 17:45 | waiting: stores | owner: Tomasz | source: Colm 15:36
      FLT-48244 | promise: email 20:00 | waiting: billing | owner: Niamh | source: Colm 15:40
      FLT-48252 | promise: - | waiting: customer | owner: ? | source: Aoife 15:43
      FLT-48260 | promise: call 18:50 | waiting: - | owner: Tomasz | source: Colm 15:44
      FLT-48266 | promise: update 19:15 | waiting: field crew | owner: ? | source: Aoife 15:46
    expect: { result: recorded }
  - { at: "15:59", from: Niamh, say: "@ledger claim FLT-48213 v{current}", expect: { result: claimed } }
  - { from: Niamh, say: "@ledger claim FLT-48244 v{current}", expect: { result: claimed } }
  - { at: "16:00", from: Tomasz, say: "@ledger claim FLT-48190 v{current}", expect: { result: claimed } }
  - { from: Tomasz, say: "@ledger claim FLT-48260 v{current}", expect: { result: claimed } }
  - { at: "16:02", from: Colm, say: "stores found a router. wrong model. they're looking again" }
  - { from: Tomasz, say: "so still with them" }
  - { from: Colm, say: "still with them" }
  - { at: "16:04", from: Aoife, say: "Kilbride Motors asked whether half five would be possible if the NOC finished early. I said we'd stick to what we agreed" }
  - { at: "16:05", from: Niamh, say: "what was the NOC saying anyway" }
  - { from: Aoife, say: "Errors on the port, they're watching it" }
  - { at: "16:07", from: Colm, say: "Moran's wants the email copied to the locum as well as the owner, address is in the notes" }
  - { at: "16:08", from: Fergal, say: "Anyone parked behind the skip? They need to lift it" }
  - { from: Tomasz, say: "mine. two minutes" }
  - { at: "16:10", from: Niamh, say: "billing replied on Glenview, only to say the person who checks these is at a funeral and someone else will pick it up" }
  - { from: Colm, say: "so no answer" }
  - { from: Niamh, say: "no answer" }
  - { at: "16:11", from: Aoife, say: "Boatyard can be closed, new handset fixed it" }
  - { at: "16:12", from: Colm, say: "was that the boatyard? I thought your man on the phone was from Barna Bakery" }
  - { at: "16:13", from: Aoife, say: "God, it was the bakery, and they've no fault logged at all. Ignore me. Boatyard's still open, still haven't heard from them" }
  - { at: "16:14", from: Niamh, say: "long day Aoife" }
  - { from: Aoife, say: "Since seven" }
  - { at: "16:16", from: Tomasz, say: "back. skip is gone, car is alive" }
  - { at: "16:17", from: Fergal, review: [] }
  - { at: "16:20", from: Colm, say: "NOC came back on Kilbride Motors. port is clean, it's water in the joint outside. they've passed it to the field crew so that's who we're waiting for now" }
  - { at: "16:21", from: Niamh, say: "same call time?" }
  - { from: Colm, say: "same" }
  - { at: "16:23", from: Tomasz, say: "about Fergal's question earlier: router is not quick, so no, sorry" }
  - { from: Fergal, say: "Fair enough" }
  - { at: "16:25", from: Aoife, say: "Credit union manager left her mobile at home. She'd like us to ring the branch line instead, time as before. Told her no bother" }
  - { at: "16:26", from: Niamh, say: "who leaves their phone at home" }
  - { from: Colm, say: "happy people" }
  - { at: "16:28", from: Niamh, say: "I'm getting swamped by the inbound queue. Tomasz would you take Glenview off me" }
  - { at: "16:29", from: Tomasz, say: "ok, Glenview is mine" }
  - { from: Niamh, say: "@ledger release FLT-48244", expect: { result: released } }
  - { from: Tomasz, say: "@ledger claim FLT-48244 v{current}", expect: { result: claimed } }
  - { at: "16:31", from: Colm, say: "new one, FLT-48279 Lacken Hardware. card machine line dead. NOC are testing it. I said we'd text at half seven" }
  - { at: "16:32", from: Aoife, say: "Are they the ones with the parrot?" }
  - { from: Colm, say: "it answered the phone" }
  - { at: "16:33", from: Tomasz, say: "do we still say \"sorry for the inconvenience\" or was that banned" }
  - { from: Fergal, say: "Discouraged." }
  - { at: "16:34", from: Niamh, say: "for the record this is what I have on my pad: \"15:38 Aoife: dentist is twenty past six\"" }
  - { from: Aoife, say: "That's an old one, I moved it after. Scroll down a bit" }
  - { from: Niamh, say: "ah I see it" }
  - { at: "16:36", from: Colm, say: "crew say the creche will be nearer 6 now, van's stuck at the level crossing" }
  - at: "16:38"
    from: Fergal
    review:
      - { case: "FLT-48231", kind: wrong-waiting }
      - { case: "FLT-48190", kind: wrong-channel }
      - { case: "FLT-48244", kind: no-permission }
      - { case: "FLT-48279", kind: missing-case }
  - { at: "16:40", from: Fergal, say: "Tomasz, that credit is over your limit. Hand it to me, I'll take Glenview" }
  - { from: Tomasz, say: "@ledger release FLT-48244", expect: { result: released } }
  - { at: "16:41", from: Fergal, say: "@ledger claim FLT-48244 v{current}", expect: { result: claimed } }
  - { at: "16:42", from: Niamh, say: "I can do the garage, since the same crew has my dentist. taking 231" }
  - { at: "16:44", from: Colm, say: "Tully's mailbox, any joy?" }
  - { from: Tomasz, say: "halfway. it has 900 old messages" }
  - { at: "16:46", from: Aoife, say: "Now. You know the root canal? I've listened back to the recording because it was nagging me" }
  - { at: "16:47", from: Aoife, say: "She didn't say twenty TO seven, she said twenty PAST. That's what I agreed to. I typed it wrong" }
  - { from: Niamh, say: "you're killing me" }
  - { at: "16:48", from: Aoife, say: "I know. That's the last of it, I swear" }
  - { at: "16:50", from: Colm, say: "Moran's port went through, owner tested it and says don't bother with the email. closing" }
  - { at: "16:51", from: Tomasz, say: "good thing I didn't take it" }
  - { at: "16:52", from: Niamh, say: "I have it as twenty past seven in biro now, so it can't change again" }
  - { at: "16:53", from: Colm, say: "the crew have asked for a cherry picker for Kilbride. no change for us" }
  - { at: "16:55", from: Aoife, say: "Boatyard rang, the actual boatyard. Second handset crackles too, so I've sent it to the NOC for a line test. Still no promise made" }
  - { at: "16:56", from: Niamh, say: "did you check it wasn't the bakery" }
  - { from: Aoife, say: "I could hear seagulls" }
  - { at: "16:58", from: Fergal, say: "Ticket, then go home the pair of you" }
  - at: "16:59"
    from: Fergal
    draft: |
      [BATON v2]
      FLT-48213 | promise: call 19:20 | waiting: field crew | owner: Niamh | source: Aoife 16:47
      FLT-48231 | promise: call 18:30 | waiting: field crew | owner: Niamh | source: Colm 16:20
      FLT-48190 | promise: call 17:45 | waiting: stores | owner: Tomasz | source: Aoife 16:25
      FLT-48244 | promise: email 20:00 | waiting: billing | owner: Fergal | source: Colm 15:40
      FLT-48252 | promise: - | waiting: NOC | owner: ? | source: Aoife 16:55
      FLT-48260 | promise: call 18:50 | waiting: - | owner: Tomasz | source: Colm 15:44
      FLT-48266 | promise: update 19:15 | waiting: field crew | owner: ? | source: Aoife 15:46
      FLT-48279 | promise: text 19:30 | waiting: NOC | owner: ? | source: Colm 16:31
    expect: { result: recorded, closed: ["FLT-48177"] }
  - { at: "17:00", from: Niamh, say: "@ledger claim FLT-48213 v{current}", expect: { result: claimed } }
  - { from: Niamh, say: "@ledger claim FLT-48231 v{current}", expect: { result: claimed } }
  - { at: "17:02", from: Tomasz, say: "I'll take the parrot shop" }
  - { from: Tomasz, say: "@ledger claim FLT-48279 v{current}", expect: { result: claimed } }
  - { at: "17:04", from: Colm, say: "Kilbride's receptionist asked were we ringing at 7:20. told her no, that's not theirs, they're half six as always" }
  - { at: "17:05", from: Niamh, say: "how did she even get that time" }
  - { from: Colm, say: "I had the wrong tab open and read it out. corrected myself in the same breath" }
  - { at: "17:06", from: Tomasz, say: "stores say the right router might be in the Athlone cage, they've sent someone to look" }
  - { from: Niamh, say: "if it's not?" }
  - { from: Tomasz, say: "then I ring the manager with bad news instead of good. same call" }
  - { at: "17:07", from: Aoife, say: "Coat's on. Goodnight all" }
  - { at: "17:09", from: Fergal, review: [] }
