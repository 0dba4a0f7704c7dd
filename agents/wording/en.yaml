# How `baton shifts` words a desk's day in English. A wording may use the slots that others in its list use.
# A wording that starts with "(test) " is used only in shifts tagged `test`. Tune nothing on those.
instructions: The support desk works and hands over in this room. All times are the room's.
documents:
  Handover rules: |
    The ticket lists every open case, what we last promised the customer, and who we are waiting on.
    Another party's estimate is not our promise.
    Contact customers the way they last asked.
    A case stays open until one of us says that it is closed.
    Whoever claims a case contacts its customer personally. Anyone may, unless the chat says otherwise for that case.
parties: { customer: [client], engineering: [the devs], billing: [accounts], supplier: [vendor] }
channels: { call: [phone, ring, callback], message: [text], email: [] }
customerWords: [customer, customers, client, clients, cust, khách, khách hàng]

# For a word that a desk gives to a channel: what we promise, and what we then do.
contacts:
  call: [a call, call them]
  phone: [a phone call, phone them]
  ring: [a ring, ring them]
  callback: [a callback, call them back]
  message: [a message, message them]
  text: [a text, text them]
  sms: [an SMS, send an SMS]
  email: [an email, email them]
  video: [a video session, see them on video]
otherContact: ["an update via {channel}", "update them via {channel}"]
actions: [refund, credit]

someCustomer: a customer
customers:
  - titles: [Mr, Mrs, Ms, Dr]
    names: [Abbott, Achebe, Baptiste, Barlow, Bianchi, Brennan, Castillo, Chaudhry, Cheung, Dacosta, Delaney, Dimitrov, Draper,
      Eriksen, Esposito, Fairley, Fontaine, Fujita, Gallagher, Goldberg, Greaves, Haddad, Halloran, Hinds, Ibarra, Iqbal,
      Jablonski, Jennings, Kamau, Keogh, Kowal, Lachance, Lindqvist, Lomax, Macready, Mbeki, Mercer, Moreau, Nakamura, Novak,
      Nuttall, Odell, Okafor, Ortega, Pappas, Pemberton, Pillai, Quigley, Rahman, Redfern, Rossiter, Sandhu, Schaefer, Silva,
      Stanhope, Takacs, Thackeray, Tremblay, Underhill, Usman, Valdez, Varga, Wainwright, Whitlock, Winslow, Xiong, Yardley,
      Yilmaz, Zamora, Zielinski]
topics: [can't sign in, was charged twice, never got the confirmation, has the wrong address on file,
  keeps getting an error page, says the total looks wrong, is locked out of the account, got someone else's paperwork,
  can't see last month's history, has a request stuck on pending, was quoted one price and charged another,
  had a cancellation that didn't go through, can't open the attachment, has two accounts by mistake,
  says the discount never showed up, has a misspelt name on everything, got a reminder for something already paid,
  can't change the account details, says the reference number isn't recognised, was booked in for the wrong thing,
  lost the saved settings, had a payment bounce for no reason, is seeing the wrong status online, got only half the order]
typos: { the: teh, customer: custmer, with: wiht, just: jsut, about: abt, because: bc, please: pls, promised: promsied,
  waiting: waitng, their: thier, nothing: nothign, before: b4, should: shoud, that: taht, thanks: thx, agreed: agred,
  instead: insted, again: agian, still: stil, confirmed: confirmd }

time:
  weekdays: [Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]
  hours: [twelve, one, two, three, four, five, six, seven, eight, nine, ten, eleven]
  # Each holds from that hour on.
  halves: { 0: am, 12: pm }
  parts: { 0: in the morning, 12: in the afternoon, 18: in the evening }
  spans: { 20: 20 minutes, 30: half an hour, 45: 45 minutes, 60: an hour, 90: an hour and a half, 120: two hours, 180: three hours }

say:
  # Times.
  clockPadded: ["{HH}:{mm}"]
  clockAfterNoon: ["{HH}:{mm}", "(test) {HH}.{mm}"]
  clockTwelve: ["{h}:{mm}{half}", "{h}:{mm} {half}", "(test) {h}.{mm}{half}"]
  clockOnTheHour: ["{h}{half}", "{h} {half}", "{hour} {part}", "(test) {hour} o'clock {part}"]
  clockQuarterPast: ["quarter past {hour} {part}", "(test) {hour} fifteen {part}"]
  clockHalfPast: ["half past {hour} {part}", "{hour} thirty {part}", "(test) half past {h} {part}"]
  clockQuarterTo: ["quarter to {nextHour} {part}", "(test) {hour} forty-five {part}"]
  today: ["{clock}", "{clock}", "{clock}", "{clock} today"]
  namedToday: ["{clock} today"]
  afterMidnight: ["{clock} tonight (after midnight)", "{clock} overnight", "(test) {clock} (so early {weekday})"]
  tomorrow: ["{clock} tomorrow", "{clock} tmrw", "(test) {clock} tomorrow ({weekday})"]
  onWeekday: ["{clock} on {weekday}", "{clock} {weekday}", "(test) {clock} this coming {weekday}"]
  atTime: ["at {time}", "at {time}", "by {time}"]
  fromNow: ["in {span}", "{span} from now", "(test) in exactly {span}"]

  # Ways to name a case, and its customer.
  caseById: ["{id}"]
  caseByTail: ["{tail}", "the {tail} one", "case {tail}", "(test) the one ending {tail}"]
  caseByCustomer: ["{customer}'s case", "the {customer} one", "(test) the case for {customer}"]
  whoById: ["the {id} customer", "the customer on {id}"]
  whoByTail: ["the {tail} customer", "(test) the customer on {tail}"]
  whoByCustomer: ["{customer}"]

  # These lead in to a wording that names no case, and to a reply that comes late.
  about:
    - "re {case}: {text}"
    - "on {case}, {text}"
    - "{case} - {text}"
    - "more on {case}: {text}"
    - "back to {case} for a sec, {text}"
    - "(test) for the record on {case}, {text}"
    - "(test) about {case}... {text}"
  late:
    - "sorry {person}, only just saw your question. {text}"
    - "{person}, you asked earlier: {text}"
    - "late answer for {person}: {text}"
    - "was tied up, {person}. {text}"
    - "(test) getting back to you {person}, {text}"
    - "(test) scrolled up and found your question, {person}. {text}"

  opened:
    - "just had {customer} on, {topic}. raised as {id}"
    - "ugh. {customer} {topic}. {id} if anyone needs it"
    - "{id} is new. it's {customer}, who {topic}"
    - "new one, {id}: {customer} {topic}"
    - "{id} just came in, {customer} {topic}"
    - "logged {id} for {customer}, who {topic}"
    - "{customer} {topic}, that's {id}"
    - "another for the pile. {id}, {customer}, {topic}"
    - "opened {id}. {customer} {topic} and isn't thrilled about it"
    - "{id} / {customer} / {topic}"
    - "(test) heads up, {customer} {topic}. it's in as {id}"
    - "(test) fresh from the queue: {id}, {customer} {topic}"
  reopened:
    - "{case} is back, same problem. reopened, nobody has taken it"
    - "spoke too soon on {case}, reopening it with no owner"
    - "{who} says it's happening again so the case is open again, unassigned"
    - "had to reopen {case}. starts from scratch, no one's name on it"
    - "(test) guess what's open again: {case}. up for grabs"
    - "(test) the fix on {case} didn't hold. reopened and ownerless"
  waitsOn:
    - "nothing I can do till {party} come back to us"
    - "I've asked {party}, waiting to hear"
    - "waiting on {party}"
    - "it's with {party}"
    - "asked {party} to look into it, we're waiting on them"
    - "can't move until we hear from {party}"
    - "passed to {party}, no answer yet"
    - "need an answer from {party} first"
    - "(test) sitting in the queue at {party}"
    - "(test) ball's with {party}"
  waitsOnCustomer:
    - "waiting on the customer for a screenshot"
    - "we need the customer to send their reference before anything else"
    - "it's with the customer, they have to try again and tell us"
    - "stuck until the customer digs out the paperwork"
    - "(test) the customer owes us some details first"
    - "(test) next move is the customer's, they're checking their end"
  waitsOnNobody:
    - "not waiting on anyone, next step is ours"
    - "nobody to wait for, it's down to us"
    - "no one else involved, just needs doing at our end"
    - "nothing blocking it, the desk just has to get to it"
    - "(test) ball's in our own court"
    - "(test) no dependency on anybody, it's desk work"
  promised:
    - "I said they'd get {contact} {when}"
    - "left it that we {reach} {when}"
    - "promised them {contact} {when}"
    - "told them we'd {reach} {when}"
    - "they're expecting {contact} {when}, as agreed"
    - "we owe them {contact} {when}"
    - "said we'll {reach} {when}"
    - "agreed on {contact} {when}"
    - "(test) gave our word we'd {reach} {when}"
    - "(test) they've been told to expect {contact} {when}"
  promisedTime:
    - "promised an update {when}"
    - "told them they'd hear from us {when}"
    - "we owe them news {when}"
    - "(test) said we'd be in touch {when}"
  promisedChannel:
    - "promised them {contact}"
    - "told them we'd {reach}"
    - "we owe them {contact}"
    - "(test) said they'd get {contact} from us"
  timeAdded:
    - "the time we gave them for that is {time}"
    - "oh and we said that would be {when}"
    - "forgot the time, we promised it {when}"
    - "(test) should have said when: {time} is what they were told"
  notPromised:
    - "nothing promised"
    - "haven't promised them any contact"
    - "no promise made so far"
    - "(test) we didn't commit to getting back to them"
  corrected:
    - "sorry, misread my own note, the time we promised is {time}"
    - "correction, they were told {time}"
    - "wrong time above, the promise is for {time}"
    - "(test) ignore the time I typed, we actually said {time}"
  moved:
    - "{who} is stuck in a meeting, we've made it {time}"
    - "change of plan on {case}, they're now expecting us {when}"
    - "had {who} on again. {time} suits them better so that's the new promise"
    - "{case} has moved to {time}, customer agreed"
    - "{who} can't do the time we gave, so we agreed {time} instead"
    - "new time for {case}: {time}. they know"
    - "rearranged with {who}, it's now {time}"
    - "told {who} we'll be in touch {when} instead"
    - "{who} asked for {time} instead and I said yes"
    - "our promise on {case} is now {time}, nothing else changes"
    - "(test) {who} has something on, so we've settled on {time}"
    - "(test) rebooked {case} for {time}, customer's fine with that"
    - "(test) forget the old time on {case}, they've been told {time}"
  delayed:
    - "{case} is now {span} later than we'd promised, customer's ok with it"
    - "{who} asked us to make it {span} later than agreed. said yes"
    - "add {span} to the promised time on {case}, cleared it with them"
    - "(test) our promise on {case} slips by {span}, they've been told"
  broughtForward:
    - "{who} wants it {span} earlier than agreed, I said fine"
    - "{case} is now {span} earlier than we'd promised, they know"
    - "(test) agreed with {who} to do it {span} sooner than planned"
  movedADay:
    - "{who} is out for the rest of today, so we agreed the same time tomorrow"
    - "{case} moves to tomorrow, same time, customer's choice"
    - "(test) same time but tomorrow for {case}, agreed with them"
  moveUndone:
    - "scratch that last time change on {case}, we're back to the time we had just before it. they know"
    - "{who} changed their mind again, the latest move is off and the time before it stands"
    - "undo the last move on {case}, customer can make the previous time after all"
    - "(test) that last reschedule on {case} is cancelled, agreed to go back to the time it replaced"
  kept:
    - "did the one we owed {who}, still not fixed. said we'd {reach} again {when}"
    - "{who} has had the promised update. case stays open, I promised {contact} {when}"
    - "gave {who} the update we owed. not solved yet, promised {contact} {when}"
    - "{case}: promise kept, still open. next we {reach} {when}"
    - "caught up with {who}, no fix yet. promised them {contact} {when}"
    - "(test) update delivered on {case}, and we've committed to {contact} {when} as the next one"
  actionPromised:
    - "I've also promised a {action} by {day}"
    - "told {who} we'll get a {action} through by {day}"
    - "we owe them a {action}, promised for {day} at the latest"
    - "(test) {who} has our word on a {action} no later than {day}"
  actionMoved:
    - "the {action} is now promised by {day}, they agreed"
    - "told {who} we'll have the {action} done by {day} instead"
    - "(test) new date for the {action}: {day}, agreed with {who}"
  channelChanged:
    - "{who} wants {contact} instead, same time"
    - "{who} asked us to {reach} rather than what we'd agreed. time stays"
    - "change for {case}: {contact}, not {oldContact}. their request, same time"
    - "{who} says {oldContact} is no good, please {reach}. time unchanged"
    - "for {case} don't {oldReach}, they've asked for {contact}. same slot"
    - "(test) {who} would much rather have {contact} at the agreed time. said we would"
    - "(test) swap {oldContact} for {contact} on {case}, customer asked. keep the time"
  channelUndone:
    - "{who} takes that back, contact them the way we had it just before that last switch"
    - "cancel the last change of contact method on {case}, customer wants the previous one after all"
    - "(test) {who} says never mind the latest switch, the way of reaching them that it replaced is fine"
  rerouted:
    - "wrong people on {case}, it needs {party}. sent it over and waiting"
    - "update on {case}: waiting on {party} from here"
    - "{case} is with {party} now"
    - "{case} has gone over to {party}, that's who we're waiting on"
    - "turns out {case} is one for {party}. waiting on them now"
    - "handed {case} to {party}, nobody else is holding it up"
    - "the only thing {case} needs now is an answer from {party}"
    - "(test) {case} got bounced to {party}, so we wait for them"
    - "(test) from here {case} hangs on {party}"
  reroutedToCustomer:
    - "{case} is now waiting on the customer, we need a screenshot from them"
    - "only thing holding {case} up now is the customer, they have to send details"
    - "{case} is back with the customer to try again"
    - "(test) we're now just waiting for {who} to check their end"
  unblocked:
    - "got what we needed on {case}, not waiting on anyone now. still open"
    - "{case} isn't blocked any more, next step is ours"
    - "answer's in for {case}, so it's down to us now"
    - "(test) no more waiting on {case}, the rest is desk work"
  taken:
    - "I'll take {case}"
    - "{case} is mine"
    - "put me down for {case}"
    - "taking {case}"
    - "leave {case} with me, I've got it"
    - "(test) I'm picking up {case}"
    - "(test) my name on {case} please, I'm taking it"
  takenOver:
    - "I'm taking {case} over from {person}"
    - "{person} and I talked, {case} is mine now"
    - "(test) I'll take {case} off {person}'s hands, we've agreed"
  givenUp:
    - "I'm handing {case} back, so nobody has it now"
    - "take my name off {case}, it needs a new owner"
    - "(test) dropping {case}, sorry. it's unowned again"
  closed:
    - "good news, {who} is all fixed and has said so. closed it"
    - "{case} resolved, customer signed off, closing"
    - "{case} is sorted, customer confirmed. closed"
    - "{who} says all good now, closing the case"
    - "closed {case}, they withdrew it"
    - "{case} done and closed, nothing more owed"
    - "one less: {case} is closed, customer's happy"
    - "{who} fixed it themselves and wants nothing further. closed"
    - "(test) you can cross off {case}, finished and confirmed"
    - "(test) {who} confirmed the fix so that's that one shut"
  restricted:
    - "{case} is a formal complaint now. only {person} is allowed to contact that customer, no exceptions"
    - "privacy flag on {case}: nobody but {person} may get in touch with them"
    - "(test) {case} has been marked sensitive, so {person} is the only one cleared to contact the customer"
  unrestricted:
    - "the restriction on {case} is lifted, anyone may contact them again"
    - "flag removed from {case}, any of us can deal with that customer"
    - "(test) {case} is back to normal rules, everyone's cleared for it"
  planned:
    - "when {case} comes due I'm just going to {reach}, quicker for me"
    - "my plan for {case} is to {reach}. haven't mentioned that to them"
    - "(test) note to self, {reach} when {case} is due, easier that way"
  planDropped:
    - "oops, {who} asked for {contact}. I'll do that, forget my plan"
    - "reread {case}, I'll {reach} like they asked"
    - "(test) dropping my shortcut on {case}, they'll get {contact} as requested"

  # These change nothing.
  restated:
    - "{case} is still {contact} {when}"
    - "no change on {case}, we {reach} {when}"
    - "{who} checked we're still on for {contact} {when}. we are"
    - "(test) reminder that {who} is due {contact} {when}, as before"
  estimated:
    - "fwiw {party} think {time} for {case}. that's them talking, not us"
    - "{case}: note from {party} says they expect to finish {when}"
    - "nudged {party} on {case}. maybe {time}, they say"
    - "word from {party} is they'll have {case} done {when}. their estimate, our promise stays"
    - "ETA from {party} on {case} is {time}"
    - "chased {party} about {case}, they're hoping for {time}"
    - "{party} now saying {time} for their part of {case}. haven't told the customer anything new"
    - "(test) best guess from {party} for finishing their bit of {case}: {time}"
    - "(test) {case}: {party} aiming to get back to us {when}"
  whatIfTime:
    - "had half a mind to suggest {time} to {who}. didn't"
    - "if we ever need a fallback for {case}, {time} is free. not offered"
    - "if {case} drags on we might have to offer {time}, nothing said to them yet"
    - "would {time} be better for {case}? just thinking out loud"
    - "tempted to move {case} to {time} but leaving it"
    - "(test) worst case we'd ask {who} about {time}. not there yet"
  moveRefused:
    - "{who} asked about {time} but we can't, so it stays as agreed"
    - "offered {who} {time} instead, they said no, keep it as it is"
    - "(test) {time} was floated for {case} and turned down, no change"
  whatIfChannel:
    - "asked {who} if they'd prefer {contact}, they said no"
    - "wondered about {contact} for {case} but the customer hasn't asked, so no change"
    - "(test) {who} nearly switched to {contact}, then decided to leave things as they are"
  whatIfParty:
    - "if {case} gets any worse it might need {party}. not yet"
    - "thought about sending {case} to {party}, decided against"
    - "(test) {case} is not one for {party}, in case anyone was about to forward it"
  notClosed:
    - "nearly closed {case} by mistake, it's still open"
    - "don't close {case} yet, nothing's changed there"
    - "would love to call {case} done, but it isn't"
    - "(test) I had {case} down as finished in my head. it's not"
  disowned:
    - "no idea where {id} on that ticket came from, there's no such case. leave it off"
    - "{id} isn't a real case, it shouldn't be on the ticket"
    - "(test) looked up {id} from the ticket and it doesn't exist, drop it"
  seen:
    - "oh {case}, I remember that one"
    - "feeling sorry for {who}"
    - "seen {case}"
    - "read the notes on {case}, what a saga"
    - "{case} noted, just reading along"
    - "(test) had a look at {case}, only out of curiosity"
  requested:
    - "{person} could you take {case}?"
    - "{case} might be one for you {person}, if you have room"
    - "{person}, any chance you could pick up {case}?"
    - "(test) hoping {person} will want {case}"
  maybeTaken:
    - "I could take {case} if my queue clears, don't count on it"
    - "might pick up {case} later, no promises"
    - "if nobody else wants {case} I'll think about it"
    - "(test) maybe me for {case}, depends how the next one goes"
  asked:
    - "any news on {case}?"
    - "where are we with {case}?"
    - "what's the latest for {who}?"
    - "has anything changed on {case}?"
    - "(test) anyone know how {case} is going?"
  noNews:
    - "nothing new on {case}"
    - "{case} is just as it was"
    - "checked {case}, no movement"
    - "no change for {who} since the last note"
    - "(test) all quiet on {case}"
  timedTalk:
    - "food order goes in {when} if anyone wants something"
    - "they're testing the fire alarm {when}, don't panic"
    - "the plant man is coming {when} apparently"
    - "my parcel is supposed to turn up {when}. we'll see"
    - "(test) quiz sign-up shuts {when}"
  # After " // " comes a colleague's reply.
  talk:
    - "my headset has started whistling // it's happy to see you"
    - "who finished the coffee and put the jar back // I want a lawyer"
    - "the bus was early today, I'm still shaken"
    - "password expiry again, I've run out of pets"
    - "anyone know a decent dentist // mine's fine if you like waiting rooms"
    - "the spider by the door has a name now // please tell me it's not mine"
    - "sun's out, naturally, since we're in here"
    - "my laptop wants to restart and I want it not to // you'll lose"
    - "whose scarf is on the radiator // mine, it had an accident"
    - "leaving card for facilities is going round, sign it"
    - "I just said 'love you bye' to a stranger // did they say it back"
    - "someone microwaved fish // I'm not sorry"
    - "wifi dropped for a sec, did I miss anything // only my best joke"
    - "new starter asked where we keep the fax // bless"
    - "I've read the same sentence four times"
    - "door code works again // so I can stop climbing in"
    - "are we doing secret santa this year // it's a bit early to threaten people"
    - "keyboard's full of crumbs, typing by crunch"
    - "my neighbour has taken up the trumpet // how's he getting on // he isn't"
    - "just sneezed on mute, small mercies"
    - "the plant has a new leaf! // that plant is plastic"
    - "back. what a queue at the sandwich place"
    - "who took the good stapler // it was never yours"
    - "kettle's on // hero"
    - "is it freezing in here or is it me // it's the vent over your desk"
    - "there's cake in the kitchen // there WAS cake in the kitchen"
    - "queue's looking almost civilised // why would you say that out loud"
    - "anyone else's chair slowly sinking // mine gave up in spring"
    - "just got called 'young man' and 'madam' in the same conversation"
    - "the hold music is stuck in my head again // thanks, now it's in mine"
    - "brb, refilling my water"
    - "third coffee, no regrets"
    - "whose mug is growing things // that's a science project"
    - "it's chucking it down outside // and my coat's in the car"
    - "new rota is up on the wall // do I want to look"
    - "printer's jammed again // have you tried asking it nicely"
    - "someone's dog just joined the conversation, best part of my day"
    - "I have typed my own name wrong twice today"
    - "anyone watch the match // no spoilers!"
    - "reminder that timesheets are a thing // rude"
    - "lift's out again // free exercise"
    - "found a biscuit in my drawer, age unknown // eat it"
    - "why is the vending machine all raisins now"
    - "so many tabs open and I need every one"
    - "that was a long one, stretching my legs"
    - "who keeps moving the bin // it's migrating"
    - "my inbox has reached a round number and I don't want to spoil it"
    - "does anyone have a charger // top drawer, bring it back"
    - "somebody's soup smells amazing"
    - "the window's open if anyone's wondering about the noise"
    - "autocorrect just turned 'regards' into 'regrets' // accurate"
    - "we're out of milk // there's oat // I said what I said"
    - "(test) pigeon on the windowsill is judging me // he's management"
    - "(test) I dreamt about the queue last night // claim it as overtime"
    - "(test) the car park is a lake"
    - "(test) who set the wallpaper to a goat // no comment"
    - "(test) my sandwich has been sat on, by me"
    - "(test) is it Friday yet // define Friday"
    - "(test) the new pens are worse than the old pens"
    - "(test) lights just flickered, save your work"
