format: 1
title: A holder's signing token has expired, and another picks the wrong channel
date: 2026-10-14
tags: [test, tally-payroll, permission, channel, closure]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "09:12", from: Kavitha, say: "Early swap today, the day team is at the offsite from ten. Go." }
  - { at: "09:14", from: Arjun, say: "PAY-26-0992 Mellowick Bakeries. we promised to submit their amended tax filing and ring them at noon. all inputs are in, no dependency" }
  - { at: "09:16", from: Arjun, say: "INC0043205 Castrevon Legal, a partner's payslip went to the wrong person. eng pulling the audit trail. they insist on email, nothing verbal. due 1 pm" }
  - { at: "09:17", from: Arjun, say: "INC0043209 Ruvelle Salons, holiday calendar. waiting for their list of branches, no promise" }
  - from: Arjun
    draft: |
      [BATON v1]
      PAY-26-0992 | promise: file 12:00; call 12:00 | waiting: - | owner: ? | source: Arjun 09:14
      INC0043205 | promise: email 13:00 | waiting: engineering | owner: ? | source: Arjun 09:16
      INC0043209 | promise: - | waiting: customer, branch list | owner: ? | source: Arjun 09:17
  - { at: "09:21", from: José, say: "@ledger claim PAY-26-0992 v1" }
  - { at: "09:22", from: Farhan, say: "@ledger claim INC0043205 v1" }
  - { from: Arjun, review: [] }
  - { at: "09:34", from: José, say: "Hm. My signing token expired last night and IT says the new one comes on Friday. Until then I cannot submit anything to the portal." }
  - { at: "09:36", from: Farhan, say: "for Castrevon I'm going to skip the mail and just phone them at 1, these things go down better by voice" }
  - { at: "09:40", from: Arjun, say: "Ruvelle set up the calendar on their own, closed. off to do trust falls" }
  - from: Kavitha
    review:
      - { case: PAY-26-0992, kind: no-permission }
      - { case: INC0043205, kind: wrong-channel }
      - { case: INC0043209, kind: closed-case }
