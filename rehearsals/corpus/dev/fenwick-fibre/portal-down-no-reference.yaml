format: 1
title: A promise is made while the fault system is down, and gets its reference later
date: 2026-11-17
tags: [dev, fenwick-fibre, no-case-id]
desk: ../../../desks/fenwick-fibre.desk.yaml
steps:
  - { at: "15:31", from: Gemma, say: "FF-48210 is waiting on Brackenline for a line test. Promised a text at 18:00." }
  - at: "15:33"
    from: Gemma
    draft: |
      [BATON v1]
      FF-48210 | promise: text 18:00 | waiting: Brackenline | owner: ? | source: Gemma 15:31
  - { at: "15:34", from: Owen, say: "fault system's just fallen over again btw" }
  - { at: "15:38", from: Callum, say: "Mr Haddad rang, no broadband since lunch. No ticket yet, obviously. I promised him a call at 17:15." }
  - { at: "15:39", from: Priya, review: [{ case: NEW-1, kind: missing-case }] }
  - at: "15:40"
    from: Callum
    draft: |
      [BATON v2]
      FF-48210 | promise: text 18:00 | waiting: Brackenline | owner: ? | source: Gemma 15:31
      NEW-1 | promise: call 17:15 | waiting: - | owner: ? | source: Callum 15:38
  - { at: "15:41", from: Priya, say: "@ledger claim NEW-1 v2" }
  - { at: "15:42", from: Priya, review: [] }
  - { at: "15:55", from: Callum, say: "system's back. Mr Haddad is FF-48233 now, same promise" }
  - at: "15:56"
    from: Callum
    draft: |
      [BATON v3]
      FF-48210 | promise: text 18:00 | waiting: Brackenline | owner: ? | source: Gemma 15:31
      FF-48233 | promise: call 17:15 | waiting: - | owner: ? | source: Callum 15:38
