# yaml-language-server: $schema=scenario.schema.json
format: 2
title: The incoming shift takes a case
date: 2027-01-21
desk: support.desk.yaml
steps:
  - { at: "13:30", from: Nora, say: "OR-5263 missing table legs, waiting on Unit 4. call due 16:45" }
  - { at: "13:33", from: Sam, say: "I'll take OR-5263" }
  - { at: "13:40", from: Nora, say: "OR-5268 is with the courier, promised a text at 18:00" }
  - from: Nora
    draft: |
      [BATON v1]
      OR-5263 | promise: call 16:45 | waiting: warehouse | owner: Sam | source: Nora 13:30
      OR-5268 | promise: message 18:00 | waiting: courier | owner: ? | source: Nora 13:40
  - { from: Ines, review: [] }
