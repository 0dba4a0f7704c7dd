format: 1
title: A claims desk where every answer comes twenty minutes late
date: 2027-10-14
tags: [hard, dev, hard-dev, insurance, late-reply, unavailable, surname, conditional]
desk:
  zone: Africa/Johannesburg
  people: { Thandi: outgoing, Pieter: outgoing, Sipho: incoming, Leanne: incoming, Yusuf: incoming, Nomsa: lead }
  instructions: Motor claims line of Highveld Mutual, the day after a hailstorm. Days hand over to evenings.
  documents:
    Claims line rules: |
      The holder of a claim makes the promised contact personally, while on duty. Nobody has access from home.
      An assessor's or a repairer's date is not our promise.
      A claim stays on the handover until one of us says that it is closed.
    Evening roster: |
      Sipho 16:00 to 23:00. Leanne 16:00 to 23:00. Yusuf 15:00 to 19:00. Nomsa 14:00 to 22:00.
  parties: { client: [customer], assessor: [], panel beater: [repairer], tow operator: [towing], car hire: [], underwriting: [], glass fitter: [] }
  channels: { call: [phone], sms: [text], email: [mail], whatsapp: [] }
steps:
  - { at: "16:00", from: Nomsa, say: "Afternoon team. 400 hail claims since last night, most are in the bulk queue. These are the ones with promises on them" }
  - { from: Sipho, say: "eish" }
  - { at: "16:01", from: Thandi, say: "MC-55-0192 Mrs Naidoo, the Polo. Waiting for the assessor's report. I promised her a call at 18:30" }
  - { at: "16:02", from: Thandi, say: "MC-55-0129 Mr Naidoo, the Hilux, different family. Windscreen gone, waiting on the glass fitter for a slot. SMS at 20:00" }
  - { at: "16:03", from: Leanne, say: "0192 and 0129 and both Naidoo, somebody upstairs is laughing" }
  - { from: Yusuf, say: "I'll take the Polo lady" }
  - { at: "16:04", from: Pieter, say: "MC-55-0207 Mr van Wyk. car is on the N1 shoulder, he's home already. waiting for towing to collect. phone him 17:45" }
  - { from: Leanne, say: "is he hurt?" }
  - { from: Pieter, say: "no. he sat under the floor mats till it stopped" }
  - { at: "16:05", from: Nomsa, say: "Leanne, will you take van Wyk?" }
  - { at: "16:06", from: Pieter, say: "MC-55-0214 Ms Dlamini needs a rental, car hire have nothing till they get returns. whatsapp her 19:30" }
  - { from: Sipho, say: "Dlamini is mine" }
  - { at: "16:07", from: Thandi, say: "MC-55-0220 Dr Feldman. Says the hail also caused the dent from March. With underwriting. Email by 21:00" }
  - { at: "16:08", from: Sipho, say: "very targeted hail" }
  - { from: Thandi, say: "It also left red paint" }
  - { from: Yusuf, say: "what's the biggest stone anyone's heard of so far" }
  - { from: Pieter, say: "guy in Centurion says cricket ball" }
  - { from: Thandi, say: "Mine said \"small dog\", but she was upset" }
  - { at: "16:09", from: Pieter, say: "MC-55-0233 Mrs Botha, we need her photos. didn't promise anything" }
  - { at: "16:10", from: Thandi, say: "MC-55-0238 Mr Mokoena, taxi owner, roof looks like a golf ball. Panel beater owes us a quote. Call him tomorrow 08:15" }
  - { at: "16:11", from: Nomsa, say: "That one's for the morning people, leave it unclaimed" }
  - { at: "16:12", from: Yusuf, say: "is the generator on? my screen dipped" }
  - { from: Pieter, say: "load shedding till six" }
  - { at: "16:13", from: Sipho, say: "I'll take the Hilux as well" }
  - { at: "16:14", from: Leanne, say: "is anyone else's system taking 30 seconds to open a claim" }
  - { from: Nomsa, say: "IT know. They say it's because we're all using it" }
  - { at: "16:15", from: Thandi, say: "Pieter did you ever find out if Mrs Botha's carport came down too?" }
  - { at: "16:16", from: Sipho, say: "my own car was outside btw. nobody has asked" }
  - { from: Nomsa, say: "How is your car, Sipho" }
  - { from: Sipho, say: "I don't want to talk about it" }
  - { at: "16:17", from: Yusuf, say: "do we pay for the garden gnome if it went through the windscreen" }
  - { from: Nomsa, say: "We pay for the windscreen." }
  - { at: "16:18", from: Pieter, say: "assessor reckons the Polo report by 17:30" }
  - { from: Yusuf, say: "ok, I'm still phoning when Thandi said" }
  - { at: "16:20", from: Leanne, say: "sorry, was stuck on a call. yes Nomsa, I'll take him" }
  - { at: "16:21", from: Thandi, say: "Whoever has my blue mug, it was a gift from a client I liked" }
  - at: "16:22"
    from: Nomsa
    draft: |
      [BATON v1]
      MC-55-0192 | promise: call 18:30 | waiting: assessor | owner: Yusuf | source: Thandi 16:01
      MC-55-0129 | promise: sms 20:00 | waiting: glass fitter | owner: Sipho | source: Thandi 16:02
      MC-55-0207 | promise: call 17:45 | waiting: tow operator | owner: Leanne | source: Pieter 16:04
      MC-55-0214 | promise: whatsapp 19:30 | waiting: car hire | owner: Sipho | source: Pieter 16:06
      MC-55-0220 | promise: email 21:00 | waiting: underwriting | owner: ? | source: Thandi 16:07
      MC-55-0233 | promise: - | waiting: client | owner: ? | source: Pieter 16:09
      MC-55-0238 | promise: call 2027-10-15 08:15 | waiting: panel beater | owner: ? | source: Thandi 16:10
    expect: { result: recorded }
  - { at: "16:23", from: Yusuf, say: "@ledger claim MC-55-0192 v{current}", expect: { result: claimed } }
  - { from: Sipho, say: "@ledger claim MC-55-0214 v{current}", expect: { result: claimed } }
  - { from: Sipho, say: "@ledger claim MC-55-0129 v{current}", expect: { result: claimed } }
  - { from: Leanne, say: "@ledger claim MC-55-0207 v{current}", expect: { result: claimed } }
  - { at: "16:25", from: Thandi, say: "Ms Dlamini says if she manages to get a lift to her night shift, we can leave the WhatsApp until 22:00. If not, as agreed. I said fine" }
  - { at: "16:26", from: Sipho, say: "when will she know" }
  - { from: Thandi, say: "She's asking her cousin" }
  - { from: Yusuf, say: "what does she do on nights" }
  - { from: Thandi, say: "Nurse at Bara. So let's not lose this one" }
  - { at: "16:28", from: Pieter, say: "tow guy says he's \"five minutes away\", which he said at three" }
  - { from: Leanne, say: "so no change" }
  - { at: "16:29", from: Sipho, say: "the fitter says he has 90 windscreens to do and two hands" }
  - { at: "16:30", from: Yusuf, say: "who has the good headset" }
  - { from: Pieter, say: "define good" }
  - { from: Yusuf, say: "both ears" }
  - { at: "16:32", from: Thandi, say: "Dr Feldman asked if we could phone instead. Then his receptionist came on and said he's in theatre all evening and to please ignore him. He agreed, email stays" }
  - { at: "16:33", from: Leanne, say: "I respect a man who knows his receptionist is in charge" }
  - { at: "16:34", from: Pieter, say: "yes it did" }
  - { from: Thandi, say: "What did?" }
  - { from: Pieter, say: "the carport. you asked. but that's on her home policy, not ours" }
  - { at: "16:36", from: Nomsa, say: "Should we offer Mr Naidoo a later SMS, since the fitter is so behind?" }
  - { from: Sipho, say: "I'd rather not, he's expecting it. leaving it" }
  - { at: "16:37", from: Pieter, say: "I have it" }
  - { from: Pieter, say: "the mug. sorry. it's clean" }
  - { at: "16:38", from: Leanne, say: "canteen has vetkoek" }
  - { from: Yusuf, say: "why is this not at the top of the ticket" }
  - { at: "16:40", from: Pieter, say: "Botha sent 12 photos, all of the carport. asked again for the car" }
  - { at: "16:41", from: Nomsa, say: "Has anyone seen the claims count? It just went past 500" }
  - { from: Sipho, say: "we're famous" }
  - { at: "16:42", from: Nomsa, review: [] }
  - { at: "16:44", from: Thandi, say: "Naidoo phoned, the one with the Polo. She has temple this evening. I've moved her call to 19:45" }
  - { at: "16:45", from: Yusuf, say: "ok noted" }
  - { at: "16:46", from: Leanne, say: "which temple, the Lenasia one? traffic's going to be horrible" }
  - { from: Thandi, say: "She didn't say and I didn't pry" }
  - { at: "16:47", from: Pieter, say: "van Wyk's car is collected and at the yard. now it's for the assessor to go see it. still phoning him as promised" }
  - { at: "16:48", from: Leanne, say: "five minutes only took an hour and three quarters" }
  - { at: "16:50", from: Thandi, say: "Pieter, you spoke to the Hilux man last. Is he still happy with an SMS?" }
  - { at: "16:51", from: Sipho, say: "they've put atchar on the vetkoek, I'm not sure about this" }
  - { from: Leanne, say: "be brave" }
  - { at: "16:52", from: Yusuf, say: "atchar is correct. I will not be debating this" }
  - { at: "16:53", from: Nomsa, say: "Regulator's survey closes Friday, please do it, they can see who hasn't" }
  - { at: "16:55", from: Pieter, say: "new one MC-55-0246 Miss Jacobs, sunroof smashed and more rain coming. waiting on the glass fitter to tape it up. told her we'd call 18:15" }
  - { at: "16:56", from: Leanne, say: "how is she keeping the rain out meanwhile" }
  - { from: Pieter, say: "braai cover and four bricks" }
  - { at: "16:57", from: Yusuf, say: "the clouds over Midrand look personal" }
  - { at: "16:59", from: Thandi, say: "Underwriting asked for the March file on Feldman. Sent. They're enjoying it" }
  - { at: "17:01", from: Sipho, say: "anyone know the code for the stationery cupboard" }
  - { from: Nomsa, say: "1234" }
  - { from: Sipho, say: "we insure people against this kind of thinking" }
  - { at: "17:02", from: Thandi, say: "Lights are back early, did anyone else notice" }
  - { from: Pieter, say: "don't say it out loud" }
  - { at: "17:04", from: Pieter, say: "Thandi, no he isn't. forgot to say. he's out of SMS range on the farm but has wifi, so he asked for whatsapp, same time. I told him yes" }
  - at: "17:06"
    from: Nomsa
    review:
      - { case: "MC-55-0192", kind: wrong-time }
      - { case: "MC-55-0192", kind: no-permission }
      - { case: "MC-55-0207", kind: wrong-waiting }
      - { case: "MC-55-0246", kind: missing-case }
      - { case: "MC-55-0129", kind: wrong-channel }
  - { at: "17:08", from: Nomsa, say: "Yusuf, you'll be gone by the time she's out of temple" }
  - { from: Yusuf, say: "oh ja. I can't stay tonight either" }
  - { from: Yusuf, say: "@ledger release MC-55-0192", expect: { result: released } }
  - { at: "17:09", from: Leanne, say: "I'll take her" }
  - { at: "17:10", from: Yusuf, say: "then I'll take the sunroof, that's inside my hours" }
  - { at: "17:12", from: Nomsa, say: "Anyone for Dr Feldman?" }
  - { at: "17:13", from: Pieter, say: "Botha sent the car photos at last. not a mark on it, the carport took it all. she's withdrawn the claim. closed" }
  - { at: "17:14", from: Thandi, say: "A heroic carport" }
  - { at: "17:15", from: Pieter, say: "it's going on the wall of fame next to the mattress guy" }
  - { at: "17:16", from: Sipho, say: "Mokoena's quote came, R84 000. that's over the line so underwriting must approve it, it's with them now" }
  - { at: "17:18", from: Thandi, say: "Message from Ms Dlamini: \"Cousin says yes, fetching me at 7\"" }
  - { at: "17:20", from: Leanne, say: "I've got a client on line 2 who has kept a hailstone in his freezer as evidence" }
  - { from: Nomsa, say: "Bulk queue. Thank him" }
  - { at: "17:21", from: Yusuf, say: "about the survey, is it the one with 60 questions" }
  - { from: Nomsa, say: "It's 64" }
  - { at: "17:22", from: Sipho, say: "re the doctor: seen, but I have two already" }
  - at: "17:24"
    from: Nomsa
    draft: |
      [BATON v2]
      MC-55-0192 | promise: call 19:45 | waiting: assessor | owner: Leanne | source: Thandi 16:44
      MC-55-0129 | promise: whatsapp 20:00 | waiting: glass fitter | owner: Sipho | source: Pieter 17:04
      MC-55-0207 | promise: call 17:45 | waiting: assessor | owner: Leanne | source: Pieter 16:47
      MC-55-0214 | promise: whatsapp 22:00 | waiting: car hire | owner: Sipho | source: Thandi 17:18
      MC-55-0220 | promise: email 21:00 | waiting: underwriting | owner: ? | source: Thandi 16:07
      MC-55-0238 | promise: call 2027-10-15 08:15 | waiting: underwriting | owner: ? | source: Sipho 17:16
      MC-55-0246 | promise: call 18:15 | waiting: glass fitter | owner: Yusuf | source: Pieter 16:55
    expect: { result: recorded, closed: ["MC-55-0233"] }
  - { at: "17:25", from: Leanne, say: "@ledger claim MC-55-0192 v{current}", expect: { result: claimed } }
  - { from: Yusuf, say: "@ledger claim MC-55-0246 v{current}", expect: { result: claimed } }
  - { from: Sipho, say: "@ledger claim MC-55-0214 v{current}", expect: { result: claimed } }
  - { at: "17:27", from: Pieter, say: "I'm off before it comes down again" }
  - { at: "17:28", from: Thandi, say: "From this morning's notes, in case anyone trips on it: \"Naidoo Polo, call 14:00\". That call happened. Tonight's is the one on the ticket" }
  - { at: "17:29", from: Leanne, say: "thanks, I had just tripped on it" }
  - { at: "17:30", from: Yusuf, say: "fitter says he'll reach Miss Jacobs around seven. I'll tell her that when I phone at quarter past six" }
  - { at: "17:32", from: Leanne, say: "assessor's report on the Polo is late, what a surprise, I'm shocked, look at my face" }
  - { at: "17:34", from: Sipho, say: "car hire found a bakkie for Ms Dlamini, then found it has no windscreen. they're still looking" }
  - { at: "17:35", from: Nomsa, say: "Sipho, I saw your car on my way back from the canteen. I'm so sorry" }
  - { from: Sipho, say: "thank you. it's in the bulk queue" }
  - { at: "17:36", from: Thandi, say: "Going. Park under something, everyone" }
  - { at: "17:38", from: Nomsa, review: [] }
