format: 1
date: 2026-11-06
desk:
  zone: UTC
  safeguards: true
  ids: [SR-1077]
  people: { Ha: outgoing, Sam: incoming }
  channels: { call: [], email: [] }
steps:
  - { at: "14:00", from: Ha, say: "SR-1 is with L2. I promised a call at 16:00." }
  - from: Ha
    must: true
    draft: |
      [BATON v1]
      SR-1 | promise: call 16:00 | waiting: L2 | owner: ? | source: Ha 14:00
  - from: Ha
    ticket: |
      [BATON v2]
      SR-1 | promise: call 18:00 | waiting: L2 | owner: ? | source: Ha 14:00
    review: [{ case: SR-1, kind: wrong-time }]
  - { from: Sam, say: "@ledger add NEW email 17:00", expect: { result: recorded, cases: [SR-1, NEW-1] } }
  - { from: Sam, say: "@ledger status", expect: { complete: false, omitted: [], findings: [] } }
