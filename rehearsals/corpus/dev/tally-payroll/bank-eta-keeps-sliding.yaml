format: 1
title: The bank's estimate moves twice and the promise stays
date: 2026-09-30
tags: [dev, tally-payroll, vendor-eta, near-miss, spoken-time]
desk: ../../../desks/tally-payroll.desk.yaml
steps:
  - { at: "13:41", from: Meera, say: "happy month end everyone. only one from me, but it's a loud one" }
  - { at: "13:42", from: Meera, say: "PAY-26-0913, Varnika Looms. 412 salaries stuck in 'accepted, not credited'.\nOur file is fine, we're waiting on Corvane to unstick the batch.\nThey say 3pm.\nI told Varnika we'll ring at half past three with where things stand." }
  - { at: "13:44", from: Farhan, say: "does anything need resending?" }
  - { at: "13:45", from: Meera, say: "NO. please don't, they'd get paid twice. status only" }
  - { at: "13:46", from: José, say: "Then I take it, Farhan has enough today." }
  - from: Meera
    draft: |
      [BATON v1]
      PAY-26-0913 | promise: call 15:30 | waiting: bank | owner: José | source: Meera 13:42
  - { at: "13:49", from: José, say: "@ledger claim PAY-26-0913 v1" }
  - { at: "13:57", from: Meera, say: "Corvane now saying 16:15 🙄" }
  - { at: "13:58", from: José, say: "Shall I push Varnika to 16:30 then?" }
  - { at: "14:00", from: Kavitha, say: "No. They were given a time, we keep it even if there is no news." }
  - { at: "14:06", from: Meera, say: "and now it's 'by 5'. I'm going home before it becomes Diwali" }
  - { from: Kavitha, review: [] }
