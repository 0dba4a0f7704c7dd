format: 1
title: A callback promised in Tamil, and logs that have arrived
date: 2026-11-03
tags: [dev, tally-payroll, permission, by-customer]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "14:10", from: Arjun, say: "The owner of Poovanam Spinners rang about PAY-26-1122, doesn't follow the new bonus calc. He speaks only Tamil, his nephew translated but has left for the day. I promised a callback in Tamil at 4:20 pm. Nothing pending from anyone." }
  - { at: "14:13", from: Arjun, say: "Second, INC0043622, Wexmoor Analytics, API gives 403. Waiting for them to send request logs. Said we'd get back to them at 18:00." }
  - { at: "14:14", from: Zoë, say: "👀" }
  - from: Arjun
    draft: |
      [BATON v1]
      PAY-26-1122 | promise: call 16:20 | waiting: - | owner: ? | source: Arjun 14:10
      INC0043622 | promise: update 18:00 | waiting: customer, request logs | owner: ? | source: Arjun 14:13
  - { at: "14:21", from: Farhan, say: "@ledger claim PAY-26-1122 v1" }
  - { at: "14:22", from: Farhan, say: "bonus calc I can explain in my sleep" }
  - { at: "14:29", from: Arjun, say: "Wexmoor's logs came, all 600 MB. Forwarded, ball is in the devs' court now." }
  - from: Arjun
    review:
      - { case: PAY-26-1122, kind: no-permission }
      - { case: INC0043622, kind: wrong-waiting }
