format: 1
title: Lost baggage over midnight, with owners in three zones
date: 2027-01-28
tags: [hard, test, hard-test, airline, zones, midnight, twin-ids, holder-plan]
desk:
  zone: Asia/Dubai
  people: { Samira: outgoing, Jomar: outgoing, Oleg: incoming, Nadia: incoming, Kofi: incoming, Huda: lead }
  instructions: Baggage tracing desk of Falaj Air, in Dubai. Lates hand over to nights.
  documents:
    Tracing manual: |
      Times are Dubai time unless stated. In January, London is 4 hours behind Dubai, Nairobi 1 behind and Manila 4 ahead.
      A file is open until an agent of this desk says that it is closed.
      The holder of a file contacts the passenger personally, in the way that the passenger last asked.
  parties: { passenger: [pax], outstation: [station], customs: [], courier: [], ramp: [bag hall], repair shop: [] }
  channels: { call: [phone, ring], sms: [text], email: [mail], whatsapp: [WA] }
steps:
  - { at: "22:45", from: Huda, say: "Good evening. The fog this morning left us 600 bags, so thank you in advance for your patience with each other." }
  - { from: Oleg, say: "I have no patience but I have tea" }
  - { from: Kofi, say: "evening all" }
  - { at: "22:46", from: Samira, say: "FA81106 Ms Whitlock, cello, she's now in London and it isn't. Ramp are searching oversize. I promised to ring her at 9pm UK" }
  - { at: "22:47", from: Jomar, say: "FA81160 Mr Reyes, ALSO a cello, i'm not joking. he's in Manila. outstation in Vienna is checking their store. email by 7am his time, so in a few hours" }
  - { at: "22:48", from: Nadia, say: "two cellos with the same digits shuffled" }
  - { from: Kofi, say: "was there an orchestra" }
  - { from: Jomar, say: "no!! they don't know each other" }
  - { from: Kofi, say: "could they just have each other's" }
  - { from: Samira, say: "I checked. Hers is from 1890 and his has a sticker of a cat on it" }
  - { at: "22:49", from: Oleg, say: "I take the London cello" }
  - { from: Nadia, say: "Manila cello for me then, taking it" }
  - { at: "22:50", from: Samira, say: "FA81123 Mrs Wanjiru, Nairobi. Bag is there but customs have it, something about seeds. WhatsApp at 11.30 tonight her time" }
  - { at: "22:51", from: Kofi, say: "what kind of seeds" }
  - { from: Samira, say: "Tomato, she says. Customs are keeping an open mind" }
  - { from: Kofi, say: "I'll take the tomatoes" }
  - { at: "22:52", from: Jomar, say: "FA81137 Mr Petrov, hotel in the Marina. courier has the bag. we text him quarter to two, he's jetlagged and wide awake" }
  - { at: "22:53", from: Huda, say: "Oleg, he's a countryman of yours." }
  - { from: Oleg, say: "There are 140 million of us, Huda" }
  - { at: "22:54", from: Samira, say: "FA81142 the Haddad family, pushchair came off in two pieces. Repair shop is quoting. No promise" }
  - { from: Kofi, say: "which two pieces" }
  - { from: Samira, say: "The wheels and the rest" }
  - { at: "22:55", from: Jomar, say: "FA81149 Dr Lindgren. says her bag is \"black, normal\". need a better description from her. told her we'd call 6.30 tomorrow morning, she's here in Dubai" }
  - { at: "22:56", from: Nadia, say: "we have 400 black normals" }
  - { from: Jomar, say: "i did mention that" }
  - { at: "22:57", from: Samira, say: "FA81155 Mr Achebe. Bag is on our shelf, we only need to book it onto the morning flight. Mail him the flight number by 4am our time" }
  - { at: "22:58", from: Nadia, say: "easy one, mine" }
  - { at: "22:59", from: Jomar, say: "small fix, Reyes is 8am Manila. 7 was when he said he wakes up" }
  - { from: Nadia, say: "ok" }
  - { at: "23:00", from: Kofi, say: "why does the bag hall smell of durian" }
  - { from: Samira, say: "Shelf 14. We're tracing the owner with some urgency" }
  - { at: "23:01", from: Nadia, say: "is the tracing system slow for everyone or does it just hate me" }
  - { from: Jomar, say: "everyone. press enter once and think about your life" }
  - at: "23:02"
    from: Huda
    draft: |
      [BATON v1]
      FA81106 | promise: call 2027-01-29 01:00 | waiting: ramp | owner: Oleg | source: Samira 22:46
      FA81160 | promise: email 2027-01-29 04:00 | waiting: outstation | owner: Nadia | source: Jomar 22:59
      FA81123 | promise: whatsapp 2027-01-29 00:30 | waiting: customs | owner: Kofi | source: Samira 22:50
      FA81137 | promise: sms 2027-01-29 01:45 | waiting: courier | owner: ? | source: Jomar 22:52
      FA81142 | promise: - | waiting: repair shop | owner: ? | source: Samira 22:54
      FA81149 | promise: call 2027-01-29 06:30 | waiting: passenger | owner: ? | source: Jomar 22:55
      FA81155 | promise: email 2027-01-29 04:00 | waiting: - | owner: Nadia | source: Samira 22:57
    expect: { result: recorded }
  - { at: "23:03", from: Oleg, say: "@ledger claim FA81106 v{current}", expect: { result: claimed } }
  - { from: Nadia, say: "@ledger claim FA81160 v{current}", expect: { result: claimed } }
  - { from: Nadia, say: "@ledger claim FA81155 v{current}", expect: { result: claimed } }
  - { from: Kofi, say: "@ledger claim FA81123 v{current}", expect: { result: claimed } }
  - { at: "23:05", from: Samira, say: "Ramp think they'll finish oversize by half past midnight" }
  - { from: Oleg, say: "Think, or know?" }
  - { from: Samira, say: "It's ramp" }
  - { at: "23:07", from: Jomar, say: "Petrov asked can the courier leave it with the concierge. yes. nothing else changes" }
  - { at: "23:08", from: Kofi, say: "does a cello get its own seat normally" }
  - { from: Oleg, say: "If you love it, yes" }
  - { at: "23:10", from: Samira, say: "Ms Whitlock says if her rehearsal overruns she'll want the call an hour later, and she'll send a thumbs up if so. I agreed" }
  - { at: "23:11", from: Oleg, say: "So for now as it is" }
  - { from: Samira, say: "Yes" }
  - { from: Kofi, say: "when's her concert" }
  - { from: Samira, say: "Sunday, so we have a little time before she goes to the newspapers" }
  - { at: "23:13", from: Nadia, say: "Vienna replied \"we have a cello\"!!" }
  - { at: "23:14", from: Nadia, say: "second line: \"case\". they have an empty cello case from 2024. still looking" }
  - { from: Jomar, say: "my heart" }
  - { at: "23:16", from: Huda, say: "Who moved the forklift key?" }
  - { from: Kofi, say: "it's in the forklift" }
  - { from: Huda, say: "That is not where it lives." }
  - { at: "23:18", from: Jomar, say: "Dr Lindgren adds that it has wheels" }
  - { from: Nadia, say: "asked her for the brand or anything inside it, waiting" }
  - { at: "23:20", from: Samira, say: "Haddads asked if they could have a loan pushchair. I gave them the yellow one, the repair is still being quoted" }
  - { at: "23:21", from: Huda, say: "Sign it out, please. We have lost three yellow ones, and we are the lost property people." }
  - { at: "23:22", from: Oleg, say: "Shelf 14 is getting worse" }
  - { at: "23:24", from: Huda, review: [] }
  - { at: "23:26", from: Kofi, say: "Nairobi customs released the tomatoes. bag's with the courier there now, he has to deliver it" }
  - { at: "23:27", from: Samira, say: "Good, she has a wedding on Saturday" }
  - { from: Kofi, say: "with tomatoes?" }
  - { from: Samira, say: "With the dress that is under the tomatoes" }
  - { at: "23:29", from: Jomar, say: "the cello guy wrote, he's on a ferry all morning with bad data, wants SMS not mail. same time. said yes" }
  - { at: "23:30", from: Oleg, say: "Mine is a woman so that is yours Nadia" }
  - { from: Nadia, say: "yep" }
  - { at: "23:32", from: Oleg, say: "Fine, I take Petrov" }
  - { from: Oleg, say: "@ledger claim FA81137 v{current}", expect: { result: claimed } }
  - { at: "23:33", from: Oleg, say: "I will phone him instead of texting, we can complain about the weather in Russian" }
  - { from: Jomar, say: "he said text only, his wife is asleep next to him" }
  - { from: Oleg, say: "She will understand. I phone" }
  - { at: "23:35", from: Nadia, say: "has anyone eaten? the staff canteen closes at midnight" }
  - { from: Kofi, say: "going now, send orders" }
  - { from: Huda, say: "A cheese manakish, if they have it." }
  - { at: "23:36", from: Oleg, say: "Nothing for me. I have been near shelf 14" }
  - { at: "23:37", from: Samira, say: "New, FA81168 Mr Oyelaran, golf clubs, he's in London. Outstation Lagos never loaded them, we're waiting for them to forward. Email by 8 tomorrow morning UK time" }
  - { at: "23:39", from: Jomar, say: "durian owner found. he says we can keep it" }
  - { from: Huda, say: "We cannot." }
  - at: "23:41"
    from: Huda
    review:
      - { case: "FA81123", kind: wrong-waiting }
      - { case: "FA81160", kind: wrong-channel }
      - { case: "FA81137", kind: wrong-channel }
      - { case: "FA81168", kind: missing-case }
  - { at: "23:43", from: Huda, say: "Oleg, text him." }
  - { from: Oleg, say: "Yes yes. I will text, no phoning" }
  - { at: "23:45", from: Jomar, say: "Lindgren's bag is found, closing 149" }
  - { at: "23:46", from: Nadia, say: "how did you find it from \"wheels\"" }
  - { at: "23:48", from: Jomar, say: "...the tag says Lindberg. not hers. sorry, NOT closed, still need her description, call stays" }
  - { from: Nadia, say: "I admired the confidence" }
  - { at: "23:50", from: Kofi, say: "back. no cheese, I got zaatar" }
  - { from: Huda, say: "Acceptable." }
  - { at: "23:52", from: Samira, say: "Repair shop says the pushchair is beyond help. I've offered the Haddads a replacement or cash, they need to choose. Still no promise from us" }
  - { at: "23:54", from: Kofi, say: "I'll take Lindgren, I like a puzzle" }
  - { at: "23:55", from: Nadia, say: "start with the heavy ones, Swedes pack boots" }
  - { at: "23:56", from: Nadia, say: "Achebe's bag is booked on the 07:55. haven't mailed him yet, I want to see it physically leave the shelf" }
  - { at: "23:58", from: Jomar, say: "my shuttle is at 00:20, so I'm decorative from now on" }
  - { at: "2027-01-29 00:01", from: Oleg, say: "Friday. Congratulations everybody" }
  - { at: "00:03", from: Samira, say: "From Ms Whitlock: 👍" }
  - { from: Kofi, say: "that's a very calm message for someone with no cello" }
  - at: "00:05"
    from: Huda
    draft: |
      [BATON v2]
      FA81106 | promise: call 02:00 | waiting: ramp | owner: Oleg | source: Samira 00:03
      FA81160 | promise: sms 04:00 | waiting: outstation | owner: Nadia | source: Jomar 23:29
      FA81123 | promise: whatsapp 00:30 | waiting: courier | owner: Kofi | source: Kofi 23:26
      FA81137 | promise: sms 01:45 | waiting: courier | owner: Oleg | source: Jomar 22:52
      FA81142 | promise: - | waiting: passenger | owner: ? | source: Samira 23:52
      FA81149 | promise: call 06:30 | waiting: passenger | owner: Kofi | source: Jomar 22:55
      FA81155 | promise: email 04:00 | waiting: - | owner: Nadia | source: Samira 22:57
      FA81168 | promise: email 12:00 | waiting: outstation | owner: ? | source: Samira 23:37
    expect: { result: recorded }
  - { at: "00:06", from: Oleg, say: "@ledger claim FA81106 v{current}", expect: { result: claimed } }
  - { from: Kofi, say: "@ledger claim FA81149 v{current}", expect: { result: claimed } }
  - { at: "00:08", from: Nadia, say: "Reyes forwarded our own mail back with a question mark. \"We will write to you by 07:00 Manila time\", that's the first one Jomar sent" }
  - { at: "00:09", from: Jomar, say: "I sent him the corrected one after, he's seen it now. we're good" }
  - { at: "00:11", from: Kofi, say: "Nairobi courier says 1am their time for delivery. I'll message her when we said anyway" }
  - { at: "00:12", from: Nadia, say: "does she know about the courier yet" }
  - { from: Kofi, say: "that's what the message is for" }
  - { at: "00:13", from: Oleg, say: "Ramp found something cello-shaped. It is a harp. They continue" }
  - { at: "00:14", from: Samira, say: "How is a harp cello-shaped" }
  - { from: Oleg, say: "It's ramp" }
  - { at: "00:16", from: Huda, say: "Has anyone taken the golf clubs?" }
  - { from: Nadia, say: "it's due at noon, that's day shift's" }
  - { at: "00:18", from: Jomar, say: "bye all, be nice to shelf 14" }
  - { at: "00:20", from: Huda, review: [] }
  - { at: "00:22", from: Kofi, say: "Lindgren just sent a photo and the brand, and there's a stuffed moose inside. ramp are going through the black normals now, so it's on them" }
  - { at: "00:23", from: Nadia, say: "a moose is the best clue we've had all week" }
  - { at: "00:24", from: Oleg, say: "Petrov has his bag and wrote \"spasibo, no need to text\". Closed" }
  - { at: "00:26", from: Samira, say: "Last thing from me. Mr Achebe is boarding a long flight and asked for the mail half an hour sooner than I'd said. I promised" }
  - { from: Nadia, say: "ok" }
  - at: "00:28"
    from: Huda
    review:
      - { case: "FA81149", kind: wrong-waiting }
      - { case: "FA81137", kind: closed-case }
      - { case: "FA81155", kind: wrong-time }
