format: 1
title: Empty, doubled and cut-off blocks are refused, and a dressed-up one is read
date: 2026-12-16
tags: [ledger-suite, faulty-block]
desk: ../../desks/lotus-support.desk.yaml
steps:
  - { at: "14:30", from: Ha, say: "SR-1500, the camera shop's serial numbers go missing, with L2, call at 16:00. SR-1501 is waiting on the customer, no promise." }
  - from: Ha
    draft: |
      [BATON v1]
      SR-1500 | promise: call 16:00 | waiting: L2 | owner: ? | source: Ha 14:30
      SR-1501 | promise: - | waiting: customer | owner: ? | source: Ha 14:30
  - { at: "14:32", from: Dung, say: "@ledger claim SR-1500 v1", expect: { result: claimed } }
  - { at: "14:40", from: Ha, say: "SR-1501 sent their screenshots, so it's with L2 now as well." }
  - from: baton
    say: "[BATON v2]"
    expect: { name: A header alone closes nothing, result: invalid, cases: [SR-1500, SR-1501] }
  - from: baton
    say: |
      ```
      [BATON v2]
      SR-1500 | promise: call 16:00 | waiting: L2 | owner: ? | source: Ha 14:30
    expect: { name: A fence left open closes nothing, result: invalid, cases: [SR-1500, SR-1501] }
  - from: baton
    say: |
      ```
      [BATON v2]
      SR-1500 | promise: call 16:00 | waiting: L2 | owner: ? | source: Ha 14:30
      ```
      And the other one:
      ```
      [BATON v3]
      SR-1501 | promise: - | waiting: L2 | owner: ? | source: Ha 14:40
      ```
    expect: { name: Two blocks in a message are refused, result: invalid, cases: [SR-1500, SR-1501] }
  - from: baton
    say: |
      Here is the update.
      ```
      **[Baton V2]**

        - sr-1500 | Promise: call 4pm | Waiting: L2 | Owner: ? | Source: Ha 14:30

        - SR-1501 | Promise: | Waiting: L2 | Owner: - | Source: Ha 14:40
      ```
      Only the second case changed.
    expect:
      - { name: Harmless dress reads as the clean form, result: recorded, due: { SR-1500: "16:00", SR-1501: null } }
      - { name: The claim came through it all, stale: [], closed: [], holders: { SR-1500: Dung } }
