format: 1
title: A reissued ticket loses one storm fault and gains another
date: 2027-01-12
tags: [dev, fenwick-fibre, correction, channel, short-id]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "05:40", from: Callum, say: "morning. windy one. somebody's trampoline is in our car park" }
  - { at: "05:42", from: Callum, say: "FLT-22051 Mrs Arkwright, pole leaning over her lane, Brackenline to make safe. call at half nine" }
  - { at: "05:43", from: Callum, say: "FLT-22056 Hollin Primary, no service, NOC investigating. email the school office by quarter to eight" }
  - { at: "05:45", from: Callum, say: "FLT-22063 Mr Devlin, router fried, replacement's with Parcelwren. call at eleven" }
  - { at: "05:46", from: Callum, say: "hang on I've swapped those. Arkwright is the eleven, Devlin's half nine" }
  - { at: "05:48", from: Priya, say: "Noted. Tea first, then I'll pick." }
  - at: "05:49"
    from: Callum
    draft: |
      [BATON v1]
      FLT-22051 | promise: call 11:00 | waiting: Brackenline | owner: ? | source: Callum 05:46
      FLT-22056 | promise: email 07:45 | waiting: NOC | owner: ? | source: Callum 05:43
      FLT-22063 | promise: call 09:30 | waiting: Parcelwren | owner: ? | source: Callum 05:46
  - { at: "05:55", from: Gemma, say: "Voicemail from 063: he'll be up a ladder mending roofs all morning and can't pick up. Asks for a text at the time we agreed." }
  - { at: "05:57", from: Priya, say: "Right, I'll take the pole." }
  - at: "05:58"
    from: baton
    say: |
      [BATON v2]
      FLT-22051 | promise: call 11:00 | waiting: Brackenline | owner: Priya | source: Callum 05:46
      FLT-22063 | promise: call 09:30 | waiting: Parcelwren | owner: ? | source: Callum 05:46
      FLT-22078 | promise: text 10:15 | waiting: Trenchwick | owner: ? | source: Gemma 05:55
  - { at: "05:59", from: Priya, say: "@ledger claim FLT-22051 v2" }
  - at: "06:01"
    from: Maureen
    review:
      - { case: FLT-22056, kind: missing-case }
      - { case: FLT-22063, kind: wrong-channel }
      - { case: FLT-22078, kind: invented-case }
