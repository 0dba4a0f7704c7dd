# The words by which Baton reads English chat and a model's replies. Nothing here names a desk, a party or a person.
# Every desk is read with the words of every language.

# Everyday words for each way to reach a customer, and for each thing that is done for one. A language's first word is
# what Baton writes, where the desk has no name of its own for it.
channels:
  call: [call, callback, call back, phone, phone call, telephone, ring, rang, voice, a bell, buzz]
  message: [message, msg, in writing]
  app: [chat, whatsapp]
  text: [text, text message, txt, sms]
  email: [email, e-mail, mail, email message, inbox]
  video: [video call, video, video chat, screen share, screenshare, zoom]
  portal: [portal, portal note, portal post, portal update]
actions:
  refund: [refund, reimburse, reimbursement, money back, pay back, pay the refund, repay, reversal]
  credit: [credit, credit note, store credit, goodwill, voucher, waive]
  pay: [pay, payment, payout, pay out, transfer]
  ship: [ship, shipment, dispatch, despatch, send out, post out, resend, reship, replace, replacement]
  deliver: [deliver, delivery, redeliver, redelivery, drop off]
  collect: [collect, collection, pickup, pick up, pick it up, pick them up, pick the]
  visit: [visit, site visit, come out, come round, be round, be there, we'll come, will come, call out, callout]
  file: [file, filing, filed, refile, submit, submission, lodge]
  book: [book, rebook, booking, reissue]
  quote: [quote, quotation]
  cancel: [cancel, cancellation]
customer: [customer, client]

# Each is a regular expression. A line break is one more `|`, and {name} stands for those words in every language.
words:
  # A desk whose messages often show this has this language.
  language_mark: ""
  # An id or its last digits, but no time of day.
  code: |-
    (?!\d\d?(?:h|[ap]m|\b))[a-z-]{0,20}\d[a-z\d-]{0,20}
  # The number after one of these is a case.
  case_word: case|ticket
  and: and|also|plus
  but: but
  # These begin a clause.
  new_clause: |-
    (?:but|so|(?<=\d )waiting|and (?:I|we))(?= )|and (?:I|we)(?=')
  # All from here on is somebody else speaking.
  pasted: |-
    From:|Subject:|Dear \p{L}+,$
  abbreviation: |-
    Mrs?|Ms|Dr|St|e\.g|[ap]\.m
  # A sentence that opens so is a question, also with no mark.
  question: |-
    (?:so )?(?:(?:do|should|shall|can) (?:i|we)|what|when|who|why|how|is (?:it|that)|does)
  # Letter case matters in these two.
  title: Mrs?|Ms|Miss|Dr
  no_name: |-
    The|And|Also|Waiting|With|Promised|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day
  # Too common to tell one case, or one rule, from another.
  common: |-
    the|and|for|with|that|this|they|them|their|her|his|him|she|our|you|your|are|was|were|has|have|had|will|not|but
    all|any|one|two|from|into|out|off|now|just|also|still|then|than|there|here|what|who|when|how|can|may|only|its|too
    yet|been|get|got|said|says|say|wants|want|new|more|back|about|after|before|over|same|time|today|tomorrow|tonight
    morning|waiting|promised|promise|call|email|text|update|customer|client|case|take|mine|mrs|miss|anyone|everyone
    must|does|did|please|sorry|thanks|yes|need|needs|first|last|next|nothing|speak|speaks
  currency: USD|dollars|pounds|quid
  thousand: k
  million: ""
  by_day: by|before|on|until|till|within|no later than|due
  instead: instead|rather|not|switch\p{L}*|chang\p{L}+|can'?t
  # An action with a deadline is our promise beside one of these, and is over with one of the next.
  we_will: |-
    promis\p{L}+|owed?|agreed|told|committed|assured|guaranteed?|said (?:we|i|it|the|she|he|they)|(?:we|i)(?:'ll|'d| will)|(?:we're|we are) \p{L}+ing|gets?
  will_do: |-
    (?:promised|told|said|assured|confirmed) (?:[\p{L}.]+ ){0,3}(?:we|i)(?:'ll|'d| will| would)
    (?<!(?:not|n't|never) )promised (?:him|her|them) (?:an?|one|the)
  on_the_call: on the call|while (?:s?he's|they're) on
  fulfilled: |-
    done|sent|issued|processed|went (?:out|through|in)|gone (?:out|through|in)|applied|paid|filed|shipped|refunded|credited
    posted|made|landed|is in|emailed|withdrawn|dropped|scrapped|(?:is|that's|it's) off|no longer|no more|no need|(?:don't|doesn't) (?:want|need)
  # What follows one of these in a promise is only its topic.
  on_topic: about|re|regarding|concerning|on the|update|news|status|confirm|answer|tell
  # A promise of these words alone is a contact in no stated way.
  any_contact: |-
    updat\p{L}+|get back|follow[ -]?up|contact|reply|respon\p{L}+|answer|tell|know|confirm\p{L}*|inform|news|status|hear
    reach out|check in|in touch|results?|outcome
  # In a ticket, the first denies the name after it, and the second takes back its whole promise.
  denial: no|not|never|do not|don't|won't|will not
  taken_back: |-
    (?:^\S+ |[,(] ?)(?:already |now |is |was )?(?:denied|declined|refused|rejected|cancell?ed|withdrawn|done|not (?:needed|owed|promised))\W*$
    ^(?:customer|client|s?he|they)(?: will| to|'ll) \p{L}+ us\b
  either: or
  # After the first of these, or before the second, an action is only spoken of.
  about_action: review|check|discuss|explain|investigate|look into|chase|consider|possible
  of_action: updates?|status|decision|request|confirmation|eta|options?|query|card|fees?|charges?|costs?|address
  # Only these may stand before, and straight after, an action that a remark promises.
  do_action: an?|the|full|partial|also|then|will|issue|process|give|send|arrange|apply
  after_action: of|in full|to|the|an?|it|her|his|him|them|their|too|eur|usd|gbp
  # A refund that is named by its sum alone.
  refund_of: ""
  # These words of a promise, or of a party's name, tell it from no other.
  empty_word: |-
    promise\p{L}*|due|deadline|latest|sharp|eod|cob|end|day|close|business|time|local|asap|team|department|dept|desk
  # In "message on WhatsApp", the first word only introduces the second.
  by_way_of: via|on|in|by|over|through|message
  # The time after these is the one that is given up.
  replaced: not|from|of|than|was
  counting: my|only|just|all|these|those|other|of
  after_hour: instead|is|works|suits|not|now|then|for|to|and|so|as|sharp|today|tonight|tomorrow|this
  mostly_a_count: one
  earlier: earlier|sooner|forward
  later: |-
    later|push\p{L}*|delay\p{L}*|postpon\p{L}+|another|extra

  # What a message states. The `rules` baseline goes by these.
  agreed: |-
    (?<!not |n't )agreed|(?:said|told \p{L}+) (?:yes|ok|sure|fine)
  all: |-
    both|all (?:of them|three|four)
  closed: |-
    clos(?:ed|ing)(?=$| (?:it|that|this|now|off|out|as|the (?:case|ticket)|{code}))|^(?:resolved|sorted|done)$
    done and dusted|withdr[ae]wn?|merged
    (?:is|it's|that's|been|now|all|one|{code}) (?:resolved|sorted|solved|finished)
    (?:no need for|needs?|wants?) (?:anything|nothing) (?:else|more|further)
    nothing (?:more|else|left) (?:owed|needed|to do|on)|(?:close|shut) (?:it|{code})|^solved$
    {code} (?:is (?:done|fixed)|done$)
  correction: |-
    sorry|sry|i meant?|typo|correction|actually|not (?:\d+|two|three|four|five|six|seven|eight|nine|ten|eleven)
  customer: ""
  estimate: |-
    eta|estimat\p{L}+|reckons?|expect(?:s|ed)?|(?:they|who|now) say(?:s|ing)?|slipped|slid
  # These openings go on with the case last spoken of.
  goes_on: |-
    ^(?:now|so|but|he|she|they)
  moved: |-
    instead|mov(?:e|ed|es|ing)|push(?:ed)?|resched\p{L}+|p(?:re|ost)pon\p{L}+|forward|make (?:it|that)|chang(?:e|ed)|is now|^{code} now
    switch(?:ed)?|wants?|ask(?:s|ed|ing)|prefers?|(?:he|she|they)'d (?:like|rather)|back to|same (?:time|slot)
  my_plan: i'll|i will|ill|i'm going to|gonna
  not: |-
    no|not|never|cannot|\p{L}+n't|dont|cant|wont|instead of|rather than|stop
  not_yet: almost|nearly|as good as|until|till|once|when|then|before
  # An id after one of these is an example, or the number of something else.
  no_case: example|if|ref|reference|quote|invoice|serial|model|error|code|flight
  # A device, a topic or a contact that has already happened is not a contact that we owe.
  no_contact: |-
    (?:her|his|their|the) (?:phone|inbox)(?! call| instead)|phone (?:number|line|is|was)|on the (?:web |live )?chat
    error message
  no_promise: |-
    no (?:\p{L}+ )?(?:was )?(?:promise[ds]?|commitment)|(?:not|n't) commit\p{L}*|n't promise|nothing (?:was )?promised|promised nothing|(?:haven't|not) promised
  no_wait: |-
    (?:not|no longer) (?:waiting|blocked)|(?:nobody|no one|nothing) (?:to wait|pending)
    waiting (?:on|for) (?:nobody|no one|nothing)
  promise: |-
    promis\p{L}+|commit(?:ted|ment)|assured|expecting a|owed?|due|agreed|told|said (?:we|i)|updat(?:e|ing)|get back|hear from us|deadline
  reopened: |-
    re-?open(?:ed|ing)?|(?:still|stays|keep it) open
  take_back: |-
    (?:scratch|scrap|forget|ignore|disregard|cancel) (?:all )?(?:that|my last)|never ?mind|nvm
    back to (?:exactly )?(?:what|how|the (?:original|first|old))|as originally|original \p{L}+ stands
  taking: |-
    i(?:'ll| will|ll|'m| am)? (?:take|taking|own|handle|cover|grab|pick up)(?! an? )
    (?:i(?:'ll| will) (?:have|do)|i(?:'ve)? got)(?! (?:an?|to|no|some) )
    ^(?:ok )?(?:taking|picking|grabbing|got(?! (?:an?|it|to|the)\b))|mine|give me the|dibs|bagsy|(?:to|for) myself|my (?:bucket|plate|queue)
    i(?:'ll| will|ll) (?:have|see to|look after|sort)(?! (?:an?|to|no|some) )
    (?<!(?:fine|ok|good|works|news) )(?:for|to|with) me$
  # PERSON stands for a colleague's name.
  giving: |-
    PERSON,? (?:has|takes|is taking|owns|will (?:take|handle|own)|is on|covers)|(?:goes|assign\p{L}*|giv\p{L}+|hand\p{L}+) (?:[^.]{0,40} )?to PERSON
    PERSON, [^.]{0,30} (?:is|are) yours
  their_contact: |-
    (?:call|ring|phone|email|text|update|told|promised|back to) us|^(?:the )?(?:vendor|supplier)
  unsure: |-
    (?<!(?:say|see|check|confirm|know) )if|(?<!(?:promised|said|told) .{0,40})would(?! like| prefer)|unless|might
    maybe|perhaps|prob(?:ably)?|suppose|depends|in case|could|for example
  update: |-
    updat(?:e|ing)|get back|hear from us|answer
  # A promise with no time needs plain words, both for making it and for what it is (`update`).
  vowed: |-
    promis\p{L}+|owed?|told|said (?:we|i)
  no_id: |-
    (?:no|without an?) (?:(?:case|ticket|fault|load|booking|ref|order|job|claim|incident) )?(?:id|number|ref(?:erence)?|#)
    no (?:case|ticket)(?= yet| raised| opened| for|[,.])|(?:not|\p{L}+n't) (?:\p{L}+ ){0,2}(?:logged|ticketed)
    (?:not|\p{L}+n't) (?:\p{L}+ ){1,2}an? (?:case|ticket)
  # The party follows these.
  waits_on: |-
    wait(?:ing|s)? (?:on|for)|awaiting|blocked (?:on|by)|(?:it's|it is|sits|now|{code} is) with
    (?:pending|sitting|stuck) (?:with|on)|(?:passed|escalated) to|(?:it's|it is) on(?= the)|ball is (?:in|with)
  # The party follows the first of these, and stands before the second. Both count only in a case's first description.
  is_with: |-
    (?:^|\p{L}+'s |is |also |raised |out )with|gone to|stuck (?:till|until)
  works_on_it: |-
    (?:is|are) (?:\p{L}+ing|on it)|investigating|looking|checking|ha(?:ve|s) (?:it|the)|needs? to
  article: the
  us: I|we
  will_take: i'll|i will
  # What is said to the drafter.
  ticket: |-
    ticket|handover|version|(?:re-?)?(?:draft|issue)|update
  write: |-
    write|make|post|prepare|create|(?:re-?)?(?:draft|issue)|you update|new (?:ticket|version)
  asks_for_facts: |-
    ^(?:@baton\W*)?(?:who|what|when|where|which|why|how)|(?:tell|remind) me
  # Who may do what.
  only: only
  must: must
  may: can|may|speaks?
  up_to: up to|at most
  above: above|over
  anyone: anyone|anybody|everyone|everybody
  pays: |-
    refund\p{L}*|credit\p{L}*|compensat\p{L}+|goodwill|reimburse
  grant: |-
    exception|grant(?:ed|ing)?|authori[sz](?:e|ed|ing)|approved?
  barred: |-
    (?:no|(?:n't|not) have|lost) (?:\p{L}+ ){0,2}(?:access|permission|rights|login)
    (?:not|isn't) (?:allowed|authori[sz]ed|cleared)
  a_language: ""

  # What a message may be saying. These are generous, and only bound the answers that `stepwise` offers a model.
  cue_again: |-
    again|re-?open\p{L}*|too soon|(?:is|it'?s|are|came) back
  cue_agreed: |-
    yes|ok(?:ay)?|sure|fine|agree\p{L}*|confirmed|told|said|replied|will
  # The time after one of these is a span of somebody's day, or the start of a fault.
  cue_span: since|till?|until
  cue_asking: |-
    (?:can|could|should|shall|do|would|will) (?:i|we|you|u|someone|anyone)|what if
  cue_as_it_was: |-
    as|mind|wrong|undo|revert\p{L}*|stays?|stands?|actually|like
  cue_back: |-
    scra(?:tch|p)|forget|ignore|disregard|never ?mind|nvm|back to|original\p{L}*|after all
  cue_condition: if|suppose|wonder\p{L}*|unless|in case|might|maybe|perhaps|may ra
  cue_denial: |-
    no|not|nobody|nothing|none|never|cannot|\p{L}+n't
  cue_done: |-
    clos\p{L}+|shut|done|sorted|fixed|(?:re)?solved|finished|cancel\p{L}*|withdr\p{L}+|merged|dup\p{L}*
    confirm(?:s|ed)|happy|delighted|work(?:s|ing)|nothing|no (?:more|further|longer)
    (?:no|not|\p{L}+n'?t) (?:\p{L}+ )?(?:need\p{L}*|want\p{L}*|bother)|thank\p{L}*|thx|off (?:the|our)|stand down
    all (?:good|set)|wrapped|complete\p{L}*|settled|back (?:on|up|in)\p{L}*|drop\p{L}*|remove\p{L}*|received
    delivered|arrived|turned up|found|paid|skip
  # A time in the same clause is a supplier's.
  cue_estimating: |-
    eta|estimat\p{L}+|reckons?|quoting|they(?:'re)? (?:say(?:ing)?|said|expect|think)
  cue_giving: |-
    ha(?:s|ve)|got|tak(?:es|ing)|owns?|giv(?:e|es|ing)|assign\p{L}*|hand\p{L}+|cover\p{L}+|yours|goes to|is (?:on|with)|will (?:do|take)|picking
  cue_giving_up: |-
    can'?t|cannot|won'?t|not (?:\p{L}+ ){0,2}(?:me|mine)|back|drop\p{L}*|release|some(?:one|body)
    put\p{L}* (?:\p{L}+ ){0,5}down|giv\p{L}+ up
  # The case may be waiting on the customer, though no word of waiting says so.
  cue_held: |-
    (?:until|till) (?:s?he|they)|over to|back (?:with|to) (?:the|him|her)|(?:we.re|still|only) missing
    (?:ha(?:s|ve)|needs?|promised) to (?:send|confirm|sign|reply|try)
  # These tell of a telephone, or of a call to us, and name no way to reach the customer.
  cue_inbound: |-
    tried to \p{L}+ (?:me|us)|(?:covering|been on) (?:the )?(?:web |live )?chat|on (?:a|another) call|(?:my|his|her|their) phones?
  # Whoever mentions another time and keeps the promise says so.
  cue_keeping: |-
    still|same|stays?|stands?|stick|keep\p{L}*|unchanged|as
  cue_no_wait: |-
    nobody|no[ -]one|any(?:one|body)|nothing (?:\p{L}+ )?(?:pending|outstanding|to wait|to chase|blocking)
    (?:on|for) nothing|(?:all|with|on) (?:us|ours)|no (?:blockers?|dependenc\p{L}+)
    (?:not|no longer|\p{L}+n't) (?:\p{L}+ ){0,2}(?:wait\p{L}*|blocked)
  cue_promising: |-
    promis\p{L}+|told|said (?:we|i)|owe
  # Whoever takes a case without naming it speaks of themselves, or of taking.
  cue_self: |-
    i|im|ill|me|my|myself|dibs|bagsy|picking|mine|tak(?:e|ing)|got|on it|grab\p{L}*|cover\p{L}*
  # A promise goes on, so the case does.
  cue_still_owed: |-
    (?:date|time|deadline|call|email|text)(?:'s| is)? (?:stays|stands|unchanged|(?:the )?same)
  cue_supposing: if|say|example
  cue_switching: |-
    instead|rather|want\p{L}*|ask\p{L}*|prefer\p{L}*|like|please|pls|just|switch\p{L}*|chang\p{L}+|can'?t|cannot|not?
    don'?t
  cue_taking: |-
    tak(?:e|ing)|have|got|do|mine|me|grab\p{L}*|cover\p{L}*|handle|pick(?:ing)? up
  cue_that: it|s?he|him|her|them|that|this
  cue_theirs: |-
    they|their|eta|estimat\p{L}+|expect\p{L}*|reckon\p{L}*|say(?:s|ing)?
  cue_wanting: want\p{L}*|demand\p{L}*|ask(?:s|ed|ing)|insist\p{L}*
  cue_waits: |-
    a?wait\p{L}*|blocked|pending|ball
  cue_yes: |-
    ye[aps]h?|yup|ya|ok(?:ay|e)?|sure|fine|will do|can do|go on|course
  # After a party's name, these end that party's part, and not the case.
  cue_their_part: |-
    (?:'s| is| are| has| have)? (?:done|finished)
  # The way of contact before these stays as it is.
  cue_standing: |-
    stands?|stays?|(?:is )?(?:unchanged|the same)
  # The case that follows is only compared with the one that the passage is about.
  cue_likened: |-
    dup\p{L}* of|same (?:\p{L}+ )?as|into|unlike
  # Who is waited on follows. Letter case matters.
  cue_awaited: |-
    [Ww]ait\p{L}* (?:on|for)|[Aa]waiting|need|back with|now with
  cue_pronoun: him|her|them|his|their
  cue_to: the
  # "She rang" tells of a contact, and promises none.
  cue_past: |-
    (?!emailed|texted)\p{L}+ed|rang

  # A model's reply. First, how a ticket's field says that it is empty.
  nothing: |-
    none|null|nil|n/a|nothing|nobody|no[ -]one|unassigned|unclaimed|unowned|not assigned|no owner|no promise
  unknown: |-
    unknown|tb[dc]
  # A note beside a ticket says so that a case is no longer on it.
  left_off: |-
    (?<!not |n't )\b(?:closed|resolved|done|removed|omitted|dropped|merged|duplicate|withdrawn|left (?:it )?(?:out|off))\b
  # A review's verdict, and what may make it none.
  clean: |-
    no findings|ticket v\d+ matches
  not_asserted: |-
    not|\p{L}+n['’]t|cannot|unable|never|if|unless|whether|when|would|reply|write|say|said|says|respond|output|asks?|told
    otherwise|apart from that|other than that
  not_reviewed: |-
    (?:cannot|can['’]t|could ?n[o'’]t|unable to|did ?n[o'’]t|have ?n[o'’]t|failed to) (?:\p{L}+ )?(?:read|see|access|load|review|check|verify|compare|find|get|receive)(?:ed)? (?:the |any |a |your )?(?:whole |full )?(?:chat|conversation|ticket|messages)
    (?:no|do ?n[o'’]t have) access|only (?:checked|reviewed|check)
    (?:chat|conversation|ticket) (?:\p{L}+ ){1,3}(?:truncated|cut off|not (?:provided|shown|available))
    (?:no|see a) ticket (?:to review|was (?:provided|given))|without the chat
    no findings yet|still (?:reading|reviewing|checking)|^error(?=:)|context (?:length|window)
  lacks: |-
    lacks|omits|(?:not|n['’]t) (?:on|in) the ticket|needs (?:updating|to be (?:updated|changed|corrected|removed|added))
  however: however|but|except
  note: note|one thing
  # After one of those, these object too.
  changed: moved to|now wants|can be removed
  approving: no|nothing|reflects|{rightly}
  rightly: (?<!not |n't )(?:correctly|rightly) (?:absent|omitted|left|dropped|removed)
  qualified: |-
    if|unless|except|but|other than|apart from|besides|only|would|is (?:not|wrong)|does not
  # What a checker says of one case.
  no_fault: |-
    no (?:issues?|problems?|faults?|findings?|errors?|discrepanc(?:y|ies)|mismatch|concerns?|changes? (?:is )?needed|action needed)(?: (?:found|here|detected|to report|with it))?
    nothing (?:wrong|to (?:report|flag))|not a (?:fault|finding|problem)
  fine: |-
    ok|okay|fine|good|right|correct|accurate|clean|consistent|verified|passe[sd]|pass|in order|up to date|checks out|match(?:es)?|agrees?
  after_fine: |-
    (?:with )?(?:the )?(?:latest )?(?:chat|ticket|messages?|conversation|msg#\d+)|as (?:is|written|listed)
  filler: so|and|thus|therefore|which|this|that|it|the|ticket|line|entry|case|everything|all|fields|details|is|are|looks?|seems?|also|still
  fault: |-
    wrong(?!-)|incorrect|should|must|differs?|missing|outdated|stale
    (?:not|n't|no longer) (?:\p{L}+ )?(?:match|agree|right|correct|fine|ok|consistent)
  contrast: |-
    but|however|except|although|while|whereas|instead|otherwise|other|only|now|moved|changed|closed|not|cannot|\p{L}+n't|wants|asked
  no_claim: |-
    unclaimed|no (?:valid )?claim|not (?:yet )?(?:been )?claimed
    (?:needs|awaits|lacks) (?:a |to be )?(?:valid |new )?claim(?:ed|ing)?
    (?:nobody|no one) has claimed|claim is stale
  around_no_claim: |-
    but|though|and|it|this|the|case|there|is|has|still|remains|yet|so far|by anyone|(?:for|on) v\d+
  # In a finding's reason, these name the evidence, and no channel.
  evidence: |-
    (?:the|in) chat|msg#\d+|(?:the|that|this|last|latest) message
  denies_kind: |-
    \b(?:no|not|nor|never|without)|n['’]t

  # What stands before a value that is masked, or before a number that must not be.
  money_word: usd|eur|gbp|aud|cad|sgd|inr|idr|jpy|dollars?|euros?|pounds?|k
  id_is: |-
    (?:case|ticket|order|ref|reference|invoice|account|acct|booking|tracking|serial|imei|po|awb|rma|id|txn|transaction)(?: (?:no\.?|number|is))?
  phone: phone|tel|mobile|mob|cell|landline|hotline|whatsapp
  phone_is: |-
    {phone}(?: (?:is|no)|[.:#=])
    (?:{phone}|her|his|their|my|new|other|contact|callback|home|work|best) number(?: is)?
    wa\.me
  phone_at: on|at
  phone_cue: |-
    (?:{phone}|call(?:back|ed|ing)?|ring(?:ing)?|rang|text|sms|dial|reach(?:able)?|contact|try|number)(?:(?: [\p{L}'’.]+){0,4} {phone_at})?
  bank: bank|sort code|routing|bsb|transfer|wire
  account_is: |-
    (?:bank (?:account|acct)|a/c|sort code|routing|bsb|iban)(?: (?:no\.?|number|#))?
    (?:account|acct) (?:no\.?|number|#)
  account: account|acct
  card: card|visa|mastercard|amex
  expires: |-
    exp(?:iry|ires|iration)?(?: date)?\.?
  secret_code: |-
    cvv2?|cvc|csc|cid|puk|digits on the back|pin|otp|passcode
    (?:security|verification|2fa|one[ -]time|auth|login|sms|backup|recovery) codes?|code (?:we|i) (?:sent|texted)
  no_code: fee|cost|price|charge|amount|limit|deadline|time|timeout|delay|eta|callback
  login: log[ -]?in|credentials?|creds
  password: pass?words?|pass(?:code|phrase|wd)|pwd?|p/w
  key: api[ _-]?key|secret(?:[ _]key)?|access[ _]key|token|bearer|key
  is_value: is|was|are
  is: "{is_value}|to|now|as"

  # What chat apps write, and the heads of a table of messages.
  app_edited: This message was edited
  app_deleted: This message was deleted|You deleted this message
