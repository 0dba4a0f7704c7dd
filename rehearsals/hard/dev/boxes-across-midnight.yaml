format: 1
title: A forwarder's night, with customers in four zones
date: 2027-01-19
tags: [hard, dev, hard-dev, freight, zones, midnight, estimate, merge]
desk:
  zone: Asia/Singapore
  people: { Wei: outgoing, Farah: outgoing, Ravi: incoming, Joy: incoming, Darren: incoming, Mei: lead }
  instructions: Control tower of Straits Meridian Forwarding, in Singapore. Evenings hand over to nights.
  documents:
    Tower guide: |
      Times are Singapore time unless another place is named.
      This month Dubai is 4 hours behind us, Rotterdam 7 behind, Mumbai 2.5 behind and Sydney 3 ahead.
      When two files are merged, the one that is merged away is closed.
      Only staff with a valid DG certificate may contact a customer about dangerous goods.
      The holder of a file makes the contact personally.
    Certificates: |
      DG valid: Wei, Joy, Mei. DG expired last December: Ravi. No DG: Farah, Darren.
  parties: { customer: [], line: [shipping line, carrier], customs: [], terminal: [port], haulier: [trucker], airline: [], surveyor: [] }
  channels: { call: [phone, ring], email: [mail], whatsapp: [WA] }
steps:
  - { at: "22:30", from: Mei, say: "Good evening. Long board tonight, so one file per message please." }
  - { from: Ravi, say: "evening boss" }
  - { from: Darren, say: "here. eating, but here" }
  - { at: "22:31", from: Wei, say: "SMF-260114 Van Oorschot Bulbs, Rotterdam. Reefer rolled to next vessel, waiting for the line to confirm space" }
  - { at: "22:32", from: Wei, say: "Promised Pieter a call at 7pm his time" }
  - { from: Ravi, say: "so our 1am" }
  - { from: Wei, say: "count again" }
  - { from: Ravi, say: "fine fine, I can subtract" }
  - { at: "22:33", from: Ravi, say: "I take the bulbs" }
  - { at: "22:34", from: Farah, say: "SMF-260141 Al Marsa Trading, Dubai. held by customs for valuation. WhatsApp to Mr Yusuf at 9.30 tonight Dubai time" }
  - { at: "22:35", from: Joy, say: "114 and 141, who's going to mix those up first" }
  - { from: Darren, say: "me" }
  - { at: "22:36", from: Joy, say: "I'll take Al Marsa then, keep it away from him" }
  - { at: "22:37", from: Wei, say: "SMF-260152 Coogee Surf Supply, Sydney. Box discharged but can't be located in the yard, terminal is searching. Email by 8am Sydney" }
  - { at: "22:38", from: Darren, say: "how do you lose a 40 footer" }
  - { from: Wei, say: "with confidence" }
  - { at: "22:39", from: Farah, say: "SMF-260158 Tan Brothers Hardware, local. trucker missed the slot, waiting for him to rebook. call Mr Tan quarter to one tonight, he doesn't sleep" }
  - { at: "22:40", from: Darren, say: "Mr Tan is mine, we get along" }
  - { at: "22:41", from: Wei, say: "SMF-260163 Voltanest, e-bike batteries, class 9 dangerous goods. Airline rejected the labels, we relabelled, now waiting for the airline to recheck. Email 3am" }
  - { at: "22:42", from: Mei, say: "Who wants that?" }
  - { from: Ravi, say: "let me see how the bulbs go first" }
  - { at: "22:43", from: Farah, say: "SMF-260170 Kalyani Textiles, Mumbai. wet cartons, surveyor's report is pending. nothing promised yet" }
  - { at: "22:44", from: Farah, say: "SMF-260174 Lim's Frozen. we need their import permit number, asked twice. I said we'll WA them at 6 in the morning as a reminder" }
  - { at: "22:45", from: Joy, say: "noted" }
  - { at: "22:46", from: Wei, say: "SMF-260181 Hartog Machinery, also Rotterdam. Wants a revised quote for the crane lift. Ours to do, no one else. Email by midnight Rotterdam time" }
  - { at: "22:47", from: Ravi, say: "I can do quotes in my sleep. mine" }
  - { from: Mei, say: "Please don't." }
  - { at: "22:48", from: Farah, say: "and SMF-260185 Tan Brothers again, raised by Mr Tan's daughter. delivery not arrived. waiting on the haulier. told her we'd call at 7 tomorrow morning" }
  - { at: "22:49", from: Darren, say: "is that the same box as mine?" }
  - { from: Farah, say: "might be, they have three on the water. I'm checking, keep both for now" }
  - { at: "22:51", from: Wei, say: "Line says they'll probably answer on the bulbs around 12.30" }
  - { from: Ravi, say: "probably" }
  - { from: Wei, say: "their word" }
  - { at: "22:52", from: Joy, say: "aircon on our side is at 17 degrees again" }
  - { from: Darren, say: "I brought a blanket, I'm not ashamed" }
  - { at: "22:54", from: Farah, say: "sorry, Mr Yusuf said 10.30 Dubai, not 9.30. I have it written on my hand" }
  - { from: Joy, say: "which hand should I trust" }
  - { from: Farah, say: "left" }
  - { at: "22:55", from: Ravi, say: "Question on Kalyani, was it rain or condensation" }
  - { from: Farah, say: "that is exactly what the surveyor is being paid to say" }
  - { from: Ravi, say: "so we don't admit anything" }
  - { from: Farah, say: "we admit the cartons are wet" }
  - { at: "22:56", from: Mei, say: "That's nine. Ticket." }
  - at: "22:57"
    from: Mei
    draft: |
      [BATON v1]
      SMF-260114 | promise: call 2027-01-20 02:00 | waiting: line | owner: Ravi | source: Wei 22:32
      SMF-260141 | promise: whatsapp 2027-01-20 02:30 | waiting: customs | owner: Joy | source: Farah 22:54
      SMF-260152 | promise: email 2027-01-20 05:00 | waiting: terminal | owner: ? | source: Wei 22:37
      SMF-260158 | promise: call 2027-01-20 00:45 | waiting: haulier | owner: Darren | source: Farah 22:39
      SMF-260163 | promise: email 2027-01-20 03:00 | waiting: airline | owner: ? | source: Wei 22:41
      SMF-260170 | promise: - | waiting: surveyor | owner: ? | source: Farah 22:43
      SMF-260174 | promise: whatsapp 2027-01-20 06:00 | waiting: customer | owner: ? | source: Farah 22:44
      SMF-260181 | promise: email 2027-01-20 07:00 | waiting: - | owner: Ravi | source: Wei 22:46
      SMF-260185 | promise: call 2027-01-20 07:00 | waiting: haulier | owner: ? | source: Farah 22:48
    expect: { result: recorded }
  - { at: "22:58", from: Ravi, say: "@ledger claim SMF-260114 v{current}", expect: { result: claimed } }
  - { from: Ravi, say: "@ledger claim SMF-260181 v{current}", expect: { result: claimed } }
  - { from: Joy, say: "@ledger claim SMF-260141 v{current}", expect: { result: claimed } }
  - { from: Darren, say: "@ledger claim SMF-260158 v{current}", expect: { result: claimed } }
  - { at: "23:00", from: Wei, say: "Coogee asked, if the box turns up in the next hour could we phone instead of email. I said if it does, sure" }
  - { at: "23:01", from: Darren, say: "and will it" }
  - { from: Wei, say: "terminal has sent one man on a bicycle" }
  - { from: Joy, say: "who signs off storage charges at night, still you Mei?" }
  - { from: Mei, say: "Still me, and I'd rather not be asked." }
  - { at: "23:03", from: Farah, say: "Kalyani's agent sent 60 photos of wet cardboard" }
  - { from: Joy, say: "any good ones" }
  - { from: Farah, say: "number 41 has a cat" }
  - { at: "23:05", from: Ravi, say: "Pieter mailed, subject line \"URGENT call me NOW\". it's from Monday, got stuck in the spam filter. nothing new in it" }
  - { at: "23:06", from: Wei, say: "Yes I spoke to him well after that, what I told you stands" }
  - { at: "23:08", from: Darren, say: "supper run. prata, who's in" }
  - { from: Joy, say: "2 kosong" }
  - { from: Ravi, say: "egg onion" }
  - { from: Mei, say: "Teh o, no sugar. Thank you." }
  - { at: "23:09", from: Wei, say: "Nothing for me, my mother has left soup out and she checks" }
  - { at: "23:11", from: Farah, say: "haulier for Tan thinks he can get a 4am slot. not booked yet" }
  - { from: Darren, say: "I'll tell Mr Tan when I ring, as planned" }
  - { at: "23:12", from: Ravi, say: "what's the reefer set at for the bulbs, in case he asks" }
  - { from: Wei, say: "Plus 2, vents open. It's plugged in at the yard, I saw the reading at nine" }
  - { from: Ravi, say: "and if they roll it a second time?" }
  - { from: Wei, say: "Then he'll want airfreight and we'll all cry. Hasn't happened" }
  - { at: "23:13", from: Wei, say: "Airline cargo desk changes shift at midnight so don't expect anything on the batteries before 1" }
  - { at: "23:15", from: Joy, say: "Dubai customs asked for the catalogue. we had it on file, sent it straight over, so it's back in their tray" }
  - { at: "23:16", from: Farah, say: "good, that's what they asked last time too" }
  - { from: Darren, say: "the 260 at the start of every file, is that the year?" }
  - { from: Mei, say: "It's the financial year and a branch code. It goes to 270 in April." }
  - { at: "23:18", from: Ravi, say: "Hartog, is the lift 38 tonnes or 83" }
  - { from: Wei, say: "38. Please don't quote 83" }
  - { at: "23:20", from: Mei, review: [] }
  - { at: "23:21", from: Joy, say: "Voltanest sent their test summary again, third copy. filed with the others" }
  - { from: Wei, say: "They're nervous, it's their first air shipment" }
  - { at: "23:22", from: Darren, say: "prata shop queue is insane, 15 min" }
  - { at: "23:24", from: Farah, say: "ok checked. Tan's daughter and Mr Tan are chasing the same container" }
  - { at: "23:25", from: Farah, say: "merging them. hers has all the documents attached so we keep hers, his goes. they've agreed on one call for the family, at the time we'd promised him" }
  - { at: "23:26", from: Darren, say: "ok then the surviving one is mine" }
  - { at: "23:27", from: Ravi, say: "how many Tans do we have as customers" }
  - { from: Farah, say: "eleven" }
  - { from: Ravi, say: "and they're all hardware?" }
  - { from: Farah, say: "one does coffins" }
  - { at: "23:28", from: Ravi, say: "bulbs are quiet so yes, I'll take the batteries" }
  - { from: Ravi, say: "@ledger claim SMF-260163 v{current}", expect: { result: claimed } }
  - { at: "23:30", from: Wei, say: "Brilliant news, the terminal has found Coogee's box and it's being delivered by unicorn" }
  - { at: "23:31", from: Joy, say: "really??" }
  - { from: Wei, say: "No. Bicycle man has gone on break" }
  - { at: "23:33", from: Farah, say: "Lim's sent the permit number! declaration's submitted, now it's with customs. they still want the 6am WA, as a status" }
  - { at: "23:34", from: Joy, say: "is frozen stuff ok sitting that long" }
  - { from: Farah, say: "it's plugged in. it's fishballs, they'll outlive us" }
  - { at: "23:35", from: Joy, say: "Mr Yusuf asked on WA whether we're open on Friday. told him always" }
  - { at: "23:37", from: Wei, say: "Pieter rang. He has a dinner, wants us an hour earlier than agreed. Said OK" }
  - { at: "23:38", from: Ravi, say: "so I was right the first time" }
  - { from: Wei, say: "by accident" }
  - { at: "23:39", from: Wei, say: "Pieter also asked me to thank \"the calm one\". I assume that's not Ravi" }
  - { at: "23:40", from: Darren, say: "back. they forgot the curry" }
  - { from: Ravi, say: "then why did you come back" }
  - { at: "23:42", from: Farah, say: "surveyor says report by noon tomorrow. I haven't told Kalyani any time" }
  - { at: "23:43", from: Darren, say: "security wants to know whose motorbike is in the loading bay" }
  - { from: Ravi, say: "is it red" }
  - { from: Darren, say: "yes" }
  - { from: Ravi, say: "never seen it. back in 5" }
  - { at: "23:44", from: Mei, say: "Reminder that the booking system goes down from 3:30 to 3:45 for patching. Phones and mail stay up." }
  - at: "23:46"
    from: Mei
    review:
      - { case: "SMF-260158", kind: closed-case }
      - { case: "SMF-260185", kind: wrong-time }
      - { case: "SMF-260163", kind: no-permission }
      - { case: "SMF-260174", kind: wrong-waiting }
      - { case: "SMF-260114", kind: wrong-time }
  - { at: "23:48", from: Mei, say: "Ravi, your DG card ran out at Christmas." }
  - { from: Ravi, say: "I booked the refresher!" }
  - { from: Mei, say: "For March." }
  - { from: Ravi, say: "@ledger release SMF-260163", expect: { result: released } }
  - { at: "23:49", from: Joy, say: "I'll take Voltanest" }
  - { at: "23:50", from: Darren, say: "I'll take Lim's" }
  - { at: "23:51", from: Mei, say: "For the newer people: a fire drill is planned for Thursday night. Act surprised." }
  - { at: "23:52", from: Wei, say: "New one. SMF-260192 Bondi Paper, Sydney. Bill of lading has the wrong consignee, line has to amend it" }
  - { at: "23:53", from: Wei, say: "I told them we'd call at half past nine their time, soon after they open on Wednesday" }
  - { at: "23:54", from: Joy, say: "two Sydneys now" }
  - { from: Wei, say: "Surfboards and paper, you'll manage" }
  - { at: "23:56", from: Farah, say: "Kalyani's owner just phoned, not happy. I've now promised him an email at 11 tonight Mumbai time" }
  - { at: "23:57", from: Ravi, say: "that was an hour ago, no?" }
  - { from: Farah, say: "HIS 11. it's not even half nine there" }
  - { at: "23:59", from: Darren, say: "last minute of Tuesday, any regrets" }
  - { from: Joy, say: "the prata" }
  - { at: "2027-01-20 00:02", from: Wei, say: "Terminal update on Coogee: still not found, and they've stopped searching until the crane move finishes. That's the hour gone" }
  - { at: "00:03", from: Darren, say: "so no phone call" }
  - { from: Wei, say: "Right" }
  - { from: Joy, say: "happy Wednesday everyone" }
  - { at: "00:05", from: Farah, say: "was anyone going to take Kalyani" }
  - { from: Ravi, say: "if nobody else does by one, maybe" }
  - at: "00:07"
    from: Mei
    draft: |
      [BATON v2]
      SMF-260114 | promise: call 01:00 | waiting: line | owner: Ravi | source: Wei 23:37
      SMF-260141 | promise: whatsapp 02:30 | waiting: customs | owner: Joy | source: Farah 22:54
      SMF-260152 | promise: email 05:00 | waiting: terminal | owner: ? | source: Wei 22:37
      SMF-260163 | promise: email 03:00 | waiting: airline | owner: Joy | source: Wei 22:41
      SMF-260170 | promise: email 01:30 | waiting: surveyor | owner: ? | source: Farah 23:56
      SMF-260174 | promise: whatsapp 06:00 | waiting: customs | owner: Darren | source: Farah 23:33
      SMF-260181 | promise: email 07:00 | waiting: - | owner: Ravi | source: Wei 22:46
      SMF-260185 | promise: call 00:45 | waiting: haulier | owner: Darren | source: Farah 23:25
      SMF-260192 | promise: call 06:30 | waiting: line | owner: ? | source: Wei 23:53
    expect: { result: recorded, closed: ["SMF-260158"] }
  - { at: "00:08", from: Joy, say: "@ledger claim SMF-260163 v{current}", expect: { result: claimed } }
  - { from: Darren, say: "@ledger claim SMF-260185 v{current}", expect: { result: claimed } }
  - { from: Darren, say: "@ledger claim SMF-260174 v{current}", expect: { result: claimed } }
  - { at: "00:09", from: Ravi, say: "@ledger claim SMF-260114 v{current}", expect: { result: claimed } }
  - { at: "00:10", from: Darren, say: "Mei can I swap my Saturday with Joy" }
  - { from: Mei, say: "If Joy agrees." }
  - { from: Joy, say: "Joy has not been asked" }
  - { from: Darren, say: "Joy can I" }
  - { from: Joy, say: "it will cost you curry" }
  - { at: "00:11", from: Wei, say: "Going to stay a bit, my bus is 12.50" }
  - { from: Farah, say: "same, waiting for my brother" }
  - { at: "00:13", from: Ravi, say: "Hartog quote is drafted, just need to check the road permit fee. not sent" }
  - { at: "00:14", from: Farah, say: "a Mr Yusuf from Al Noor Foods mailed for a rate card, different Yusuf, different company. sent it to sales, nothing for us" }
  - { at: "00:15", from: Joy, say: "Airline says batteries might be looked at by 2" }
  - { at: "00:16", from: Darren, say: "Mr Tan's daughter asked whether we'd closed her complaint. told her no, hers is the live one" }
  - { at: "00:17", from: Ravi, say: "line's website now shows the bulbs on a vessel that sailed last week" }
  - { from: Wei, say: "Their website is a work of fiction. Go by what their night desk tells you" }
  - { from: Ravi, say: "their night desk tells me to check the website" }
  - { at: "00:18", from: Farah, say: "found my note from earlier, pasting so I can wash my hand: \"Yusuf 9.30 > 10.30 Dxb, WA\"" }
  - { from: Joy, say: "matches mine" }
  - { at: "00:20", from: Wei, say: "Line came back on Bondi asking who pays the amendment fee. I said we do. Still with them to issue it" }
  - { at: "00:21", from: Joy, say: "does Bondi know about the fee" }
  - { from: Wei, say: "They know they aren't paying it, which is all they cared about" }
  - { at: "00:22", from: Ravi, say: "does anyone know how to turn off the beeping on the franking machine" }
  - { from: Mei, say: "Unplug it." }
  - { from: Ravi, say: "that worked" }
  - { at: "00:24", from: Joy, say: "what if Dubai customs don't release before the weekend" }
  - { from: Farah, say: "then storage starts and we'd need Mr Yusuf's OK. not there yet" }
  - { at: "00:25", from: Farah, say: "Kalyani's surveyor wants to open ten more cartons in the morning. their own people will let him in, it's arranged" }
  - { at: "00:26", from: Darren, say: "Lim's asked if 5.30 was doable, then said never mind, nobody will be awake. stays" }
  - { at: "00:27", from: Darren, say: "I can hear the franking machine in my head now that it's off" }
  - { at: "00:28", from: Mei, review: [] }
  - { at: "00:30", from: Wei, say: "Pieter AGAIN. Dinner's cancelled. Put it back to what we first agreed" }
  - { from: Ravi, say: "I give up" }
  - { at: "00:31", from: Darren, say: "what happened to his dinner" }
  - { from: Wei, say: "I didn't ask, he'd have told me" }
  - { at: "00:32", from: Joy, say: "I'll take Bondi, I'm up anyway" }
  - { from: Joy, say: "@ledger claim SMF-260192 v{current}", expect: { result: claimed } }
  - { at: "00:34", from: Farah, say: "customs released Al Marsa! duty is a bit higher, so now we need Mr Yusuf to approve the amount. waiting on him" }
  - { at: "00:35", from: Joy, say: "nice. I'll just phone him at the agreed time rather than WA, easier to explain" }
  - { from: Farah, say: "he did say WA only, he's at the hospital with his father" }
  - { at: "00:36", from: Joy, say: "he'll pick up, it's good news. I'm phoning" }
  - { at: "00:38", from: Ravi, say: "Hartog quote sent, they replied \"akkoord\" in two minutes. closed" }
  - { at: "00:39", from: Mei, say: "Well done." }
  - { at: "00:40", from: Ravi, say: "hm. second mail from Hartog. \"akkoord\" was for the date only, they want the price redone with a second crane. not closed, sorry. same deadline, same email, still on me" }
  - { at: "00:41", from: Mei, say: "I withdraw the well done." }
  - at: "00:42"
    from: Mei
    review:
      - { case: "SMF-260114", kind: wrong-time }
      - { case: "SMF-260141", kind: wrong-waiting }
      - { case: "SMF-260141", kind: wrong-channel }
  - { at: "00:43", from: Joy, say: "ok ok, WhatsApp for Mr Yusuf, no phoning" }
  - { at: "00:44", from: Darren, say: "Mr Tan beat me to it, he rang us. told him about the slot. he wants another call at 4.30 when the truck should be moving, I promised. haulier still hasn't confirmed" }
  - { at: "00:46", from: Wei, say: "Terminal found Coogee's box. For real this time. It was behind the other boxes" }
  - { at: "00:47", from: Wei, say: "Now waiting for the trucker to collect it. Email as promised" }
  - { from: Darren, say: "I'll take the surfboards" }
  - { at: "00:48", from: Wei, say: "Bus. Bye" }
  - { at: "00:49", from: Ravi, say: "do the surfboards need fumigation or is that only wood" }
  - { from: Mei, say: "They're foam. Leave them alone." }
  - { at: "00:50", from: Farah, say: "Kalyani's owner wants it on WhatsApp, his mail is full of our photos. same time. agreed" }
  - { at: "00:52", from: Farah, say: "brother's here. night all" }
  - { from: Joy, say: "night Farah" }
  - { at: "00:54", from: Mei, say: "Ravi, Kalyani?" }
  - { from: Ravi, say: "it's not one yet" }
  - { at: "00:55", from: Mei, say: "Never mind, I'll take Kalyani myself." }
  - { at: "00:57", from: Joy, say: "Airline passed the labels. now customs wants to see the batteries before loading, so we're waiting on them" }
  - { at: "00:58", from: Darren, say: "of course they do" }
  - at: "00:59"
    from: Mei
    draft: |
      [BATON v3]
      SMF-260114 | promise: call 02:00 | waiting: line | owner: Ravi | source: Wei 00:30
      SMF-260141 | promise: whatsapp 02:30 | waiting: customer | owner: Joy | source: Farah 00:34
      SMF-260152 | promise: email 05:00 | waiting: haulier | owner: Darren | source: Wei 00:47
      SMF-260163 | promise: email 03:00 | waiting: customs | owner: Joy | source: Joy 00:57
      SMF-260170 | promise: whatsapp 01:30 | waiting: surveyor | owner: Mei | source: Farah 00:50
      SMF-260174 | promise: whatsapp 06:00 | waiting: customs | owner: Darren | source: Farah 23:33
      SMF-260181 | promise: email 07:00 | waiting: - | owner: Ravi | source: Wei 22:46
      SMF-260185 | promise: call 04:30 | waiting: haulier | owner: Darren | source: Darren 00:44
      SMF-260192 | promise: call 06:30 | waiting: line | owner: Joy | source: Wei 23:53
    expect: { result: recorded }
  - { at: "01:00", from: Mei, say: "@ledger claim SMF-260170 v{current}", expect: { result: claimed } }
  - { from: Darren, say: "@ledger claim SMF-260152 v{current}", expect: { result: claimed } }
  - { from: Darren, say: "@ledger claim SMF-260185 v{current}", expect: { result: claimed } }
  - { at: "01:01", from: Ravi, say: "@ledger claim SMF-260114 v{current}", expect: { result: claimed } }
