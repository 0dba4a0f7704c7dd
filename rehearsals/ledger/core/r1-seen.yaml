format: 1
title: Saying "seen" takes no case
date: 2026-11-02
tags: [ledger-suite, R1, violation]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:30", from: Ha, say: "Just the one today. SR-1201, the tea shop's barcode scanner drops digits. It's with L2 and I promised a call at 16:15." }
  - from: Ha
    draft: |
      [BATON v1]
      SR-1201 | promise: call 16:15 | waiting: L2 | owner: ? | source: Ha 14:30
    expect: { result: recorded, cases: [SR-1201] }
  - at: "14:33"
    from: Dung
    say: "seen 👍"
    expect: { name: A thumbs-up makes no holder, holders: { SR-1201: null } }
  - from: Mai
    say: "@ledger seen SR-1201 v1"
    expect: { name: Telling the ledger so earns only help, says: [claim], holders: { SR-1201: null } }
  - { at: "14:35", from: Ha, say: "Great, I'm off then." }
  - from: Ha
    say: "@ledger status"
    expect:
      - { name: The handover is not complete, complete: false, unclaimed: [SR-1201] }
      - { name: The reply names the case and the rule, says: [Handover NOT complete, SR-1201, (R1)] }
  - { at: "14:36", from: Dung, say: "Oops, I only meant I'd read it. Doing it properly." }
  - { from: Dung, say: "@ledger claim SR-1201 v1", expect: { result: claimed, holders: { SR-1201: Dung } } }
  - { from: Ha, say: "@ledger status", expect: { complete: true, unclaimed: [] } }
