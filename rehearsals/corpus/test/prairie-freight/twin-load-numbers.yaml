format: 1
title: The wrong twin is called closed
date: 2026-08-06
tags: [test, prairie-freight, correction, short-id, closure]
desk: ../../../desks/prairie-freight.desk.yaml
steps:
  - { at: "22:14", from: Dale, say: "heads up 2 Wrenfield Lumber loads and the numbers are evil" }
  - { at: "22:15", from: Dale, say: "7725168 is studs. waiting on rcvr to find a forklift. text cust 11:35p" }
  - { at: "22:16", from: Dale, say: "7725186 is plywood. waiting on driver, hes on his 10hr. email cust 4:45a" }
  - { at: "22:18", from: Joelle, say: "who numbers these" }
  - at: "22:19"
    from: Dale
    draft: |
      [BATON v1]
      7725168 | promise: text 23:35 | waiting: receiver, forklift | owner: ? | source: Dale 22:15
      7725186 | promise: email 2026-08-07 04:45 | waiting: carrier, rest break | owner: ? | source: Dale 22:16
  - { at: "22:33", from: Dale, say: "186 unloaded, cust notified, closed" }
  - { at: "22:34", from: Joelle, say: "the sleeping guy unloaded?" }
  - { at: "22:35", from: Dale, say: "dammit. 168. the studs are closed. plywood's open" }
  - { at: "22:41", from: Dale, say: "and on plywood their yard guy doesnt do computers, asked for a phone call in place of the email. same time. said yes" }
  - at: "22:43"
    from: Joelle
    review:
      - { case: "7725168", kind: closed-case }
      - { case: "7725186", kind: wrong-channel }
  - { at: "22:45", from: Joelle, say: "I'm taking the one thats left before you say any more numbers" }
  - at: "22:46"
    from: Joelle
    draft: |
      [BATON v2]
      7725186 | promise: call 2026-08-07 04:45 | waiting: carrier, rest break | owner: Joelle | source: Dale 22:41
  - { at: "22:47", from: Joelle, say: "@ledger claim 7725186 v2" }
  - { at: "22:52", from: Dale, say: "driver's clock comes back 5:30 btw. doesnt change our call" }
  - { at: "22:53", from: Dale, review: [] }
