# yaml-language-server: $schema=scenario.schema.json
format: 2
title: A promise for the next morning
date: 2027-01-25
desk: support.desk.yaml
steps:
  - { at: "13:15", from: Nora, say: "OR-5288 bed frame, waiting on Unit 4. promised to phone tomorrow 9:30" }
  - { at: "13:18", from: Ines, say: "reminder that the kitchen is shut at 15:00" }
  - { at: "13:37", from: Nora, say: "OR-5290 waiting on the courier, email by 17:00" }
  - from: Nora
    draft: |
      [BATON v1]
      OR-5288 | promise: call 2027-01-26 09:30 | waiting: warehouse | owner: ? | source: Nora 13:15
      OR-5290 | promise: email 17:00 | waiting: courier | owner: ? | source: Nora 13:37
  - { from: Ines, review: [] }
