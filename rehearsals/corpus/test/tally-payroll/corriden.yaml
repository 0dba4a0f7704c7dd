format: 1
title: Three business days run over a weekend
date: 2026-07-09
tags: [test, tally-payroll, promises, span, day-only, near-miss]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "14:02", from: Tomasz, say: "PAY-26-0640 Corriden Logistics, billed for 40 seats they never had. I told them just now: credit of INR 7,200 in 3 business days. Waiting on billing to correct the seat count." }
  - { at: "14:04", from: Arjun, say: "INC0042215 Maplin Ghat Hotels, payslips blank on android. devs on it. ring them quarter to five" }
  - { at: "14:05", from: Arjun, say: "they're asking for this month's fee back too. said i'd pass it up, no commitment" }
  - { at: "14:06", from: Kavitha, say: "Consider it passed. Undecided." }
  - { at: "14:08", from: Meera, say: "INC0042221 Sundrel Labs, SSO loop, waiting on them for a browser log. screenshare 5:30pm" }
  - { at: "14:09", from: Zoë, say: "I'll take Corriden" }
  - at: "14:10"
    from: Tomasz
    draft: |
      [BATON v1]
      PAY-26-0640 | promise: credit 2026-07-14 | waiting: billing, seat count | owner: Zoë | source: Tomasz 14:02
      INC0042215 | promise: call 16:45 | waiting: engineering | owner: ? | source: Arjun 14:04
      INC0042221 | promise: video 17:30 | waiting: customer, browser log | owner: ? | source: Meera 14:08
  - { at: "14:11", from: Zoë, say: "@ledger claim PAY-26-0640 v1" }
  - { at: "14:13", from: Kavitha, review: [] }
  - { at: "14:15", from: Farhan, say: "lift is out again, 6 floors, give me a minute to breathe" }
  - at: "14:17"
    from: baton
    say: |
      [BATON v2]
      PAY-26-0640 | promise: credit 2026-07-12 | waiting: billing, seat count | owner: Zoë | source: Tomasz 14:02
      INC0042215 | promise: call 16:45 | waiting: engineering | owner: ? | source: Arjun 14:04
      INC0042221 | promise: video 17:30 | waiting: customer, browser log | owner: ? | source: Meera 14:08
  - { at: "14:19", from: Kavitha, review: [{ case: PAY-26-0640, kind: wrong-time }] }
