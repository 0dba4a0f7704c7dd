format: 1
title: Two handovers at a merchant desk, with a promise that outlives both
date: 2027-03-27
tags: [hard, test, hard-test, payments, correction, twin-ids, unavailable, sarcasm]
desk:
  zone: Africa/Nairobi
  people: { Achieng: outgoing, Mutua: outgoing, Wairimu: incoming, Baraka: incoming, Halima: incoming, Otieno: lead }
  instructions: Merchant support at Tandaza Pay. Mornings hand over to afternoons.
  documents:
    Merchant care guide: |
      The holder of a case does what was promised, personally.
      Reversals: Baraka may make one of up to KES 20,000, Wairimu and Halima up to KES 100,000, Otieno of any size.
      A case is open until one of us says that it is closed.
  parties: { merchant: [], bank: [], mobile network: [telco], field rep: [rider], compliance: [KYC], settlements: [] }
  channels: { call: [phone], sms: [text], whatsapp: [], email: [] }
steps:
  - { at: "12:00", from: Otieno, say: "Habari all. End month and a Saturday, so everyone wants their money yesterday." }
  - { at: "12:01", from: Achieng, say: "M7X-204 Mama Njeri's Cereals. Thursday's takings never reached her account. We are waiting on the bank. I promised to call her at 4pm" }
  - { at: "12:02", from: Wairimu, say: "I'll take Mama Njeri, she calls me daughter" }
  - { from: Baraka, say: "how much is missing" }
  - { from: Achieng, say: "42,000. She has counted it several times for me" }
  - { at: "12:03", from: Mutua, say: "M7X-240 Kamau Butchery. card machine won't charge. rider is taking him a new one. sms him at 3" }
  - { from: Baraka, say: "taking the butcher" }
  - { at: "12:04", from: Mutua, say: "M7X-251 Sunrise Chemist. customer paid twice, 18,500. nobody to wait for, we do the reversal and whatsapp them by half past three" }
  - { at: "12:05", from: Baraka, say: "that's under my limit, I'll take it" }
  - { at: "12:06", from: Achieng, say: "M7X-258 Kamau Hardware, a different Kamau. Account frozen, compliance are reviewing his permit. Email by 5pm" }
  - { from: Halima, say: "how many Kamaus can one desk hold" }
  - { from: Achieng, say: "It's Nairobi, Halima" }
  - { at: "12:07", from: Wairimu, say: "what's wrong with his permit" }
  - { from: Achieng, say: "It expired in December and he has corrected the date with a biro" }
  - { at: "12:08", from: Otieno, say: "Quick ticket now, more as they come." }
  - at: "12:09"
    from: Otieno
    draft: |
      [BATON v1]
      M7X-204 | promise: call 16:00 | waiting: bank | owner: Wairimu | source: Achieng 12:01
      M7X-240 | promise: sms 15:00 | waiting: field rep | owner: Baraka | source: Mutua 12:03
      M7X-251 | promise: reversal 15:30; whatsapp 15:30 | waiting: - | owner: Baraka | source: Mutua 12:04
      M7X-258 | promise: email 17:00 | waiting: compliance | owner: ? | source: Achieng 12:06
    expect: { result: recorded }
  - { at: "12:10", from: Wairimu, say: "@ledger claim M7X-204 v{current}", expect: { result: claimed } }
  - { from: Baraka, say: "@ledger claim M7X-240 v{current}", expect: { result: claimed } }
  - { from: Baraka, say: "@ledger claim M7X-251 v{current}", expect: { result: claimed } }
  - { from: Mutua, say: "who has the charger for the test machine" }
  - { from: Baraka, say: "it's charging my phone. two minutes" }
  - { at: "12:12", from: Mutua, say: "chemist sent the receipt. I dropped a digit, sorry. it's 185,000, some hospital order. promise is the same" }
  - { at: "12:13", from: Halima, say: "who pays 185k twice and doesn't notice" }
  - { from: Mutua, say: "a hospital" }
  - { at: "12:15", from: Achieng, say: "Lunch order is going in. Pilau or githeri" }
  - { from: Wairimu, say: "pilau" }
  - { from: Baraka, say: "both" }
  - { at: "12:16", from: Halima, say: "githeri, and tell them less salt than last week, I drank the whole dispenser" }
  - { at: "12:17", from: Achieng, say: "Mama Njeri called back, she closes the stall late today. Make it half past five. I agreed" }
  - { from: Wairimu, say: "sawa" }
  - { at: "12:19", from: Mutua, say: "rider for the butcher is on Thika Road, says 2pm" }
  - { from: Baraka, say: "Thika Road 2pm or real 2pm" }
  - { at: "12:20", from: Mutua, say: "real 2pm is 4" }
  - { at: "12:21", from: Halima, say: "the water dispenser is making that noise again" }
  - { from: Otieno, say: "It's thinking. Leave it." }
  - at: "12:23"
    from: Otieno
    review:
      - { case: "M7X-251", kind: no-permission }
      - { case: "M7X-204", kind: wrong-time }
  - { at: "12:25", from: Otieno, say: "Baraka, that reversal grew. It's above Wairimu and Halima too, so I'll take it." }
  - { from: Baraka, say: "@ledger release M7X-251", expect: { result: released } }
  - { at: "12:26", from: Baraka, say: "no complaints, I don't want that many zeros on my login" }
  - { at: "12:27", from: Halima, say: "I'll take the hardware Kamau" }
  - { at: "12:29", from: Mutua, say: "M7X-263 Lakeview Hotel Kisumu. payment confirmations arriving an hour late. telco is checking. call the manager 6pm" }
  - { at: "12:30", from: Otieno, say: "Who can take Lakeview?" }
  - { from: Wairimu, say: "let me finish with this caller and I see" }
  - { at: "12:31", from: Halima, say: "is that the hotel where guests wait in reception until the sms lands" }
  - { from: Mutua, say: "yes. manager says he's now serving them tea at his own cost" }
  - { at: "12:32", from: Achieng, say: "M7X-267 Zawadi Salon wants to change her payout account. She has to send a bank letter. I made no promise" }
  - { at: "12:34", from: Baraka, say: "butcher says he's writing what people owe him on the wall" }
  - { from: Halima, say: "on the WALL" }
  - { from: Baraka, say: "he says it's tiled, it wipes off" }
  - { at: "12:35", from: Wairimu, say: "my uncle ran a whole shop like that for thirty years" }
  - { at: "12:36", from: Mutua, say: "wow the telco has fixed Lakeview already, in seven minutes, on a Saturday, and pigs have been cleared to land at Wilson" }
  - { at: "12:37", from: Halima, say: "so no" }
  - { from: Mutua, say: "they've sent an auto reply" }
  - { at: "12:39", from: Achieng, say: "Kamau phoned, the one who sells cement. He never opens email, he wants a call at the same hour. I said yes" }
  - { at: "12:40", from: Baraka, say: "not mine?" }
  - { from: Achieng, say: "Does yours sell cement?" }
  - { from: Baraka, say: "I've had his mutura, it's possible" }
  - { at: "12:42", from: Halima, say: "ok I'll take Lakeview" }
  - { at: "12:43", from: Otieno, say: "Reminder that nobody from this desk ever asks for a PIN. There's another fake \"Tandaza agent\" going round Gikomba." }
  - { from: Achieng, say: "He's more polite than us, one merchant told me" }
  - { at: "12:44", from: Achieng, say: "Zawadi says if her bank is still open she'll send the letter today, otherwise Tuesday. Either way we wait for her" }
  - { at: "12:46", from: Mutua, say: "food is here. whoever ordered both, you owe 600" }
  - { at: "12:47", from: Baraka, say: "I'll send it on Monday" }
  - { from: Mutua, say: "you work at a payments company" }
  - at: "12:48"
    from: Otieno
    draft: |
      [BATON v2]
      M7X-204 | promise: call 17:30 | waiting: bank | owner: Wairimu | source: Achieng 12:17
      M7X-240 | promise: sms 15:00 | waiting: field rep | owner: Baraka | source: Mutua 12:03
      M7X-251 | promise: reversal 15:30; whatsapp 15:30 | waiting: - | owner: Otieno | source: Mutua 12:04
      M7X-258 | promise: call 17:00 | waiting: compliance | owner: Halima | source: Achieng 12:39
      M7X-263 | promise: call 18:00 | waiting: mobile network | owner: Halima | source: Mutua 12:29
      M7X-267 | promise: - | waiting: merchant | owner: ? | source: Achieng 12:32
    expect: { result: recorded }
  - { at: "12:49", from: Otieno, say: "@ledger claim M7X-251 v{current}", expect: { result: claimed } }
  - { from: Wairimu, say: "@ledger claim M7X-204 v{current}", expect: { result: claimed } }
  - { from: Halima, say: "@ledger claim M7X-258 v{current}", expect: { result: claimed } }
  - { from: Halima, say: "@ledger claim M7X-263 v{current}", expect: { result: claimed } }
  - { at: "12:52", from: Wairimu, say: "bank says they \"can see the money\". they can't say where they see it. still with them" }
  - { at: "12:54", from: Achieng, say: "Forwarding what Mama Njeri just sent, she's quoting me from this morning: \"Achieng: we will call you by 10\". She's only saying thank you for that call" }
  - { at: "12:55", from: Wairimu, say: "I nearly fainted" }
  - { at: "12:57", from: Mutua, say: "butcher asked for whatsapp instead of sms, then his son said the phone has no bundles. stays sms" }
  - { at: "12:59", from: Baraka, say: "pilau review: 8 out of 10, one clove too many" }
  - { at: "13:00", from: Wairimu, say: "mine had a whole cardamom, I'm awake now" }
  - { at: "13:01", from: Halima, say: "compliance asked me for the hardware permit's back page. we had it, sent. they continue" }
  - { at: "13:03", from: Otieno, say: "Should we push Lakeview to 7, given the telco?" }
  - { from: Halima, say: "no need, I'll call as promised even with nothing" }
  - { at: "13:04", from: Achieng, say: "Mama Njeri also wants to know if Wairimu is eating properly" }
  - { from: Wairimu, say: "tell her pilau" }
  - { at: "13:05", from: Mutua, say: "anyone going towards Rongai later" }
  - { from: Baraka, say: "not for any money" }
  - { at: "13:07", from: Otieno, review: [] }
  - { at: "13:10", from: Halima, say: "my sister just called, she's gone into labour and her husband's in Mombasa. I have to leave at 5:30 sharp and I'll be unreachable after that" }
  - { at: "13:11", from: Otieno, say: "Go whenever you must. Congratulations!" }
  - { from: Halima, say: "5:30 is fine, mum is with her till then" }
  - { from: Wairimu, say: "auntie Halima!!" }
  - { at: "13:12", from: Baraka, say: "do we get to suggest names" }
  - { from: Halima, say: "you do not" }
  - { at: "13:14", from: Mutua, say: "rider reached the butchery EARLY. machine swapped, test payment ok, he says no need for the sms. closed" }
  - { at: "13:15", from: Baraka, say: "and the wall?" }
  - { from: Mutua, say: "he's keeping the wall" }
  - { at: "13:17", from: Achieng, say: "About Mama Njeri. I told you half past five, but she said it in Swahili and I converted badly. I've called to confirm, and what we have agreed is half past four" }
  - { at: "13:18", from: Wairimu, say: "saa kumi na nusu strikes again" }
  - { at: "13:20", from: Mutua, say: "Zawadi's letter came. compliance have to verify it now" }
  - { at: "13:22", from: Baraka, say: "is it bad that I'm hungry again" }
  - { at: "13:23", from: Achieng, say: "It has been half an hour, Baraka" }
  - { at: "13:24", from: Achieng, say: "New, M7X-272 Pwani Fish Suppliers. Fees on the statement look doubled. Settlements are checking. SMS on Monday at 9 in the morning" }
  - { at: "13:26", from: Otieno, say: "Generator test at two. Save your work, it never goes well." }
  - at: "13:28"
    from: Otieno
    review:
      - { case: "M7X-263", kind: no-permission }
      - { case: "M7X-240", kind: closed-case }
      - { case: "M7X-204", kind: wrong-time }
      - { case: "M7X-267", kind: wrong-waiting }
      - { case: "M7X-272", kind: missing-case }
  - { at: "13:30", from: Wairimu, say: "Halima give me Lakeview, I'll take it" }
  - { from: Halima, say: "@ledger release M7X-263", expect: { result: released } }
  - { from: Halima, say: "thank you. I keep the cement man, he's before I go" }
  - { at: "13:32", from: Baraka, say: "I'll take the salon" }
  - { at: "13:34", from: Mutua, say: "chemist asked if the reversal could be done by 3 instead. Otieno said he'd try but we've only promised what we promised" }
  - { at: "13:35", from: Baraka, say: "the generator man has arrived and he's carrying a hammer" }
  - { from: Otieno, say: "Save your work." }
  - { at: "13:36", from: Achieng, say: "I'm off. Tell us if it's a girl" }
  - at: "13:38"
    from: Otieno
    draft: |
      [BATON v3]
      M7X-204 | promise: call 16:30 | waiting: bank | owner: Wairimu | source: Achieng 13:17
      M7X-251 | promise: reversal 15:30; whatsapp 15:30 | waiting: - | owner: Otieno | source: Mutua 12:04
      M7X-258 | promise: call 17:00 | waiting: compliance | owner: Halima | source: Achieng 12:39
      M7X-263 | promise: call 18:00 | waiting: mobile network | owner: Wairimu | source: Mutua 12:29
      M7X-267 | promise: - | waiting: compliance | owner: Baraka | source: Mutua 13:20
      M7X-272 | promise: sms 2027-03-29 09:00 | waiting: settlements | owner: ? | source: Achieng 13:24
    expect: { result: recorded, closed: ["M7X-240"] }
  - { at: "13:39", from: Wairimu, say: "@ledger claim M7X-204 v{current}", expect: { result: claimed } }
  - { from: Wairimu, say: "@ledger claim M7X-263 v{current}", expect: { result: claimed } }
  - { from: Baraka, say: "@ledger claim M7X-267 v{current}", expect: { result: claimed } }
  - { at: "13:41", from: Wairimu, say: "bank has now lost sight of the money. they're looking again" }
  - { at: "13:43", from: Halima, say: "it's a girl btw, we've known since January" }
  - { at: "13:45", from: Otieno, review: [] }
