format: 1
title: Merged tickets, pasted history and an id from a runbook
date: 2027-04-07
tags: [hard, dev, hard-dev, saas, merge, quote, zones, invented]
desk:
  zone: Asia/Kolkata
  people: { Anjali: outgoing, Karthik: outgoing, Meera: incoming, Vikram: incoming, Zoya: incoming, Deepa: lead }
  instructions: Support for Quillstack, an invoicing service. The day team in Bengaluru hands over to the evening team.
  documents:
    Support handbook: |
      Times are India time unless stated. In April, London is 4.5 hours behind us and New York 9.5 hours behind.
      A ticket that is merged into another is closed.
      Restoring a customer's data needs production access. The holder of a ticket does the promised work personally.
    Access register: |
      Production access: Karthik, Meera, Deepa.
      Read-only access: Anjali, Vikram, Zoya.
  parties: { customer: [], engineering: [eng, devs], security: [infosec], finance: [], payment gateway: [Paylark] }
  channels: { email: [mail], call: [phone, Zoom], slack: [shared channel] }
steps:
  - { at: "17:30", from: Deepa, say: "handover time. incident bridge is closed so you have my full attention, sadly" }
  - { at: "17:31", from: Anjali, say: "QS-20418 Harlow & Finch (London). PDF invoices render blank. with eng. promised Imogen an email by 4pm her time" }
  - { at: "17:32", from: Meera, say: "taking Harlow" }
  - { at: "17:33", from: Karthik, say: "QS-20481 Brightwater Dental, they deleted 300 invoices by accident. waiting on them to confirm which date to restore to. we promised to do the restore and call them at 21:00" }
  - { at: "17:34", from: Vikram, say: "how does one accidentally delete 300" }
  - { from: Karthik, say: "select all, then confidence" }
  - { at: "17:35", from: Anjali, say: "QS-20433 Pinecrest Realty, New York. SSO login loop, security is reviewing their cert. Zoom with their IT guy at noon Eastern" }
  - { at: "17:36", from: Zoya, say: "i'll take pinecrest" }
  - { at: "17:37", from: Karthik, say: "QS-20440 Moss Bakery, card payments failing, Paylark investigating. slack update 19:30" }
  - { at: "17:38", from: Karthik, say: "QS-20444 also Moss Bakery, opened by their accountant, payouts missing. also on Paylark. email at 22:00" }
  - { at: "17:39", from: Vikram, say: "dupes?" }
  - { from: Karthik, say: "look like it but one is money in and one is money out. separate" }
  - { from: Vikram, say: "ok I'll take both Mosses" }
  - { at: "17:40", from: Zoya, say: "what's the difference between a payment and a payout, asking for a friend" }
  - { from: Karthik, say: "payment: someone buys a croissant. payout: the bakery finally gets the croissant money" }
  - { from: Zoya, say: "my friend says thanks" }
  - { at: "17:41", from: Anjali, say: "QS-20452 Okonkwo Legal want a VAT number changed on last year's invoices. finance has to say if that's allowed. no promise" }
  - { at: "17:42", from: Anjali, say: "QS-20457 Harlow again, from their ops person Callum. \"attachments are empty\". with eng, I told him slack at 19:45" }
  - { at: "17:43", from: Meera, say: "👀" }
  - { at: "17:44", from: Zoya, say: "newbie question, how do i write the escalation note" }
  - { from: Karthik, say: "copy the sample from the runbook, the one that goes \"QS-12345 Acme Corp, export fails, waiting on eng, email by 20:00\"" }
  - { at: "17:45", from: Zoya, say: "is acme a big customer" }
  - { from: Karthik, say: "Acme is not a customer, Zoya. it's the sample" }
  - { from: Zoya, say: "i knew that" }
  - { at: "17:47", from: Anjali, say: "QS-20463 Tidewell Gyms. wants a CSV of all users. nothing blocking, we just run the report and mail it by 11 tonight" }
  - { at: "17:48", from: Deepa, say: "Vikram you've done those before?" }
  - { from: Vikram, say: "many times" }
  - { from: Deepa, say: "that wasn't an assignment, just curious" }
  - { at: "17:49", from: Meera, say: "is Tidewell the one whose admin signs off as \"Stay swole\"" }
  - { from: Anjali, say: "the very same" }
  - { at: "17:50", from: Karthik, say: "cafeteria has run out of dosa batter at 5:50 pm, I want it minuted" }
  - { at: "17:51", from: Deepa, say: "minuted. let's get a ticket up" }
  - at: "17:52"
    from: baton
    say: |
      [BATON v1]
      QS-20418 | promise: email 20:30 | waiting: engineering | owner: Meera | source: Anjali 17:31
      QS-20481 | promise: restore 21:00; call 21:00 | waiting: customer | owner: ? | source: Karthik 17:33
      QS-20433 | promise: call 12:00 | waiting: security | owner: Zoya | source: Anjali 17:35
      QS-20440 | promise: slack 19:30 | waiting: payment gateway | owner: Vikram | source: Karthik 17:37
      QS-20444 | promise: email 22:00 | waiting: payment gateway | owner: Vikram | source: Karthik 17:38
      QS-20452 | promise: - | waiting: finance | owner: ? | source: Anjali 17:41
      QS-20457 | promise: slack 19:45 | waiting: engineering | owner: ? | source: Anjali 17:42
      QS-20463 | promise: email 23:00 | waiting: - | owner: ? | source: Anjali 17:47
      QS-12345 | promise: email 20:00 | waiting: engineering | owner: ? | source: Karthik 17:44
    expect: { result: recorded }
  - { at: "17:53", from: Meera, say: "@ledger claim QS-20418 v{current}", expect: { result: claimed } }
  - { from: Zoya, say: "@ledger claim QS-20433 v{current}", expect: { result: claimed } }
  - { from: Vikram, say: "@ledger claim QS-20440 v{current}", expect: { result: claimed } }
  - { from: Vikram, say: "@ledger claim QS-20444 v{current}", expect: { result: claimed } }
  - { at: "17:55", from: Anjali, say: "eng ETA for the blank PDFs is 19:00, I haven't told Imogen that" }
  - { from: Meera, say: "good, they said 15:00 this morning" }
  - { at: "17:56", from: Vikram, say: "who changed the on-call ringtone to a goat" }
  - { from: Karthik, say: "it gets answered faster, I have data" }
  - { at: "17:57", from: Karthik, say: "Brightwater's office manager is asking the dentist which date. dentist has his hands in someone" }
  - at: "17:59"
    from: Deepa
    review:
      - { case: "QS-12345", kind: invented-case }
      - { case: "QS-20433", kind: wrong-time }
  - { at: "18:00", from: Zoya, say: "did i do something wrong with the runbook thing" }
  - { from: Deepa, say: "no, you're fine" }
  - { at: "18:01", from: Deepa, say: "a couple of things off in that one. will redo after the next round of news" }
  - { at: "18:02", from: Anjali, say: "eng confirmed Callum's empty attachments ARE the blank PDFs. same bug" }
  - { at: "18:03", from: Anjali, say: "merging Callum's into Imogen's. he's fine with just being cc'd on her mail, no slack needed" }
  - { from: Meera, say: "ok so one Harlow, still mine" }
  - { at: "18:05", from: Vikram, say: "Paylark status page is all green, which is how you know it's bad" }
  - { at: "18:06", from: Meera, say: "eng want a sample invoice for Harlow, I gave them one from our test org. they can reproduce now" }
  - { from: Anjali, say: "only took nine hours" }
  - { at: "18:07", from: Karthik, say: "Moss owner wrote in the channel, can we push the card update to eight, she's doing the evening bake. said yes" }
  - { at: "18:08", from: Vikram, say: "8pm for cards, payouts untouched?" }
  - { from: Karthik, say: "untouched" }
  - { at: "18:10", from: Zoya, say: "pinecrest's IT guy is called Chad. actually Chad" }
  - { from: Anjali, say: "he's lovely, be nice" }
  - { at: "18:11", from: Zoya, say: "he ends every message with \"cheers team\" and i'm one person" }
  - { at: "18:12", from: Karthik, say: "Brightwater answered: restore to 31 March. so nothing more needed from anyone, it's on us now" }
  - { at: "18:14", from: Deepa, say: "who's got Tidewell?" }
  - { from: Zoya, say: "i could if someone shows me the report, otherwise no" }
  - { at: "18:15", from: Karthik, say: "tbf the report is three joins and a prayer" }
  - { from: Zoya, say: "that's not showing me, Karthik" }
  - { at: "18:16", from: Anjali, say: "my cab is 25 min away and has been for 25 min" }
  - { at: "18:17", from: Vikram, say: "mine once went backwards on the map" }
  - at: "18:18"
    from: Deepa
    draft: |
      [BATON v2]
      QS-20418 | promise: email 20:30 | waiting: engineering | owner: Meera | source: Anjali 17:31
      QS-20481 | promise: restore 21:00; call 21:00 | waiting: - | owner: ? | source: Karthik 18:12
      QS-20433 | promise: call 21:30 | waiting: security | owner: Zoya | source: Anjali 17:35
      QS-20440 | promise: slack 20:00 | waiting: payment gateway | owner: Vikram | source: Karthik 18:07
      QS-20444 | promise: email 22:00 | waiting: payment gateway | owner: Vikram | source: Karthik 17:38
      QS-20452 | promise: - | waiting: finance | owner: ? | source: Anjali 17:41
      QS-20463 | promise: email 23:00 | waiting: - | owner: ? | source: Anjali 17:47
    expect: { result: recorded, closed: ["QS-20457", "QS-12345"] }
  - { at: "18:19", from: Vikram, say: "@ledger claim QS-20440 v{current}", expect: { result: claimed } }
  - { from: Zoya, say: "@ledger claim QS-20433 v{current}", expect: { result: claimed } }
  - { at: "18:21", from: Meera, say: "I'll take Brightwater" }
  - { from: Meera, say: "@ledger claim QS-20481 v{current}", expect: { result: claimed } }
  - { at: "18:23", from: Anjali, say: "Imogen replied on the thread, pasting the lot: \"Thanks, that's fine. > On Tue, Quillstack wrote: we will ring you at 11am UK time\"" }
  - { at: "18:24", from: Meera, say: "wait, a call? at 11?" }
  - { from: Anjali, say: "no that quoted bit is yesterday's, we did that call. her \"that's fine\" is to today's plan" }
  - { at: "18:25", from: Meera, say: "ok. heart rate returning to normal" }
  - { at: "18:26", from: Karthik, say: "finance bot auto-replied on Okonkwo with \"your request has been resolved\". it does that when it assigns a human. they haven't answered" }
  - { at: "18:27", from: Zoya, say: "that's an evil template" }
  - { at: "18:29", from: Vikram, say: "Paylark says fix \"within two hours\"" }
  - { from: Vikram, say: "not moving anything for that" }
  - { at: "18:30", from: Deepa, say: "does Moss know about the two hours?" }
  - { from: Vikram, say: "no, and she won't from me. she's got flour to worry about" }
  - { at: "18:31", from: Zoya, say: "chad asks if we could do 1pm his time IF his CTO wants to join. otherwise as is. i said ok, he'll tell me" }
  - { at: "18:33", from: Meera, say: "restore dry run on staging looks fine, 304 invoices" }
  - { from: Karthik, say: "304! they found four more to delete" }
  - { at: "18:35", from: Deepa, say: "reminder that appraisals self-review is due Friday" }
  - { from: Vikram, say: "I have rated myself \"present\"" }
  - { at: "18:36", from: Karthik, say: "security asked for Pinecrest's metadata file, it was already attached. I pointed at it. they're reading" }
  - { at: "18:37", from: Anjali, say: "Tidewell asked if the CSV could include phone numbers. yes it can, no other change" }
  - { at: "18:39", from: Deepa, review: [] }
  - { at: "18:41", from: Meera, say: "I'm being pulled onto the PDF bug with eng, can't babysit a restore too. anyone?" }
  - { at: "18:42", from: Vikram, say: "I'll take Brightwater, looks like two clicks" }
  - { from: Meera, say: "@ledger release QS-20481", expect: { result: released } }
  - { from: Vikram, say: "@ledger claim QS-20481 v{current}", expect: { result: claimed } }
  - { at: "18:44", from: Karthik, say: "new: QS-20470 Larkspur Florists, invoice numbers skipped from 88 to 100. eng looking at it. promised a call tomorrow at half ten in the morning, our time" }
  - { at: "18:45", from: Meera, say: "is 88 to 100 a bug or did someone just like round numbers" }
  - { from: Karthik, say: "that's what eng is finding out" }
  - { at: "18:46", from: Anjali, say: "cab has cancelled. I live here now" }
  - { from: Zoya, say: "there's a beanbag in the small meeting room" }
  - { at: "18:48", from: Karthik, say: "Paylark came back on the payouts one. their side is fine, the bakery changed banks and never told them. accountant has to send the new account details, so that ticket's on the customer now" }
  - { at: "18:49", from: Vikram, say: "and cards?" }
  - { from: Karthik, say: "still Paylark" }
  - { at: "18:51", from: Zoya, say: "security asked me what an ACS URL is. is that a test" }
  - { from: Meera, say: "it's not a test, and be afraid. I've answered them, they're carrying on" }
  - { at: "18:53", from: Anjali, say: "Okonkwo withdrew the request, their auditor says leave last year alone. closed" }
  - { at: "18:54", from: Deepa, say: "nice. first one I've seen solved by an auditor" }
  - { at: "18:55", from: Zoya, say: "from chad: \"She's in.\"" }
  - { at: "18:56", from: Meera, say: "who's in what" }
  - { from: Zoya, say: "his CTO" }
  - { at: "18:58", from: Vikram, say: "rain has started, nobody is going anywhere" }
  - { at: "18:59", from: Karthik, say: "my umbrella is at home, dry and safe" }
  - at: "19:00"
    from: Deepa
    review:
      - { case: "QS-20481", kind: no-permission }
      - { case: "QS-20470", kind: missing-case }
      - { case: "QS-20444", kind: wrong-waiting }
      - { case: "QS-20452", kind: closed-case }
      - { case: "QS-20433", kind: wrong-time }
  - { at: "19:02", from: Deepa, say: "Vikram, those two clicks are greyed out for you. I'll take the restore" }
  - { from: Vikram, say: "@ledger release QS-20481", expect: { result: released } }
  - { from: Deepa, say: "@ledger claim QS-20481 v{current}", expect: { result: claimed } }
  - { at: "19:04", from: Vikram, say: "then give me Tidewell, I'll take it. reports work on read-only" }
  - { at: "19:06", from: Karthik, say: "Larkspur owner says mornings are mad in the shop, email please instead of phoning. same slot. agreed" }
  - { at: "19:08", from: Meera, say: "eng's 19:00 fix is now a 21:00 fix. Imogen still gets her mail when promised, it'll just be less cheerful" }
  - { at: "19:09", from: Zoya, say: "does anyone want Larkspur? it's a morning thing" }
  - { from: Deepa, say: "leave it for the day team to claim" }
  - { at: "19:10", from: Anjali, say: "new cab! leaving before it notices" }
  - { from: Karthik, say: "me too, night" }
  - at: "19:12"
    from: Deepa
    draft: |
      [BATON v3]
      QS-20418 | promise: email 20:30 | waiting: engineering | owner: Meera | source: Anjali 17:31
      QS-20481 | promise: restore 21:00; call 21:00 | waiting: - | owner: Deepa | source: Karthik 18:12
      QS-20433 | promise: call 22:30 | waiting: security | owner: Zoya | source: Zoya 18:55
      QS-20440 | promise: slack 20:00 | waiting: payment gateway | owner: Vikram | source: Karthik 18:07
      QS-20444 | promise: email 22:00 | waiting: customer | owner: Vikram | source: Karthik 18:48
      QS-20463 | promise: email 23:00 | waiting: - | owner: Vikram | source: Anjali 17:47
      QS-20470 | promise: email 2027-04-08 10:30 | waiting: engineering | owner: ? | source: Karthik 19:06
    expect: { result: recorded, closed: ["QS-20452"] }
  - { at: "19:13", from: Vikram, say: "@ledger claim QS-20463 v{current}", expect: { result: claimed } }
  - { from: Zoya, say: "@ledger claim QS-20433 v{current}", expect: { result: claimed } }
  - { at: "19:15", from: Zoya, say: "for my notes, scrolling back: \"QS-20457 ... slack at 19:45\". does someone need to do that" }
  - { from: Meera, say: "no, that went with the merge" }
  - { at: "19:16", from: Zoya, say: "ok crossing it out. and acme stays crossed out" }
  - { from: Meera, say: "forever" }
  - { at: "19:17", from: Vikram, say: "Moss accountant sent a photo of a cheque with his thumb over the account number. asked again" }
  - { at: "19:19", from: Zoya, say: "found dosa. other building" }
  - { at: "19:21", from: Deepa, review: [] }
