# yaml-language-server: $schema=scenario.schema.json
format: 2
title: A call moves without a time being said
date: 2027-01-26
desk: support.desk.yaml
steps:
  - { at: "13:00", from: Nora, say: "OR-5301 waiting on the courier, ringing Mrs Amin at 15:00" }
  - { at: "13:06", from: Nora, say: "OR-5305 mirror, waiting on Unit 4. text at 17:15" }
  - { at: "13:48", from: Nora, say: "Mrs Amin has the school run, so she's getting the same slot as the mirror guy" }
  - from: Nora
    draft: |
      [BATON v1]
      OR-5301 | promise: call 17:15 | waiting: courier | owner: ? | source: Nora 13:48
      OR-5305 | promise: message 17:15 | waiting: warehouse | owner: ? | source: Nora 13:06
  - { from: Ines, review: [] }
