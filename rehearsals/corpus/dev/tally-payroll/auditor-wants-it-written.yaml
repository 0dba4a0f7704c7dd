format: 1
title: An auditor wants a written answer while a login case ends
date: 2026-09-08
tags: [dev, tally-payroll, channel, closure, by-customer]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "16:32", from: Arjun, say: "Three for the evening crew." }
  - { at: "16:33", from: Arjun, say: "INC0042817 Oddfern Logistics: gratuity accrual report is off by one month. With engineering. Promised a call at 6:15 pm." }
  - { at: "16:34", from: Arjun, say: "INC0042822 Quillmere Hotels: admin locked out. Sent the reset link, waiting for the client to try it. Nothing promised." }
  - { at: "16:36", from: Arjun, say: "PAY-26-0871 Talavana Foods: billed for 40 seats they removed. Billing is checking, we email them at 19:00." }
  - { at: "16:37", from: Zoë, say: "seen, thanks. still on my train sandwich" }
  - from: Arjun
    draft: |
      [BATON v1]
      INC0042817 | promise: call 18:15 | waiting: engineering | owner: ? | source: Arjun 16:33
      INC0042822 | promise: - | waiting: customer | owner: ? | source: Arjun 16:34
      PAY-26-0871 | promise: email 19:00 | waiting: billing | owner: ? | source: Arjun 16:36
  - { at: "16:48", from: Arjun, say: "Just in from Oddfern:\n\n> Dear team,\n> Our auditor needs your explanation on file, so kindly do not phone.\n> Reply to this mail instead. The agreed time is fine.\n> Regards, Nandita (Payroll)\n\nTold her we will." }
  - { at: "16:51", from: Arjun, say: "Also Quillmere are back in, closed that one." }
  - from: Arjun
    review:
      - { case: INC0042817, kind: wrong-channel }
      - { case: INC0042822, kind: closed-case }
  - { at: "16:55", from: Zoë, say: "At my desk now. Oddfern is mine. Talavana I could maybe do, if the queue stays quiet" }
  - from: Arjun
    draft: |
      [BATON v2]
      INC0042817 | promise: email 18:15 | waiting: engineering | owner: Zoë | source: Arjun 16:48
      PAY-26-0871 | promise: email 19:00 | waiting: billing | owner: ? | source: Arjun 16:36
  - { at: "16:57", from: Zoë, say: "@ledger claim INC0042817 v2" }
  - { from: Kavitha, review: [] }
