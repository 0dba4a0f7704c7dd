format: 1
title: An answer due by end of day gets a clock time
date: 2026-09-10
tags: [dev, tally-payroll, promises, day-only, span, action, channel]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "13:15", from: Tomasz, say: "PAY-26-0880 Ostrava Fittings ask why the bonus was taxed twice. eng checking. promised an email by EOD" }
  - { at: "13:17", from: Tomasz, say: "PAY-26-0884 Lumbini Tea paid our invoice twice. told them today we refund within 5 business days. waiting on billing to match the second payment" }
  - { at: "13:18", from: Meera, say: "INC0042860 Harkness Marine, salary file pending at Corvane, waiting on them. call at 3:45" }
  - { at: "13:19", from: Meera, say: "INC0042866 Sorrel Clinics, need them to send the attendance export. screenshare 17:00" }
  - { at: "13:20", from: Farhan, say: "harkness mine" }
  - { from: Zoë, say: "seen, still fighting the VPN" }
  - at: "13:21"
    from: Tomasz
    draft: |
      [BATON v1]
      PAY-26-0880 | promise: email 2026-09-10 | waiting: engineering | owner: ? | source: Tomasz 13:15
      PAY-26-0884 | promise: refund 2026-09-17 | waiting: billing | owner: ? | source: Tomasz 13:17
      INC0042860 | promise: call 15:45 | waiting: bank | owner: Farhan | source: Meera 13:18
      INC0042866 | promise: video 17:00 | waiting: customer, attendance export | owner: ? | source: Meera 13:19
  - { at: "13:22", from: Farhan, say: "@ledger claim INC0042860 v1" }
  - { at: "13:26", from: Tomasz, say: "Lumbini asked could the money come by Monday. I said no, what I told them stands" }
  - { at: "13:27", from: Kavitha, review: [] }
  - { at: "13:38", from: Tomasz, say: "Ostrava CFO has a board meeting at 4, EOD is too late for him. agreed the email goes by 15:30" }
  - { at: "13:40", from: Meera, say: "and Sorrel's IT blocked screen sharing, we said plain phone call, same slot" }
  - at: "13:41"
    from: Kavitha
    review:
      - { case: PAY-26-0880, kind: wrong-time }
      - { case: INC0042866, kind: wrong-channel }
