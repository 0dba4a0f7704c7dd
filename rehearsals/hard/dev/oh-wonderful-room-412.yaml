format: 1
title: A hotel desk that rarely means what it says
date: 2027-05-15
tags: [hard, dev, hard-dev, hotel, sarcasm, reopened, holder-plan]
desk:
  zone: Europe/Lisbon
  people: { Inês: outgoing, Gareth: outgoing, Rui: incoming, Paloma: incoming, Beatriz: lead }
  instructions: Guest relations at the Hotel Miradouro Velho. The team works in English. Mornings hand over to afternoons.
  documents:
    Guest relations standards: |
      Each guest request has a G number. Room numbers are not case ids.
      The holder of a request contacts the guest personally, in the way that the guest asked.
      A request is open until a colleague says that it is closed.
    Languages: |
      Everyone speaks English and Portuguese. French: Inês, Paloma and Beatriz only. German: Gareth and Rui only.
  parties: { guest: [], maintenance: [engineering], housekeeping: [HK], airline: [], laundry: [], accounts: [], restaurant: [] }
  channels: { call: [phone, ring], whatsapp: [], email: [], note: [card under the door] }
steps:
  - { at: "14:30", from: Beatriz, say: "Good afternoon. We are at 98 percent and there is a wedding, so let's be quick." }
  - { from: Gareth, say: "What a treat" }
  - { at: "14:31", from: Rui, say: "I saw a swan made of ice in the lift" }
  - { from: Paloma, say: "that's for the wedding, don't touch it" }
  - { at: "14:32", from: Inês, say: "G-551, Mr and Mrs Pemberton in 412. Air conditioning drips on the bed. Waiting on maintenance. I promised to ring them at half past five" }
  - { at: "14:33", from: Gareth, say: "Delightful couple. He has photographed every drip" }
  - { from: Rui, say: "I'll take the Pembertons, I have no feelings" }
  - { at: "14:34", from: Gareth, say: "G-555, Madame Roux, 214. Suitcase went to Porto Alegre rather than Porto. With the airline. We phone her at six. French only, she has not one word of anything else" }
  - { at: "14:35", from: Paloma, say: "ohh poor thing" }
  - { from: Rui, say: "does she have anything to wear" }
  - { from: Gareth, say: "A hotel bathrobe, in which she looks better than any of us" }
  - { at: "14:36", from: Inês, say: "G-558, Herr Brandt in 421. Dinner jacket at the laundry, he needs it for tonight. WhatsApp him at quarter to five. His English is perfect" }
  - { at: "14:37", from: Paloma, say: "412 and 421, great. I'll take Brandt" }
  - { at: "14:38", from: Gareth, say: "G-560, Ms Adeyemi, checked out Thursday, charged for a minibar she never opened. Accounts are looking. Email by seven" }
  - { at: "14:39", from: Beatriz, say: "Who'll have that?" }
  - { from: Paloma, say: "oh yes please, I live for minibar disputes, give me ten more" }
  - { at: "14:40", from: Beatriz, say: "Is that a yes?" }
  - { from: Paloma, say: "it is very much a no" }
  - { at: "14:41", from: Inês, say: "G-562, the Tanaka family, 305. They want a table for eight on the terrace, the restaurant is seeing what it can move. Note under the door by half six, they're out in Sintra" }
  - { at: "14:42", from: Rui, say: "saw it" }
  - { at: "14:43", from: Gareth, say: "G-565, Dr Osei, 118. Left a watch somewhere, housekeeping are going through the linen. I promised him nothing, he was very philosophical" }
  - { at: "14:44", from: Rui, say: "a watch guy who doesn't care about time" }
  - { at: "14:45", from: Inês, say: "G-567, Miss Calloway, 509. Wants a late checkout tomorrow but hasn't told us her flight. Waiting on her. We'll WhatsApp at eight tonight to settle it" }
  - { at: "14:46", from: Paloma, say: "that one I will really take" }
  - { at: "14:47", from: Gareth, say: "Mr Pemberton has just been down to show me a new drip" }
  - { from: Inês, say: "Did he want anything changed?" }
  - { from: Gareth, say: "Only my career" }
  - { at: "14:48", from: Paloma, say: "can't we just move the Pembertons" }
  - { from: Inês, say: "To where? The only empty bed in the building is the bridal suite" }
  - { from: Gareth, say: "Do it. I'll pay to watch" }
  - { at: "14:49", from: Rui, say: "is the terrace even open with the wedding" }
  - { from: Beatriz, say: "Half of it." }
  - at: "14:50"
    from: Beatriz
    draft: |
      [BATON v1]
      G-551 | promise: call 17:30 | waiting: maintenance | owner: Rui | source: Inês 14:32
      G-555 | promise: call 18:00 | waiting: airline | owner: ? | source: Gareth 14:34
      G-558 | promise: whatsapp 16:45 | waiting: laundry | owner: Paloma | source: Inês 14:36
      G-560 | promise: email 19:00 | waiting: accounts | owner: ? | source: Gareth 14:38
      G-562 | promise: note 18:30 | waiting: restaurant | owner: ? | source: Inês 14:41
      G-565 | promise: - | waiting: housekeeping | owner: ? | source: Gareth 14:43
      G-567 | promise: whatsapp 20:00 | waiting: guest | owner: Paloma | source: Inês 14:45
    expect: { result: recorded }
  - { at: "14:51", from: Rui, say: "@ledger claim G-551 v{current}", expect: { result: claimed } }
  - { from: Paloma, say: "@ledger claim G-558 v{current}", expect: { result: claimed } }
  - { from: Paloma, say: "@ledger claim G-567 v{current}", expect: { result: claimed } }
  - { at: "14:52", from: Rui, say: "who is on the pool bar today" }
  - { from: Beatriz, say: "Nuno, when he has finished carrying chairs." }
  - { at: "14:53", from: Gareth, say: "Marvellous news, the airline have located Madame's case, flown it here first class and sent champagne" }
  - { at: "14:54", from: Paloma, say: "wait really" }
  - { from: Gareth, say: "They have given me a new reference number, Paloma" }
  - { from: Paloma, say: "ah" }
  - { at: "14:56", from: Inês, say: "Laundry says the jacket should be back by four" }
  - { from: Paloma, say: "I'll still message him at the time we said, in case it isn't" }
  - { at: "14:58", from: Rui, say: "bride's mother is asking if we can make the church bells stop at six" }
  - { from: Beatriz, say: "We cannot." }
  - { from: Rui, say: "told her we'd pray" }
  - { at: "15:00", from: Inês, say: "Maintenance say 412 is fixed. Closing it" }
  - { at: "15:01", from: Rui, say: "that was the easiest case of my life" }
  - { at: "15:03", from: Gareth, say: "I wouldn't frame it yet. He's at my desk holding a wet pillow" }
  - { at: "15:04", from: Inês, say: "No!! OK, not closed, I take it back. Maintenance are going up again, and the call stays as it was" }
  - { at: "15:05", from: Rui, say: "and I'm still on it, lucky me. yes I mean it, it's still mine" }
  - { at: "15:07", from: Paloma, say: "Miss Calloway says her flight is \"afternoonish\". I've asked for a number" }
  - { at: "15:09", from: Gareth, say: "Accounts would like to know if the Toblerone was the large one. I've told them it was. They're still pondering" }
  - { at: "15:10", from: Paloma, say: "was it the large one though" }
  - { from: Gareth, say: "It's always the large one" }
  - { at: "15:11", from: Inês, say: "Has anyone seen the good stapler" }
  - { from: Gareth, say: "It eloped" }
  - { at: "15:12", from: Inês, say: "The restaurant asked if the Tanakas would accept two tables of four. I know they won't, it's the grandmother's 80th, so I told them to keep trying" }
  - { at: "15:13", from: Rui, say: "214 came by the desk, I smiled a lot and she smiled a lot" }
  - { at: "15:15", from: Gareth, say: "Shall I tell Ms Adeyemi we'll reply some time next year, to be safe?" }
  - { from: Beatriz, say: "Gareth." }
  - { from: Gareth, say: "Seven o'clock it remains" }
  - { at: "15:16", from: Rui, say: "a guest wants to know if the tram is \"authentic\"" }
  - { from: Gareth, say: "Tell him the pickpockets are" }
  - { at: "15:17", from: Beatriz, review: [] }
  - { at: "15:20", from: Rui, say: "fine, I'll take Madame Roux, we have a rapport now" }
  - { from: Rui, say: "@ledger claim G-555 v{current}", expect: { result: claimed } }
  - { at: "15:22", from: Inês, say: "Mr Tanaka phoned from the palace. They won't come back before dinner so a card is useless, he asks for WhatsApp. Same time, I agreed" }
  - { at: "15:24", from: Paloma, say: "the swan has lost its head" }
  - { from: Beatriz, say: "How?" }
  - { from: Paloma, say: "lift door" }
  - { at: "15:26", from: Gareth, say: "Housekeeping found the watch in a pillowcase, Dr Osei has it on his wrist. That one is closed, and I'm being sincere" }
  - { at: "15:27", from: Rui, say: "can't tell any more" }
  - { from: Inês, say: "It's true, I saw him wind it" }
  - { at: "15:28", from: Paloma, say: "so can I stop looking under cushions for it" }
  - { from: Inês, say: "You can, but keep any coins" }
  - { at: "15:29", from: Gareth, say: "Herr Brandt wonders if we might be later than planned as he's in the spa. I offered quarter past five and he said no, leave it, he'll take the phone in with him" }
  - { at: "15:31", from: Paloma, say: "into the sauna?" }
  - { from: Gareth, say: "He is an engineer, he has a bag for it" }
  - { at: "15:32", from: Rui, say: "how do you say \"your case is in Brazil\" in French, just out of interest" }
  - { from: Inês, say: "Gently" }
  - { at: "15:33", from: Inês, say: "Mrs Pemberton rang, separately from her husband. They're going out to dry off and won't be back until seven. I promised we'd call at quarter past seven instead" }
  - { at: "15:35", from: Rui, say: "the florist has parked across the taxi rank again" }
  - at: "15:37"
    from: Beatriz
    review:
      - { case: "G-555", kind: no-permission }
      - { case: "G-562", kind: wrong-channel }
      - { case: "G-565", kind: closed-case }
      - { case: "G-551", kind: wrong-time }
  - { at: "15:39", from: Beatriz, say: "Rui, smiling is not French." }
  - { from: Rui, say: "I know \"croissant\"" }
  - { from: Rui, say: "@ledger release G-555", expect: { result: released } }
  - { at: "15:40", from: Paloma, say: "I'll take Madame" }
  - { at: "15:41", from: Rui, say: "then I take the Tanakas and the minibar, fair swap" }
  - { at: "15:43", from: Gareth, say: "New one, G-571, the best man, Mr Doyle in 330. Has locked the rings in the room safe and forgotten the code. Maintenance have the override. I said we'd ring him at twenty to five" }
  - { at: "15:44", from: Paloma, say: "when is the ceremony" }
  - { from: Gareth, say: "Six. He's taking it wonderfully, only been sick once" }
  - { at: "15:45", from: Rui, say: "are we sure the rings are even in the safe" }
  - { from: Gareth, say: "He is sure that he put something in it" }
  - { at: "15:46", from: Inês, say: "Miss Calloway sent the flight, 17:05 tomorrow. Now housekeeping have to say if they can turn the room that late, so we wait on them" }
  - { at: "15:48", from: Beatriz, say: "I'll take the rings myself." }
  - at: "15:49"
    from: Beatriz
    draft: |
      [BATON v2]
      G-551 | promise: call 19:15 | waiting: maintenance | owner: Rui | source: Inês 15:33
      G-555 | promise: call 18:00 | waiting: airline | owner: Paloma | source: Gareth 14:34
      G-558 | promise: whatsapp 16:45 | waiting: laundry | owner: Paloma | source: Inês 14:36
      G-560 | promise: email 19:00 | waiting: accounts | owner: Rui | source: Gareth 14:38
      G-562 | promise: whatsapp 18:30 | waiting: restaurant | owner: Rui | source: Inês 15:22
      G-567 | promise: whatsapp 20:00 | waiting: housekeeping | owner: Paloma | source: Inês 15:46
      G-571 | promise: call 16:40 | waiting: maintenance | owner: Beatriz | source: Gareth 15:43
    expect: { result: recorded, closed: ["G-565"] }
  - { at: "15:50", from: Beatriz, say: "@ledger claim G-571 v{current}", expect: { result: claimed } }
  - { from: Paloma, say: "@ledger claim G-555 v{current}", expect: { result: claimed } }
  - { from: Rui, say: "@ledger claim G-551 v{current}", expect: { result: claimed } }
  - { from: Rui, say: "@ledger claim G-562 v{current}", expect: { result: claimed } }
  - { from: Rui, say: "@ledger claim G-560 v{current}", expect: { result: claimed } }
  - { at: "15:53", from: Inês, say: "I'm off, boa sorte" }
  - { at: "15:55", from: Gareth, say: "Airline say the suitcase may land at 21:30. I have not shared this fantasy with Madame" }
  - { at: "15:56", from: Paloma, say: "Madame has been lent a dress by the bride's aunt and is now apparently invited" }
  - { from: Beatriz, say: "Will she still pick up at six?" }
  - { from: Paloma, say: "she's keeping her phone in her hand, she told me twice" }
  - { at: "15:57", from: Rui, say: "Ms Adeyemi wrote again, she's in court all evening and can only read mail. which is what she's getting anyway" }
  - { at: "15:59", from: Paloma, say: "kitchen has glued the swan's head back with slush" }
  - { at: "16:01", from: Beatriz, review: [] }
  - { at: "16:03", from: Rui, say: "for the Tanakas I'm just going to slip a card under the door, it's more elegant" }
  - { at: "16:05", from: Gareth, say: "Accounts have ruled: the minibar sensor was faulty, refund approved. They're done. All that's left is for us to write and tell her, at the hour we promised" }
  - { at: "16:06", from: Beatriz, say: "Maintenance are on their way to 330 with the override, by way of 412, by way of lunch." }
  - { at: "16:07", from: Paloma, say: "jacket is in the laundry's van apparently, not here yet" }
  - { at: "16:09", from: Gareth, say: "And with that I leave this palace of joy" }
  - at: "16:11"
    from: Beatriz
    review:
      - { case: "G-562", kind: wrong-channel }
      - { case: "G-560", kind: wrong-waiting }
