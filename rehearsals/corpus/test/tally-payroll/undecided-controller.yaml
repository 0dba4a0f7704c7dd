format: 1
title: A controller changes the channel and then changes it back
date: 2026-10-23
tags: [test, tally-payroll, channel, taken-back]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "17:10", from: Arjun, say: "Friday special: PAY-26-1030, Wrenhaven Estates, year-to-date totals don't match their books. Waiting for their trial balance. Call on Monday the 26th, 10:30 am." }
  - { at: "17:11", from: José, say: "I am on Monday morning as well, so I keep it." }
  - from: Arjun
    draft: |
      [BATON v1]
      PAY-26-1030 | promise: call 2026-10-26 10:30 | waiting: customer, trial balance | owner: José | source: Arjun 17:10
  - { at: "17:13", from: José, say: "@ledger claim PAY-26-1030 v1" }
  - { at: "17:22", from: Arjun, say: "Subject: Monday\n\nArjun, I may be travelling. Forget the call, put your findings in a mail by the same hour.\nB. Sethuram, Controller, Wrenhaven\n\n^ confirmed to him" }
  - { from: José, review: [{ case: PAY-26-1030, kind: wrong-channel }] }
  - { at: "17:41", from: Arjun, say: "Subject: RE: Monday\n\nTrip is off. Disregard my last, let us speak as first planned. Trial balance to follow over the weekend.\n\n^ confirmed that too. logging off before he writes a third" }
  - { at: "17:42", from: José, say: "😂 bueno" }
  - { from: José, review: [] }
