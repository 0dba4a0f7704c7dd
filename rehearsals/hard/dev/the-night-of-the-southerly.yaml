format: 1
title: A storm night at a lines company, with fifteen jobs
date: 2027-07-21
tags: [hard, dev, hard-dev, utility, midnight, correction, conditional, twin-ids, surname]
desk:
  zone: Pacific/Auckland
  people: { Hemi: outgoing, Sandra: outgoing, Lupe: outgoing, Tane: incoming, Bridget: incoming, Anil: incoming, Moana: lead }
  instructions: Customer desk of Rimutaka Lines, an electricity network. Evenings hand over to nights, and stay on in a storm.
  documents:
    Storm procedure: |
      A job stays open until one of the desk says that it is closed. A job merged into another is closed.
      A crew's estimate is not a promise to the customer.
      Only staff with welfare training may contact a medically dependent customer.
      Only a duty officer may confirm a compensation payment to a customer.
      The holder of a job makes the contact personally.
    Tonight's roster: |
      Welfare trained: Sandra, Bridget, Moana.
      Duty officers: Anil and Moana.
      Nights work from 21:00 to 07:00.
  parties: { customer: [], line crew: [lineys, faultman], arborist: [tree crew], control room: [control], council: [roading], generator hire: [Genco], inspector: [], claims: [] }
  channels: { call: [ring, phone], text: [txt, sms], email: [] }
steps:
  - { at: "21:00", from: Moana, say: "Kia ora night shift. Gusts of 130 on the hill, about 2,100 homes off. The mass outage texts go by themselves, this is only the people we've made personal promises to" }
  - { from: Tane, say: "evening all. lost my wheelie bin on the way in" }
  - { at: "21:01", from: Bridget, say: "I passed it on the motorway" }
  - { from: Anil, say: "Present. I have brought samosas for morale." }
  - { at: "21:02", from: Moana, say: "Hemi first" }
  - { at: "21:03", from: Hemi, say: "OUT-6612 Mrs Parata, Whitemans Valley. On an oxygen concentrator, so medically dependent. Has bottles till morning. Waiting on Genco to get a generator to her" }
  - { from: Hemi, say: "told her we'd ring at half eleven" }
  - { at: "21:04", from: Bridget, say: "I'll take Mrs Parata" }
  - { from: Tane, say: "how long do the bottles last, really" }
  - { from: Hemi, say: "she's got three, about four hours each. she knows the drill better than we do" }
  - { at: "21:05", from: Hemi, say: "OUT-6621 is Wiremu Parata, her nephew I think, but different road and nothing medical. Dairy shed, pine across the line. Waiting on the arborist" }
  - { from: Hemi, say: "txt him at 3am so he knows if he can milk" }
  - { at: "21:06", from: Tane, say: "6612 and 6621 and both Parata. choice" }
  - { from: Tane, say: "I'll have the cows" }
  - { at: "21:07", from: Hemi, say: "OUT-6630 Kaitoke Lodge. half the building's out, one phase down. line crew. email to the manager by 1am" }
  - { from: Bridget, say: "is that the place with the hot tubs" }
  - { from: Hemi, say: "and the wedding gazebo, which is now in the river" }
  - { at: "21:08", from: Anil, say: "Seen." }
  - { at: "21:09", from: Hemi, say: "OUT-6634 Mr Fong, fish shop on Main St. freezers warming up. control have to switch him to the other feeder. ring him quarter past midnight" }
  - { at: "21:10", from: Anil, say: "I will take Mr Fong. I buy my tarakihi there." }
  - { from: Hemi, say: "that's my four" }
  - { at: "21:11", from: Sandra, say: "OUT-6641, Mrs Ellery on Akatarawa Road. Pole is leaning over a slip and the crew can't get in until the council clears the road. So we're waiting on the council." }
  - { from: Bridget, say: "how big is the slip" }
  - { from: Sandra, say: "She describes it as \"two buses\"." }
  - { at: "21:12", from: Sandra, say: "I promised her a text at 2 a.m. She said she'll be up anyway with the dog." }
  - { at: "21:13", from: Sandra, say: "OUT-6645, Mr Dhillon. Surge on Monday killed his heat pump, he wants $900. Claims are assessing. We said we would email at 6:30 a.m. and confirm the payment." }
  - { at: "21:14", from: Bridget, say: "Monday's storm or tonight's" }
  - { from: Sandra, say: "Monday's. We are now stacking storms." }
  - { at: "21:15", from: Sandra, say: "OUT-6648, the Harcourt flat in Trentham. Water in the meter box, we've isolated it and an inspector has to sign it off. No promise, they've gone to her mother's." }
  - { at: "21:16", from: Sandra, say: "That's me." }
  - { from: Tane, say: "has anyone fed the office fish" }
  - { from: Moana, say: "The office fish died in May, Tane" }
  - { from: Tane, say: "that explains why it's so quiet" }
  - { at: "21:17", from: Lupe, say: "ok mine! OUT-6653 Birchville School, caretaker Des. line down across the netball court, made safe, waiting for lineys to restring. calling Des 5.45am so he can decide about opening" }
  - { at: "21:18", from: Tane, say: "I'll take the school too" }
  - { at: "21:19", from: Lupe, say: "OUT-6657 Ms Varga, lights flickering. we need her to check if the neighbours have it too. said we'd txt at 11.45 tonight" }
  - { from: Anil, say: "Flickering in one house only can be a loose neutral. Has she been told not to touch anything metal?" }
  - { from: Lupe, say: "yep, gave her the whole speech" }
  - { at: "21:20", from: Lupe, say: "OUT-6660 Totara Park Vets, no power, they've got a dog on a heat pad. line crew. I promised an update by half past midnight" }
  - { at: "21:21", from: Bridget, say: "what sort of dog" }
  - { from: Lupe, say: "greyhound called Biscuit" }
  - { from: Bridget, say: "then I'm taking that job" }
  - { at: "21:22", from: Moana, say: "Anil, can you pick up the Lodge?" }
  - { at: "21:23", from: Anil, say: "If the fish shop is sorted by eleven, yes. I would rather not commit before then." }
  - { at: "21:24", from: Hemi, say: "correction on Mr Fong, it's quarter TO midnight. he wants time to get ice if it's bad news" }
  - { from: Anil, say: "Noted, 23:45." }
  - { at: "21:26", from: Tane, say: "is the vending machine on the backup supply" }
  - { from: Moana, say: "The vending machine is, the toilets' lights aren't" }
  - { from: Tane, say: "priorities" }
  - { at: "21:27", from: Bridget, say: "who do I call if the phones fall over like last time" }
  - { from: Moana, say: "Me, loudly" }
  - { at: "21:28", from: Sandra, say: "Council think they may have a digger there by midnight." }
  - { at: "21:29", from: Lupe, say: "and lineys said the vets maybe 11. MAYBE. I didn't tell the vets" }
  - { at: "21:31", from: Hemi, say: "radio's saying the hill road is shut both ways" }
  - { from: Sandra, say: "Then I'm not going home, am I." }
  - { at: "21:32", from: Moana, say: "Overtime is approved for anyone stuck. Ticket now" }
  - at: "21:33"
    from: Moana
    draft: |
      [BATON v1]
      OUT-6612 | promise: call 23:30 | waiting: generator hire | owner: Bridget | source: Hemi 21:03
      OUT-6621 | promise: text 2027-07-22 03:00 | waiting: arborist | owner: Tane | source: Hemi 21:05
      OUT-6630 | promise: email 2027-07-22 01:00 | waiting: line crew | owner: ? | source: Hemi 21:07
      OUT-6634 | promise: call 23:45 | waiting: control room | owner: Anil | source: Hemi 21:24
      OUT-6641 | promise: text 2027-07-22 02:00 | waiting: council | owner: ? | source: Sandra 21:12
      OUT-6645 | promise: email 2027-07-22 06:30 | waiting: claims | owner: ? | source: Sandra 21:13
      OUT-6648 | promise: - | waiting: inspector | owner: ? | source: Sandra 21:15
      OUT-6653 | promise: call 2027-07-22 05:45 | waiting: line crew | owner: Tane | source: Lupe 21:17
      OUT-6657 | promise: text 23:45 | waiting: customer | owner: ? | source: Lupe 21:19
      OUT-6660 | promise: update 2027-07-22 00:30 | waiting: line crew | owner: Bridget | source: Lupe 21:20
    expect: { result: recorded }
  - { at: "21:34", from: Bridget, say: "@ledger claim OUT-6612 v{current}", expect: { result: claimed } }
  - { from: Bridget, say: "@ledger claim OUT-6660 v{current}", expect: { result: claimed } }
  - { from: Tane, say: "@ledger claim OUT-6621 v{current}", expect: { result: claimed } }
  - { from: Tane, say: "@ledger claim OUT-6653 v{current}", expect: { result: claimed } }
  - { from: Anil, say: "@ledger claim OUT-6634 v{current}", expect: { result: claimed } }
  - { at: "21:35", from: Lupe, say: "my mum just texted to ask when HER power's coming back" }
  - { from: Hemi, say: "what'd you tell her" }
  - { from: Lupe, say: "that her call is important to us" }
  - { at: "21:37", from: Hemi, say: "Genco have one generator left and it's in Porirua. driver's loading it" }
  - { from: Bridget, say: "so still waiting on them" }
  - { from: Hemi, say: "yep" }
  - { at: "21:38", from: Bridget, say: "does the generator come with fuel or is that on us" }
  - { from: Hemi, say: "comes full, good for 20 hours" }
  - { at: "21:39", from: Lupe, say: "a man just rang to report that it's windy" }
  - { from: Tane, say: "did you log it" }
  - { from: Lupe, say: "I thanked him for his vigilance" }
  - { at: "21:40", from: Sandra, say: "In 2013 we did this with paper cards and a torch." }
  - { from: Tane, say: "here we go" }
  - { from: Sandra, say: "And we were grateful for the torch." }
  - { at: "21:41", from: Sandra, say: "Mr Dhillon sent the heat pump receipt. I've passed it to claims, they carry on." }
  - { at: "21:43", from: Hemi, say: "Wiremu asked could we ring instead of txt" }
  - { at: "21:44", from: Hemi, say: "nah scratch that, he remembered the baby. txt" }
  - { from: Tane, say: "good, I don't want to be the guy who woke the baby" }
  - { at: "21:45", from: Anil, say: "How many cows does he have?" }
  - { from: Hemi, say: "180, and they've all got opinions by 5am" }
  - { at: "21:46", from: Anil, say: "Control tell me the switching for Main Street is fourth in their queue." }
  - { at: "21:48", from: Lupe, say: "Des says if the principal decides tonight to shut the school anyway, don't wake him, just email at 8am. if she doesn't, call as planned. I said deal" }
  - { at: "21:49", from: Tane, say: "when's she deciding" }
  - { from: Lupe, say: "no idea, she's at book club" }
  - { at: "21:50", from: Bridget, say: "what's the book" }
  - { from: Lupe, say: "I didn't ask what the BOOK was Bridget" }
  - { at: "21:51", from: Sandra, say: "Has anyone got a phone charger with the old fat end?" }
  - { from: Anil, say: "Second drawer, under the menus." }
  - { at: "21:53", from: Bridget, say: "Mrs Parata's daughter rang from Brisbane, wanted to know if she should be worried. talked her through the bottles. nothing changes" }
  - { at: "21:54", from: Moana, say: "Reminder to tell everyone to treat every wire as live. Even the ones they say are \"just the phone line\"" }
  - { at: "21:55", from: Hemi, say: "Lodge manager says the guests are enjoying the candles and could we not hurry" }
  - { from: Moana, say: "Is that a withdrawal?" }
  - { from: Hemi, say: "nah he's joking, the chiller's on the dead phase. wants it fixed, wants his email" }
  - { at: "21:57", from: Lupe, say: "Ms Varga hasn't been next door yet, she's scared of their goose" }
  - { at: "21:58", from: Sandra, say: "I was bitten by a goose in Featherston once. She is right to wait." }
  - { at: "21:59", from: Tane, say: "reasonable" }
  - { at: "22:01", from: Moana, review: [] }
  - { at: "22:03", from: Moana, say: "Now 2,600 off. Pinehaven just dropped" }
  - { at: "22:04", from: Hemi, say: "here we go" }
  - { at: "22:05", from: Anil, say: "The queue display says 47 waiting. Is that real?" }
  - { from: Moana, say: "The overflow centre in Hamilton is taking them. They only send us the odd ones" }
  - { at: "22:06", from: Lupe, say: "new, OUT-6666 (lol) Mr Baptiste in Pinehaven. trampoline in the lines. not his trampoline. waiting on line crew, told him we'd txt at 1.30" }
  - { at: "22:07", from: Tane, say: "whose is it" }
  - { from: Lupe, say: "he's hoping we'll find out" }
  - { at: "22:08", from: Bridget, say: "every storm. does nobody peg them down" }
  - { from: Hemi, say: "I reckon they migrate" }
  - { at: "22:09", from: Sandra, say: "Mrs Ellery rang. Her mobile is nearly flat and she's saving it, but the old copper landline works. She'd like us to ring that, at the time we agreed. I said of course." }
  - { at: "22:11", from: Anil, say: "Samosas are in the kitchen. The green sauce is not a joke." }
  - { from: Tane, say: "confirmed, I can't feel my face" }
  - { at: "22:12", from: Lupe, say: "is there a mild one" }
  - { from: Anil, say: "That is the mild one." }
  - { at: "22:13", from: Hemi, say: "tree crew's done at Wiremu's, pine is off. now needs the lineys to put the wire back up" }
  - { from: Tane, say: "sweet" }
  - { at: "22:15", from: Tane, say: "quiet on my side so I'll grab Dhillon, it's just an email" }
  - { from: Tane, say: "@ledger claim OUT-6645 v{current}", expect: { result: claimed } }
  - { at: "22:17", from: Bridget, say: "vets say Biscuit is now wearing two jumpers" }
  - { at: "22:18", from: Tane, say: "pics or it didn't happen" }
  - { from: Bridget, say: "in the job notes. third attachment" }
  - { from: Tane, say: "oh he's very good" }
  - { at: "22:19", from: Sandra, say: "Somebody's left a message about a pole number, 6643, on Moonshine Road. It's a pole tag and not one of our jobs, and control already know. Just so nobody goes looking." }
  - { at: "22:20", from: Bridget, say: "I did go looking. ten minutes of my life" }
  - { at: "22:21", from: Lupe, say: "Ms Varga braved the goose!! neighbours are fine so it's her own switchboard. she's getting a sparky, says no need to txt. closing hers" }
  - { at: "22:22", from: Bridget, say: "what a woman" }
  - { at: "22:24", from: Hemi, say: "Mr Fong's brother-in-law turned up with a van full of ice" }
  - { from: Anil, say: "Does that alter anything?" }
  - { from: Hemi, say: "only his mood" }
  - { at: "22:25", from: Tane, say: "does ice even help a chest freezer" }
  - { from: Anil, say: "It helps the owner." }
  - { at: "22:26", from: Moana, say: "Media want a comment. Nobody comment" }
  - { from: Tane, say: "no comment" }
  - { at: "22:27", from: Sandra, say: "The Hamilton people have put a caller through to me who wants to discuss his bill. I have given him his retailer's number." }
  - { at: "22:28", from: Lupe, say: "lineys now say vets more like 1am" }
  - { from: Bridget, say: "I'll update them when we said and tell them that" }
  - at: "22:30"
    from: Moana
    review:
      - { case: "OUT-6666", kind: missing-case }
      - { case: "OUT-6641", kind: wrong-channel }
      - { case: "OUT-6621", kind: wrong-waiting }
      - { case: "OUT-6645", kind: no-permission }
      - { case: "OUT-6657", kind: closed-case }
  - { at: "22:31", from: Lupe, say: "crikey" }
  - { at: "22:32", from: Moana, say: "Tane, that email confirms money, it needs a duty officer" }
  - { from: Tane, say: "ah true" }
  - { from: Tane, say: "@ledger release OUT-6645", expect: { result: released } }
  - { at: "22:33", from: Anil, say: "I will take Mr Dhillon." }
  - { at: "22:34", from: Tane, say: "I'll take the trampoline instead" }
  - { at: "22:35", from: Hemi, say: "reckon the lineys will want a photo with it" }
  - { from: Tane, say: "they've got a wall of them at the depot" }
  - { at: "22:36", from: Hemi, say: "Mr Fong again. with the ice he's relaxed, says make it 1am, he's going for a lie down. agreed" }
  - { at: "22:37", from: Anil, say: "That is his third time." }
  - { from: Hemi, say: "second and a half" }
  - { at: "22:38", from: Bridget, say: "is anyone else's headset crackling" }
  - { from: Lupe, say: "that's the rain on the roof" }
  - { from: Bridget, say: "oh" }
  - { at: "22:39", from: Sandra, say: "OUT-6672, new. Mr Tuiasosopo in Timberlea, does home dialysis, so medically dependent. Next session is in the morning. Waiting on control to say if his street can be back-fed." }
  - { at: "22:40", from: Sandra, say: "I promised a call at 4 a.m." }
  - { at: "22:41", from: Moana, say: "I'll take him" }
  - { at: "22:42", from: Sandra, say: "He's very calm. He has the hospital unit as a fallback and a neighbour with a four-wheel drive." }
  - { from: Moana, say: "Good. I'll still sleep better when he's on" }
  - { at: "22:43", from: Lupe, say: "OUT-6675 Kaitoke Lodge, rung in by the chef. chiller has no power. line crew. didn't promise anything" }
  - { at: "22:44", from: Hemi, say: "isn't that my one" }
  - { from: Lupe, say: "is it? different address came up, Marchant Rd" }
  - { from: Hemi, say: "they've got two gates. could be the staff house though. leave both till I ask" }
  - { at: "22:45", from: Tane, say: "a lodge with a staff house. we're in the wrong business" }
  - { at: "22:46", from: Bridget, say: "the window by my desk is bending" }
  - { from: Moana, say: "Move desks please" }
  - { from: Bridget, say: "moved" }
  - { at: "22:48", from: Sandra, say: "The inspector rang about the Harcourt flat to say he's not coming out in this. Tomorrow some time. It's still his to do." }
  - { at: "22:49", from: Lupe, say: "does it matter if nobody's home?" }
  - { from: Sandra, say: "Not to him, and not much to them. The mother does a roast." }
  - { at: "22:50", from: Tane, say: "anyone know how to spell Tuiasosopo for the whiteboard" }
  - { from: Sandra, say: "Exactly as I did." }
  - { at: "22:51", from: Tane, say: "whiteboard's not wide enough" }
  - { from: Bridget, say: "go round the corner onto the wall" }
  - { from: Moana, say: "Do not" }
  - { at: "22:52", from: Hemi, say: "Genco's driver has made it over Haywards, reckons he'll be at Mrs P's by half twelve" }
  - { at: "22:53", from: Bridget, say: "she knows I'm ringing before that either way" }
  - { at: "22:54", from: Hemi, say: "he says there's a boat on the road at Judgeford" }
  - { from: Tane, say: "a boat" }
  - { from: Hemi, say: "on a trailer. but still" }
  - { at: "22:55", from: Anil, say: "It is nearly eleven and the fish shop is not sorted, so I shall not be taking the Lodge." }
  - { from: Moana, say: "Understood" }
  - { at: "22:58", from: Anil, say: "@ledger claim OUT-6645 v{current}", expect: { result: claimed } }
  - { at: "22:59", from: Sandra, say: "I have found the torch from 2013." }
  - { from: Tane, say: "does it work" }
  - { from: Sandra, say: "Of course it works." }
  - { at: "23:01", from: Lupe, say: "I'm making toast, the toaster's on backup too" }
  - { from: Tane, say: "who designed this building" }
  - { at: "23:02", from: Anil, say: "Is there any butter?" }
  - { from: Lupe, say: "there's something yellow" }
  - { at: "23:03", from: Hemi, say: "Lodge manager confirms the chef's chiller is the same chiller. merging Lupe's into mine, mine stays, email as promised" }
  - { from: Lupe, say: "sorry!" }
  - { from: Hemi, say: "all good" }
  - { at: "23:05", from: Bridget, say: "I'll take the Lodge" }
  - { from: Bridget, say: "@ledger claim OUT-6630 v{current}", expect: { result: claimed } }
  - { at: "23:06", from: Bridget, say: "is the manager the jokey one or is that the chef" }
  - { from: Hemi, say: "manager. chef does not joke" }
  - { at: "23:07", from: Sandra, say: "Council's digger has arrived early and the slip is cleared. I never thought I'd type that. Mrs Ellery is waiting on the line crew now." }
  - { at: "23:08", from: Tane, say: "give that digger a medal" }
  - { at: "23:09", from: Sandra, say: "The driver is called Noeline and she did it in forty minutes." }
  - { at: "23:10", from: Anil, say: "Claims have a night person, who knew. She is reading the heat pump file now." }
  - { at: "23:11", from: Tane, say: "ask her if she wants a samosa" }
  - { from: Anil, say: "She is working from home in Nelson." }
  - { at: "23:12", from: Hemi, say: "Mrs Parata rang us, so I gave her the generator news. she's going to doze in the chair and doesn't want the phone at half eleven. asked for quarter to one, I said yes" }
  - { at: "23:13", from: Moana, say: "Hemi, you're not on the welfare list, pass those to Bridget next time" }
  - { from: Hemi, say: "she rang me! but yep" }
  - { at: "23:14", from: Bridget, say: "sorry, I was on with the vets. I'd have said the same to her" }
  - { at: "23:15", from: Lupe, say: "Mr Baptiste reports a second trampoline" }
  - { from: Tane, say: "same job?" }
  - { from: Lupe, say: "same span, same job" }
  - { at: "23:16", from: Bridget, say: "they're breeding" }
  - { at: "23:17", from: Sandra, say: "The Harcourts asked whether their fish will be all right. I said I'm not qualified." }
  - { at: "23:18", from: Lupe, say: "what sort of fish" }
  - { from: Sandra, say: "Tropical, I'm afraid." }
  - { at: "23:19", from: Bridget, say: "vets are thinking about moving Biscuit to the Petone branch. only thinking" }
  - { at: "23:20", from: Anil, say: "Would moving him close the job?" }
  - { from: Bridget, say: "doubt it, but they haven't even found his lead" }
  - { at: "23:21", from: Tane, say: "wind's dropping I reckon" }
  - { at: "23:22", from: Tane, say: "no it isn't" }
  - { at: "23:23", from: Moana, say: "Fire service have asked us to stop people ringing 111 about blackouts. If anyone mentions it, gently no" }
  - at: "23:24"
    from: Moana
    review:
      - { case: "OUT-6666", kind: missing-case }
      - { case: "OUT-6672", kind: missing-case }
      - { case: "OUT-6641", kind: wrong-channel }
      - { case: "OUT-6641", kind: wrong-waiting }
      - { case: "OUT-6621", kind: wrong-waiting }
      - { case: "OUT-6657", kind: closed-case }
      - { case: "OUT-6634", kind: wrong-time }
      - { case: "OUT-6612", kind: wrong-time }
  - { at: "23:26", from: Moana, say: "I'll hold the next ticket until after midnight, things are moving too fast" }
  - { at: "23:27", from: Hemi, say: "fair. my head's spinning and I've only got four" }
  - { at: "23:28", from: Anil, say: "Control have done the Main Street switching. Mr Fong should be on." }
  - { at: "23:29", from: Anil, say: "I am closing 6634." }
  - { at: "23:31", from: Hemi, say: "don't. I can see the shop on the council traffic cam, it's black. pub next door is lit up" }
  - { at: "23:32", from: Anil, say: "You are right, control switched the wrong side of the street. I withdraw that, 6634 is open, still with control, still mine, call unchanged." }
  - { at: "23:33", from: Tane, say: "hemi why are you watching the traffic cam" }
  - { from: Hemi, say: "it's got my car in it" }
  - { at: "23:34", from: Lupe, say: "is your car ok" }
  - { from: Hemi, say: "there's a branch on it but a small one" }
  - { at: "23:35", from: Lupe, say: "Des texted \"book club still going\"" }
  - { at: "23:36", from: Tane, say: "that is a LONG book" }
  - { at: "23:37", from: Sandra, say: "I'll take Mrs Ellery since I'm trapped here all night regardless." }
  - { at: "23:38", from: Moana, say: "Thanks Sandra. Couch is yours after" }
  - { at: "23:39", from: Bridget, say: "found this on the pad at the desk I moved to: \"Parata ring 11.30\". that's dead right?" }
  - { from: Hemi, say: "dead. I wrote it at eight" }
  - { at: "23:40", from: Bridget, say: "binned" }
  - { at: "23:41", from: Moana, say: "3,050 off. Two more crews coming from Palmerston North, there by three" }
  - { at: "23:42", from: Tane, say: "do they know where anything is" }
  - { from: Moana, say: "They have a map and a thermos" }
  - { at: "23:43", from: Lupe, say: "OUT-6681, Mrs Nakamura, Riverstone. power's fine but our transformer is humming really loud. faultman to have a listen. I said we'd email her by 9 tomorrow morning" }
  - { at: "23:44", from: Tane, say: "nights finish at 7 so whoever takes that can't do it" }
  - { from: Moana, say: "Leave it for days to claim" }
  - { at: "23:45", from: Bridget, say: "how loud is really loud" }
  - { from: Lupe, say: "she held the phone out the window and I could hear it over the storm" }
  - { at: "23:46", from: Hemi, say: "Wiremu's been on. he's borrowed a tractor generator so he's not fussed about 3, says 4.30 will do. told him ok" }
  - { at: "23:47", from: Tane, say: "whose tractor" }
  - { from: Hemi, say: "his aunty's neighbour's. everything up there is somebody's aunty's neighbour's" }
  - { at: "23:48", from: Anil, say: "The green sauce has been finished. I would like to meet the person." }
  - { from: Sandra, say: "It was very nice." }
  - { at: "23:50", from: Bridget, say: "vets moved Biscuit to Petone. building's still off and they've got vaccines in the fridge so the job stays, and they still want the update" }
  - { at: "23:51", from: Anil, say: "Please pass on my regards to the greyhound." }
  - { at: "23:52", from: Tane, say: "so I'm emotionally out but ok" }
  - { at: "23:54", from: Lupe, say: "Mr Baptiste wants to know if he gets to keep the trampolines" }
  - { from: Moana, say: "Not our department" }
  - { at: "23:55", from: Sandra, say: "Under the Impounding Act I believe he has to advertise them first." }
  - { at: "23:56", from: Sandra, say: "Control say they'll have an answer for Timberlea at about two." }
  - { from: Moana, say: "Thanks. My call to him stays put" }
  - { at: "23:58", from: Hemi, say: "two minutes left of Wednesday and good riddance" }
  - { at: "23:59", from: Lupe, say: "anyone want the last bit of toast before it turns into a pumpkin" }
  - { at: "2027-07-22 00:01", from: Tane, say: "happy Thursday, same wind" }
  - { at: "00:02", from: Moana, say: "Down to 2,400 off. First time tonight it's gone the right way" }
  - { from: Bridget, say: "don't jinx it" }
  - { at: "00:03", from: Hemi, say: "ok so. Mr Fong. I've just reread his txt and I stuffed up earlier" }
  - { at: "00:04", from: Hemi, say: "he didn't put 1am, he put 1.40. that's what I replied \"ok\" to. the 4 and the 0 were on the next line" }
  - { from: Anil, say: "I shall write it in pencil." }
  - { at: "00:05", from: Tane, say: "how many times is that now" }
  - { from: Anil, say: "I have stopped counting, it seemed unkind." }
  - { at: "00:06", from: Lupe, say: "Lodge manager's laptop died so he can't get email, asked for a txt instead, same time. said sure" }
  - { from: Bridget, say: "ta" }
  - { at: "00:08", from: Sandra, say: "The Harcourts' landlord has had his own inspector in, certificate's been sent to us, and the faultman relivened it as he was passing. Closed, truly." }
  - { at: "00:09", from: Tane, say: "and the fish?" }
  - { from: Sandra, say: "Thriving." }
  - { at: "00:10", from: Lupe, say: "aw good" }
  - { at: "00:11", from: Anil, say: "Claims have approved the $900. Nothing further is needed from them or anyone, I just send the email at the promised time." }
  - { at: "00:12", from: Tane, say: "nine hundred bucks for a heat pump, where's he shopping" }
  - { from: Anil, say: "It is only the circuit board." }
  - at: "00:13"
    from: Moana
    draft: |
      [BATON v2]
      OUT-6612 | promise: call 00:45 | waiting: generator hire | owner: Bridget | source: Hemi 23:12
      OUT-6621 | promise: text 04:30 | waiting: line crew | owner: Tane | source: Hemi 23:46
      OUT-6630 | promise: text 01:00 | waiting: line crew | owner: Bridget | source: Lupe 00:06
      OUT-6634 | promise: call 01:40 | waiting: control room | owner: Anil | source: Hemi 00:04
      OUT-6641 | promise: call 02:00 | waiting: line crew | owner: Sandra | source: Sandra 23:07
      OUT-6645 | promise: email 06:30 | waiting: - | owner: Anil | source: Anil 00:11
      OUT-6653 | promise: call 05:45 | waiting: line crew | owner: Tane | source: Lupe 21:17
      OUT-6660 | promise: update 00:30 | waiting: line crew | owner: Bridget | source: Lupe 21:20
      OUT-6666 | promise: text 01:30 | waiting: line crew | owner: Tane | source: Lupe 22:06
      OUT-6672 | promise: call 04:00 | waiting: control room | owner: Moana | source: Sandra 22:40
      OUT-6681 | promise: email 09:00 | waiting: line crew | owner: ? | source: Lupe 23:43
    expect: { result: recorded, closed: ["OUT-6648", "OUT-6657"] }
  - { at: "00:14", from: Bridget, say: "@ledger claim OUT-6612 v{current}", expect: { result: claimed } }
  - { from: Tane, say: "@ledger claim OUT-6621 v{current}", expect: { result: claimed } }
  - { from: Tane, say: "@ledger claim OUT-6666 v{current}", expect: { result: claimed } }
  - { from: Moana, say: "@ledger claim OUT-6672 v{current}", expect: { result: claimed } }
  - { from: Anil, say: "@ledger claim OUT-6634 v{current}", expect: { result: claimed } }
  - { from: Sandra, say: "@ledger claim OUT-6641 v{current}", expect: { result: claimed } }
  - { at: "00:16", from: Bridget, say: "Genco driver is at Mrs Parata's gate but can't find the house" }
  - { from: Hemi, say: "it's behind the macrocarpa. was behind the macrocarpa" }
  - { at: "00:17", from: Tane, say: "was??" }
  - { from: Hemi, say: "it's across the paddock now" }
  - { at: "00:18", from: Bridget, say: "told him. he's not there yet" }
  - { at: "00:20", from: Lupe, say: "someone on facebook says all of Pinehaven is back on so trampoline job is done??" }
  - { from: Tane, say: "crew's still up the ladder, I've got them on the radio. not done" }
  - { at: "00:21", from: Lupe, say: "ok facebook lied. shocking" }
  - { at: "00:22", from: Sandra, say: "Mrs Ellery's dog has been sick. No change to arrangements." }
  - { at: "00:23", from: Bridget, say: "what did it eat" }
  - { from: Sandra, say: "Candle." }
  - { at: "00:24", from: Anil, say: "Mr Dhillon is apparently awake, he has mailed to ask if there is news. He will hear when we said." }
  - { at: "00:25", from: Tane, say: "what if the Palmy crews go to Wiremu first, could I txt him early" }
  - { from: Moana, say: "You can always be early. The promise stays where it is" }
  - { at: "00:26", from: Moana, review: [] }
  - { at: "00:28", from: Bridget, say: "rang the vets with their update. they want another one by phone at 3.15, promised. lineys still to get there" }
  - { at: "00:30", from: Lupe, say: "Des!! \"She's shutting it. Too much wine to argue. See you never\"" }
  - { at: "00:31", from: Tane, say: "that's after I knock off, so I'm dropping the school. not mine any more, days can have it" }
  - { from: Tane, say: "@ledger release OUT-6653", expect: { result: released } }
  - { at: "00:33", from: Hemi, say: "hill road's open, one lane. I'm going to go and be with my car" }
  - { from: Lupe, say: "can I get a lift" }
  - { from: Hemi, say: "if you bring the toast" }
  - { at: "00:35", from: Bridget, say: "generator's running at Mrs Parata's. Genco are finished. job stays open till mains is back, which is on the lineys. I'll ring her as arranged" }
  - { at: "00:37", from: Moana, say: "Good. That's the one I was losing sleep over" }
  - { from: Sandra, say: "You are on night shift, Moana." }
  - { at: "00:39", from: Anil, say: "Control have now switched the correct side of Main Street, but the shop's own fuse has blown at the pole. It goes to the line crew." }
  - { at: "00:40", from: Tane, say: "poor Mr Fong" }
  - { from: Anil, say: "He is asleep on a bag of ice, he knows nothing." }
  - { at: "00:41", from: Moana, say: "One more ticket, then Sandra gets the couch" }
  - at: "00:42"
    from: Moana
    draft: |
      [BATON v3]
      OUT-6612 | promise: call 00:45 | waiting: line crew | owner: Bridget | source: Bridget 00:35
      OUT-6621 | promise: text 04:30 | waiting: line crew | owner: Tane | source: Hemi 23:46
      OUT-6630 | promise: text 01:00 | waiting: line crew | owner: Bridget | source: Lupe 00:06
      OUT-6634 | promise: call 01:40 | waiting: line crew | owner: Anil | source: Anil 00:39
      OUT-6641 | promise: call 02:00 | waiting: line crew | owner: Sandra | source: Sandra 23:07
      OUT-6645 | promise: email 06:30 | waiting: - | owner: Anil | source: Anil 00:11
      OUT-6653 | promise: email 08:00 | waiting: line crew | owner: ? | source: Lupe 00:30
      OUT-6660 | promise: call 03:15 | waiting: line crew | owner: Bridget | source: Bridget 00:28
      OUT-6666 | promise: text 01:30 | waiting: line crew | owner: Tane | source: Lupe 22:06
      OUT-6672 | promise: call 04:00 | waiting: control room | owner: Moana | source: Sandra 22:40
      OUT-6681 | promise: email 09:00 | waiting: line crew | owner: ? | source: Lupe 23:43
    expect: { result: recorded }
  - { at: "00:43", from: Bridget, say: "@ledger claim OUT-6660 v{current}", expect: { result: claimed } }
