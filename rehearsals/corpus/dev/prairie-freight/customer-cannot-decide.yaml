format: 1
title: A customer changes the plan and changes it back
date: 2026-09-03
tags: [dev, prairie-freight, taken-back, hypothetical, near-miss]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "22:10", from: Dale, say: "its Gus night again" }
  - { from: Rico, say: "oh no" }
  - { at: "22:12", from: Dale, say: "7733647 Gus at Marrowgate Feed. truck missed the appt, waiting on receiver to work us in. calling Gus 1:30am" }
  - { at: "22:14", from: Dale, say: "also 7733702 Lindqvale Windows, Winnipeg Canada bound, waiting on customs release. portal note promised for 4" }
  - { at: "22:15", from: Joelle, say: "4 am?" }
  - { from: Dale, say: "ya" }
  - { at: "22:16", from: Joelle, say: "taking the windows. not Gus. I had Gus tuesday" }
  - at: "22:18"
    from: Dale
    draft: |
      [BATON v1]
      7733647 | promise: call 2026-09-04 01:30 | waiting: receiver, work-in | owner: ? | source: Dale 22:12
      7733702 | promise: portal 2026-09-04 04:00 | waiting: customs, release | owner: Joelle | source: Dale 22:14
  - { at: "22:19", from: Joelle, say: "@ledger claim 7733702 v1" }
  - { at: "22:27", from: Dale, say: "Gus is going to bed. make it an email at 6" }
  - { at: "22:35", from: Dale, say: "Gus is not going to bed. scratch that, back to what we had" }
  - { at: "22:36", from: Rico, say: "@ledger claim 7733647 v1" }
  - { at: "22:37", from: Bernice, review: [] }
  - { at: "22:46", from: Joelle, say: "if customs pulls 702 for an exam would we phone Lindqvale instead" }
  - { at: "22:47", from: Dale, say: "prob, and we'd be waiting on shipper for paperwork too. but nobodys said exam. leave it" }
  - { at: "22:50", from: Rico, review: [] }
