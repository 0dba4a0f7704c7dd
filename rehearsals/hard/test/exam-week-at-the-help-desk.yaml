format: 1
title: A campus help desk half an hour out of step with its callers
date: 2027-06-08
tags: [hard, test, hard-test, university, zones, quote, conditional, holder-plan, surname]
desk:
  zone: Australia/Adelaide
  people: { Jess: outgoing, Lachlan: outgoing, Minh: incoming, Tahlia: incoming, Ewan: incoming, Robyn: lead }
  instructions: IT help desk of Torrens Plains University, in exam week. Days hand over to evenings.
  documents:
    Desk guide: |
      Times are Adelaide time unless stated. In June, Sydney is 30 minutes ahead of us and Perth 90 minutes behind.
      The holder of a ticket makes the contact personally, in the way that the caller asked.
      A ticket is open until a member of the desk says that it is closed.
  parties: { user: [caller], networks: [], identity team: [IAM], exam vendor: [Invigil], AV: [], faculty office: [] }
  channels: { call: [phone, ring], email: [], teams: [Teams chat], sms: [text] }
steps:
  - { at: "16:15", from: Robyn, say: "Evening crew, hello. Nobody is allowed to say the word \"quiet\"." }
  - { from: Ewan, say: "wasn't going to" }
  - { at: "16:16", from: Jess, say: "INC0071932 Prof Chen in Chemistry. Marks spreadsheet won't upload, exam vendor's looking at it. I said we'd ring her at 7" }
  - { at: "16:17", from: Lachlan, say: "INC0071923 is Oliver Chen, first year, studying from Perth. locked out, MFA on a phone he dropped off a jetty. with IAM. we text his mum's phone at 6pm his time" }
  - { at: "16:18", from: Tahlia, say: "two Chens and the numbers are anagrams" }
  - { from: Minh, say: "I'll take the professor" }
  - { from: Tahlia, say: "jetty boy's mine" }
  - { at: "16:19", from: Ewan, say: "how do you drop a phone off a jetty" }
  - { from: Lachlan, say: "he was photographing a squid" }
  - { from: Ewan, say: "did he get the photo" }
  - { from: Lachlan, say: "the squid has it" }
  - { at: "16:20", from: Jess, say: "INC0071940 Dr Rao, at a conference in Sydney, VPN drops every 5 min. Networks have it. Teams message by 8pm her time" }
  - { at: "16:21", from: Ewan, say: "seen" }
  - { from: Minh, say: "is she on hotel wifi" }
  - { from: Jess, say: "Yes, and she's presenting at nine tomorrow with all her slides on our drive" }
  - { at: "16:22", from: Lachlan, say: "INC0071947 Bonython lecture theatre, projector is all green. AV. promised the venue manager an email by half six" }
  - { from: Ewan, say: "how green" }
  - { from: Lachlan, say: "shrek" }
  - { from: Ewan, say: "I'll take it" }
  - { at: "16:23", from: Tahlia, say: "is there an exam in there tonight" }
  - { from: Lachlan, say: "no, a public lecture on climate. he says the green is \"a bit on the nose\"" }
  - { at: "16:24", from: Jess, say: "INC0071951 a PhD student, Amara, thesis file is corrupt. We need her to send us the file. Call at quarter past eight. Be gentle" }
  - { at: "16:25", from: Minh, say: "backups?" }
  - { from: Jess, say: "She has one called thesis_FINAL_old from February" }
  - { from: Minh, say: "oh no" }
  - { at: "16:26", from: Robyn, say: "Minh, would you?" }
  - { from: Minh, say: "if the prof's upload is sorted by five, sure. otherwise I'll be tied up" }
  - { at: "16:28", from: Lachlan, say: "INC0071955 Mr Papadopoulos, casual tutor, can't see his class list. faculty office has to add him. no promise" }
  - { at: "16:29", from: Ewan, say: "how many students are in the queue downstairs" }
  - { from: Robyn, say: "Eleven, and one who is only there for the heater." }
  - { at: "16:30", from: Jess, say: "Prof Chen adds: if the faculty gives her an extension on the marks, don't ring tonight, make it 9 tomorrow morning. No extension, ring as agreed. I said OK" }
  - { at: "16:31", from: Minh, say: "when will she hear" }
  - { from: Jess, say: "She's emailed the dean" }
  - { at: "16:32", from: Tahlia, say: "how many marks is it" }
  - { from: Jess, say: "640. She offered to read them to me over the phone" }
  - { at: "16:33", from: Tahlia, say: "a student at the counter just asked if we can \"turn up the wifi\"" }
  - { from: Ewan, say: "did you" }
  - { from: Tahlia, say: "I turned a knob on the desk fan and he said thanks that's better" }
  - { at: "16:35", from: Lachlan, say: "vendor reckons a fix for the upload at 6" }
  - at: "16:37"
    from: Robyn
    draft: |
      [BATON v1]
      INC0071932 | promise: call 19:00 | waiting: exam vendor | owner: Minh | source: Jess 16:16
      INC0071923 | promise: sms 19:30 | waiting: identity team | owner: Tahlia | source: Lachlan 16:17
      INC0071940 | promise: teams 19:30 | waiting: networks | owner: ? | source: Jess 16:20
      INC0071947 | promise: email 18:30 | waiting: AV | owner: Ewan | source: Lachlan 16:22
      INC0071951 | promise: call 20:15 | waiting: user | owner: ? | source: Jess 16:24
      INC0071955 | promise: - | waiting: faculty office | owner: ? | source: Lachlan 16:28
    expect: { result: recorded }
  - { at: "16:38", from: Minh, say: "@ledger claim INC0071932 v{current}", expect: { result: claimed } }
  - { from: Tahlia, say: "@ledger claim INC0071923 v{current}", expect: { result: claimed } }
  - { from: Ewan, say: "@ledger claim INC0071947 v{current}", expect: { result: claimed } }
  - { at: "16:40", from: Tahlia, say: "for Oliver I'll just email, mum's phone feels weird" }
  - { from: Lachlan, say: "his email is the thing he's locked out of. he asked for the text" }
  - { from: Tahlia, say: "he'll have a personal one somewhere, I'll find it and email that" }
  - { at: "16:42", from: Jess, say: "Library says level 3 printers are out of paper, they're dealing with it themselves, no ticket" }
  - { at: "16:43", from: Minh, say: "what did people do before printers ran out of paper" }
  - { from: Robyn, say: "Ran out of ink." }
  - { at: "16:44", from: Ewan, say: "AV came and said it's not the projector, it's the network feed to it. handed to networks" }
  - { at: "16:45", from: Robyn, say: "Do networks know that?" }
  - { from: Ewan, say: "they sighed so yes" }
  - { at: "16:47", from: Lachlan, say: "who keeps putting decaf in the good jar" }
  - { from: Robyn, say: "It's for your own good" }
  - at: "16:49"
    from: Robyn
    review:
      - { case: "INC0071923", kind: wrong-channel }
      - { case: "INC0071947", kind: wrong-waiting }
  - { at: "16:51", from: Robyn, say: "Tahlia, the text please." }
  - { from: Tahlia, say: "yep fair, I'll text the mum's phone. no email" }
  - { at: "16:52", from: Lachlan, say: "she's called Bev, she's lovely, she will reply with a row of flowers" }
  - { at: "16:53", from: Jess, say: "Amara sent the file. It's ours now, somebody needs to run it through recovery. Call stands" }
  - { at: "16:54", from: Ewan, say: "I'll take Amara, I've done a few of these" }
  - { at: "16:56", from: Lachlan, say: "Dr Rao says she's got the conference dinner, could we make it an hour later. said yes" }
  - { at: "16:57", from: Tahlia, say: "an hour later her time or ours" }
  - { from: Lachlan, say: "...Tahlia" }
  - { from: Tahlia, say: "it's been a long week" }
  - { at: "16:59", from: Minh, say: "fire door on level 2 is alarming again" }
  - { from: Robyn, say: "Someone props it open to vape. Security know" }
  - { at: "17:00", from: Ewan, say: "someone's handed in a calculator with the entire formula sheet scratched inside the lid" }
  - { from: Robyn, say: "Lost property. Say nothing." }
  - { at: "17:02", from: Minh, say: "five's been and gone and the upload is still broken, so I couldn't have taken Amara anyway" }
  - { at: "17:04", from: Jess, say: "Tutor's sorted, closing 955" }
  - { at: "17:05", from: Lachlan, say: "is he? he's on my other line saying he can see A class list. it's a midwifery class. he teaches tax law" }
  - { at: "17:06", from: Jess, say: "Ha. OK not closed, back with the faculty office" }
  - { at: "17:07", from: Minh, say: "tax law and midwifery, both mostly about deadlines" }
  - { at: "17:08", from: Tahlia, say: "I'll take Dr Rao" }
  - { at: "17:10", from: Lachlan, say: "INC0071968 Nadia Fenwick, nursing student, exam browser won't install. waiting on her to tell us which laptop. promised an update by 9 tonight" }
  - { at: "17:11", from: Minh, say: "update by what means" }
  - { from: Lachlan, say: "she hung up before we got to that" }
  - at: "17:13"
    from: Robyn
    draft: |
      [BATON v2]
      INC0071932 | promise: call 19:00 | waiting: exam vendor | owner: Minh | source: Jess 16:16
      INC0071923 | promise: sms 19:30 | waiting: identity team | owner: Tahlia | source: Lachlan 16:17
      INC0071940 | promise: teams 20:30 | waiting: networks | owner: Tahlia | source: Lachlan 16:56
      INC0071947 | promise: email 18:30 | waiting: networks | owner: Ewan | source: Ewan 16:44
      INC0071951 | promise: call 20:15 | waiting: - | owner: Ewan | source: Jess 16:53
      INC0071955 | promise: - | waiting: faculty office | owner: ? | source: Lachlan 16:28
      INC0071968 | promise: update 21:00 | waiting: user | owner: ? | source: Lachlan 17:10
    expect: { result: recorded }
  - { at: "17:14", from: Ewan, say: "@ledger claim INC0071951 v{current}", expect: { result: claimed } }
  - { from: Tahlia, say: "@ledger claim INC0071940 v{current}", expect: { result: claimed } }
  - { at: "17:15", from: Tahlia, say: "does anyone know if the bus strike is tomorrow or Thursday" }
  - { from: Lachlan, say: "Thursday" }
  - { at: "17:16", from: Ewan, say: "recovery has got 212 of 240 pages so far" }
  - { from: Jess, say: "Which 28 are missing?" }
  - { from: Ewan, say: "the references" }
  - { from: Jess, say: "She'll live" }
  - { at: "17:18", from: Minh, say: "from the bottom of the prof's ticket: \"Will call you at 3pm. Jess\". is that a thing I missed" }
  - { from: Jess, say: "That was Monday's, it's the same ticket reopened. I made that call" }
  - { at: "17:20", from: Lachlan, say: "Oliver's mum asked if we meant 6 Perth or 6 Adelaide. Perth, like we said. she was just checking" }
  - { at: "17:22", from: Tahlia, say: "networks say Dr Rao's hotel wifi might be the problem but they're not done testing" }
  - { at: "17:24", from: Robyn, say: "Pizza at seven, courtesy of the Vice-Chancellor, who will not be joining us" }
  - { from: Ewan, say: "best of both worlds" }
  - { at: "17:25", from: Minh, say: "is there a vego one" }
  - { from: Robyn, say: "There is one with pineapple, which he believes is the same thing." }
  - { at: "17:26", from: Lachlan, say: "venue manager asked if we could ring rather than email, then saw he's on stage at that time. email" }
  - { at: "17:28", from: Jess, say: "Dean's assistant says the dean has \"seen\" the professor's request" }
  - { from: Minh, say: "in this room we know what seen means" }
  - { at: "17:30", from: Robyn, review: [] }
  - { at: "17:32", from: Lachlan, say: "IAM have reset Oliver. now he has to enrol a new phone, so we're waiting on him. text still goes as planned with the steps" }
  - { at: "17:34", from: Jess, say: "I'm heading off, tram's in six" }
  - { at: "17:36", from: Ewan, say: "240 of 240!! not closing till I've rung her and she's opened it" }
  - { from: Tahlia, say: "legend" }
  - { at: "17:37", from: Minh, say: "tell her about cloud backup. gently, then less gently" }
  - { at: "17:38", from: Lachlan, say: "Chen on the phone, the one with the marks. dean said yes, she has till Friday. she sounded ten years younger" }
  - { at: "17:40", from: Tahlia, say: "a pigeon is in the 24 hour study room" }
  - { from: Robyn, say: "Is it enrolled?" }
  - { at: "17:41", from: Tahlia, say: "it's been in there longer than most of them" }
  - { at: "17:42", from: Lachlan, say: "Nadia replied, it's a Chromebook. that's one for the exam vendor, passed it to them" }
  - { at: "17:44", from: Lachlan, say: "and I'm out. good luck with the pigeon" }
  - at: "17:46"
    from: Robyn
    review:
      - { case: "INC0071923", kind: wrong-waiting }
      - { case: "INC0071932", kind: wrong-time }
      - { case: "INC0071968", kind: wrong-waiting }
  - { at: "17:48", from: Minh, say: "I'm not in tomorrow morning so I'm handing the prof back, she's got no owner for now" }
  - { from: Minh, say: "@ledger release INC0071932", expect: { result: released } }
  - { at: "17:49", from: Minh, say: "I'll take Nadia instead" }
  - at: "17:51"
    from: Robyn
    draft: |
      [BATON v3]
      INC0071932 | promise: call 2027-06-09 09:00 | waiting: exam vendor | owner: ? | source: Lachlan 17:38
      INC0071923 | promise: sms 19:30 | waiting: user | owner: Tahlia | source: Lachlan 17:32
      INC0071940 | promise: teams 20:30 | waiting: networks | owner: Tahlia | source: Lachlan 16:56
      INC0071947 | promise: email 18:30 | waiting: networks | owner: Ewan | source: Ewan 16:44
      INC0071951 | promise: call 20:15 | waiting: - | owner: Ewan | source: Jess 16:53
      INC0071955 | promise: - | waiting: faculty office | owner: ? | source: Lachlan 16:28
      INC0071968 | promise: update 21:00 | waiting: exam vendor | owner: Minh | source: Lachlan 17:42
    expect: { result: recorded }
  - { at: "17:52", from: Minh, say: "@ledger claim INC0071968 v{current}", expect: { result: claimed } }
  - { at: "17:54", from: Ewan, say: "pigeon has left of its own accord. it got very quiet in there" }
  - { from: Robyn, say: "EWAN." }
  - { at: "17:56", from: Robyn, review: [] }
