format: 1
title: A customer loses its mailbox and another case changes queue
date: 2026-11-10
tags: [test, tally-payroll, channel, vendor-eta, by-customer]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "16:40", from: Meera, say: "leaving sharp today, dentist. typing fast" }
  - { at: "16:41", from: Meera, say: "INC0043704 Prynwell Optics, loan EMI deducted twice in the preveiw. eng fix eta 18:00, I promised an email at 18:40" }
  - { at: "16:43", from: Meera, say: "PAY-26-1160 Jorvani Exports, return stuck on 'processing', waiting on the tax portal. ring them 7:30 pm" }
  - { at: "16:44", from: José, say: "I can do Jorvani if my training ends on time, don't count on it yet" }
  - from: Meera
    draft: |
      [BATON v1]
      INC0043704 | promise: email 18:40 | waiting: engineering | owner: ? | source: Meera 16:41
      PAY-26-1160 | promise: call 19:30 | waiting: tax portal | owner: ? | source: Meera 16:43
  - { at: "16:49", from: Meera, say: "devs now think 17:30 for Prynwell. not telling the client, ours stays as is" }
  - { from: Meera, review: [] }
  - { at: "16:56", from: Arjun, say: "Picked up Meera's line. Prynwell are migrating their mail server tonight and won't receive anything, they want it as a text to the payroll manager's mobile. Time's the same." }
  - { at: "17:02", from: Arjun, say: "And the portal finally spat out Jorvani's return: signing certificate expired. Nothing more to come from there, now we need Jorvani to upload a renewed one. They know, and still expect the 7:30." }
  - { at: "17:03", from: Meera, say: "thank you arjun, from the waiting room 🦷" }
  - from: Arjun
    review:
      - { case: INC0043704, kind: wrong-channel }
      - { case: PAY-26-1160, kind: wrong-waiting }
